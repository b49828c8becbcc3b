"""Uniform random graphs with the degrees of yours, and tests against them.

Each function takes a NetworkX or igraph graph, a NumPy or SciPy matrix, or a data frame of edges or of cells.
Its keyword arguments are the command line's options, which `options()` lists, and `nodes`: a data frame of the
nodes' attributes, whose index has their labels.
"""

import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from . import _java, _results
from ._call import Call, CurveballWarning, InputError, Question
from ._forms import Form, form_of
from ._results import plot

__all__ = [
    "CurveballWarning",
    "InputError",
    "Question",
    "edges",
    "from_degrees",
    "options",
    "pairs",
    "plot",
    "randomize",
    "samples",
    "test",
]

Graph = TypeVar("Graph")


def _start(task: str, graph: Any, options: dict[str, Any], statistic: str = "") -> tuple[Call, Form]:
    nodes = options.pop("nodes", None)
    # In place of an attribute's name, these take its values.
    values = {
        name: options[name]
        for name in ("within", "order", "sides", "attribute")
        if not isinstance(options.get(name), str | None)
    }
    call = Call(task, options | {name: name for name in values})
    form = form_of(graph, call, nodes)

    def by_node(column: Any) -> Callable[[], Any]:
        if isinstance(column, pd.Series | Mapping):
            return lambda: [column.get(label) for label in form.labels]
        return lambda: list(column)

    table = {} if nodes is None else {str(name): nodes[name].to_dict() for name in nodes.columns}
    of_nodes = {**form.of_nodes, **{name: by_node(column) for name, column in (table | values).items()}}
    for of_edges, columns in ((True, form.of_edges), (False, of_nodes)):
        form.given.declare(of_edges, _java.texts(columns))
        for name in _java.strings(call.checked(call.java.wanted(form.given, of_edges))):
            call.send_column(form.given, of_edges, name, columns[name]())
    call.java.start(form.given, statistic)
    call.next_event()
    return call, form


def samples(graph: Graph, count: int, **options: Any) -> Iterator[Graph]:
    """Returns so many random graphs of the same kind, which are drawn as they are read."""
    if "samples" in options:
        raise InputError("For several samples, call samples(graph, count).")
    call, form = _start("stream", graph, options | {"samples": count})

    def drawn() -> Iterator[Graph]:
        while call.next_event() == "sample":
            yield form.back(call.java.graph())

    iterator = drawn()
    weakref.finalize(iterator, call.java.cancel).atexit = False  # type: ignore[misc]
    return iterator


def randomize(graph: Graph, **options: Any) -> Graph:
    """Returns one random graph of the same kind, with its labels and attributes."""
    [sample] = samples(graph, 1, **options)
    return sample


def _study(task: str, graph: Any, options: dict[str, Any], function: Any = None) -> pd.DataFrame:
    name = "" if function is None else getattr(function, "__name__", "statistic").replace("<lambda>", "statistic")
    call, form = _start(task, graph, options, name)
    keys: dict[str, Any] = {}
    try:
        while call.next_event() == "measure":
            value = function(form.back(call.java.graph()))
            if isinstance(value, Mapping | pd.Series):
                numbers = {str(key): np.nan if number is None else number for key, number in value.items()}
                keys.update(zip(numbers, value.keys(), strict=True))
                call.java.answerEach(_java.texts(numbers), _java.doubles(list(numbers.values())))
            else:
                call.java.answer(np.nan if value is None else float(value))
    finally:
        call.java.cancel()
    return _results.frame(call.java.result(), {str(label): label for label in form.labels} | keys, call.warnings)


def test(
    graph: Graph, statistic: str | Sequence[str] | Callable[[Graph], Any] | None = None, **options: Any
) -> pd.DataFrame:
    """Compares a graph with its samples: by built-in statistics, by a `pattern`, or by a function of a graph.

    The function returns a number, or a mapping to numbers, which are corrected together. The result's `attrs` have
    the `seed`, the `null_model` and the `methods` paragraph.
    """
    if callable(statistic):
        return _study("test", graph, options, statistic)
    return _study("test", graph, options | {"statistic": statistic})


def pairs(graph: Any, **options: Any) -> pd.DataFrame:
    """Tests which pairs of nodes share more, or fewer, neighbours than their degrees explain."""
    return _study("pairs", graph, options)


def edges(graph: Any, **options: Any) -> pd.DataFrame:
    """Estimates how likely each edge, or each of some `candidates`, is from the degrees alone."""
    return _study("edges", graph, options)


def from_degrees(degrees: ArrayLike, in_degrees: ArrayLike | None = None, *, bipartite: bool = False) -> pd.DataFrame:
    """Returns the edges of some graph with these degrees, or these out- and in-degrees. Randomize it before use."""
    call = Call("stream", {})
    kind = "undirected" if in_degrees is None else "bipartite" if bipartite else "directed"
    sums = [np.asarray(side) for side in (degrees, degrees if in_degrees is None else in_degrees)]
    if any(np.any(side != side.astype(np.int32)) for side in sums):
        raise InputError("Degrees are whole numbers.")
    ends = _java.array(call.checked(call.java.realize(_java.ints(sums[0]), _java.ints(sums[1]), kind)))
    return pd.DataFrame(ends.reshape(2, -1).T, columns=["source", "target"])


def options(function: str = "test") -> pd.DataFrame:
    """Lists the keyword arguments of `test`, `pairs`, `edges` or `samples`."""
    task = "stream" if function in ("samples", "randomize") else function
    cells = np.reshape(_java.strings(Call(task, {}).java.help()), (-1, 4))
    return pd.DataFrame(cells, columns=["option", "default", "choices", "meaning"]).set_index("option")
