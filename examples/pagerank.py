"""Each node's PageRank, for an edge list in CSV with a header.

./curveball test examples/jdk-packages.csv -- python3 examples/pagerank.py
"""

import csv
import json
import os
import sys
from collections import Counter


def pagerank(edges: list[tuple[str, str]], damping: float = 0.85) -> dict[str, float]:
    nodes = sorted({node for edge in edges for node in edge})
    out_degree = Counter(source for source, _ in edges)
    rank = dict.fromkeys(nodes, 1 / len(nodes))
    for _ in range(50):
        stranded = sum(rank[node] for node in nodes if node not in out_degree)
        fresh = dict.fromkeys(nodes, (1 - damping + damping * stranded) / len(nodes))
        for source, target in edges:
            fresh[target] += damping * rank[source] / out_degree[source]
        rank = fresh
    return rank


for line in sys.stdin:
    with open(line.rstrip("\n"), newline="", encoding="utf-8") as file:
        edges = [(row[0], row[1]) for row in csv.reader(file) if row][1:]
    if os.environ.get("CURVEBALL_UNDIRECTED") == "true":
        edges = sorted({(a, b) for edge in edges for a, b in (edge, edge[::-1])})
    print(json.dumps({"pagerank": pagerank(edges)}), flush=True)
