"""Times NetworKit, igraph, bctpy or a command. Usage: peers.py TASK ARGUMENT...

Prints seconds, perturbation score and peak megabytes, with NaN for what was not taken.
Reading the graph and scoring the sample are not timed, except where a whole process is.
"""

import resource
import subprocess
import sys
import time

NOT_TAKEN = "NaN"


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def score(before, after):
    return len(set(before) - set(after)) / len(before)


def read_networkit(path, directed=True):
    import networkit

    return networkit.graphio.EdgeListReader(" ", 0, directed=directed).read(path)


def global_curveball(graph, *rounds):
    import networkit

    chain = networkit.randomization.GlobalCurveball(graph, *rounds)
    chain.run()
    return chain


def one_round(path):
    graph = read_networkit(path)
    few, _ = timed(lambda: global_curveball(graph, 4))
    more, _ = timed(lambda: global_curveball(graph, 44))
    return (more - few) / 40, NOT_TAKEN, NOT_TAKEN


def networkit_sample(path, directed):
    def edges(graph):
        return [edge if directed else tuple(sorted(edge)) for edge in graph.iterEdges()]

    graph = read_networkit(path, directed)
    seconds, chain = timed(lambda: global_curveball(graph))
    return seconds, score(edges(graph), edges(chain.getGraph())), NOT_TAKEN


def igraph_sample(path, census):
    import igraph

    graph = igraph.Graph.Read_Edgelist(path)
    before = graph.get_edgelist()
    seconds, _ = timed(lambda: (graph.rewire(), census and graph.triad_census()))
    return seconds, score(before, graph.get_edgelist()), NOT_TAKEN


def igraph_motifs(path):
    import igraph

    graph = igraph.Graph.Read_Edgelist(path)
    times = []
    while sum(times) < 1:
        times.append(timed(lambda: (graph.rewire(), graph.motifs_randesu(size=4)))[0])
    return sum(times) / len(times), NOT_TAKEN, NOT_TAKEN


def igraph_connected(path):
    import igraph

    degrees = igraph.Graph.Read_Edgelist(path, directed=False).degree()
    return timed(lambda: igraph.Graph.Degree_Sequence(degrees, method="vl"))[0], NOT_TAKEN, NOT_TAKEN


def bctpy_sample(path, keeps_strengths):
    import bct
    import numpy

    rows = numpy.loadtxt(path)
    sources, targets = rows[:, :2].astype(int).T
    weights = numpy.zeros((targets.max() + 1, targets.max() + 1))
    weights[sources, targets] = weights[targets, sources] = rows[:, 2]
    draw = bct.null_model_und_sign if keeps_strengths else lambda matrix: bct.randmio_und(matrix, itr=10)
    return timed(lambda: bct.clustering_coef_wu(draw(weights)[0]))[0], NOT_TAKEN, NOT_TAKEN


def read_run_write(path, out, kind):
    import networkit

    # The chain holds no reference to the graph, and crashes if it is freed.
    graph = read_networkit(path, kind == "directed")
    networkit.graphio.EdgeListWriter(" ", 0).write(global_curveball(graph).getGraph(), out)
    return ()


def command(*words):
    seconds, _ = timed(lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL))
    return seconds, NOT_TAKEN, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


TASKS = {
    "round": one_round,
    "directed": lambda path: networkit_sample(path, directed=True),
    "undirected": lambda path: networkit_sample(path, directed=False),
    "rewire": lambda path: igraph_sample(path, census=False),
    "triads": lambda path: igraph_sample(path, census=True),
    "motifs4": igraph_motifs,
    "connected": igraph_connected,
    "strengths": lambda path: bctpy_sample(path, keeps_strengths=True),
    "randmio": lambda path: bctpy_sample(path, keeps_strengths=False),
    "files": lambda *arguments: command(sys.executable, __file__, "read-run-write", *arguments),
    "read-run-write": read_run_write,
    "command": command,
}

if __name__ == "__main__":
    print(*TASKS[sys.argv[1]](*sys.argv[2:]))
