import io
import json
import re
import runpy
import subprocess
import sys
import time
from pathlib import Path

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import curveball_graph as cb

CHECKOUT = Path(__file__).parents[3]
EXAMPLES = CHECKOUT / "examples"
COMMAND = Path(sys.executable).with_name("curveball")


def command(*words):
    return subprocess.run([COMMAND, *map(str, words), "-q"], check=True, capture_output=True, text=True).stdout


def error_of(script):
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False, timeout=60)
    return run.stderr.splitlines()[-1]


def read(name, **options):
    return pd.read_csv(EXAMPLES / name, **options)


@pytest.mark.parametrize(
    ("task", "name", "reading", "options"),
    [
        ("test", "jdk-packages.csv", {}, {}),
        ("test", "jdk-packages.csv", {}, {"undirected": True, "statistic": "rich-club"}),
        ("test", "payments.csv", {}, {"duplicates": "bundle", "pattern": "(a)-[p]->(b)-[q]->(a)", "by": "*"}),
        ("test", "connectome.csv", {"header": None}, {"undirected": True, "keep_strengths": True, "steps": 8}),
        ("pairs", "jdk-modules.csv", {"index_col": 0}, {"between": "rows"}),
        ("edges", "jdk-modules.csv", {"index_col": 0}, {}),
    ],
)
@pytest.mark.filterwarnings("ignore::curveball_graph.CurveballWarning")
def test_the_command_line_gives_the_same_numbers(task, name, reading, options):
    options = options | {"seed": 5, "samples": 39}
    flags = [f"--{key.replace('_', '-')}" + ("" if value is True else f"={value}") for key, value in options.items()]
    expected = json.loads(command(task, EXAMPLES / name, "--json", *flags))
    rows = pd.DataFrame(expected["statistics" if task == "test" else task])
    result = getattr(cb, task)(read(name, **reading), **options)
    numbers = result.select_dtypes(["number", "bool"]).columns
    pd.testing.assert_frame_equal(result[numbers], rows[numbers], check_dtype=False, check_exact=True)
    assert (result.attrs["seed"], result.attrs["null_model"]) == (5, expected["nullModel"])
    assert len(result.attrs["warnings"]) == len(expected["warnings"])
    assert "seed 5" in result.attrs["methods"]


def test_a_table_comes_back_as_the_command_line_writes_it():
    expected = command("randomize", EXAMPLES / "payments.csv", "--seed=1", "--duplicates=bundle")
    drawn = cb.randomize(read("payments.csv"), seed=1, duplicates="bundle")
    pd.testing.assert_frame_equal(drawn, pd.read_csv(io.StringIO(expected)))


def test_graph_objects_keep_labels_attributes_and_isolated_nodes():
    graph = nx.relabel_nodes(nx.gnm_random_graph(30, 90, seed=1, directed=True), lambda node: ("n", node))
    graph.add_node("alone", colour="red")
    graph.graph["title"] = "made up"
    for source, target, values in graph.edges(data=True):
        values.update(sender=source, receiver=str(target))
    drawn = cb.randomize(graph, seed=1, with_target="receiver")
    assert type(drawn) is nx.DiGraph and drawn.graph == graph.graph and drawn.nodes == graph.nodes
    assert dict(drawn.in_degree) == dict(graph.in_degree) and set(drawn.edges) != set(graph.edges)
    assert all(values == {"sender": source, "receiver": str(target)} for source, target, values in drawn.edges.data())
    other = cb.randomize(igraph.Graph.from_networkx(graph), seed=1, with_target="receiver")
    assert set(other.to_networkx().edges.data("receiver")) == set(drawn.edges.data("receiver"))


def test_no_edge_is_lost_where_two_types_come_to_share_a_pair():
    graph = nx.complete_graph(9)
    nx.set_edge_attributes(graph, {edge: "ab"[sum(edge) % 3 % 2] for edge in graph.edges}, "type")
    assert cb.randomize(graph, seed=1, exclusive_types="none").number_of_edges() == 36


@pytest.mark.parametrize("kind", [np.array, pd.DataFrame, sparse.csr_array, sparse.csc_matrix, sparse.coo_array])
def test_matrices_keep_their_kind_and_their_sums(kind):
    matrix = np.random.default_rng(1).random((20, 30)) < 0.3
    drawn = cb.randomize(kind(matrix), seed=1, format="matrix")
    dense = drawn.toarray() if sparse.issparse(drawn) else np.asarray(drawn)
    assert type(drawn) is type(kind(matrix)) and dense.dtype == bool
    assert (dense == cb.randomize(matrix, seed=1)).all() and (dense != matrix).any()
    assert all((dense.sum(axis) == matrix.sum(axis)).all() for axis in (0, 1))


def test_weights_counts_unknown_cells_and_triangles():
    weights = read("connectome.csv", header=None).to_numpy()
    drawn = cb.randomize(weights, undirected=True, keep_strengths=True, seed=1)
    assert (drawn == drawn.T).all() and sorted(drawn.flat) == sorted(weights.flat)
    np.testing.assert_allclose(drawn.sum(0), weights.sum(0), rtol=0.02)
    assert not np.tril(cb.randomize(np.triu(weights), undirected=True, binarize=True)).any()
    assert (cb.randomize(weights[:9], counts=True).sum(0) == weights[:9].sum(0)).all()
    survey = np.where(weights[:9] > 150, np.nan, weights[:9] > 0)
    assert (np.isnan(cb.randomize(survey, missing="forbid")) == np.isnan(survey)).all()
    visits = pd.DataFrame({"plant": list("aabc"), "bee": list("xyxz"), "n": [5, 1, 2, 7]})
    totals = cb.randomize(visits, counts=True, weight="n").groupby("bee")["n"].sum()
    assert totals.to_dict() == {"x": 7, "y": 1, "z": 7}


def test_nodes_are_named_by_their_labels_in_options_and_results():
    graph = nx.karate_club_graph()
    clubs = nx.get_node_attributes(graph, "club")
    for options in ({"within": "club"}, {"within": clubs}, {"within": "side", "nodes": pd.DataFrame({"side": clubs})}):
        assert sum(clubs[a] != clubs[b] for a, b in cb.randomize(graph, **options).edges) == 11
    assert not any(sample.has_edge(0, 33) for sample in cb.samples(graph, 20, forbid=[(0, 33)]))
    assert set(cb.pairs(graph, among=[0, 1, 33])["second"]) == {1, 33}
    assert cb.edges(graph, candidates=[(0, 33)])[["source", "present"]].values.tolist() == [[0, False]]


def test_patterns_read_times_from_a_frame():
    times = pd.to_datetime(["2026-01-01 12:00", "2026-01-01 18:00", "2026-01-03 00:00"], utc=True)
    frame = pd.DataFrame({"source": list("abb"), "target": list("bcd"), "time": times, "amount": [1.5, 2.5, 4]})
    pattern = "(a)-[p]->(b)-[q]->(c) WHERE q.time < p.time + duration('P1D')"
    result = cb.test(frame, pattern=pattern, sum="q.amount", with_source=["time", "amount"], samples=9)
    assert result["observed"][0] == 2.5


def test_a_function_is_tested_like_the_built_in_statistic():
    graph = nx.karate_club_graph()
    own = cb.test(graph, nx.transitivity, seed=1, values=True)
    built_in = cb.test(graph, "transitivity", seed=1)
    assert own["name"][0] == "transitivity" and len(own["values"][0]) == 999
    assert own["observed"][0] == built_in["observed"][0]
    assert own["mean"][0] == pytest.approx(built_in["mean"][0], abs=0.2 * built_in["sd"][0])
    assert set(cb.test(graph, nx.triangles, samples=19)["key"]) == set(graph)
    with pytest.warns(cb.CurveballWarning, match="same on every sample"):
        cb.test(graph, len, samples=19)
    with pytest.raises(ZeroDivisionError):
        cb.test(graph, lambda sample: 1 / 0)


@pytest.mark.parametrize(
    ("graph", "options", "error", "text"),
    [
        (np.eye(4), {}, cb.Question, "bipartite=True"),
        (np.array([[0, 2, 1], [1, 0, 3]]), {}, cb.Question, "keep_strengths=True"),
        (np.array([[0, np.nan, 1], [1, 0, 1]]), {}, cb.Question, 'missing="forbid"'),
        (pd.DataFrame([[0, 1, 1], [1, 0, 1]]), {}, cb.Question, 'format="matrix"'),
        (pd.DataFrame({"a": ["x", "x"], "b": ["y", "y"]}), {}, cb.Question, 'duplicates="bundle"'),
        (pd.DataFrame({"a": ["x", None], "b": ["y", "z"]}), {}, cb.InputError, "Row 2"),
        (nx.path_graph(4), {"keep_mutal": True}, cb.InputError, "keep_mutual"),
        (nx.path_graph(4), {"steps": "many"}, cb.InputError, "steps must be an integer"),
        (nx.path_graph(4), {"within": [1, 2, 1]}, cb.InputError, "each of the 4 nodes"),
        ([(0, 1)], {}, cb.InputError, "not this list"),
    ],
)
def test_questions_and_errors_name_keyword_arguments(graph, options, error, text):
    with pytest.raises(error, match=text):
        cb.randomize(graph, **options)


def test_degrees_become_edges():
    assert cb.from_degrees([2, 1, 1], [1, 1, 2])["source"].value_counts().to_dict() == {0: 2, 1: 1, 2: 1}
    with pytest.raises(cb.InputError, match="Erdos-Gallai"):
        cb.from_degrees([3, 3, 1, 1])
    assert "bundle" in cb.options("samples").loc["duplicates", "choices"]


def test_ctrl_c_stops_a_long_call():
    # A process that was started in the background ignores the signal unless it asks for it.
    script = (
        "import os, signal, threading, networkx as nx, curveball_graph as cb\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "cb.randomize(nx.karate_club_graph())\n"
        "threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()\n"
        "cb.test(nx.karate_club_graph(), steps=10**12)"
    )
    assert error_of(script) == "KeyboardInterrupt"


def test_work_ends_when_it_is_abandoned():
    graph = nx.karate_club_graph()
    next(cb.samples(graph, 10**12))
    threads = sys.modules["jpype"].JClass("java.lang.Thread")
    for _ in range(600):
        running = [one for one in threads.getAllStackTraces().keySet() if "curveball" in str(one.getName())]
        if not running:
            break
        time.sleep(0.1)
    assert not running


def test_a_missing_java_gets_a_remedy():
    script = (
        "import jpype, numpy, curveball_graph as cb\n"
        "jpype.startJVM = lambda *given, start=jpype.startJVM, **more: start(*given, jvmpath='/no/libjvm.so')\n"
        "cb.randomize(numpy.eye(2))"
    )
    assert "needs Java 17" in error_of(script)


def test_the_page_runs(monkeypatch, tmp_path):
    monkeypatch.chdir(CHECKOUT)
    monkeypatch.setenv("MPLBACKEND", "agg")
    script = tmp_path / "page.py"
    script.write_text("".join(re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs/python.md").read_text(), re.DOTALL)))
    names = runpy.run_path(script)
    assert names["result"]["pGreater"][0] < 0.05
    assert len(names["figure"].axes) == 1
