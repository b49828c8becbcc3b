"""Writes connectome.csv: a made-up brain of 60 regions, in which fibres between hubs are heavier."""

import math
import random

REGIONS = 60
HUBS = 10


def fibres(first: int, second: int, distance: float, draw: random.Random) -> int:
    """Returns the weight between two regions, or 0."""
    hubs = (first < HUBS) + (second < HUBS)
    if draw.random() > math.exp(-4 * distance) * (1.2, 3.0, 6.0)[hubs]:
        return 0
    return round(100 * math.exp(draw.gauss(0, 0.3) - distance / 2) * (1.8 if hubs == 2 else 1))


def main() -> None:
    draw = random.Random(1)
    places = [(draw.random(), draw.random()) for _ in range(REGIONS)]
    weights = [[0] * REGIONS for _ in places]
    for first in range(REGIONS):
        for second in range(first):
            weight = fibres(first, second, math.dist(places[first], places[second]), draw)
            weights[first][second] = weights[second][first] = weight
    for row in weights:
        print(*row, sep=",")


if __name__ == "__main__":
    main()
