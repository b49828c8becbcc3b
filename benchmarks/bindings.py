"""Times the Python package, and prints rows of a table."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import igraph
import jpype
import numpy as np
from scipy import sparse

import curveball_graph as cb

HEATS = 5


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def race(work: str, other: str, theirs: Callable[[], object], ours: Callable[[], object]) -> None:
    heats = [(seconds(theirs), seconds(ours)) for _ in range(3 + HEATS)][3:]
    first, second = (statistics.median(side) for side in zip(*heats, strict=True))
    ratio = statistics.median(one / two for one, two in heats)
    print(f"| {work} | {other} | {first:.3g} s | {second:.3g} s | {ratio:.2f}x |", flush=True)


def million_edges() -> None:
    matrix = sparse.random_array((100_000, 90_000), density=1 / 9_000, rng=1, format="csr").astype(bool)
    cb.randomize(matrix)
    rows, columns = (jpype.JArray.of(ends.astype(np.int32)) for ends in matrix.nonzero())
    graphs, curveball = jpype.JClass("org.curveball.graph.IntGraph"), jpype.JClass("org.curveball.Curveball")
    race(
        "a million edges, from and to SciPy",
        "Java alone",
        lambda: curveball.builder().build(graphs.bipartite(*matrix.shape, rows, columns)).sample(0),
        lambda: cb.randomize(matrix),
    )


def own_function() -> None:
    graph = igraph.Graph.Static_Power_Law(300, 1_000, 2.5)

    def loop() -> None:
        for _ in range(999):
            sample = graph.copy()
            sample.rewire(10 * graph.ecount())
            sample.transitivity_undirected()

    race(
        "999 samples of a Python function, 1,000 edges",
        "a loop over igraph's `rewire`",
        loop,
        lambda: cb.test(graph, igraph.Graph.transitivity_undirected),
    )


def first_result() -> None:
    def python(code: str) -> Callable[[], object]:
        return lambda: subprocess.run([sys.executable, "-c", code], check=True)

    imports = "import networkx as nx, curveball_graph as cb"
    test = f"{imports}; cb.test(nx.karate_club_graph(), 'transitivity')"
    race("the first result in a new Python process", "the imports alone", python(imports), python(test))


million_edges()
own_function()
first_result()
