"""Turns each kind of object into arrays, and a sample back into that kind."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from . import _java
from ._call import Call, InputError

Columns = Mapping[str, Callable[[], Any]]


@dataclass
class Form:
    """`given` is Java's graph, and `back` takes one of Java's samples."""

    given: Any
    labels: list[Any]
    back: Callable[[Any], Any]
    of_edges: Columns = field(default_factory=dict)
    of_nodes: Columns = field(default_factory=dict)


def form_of(graph: Any, call: Call, nodes: pd.DataFrame | None) -> Form:
    def is_from(module: str, name: str) -> bool:
        return module in sys.modules and isinstance(graph, getattr(sys.modules[module], name))

    if is_from("networkx", "Graph"):
        return _networkx(graph, call)
    if is_from("igraph", "Graph"):
        return _igraph(graph, call)
    if "scipy.sparse" in sys.modules and sys.modules["scipy.sparse"].issparse(graph):
        return _sparse(graph)
    if isinstance(graph, pd.DataFrame):
        numeric = all(pd.api.types.is_numeric_dtype(kind) for kind in graph.dtypes)
        named = not pd.api.types.is_numeric_dtype(graph.index) or graph.index.equals(graph.columns)
        ends = _java.strings(call.checked(call.java.endColumns(_java.texts(graph.columns), numeric, named)))
        return _table(graph, ends, call, nodes) if ends else _dense(graph)
    if isinstance(graph, np.ndarray) and graph.ndim == 2 and graph.dtype.kind in "biuf":
        return _dense(graph)
    raise InputError(
        f"Give a NetworkX or igraph graph, a matrix of numbers, or a data frame, not this {type(graph).__name__}."
    )


def _given(form: str, shape: tuple[int, ...], sources: Any, targets: Any, rows: Any = (), columns: Any = ()) -> Any:
    given = _java.bridge("GivenGraph")(form, *shape, _java.ints(sources), _java.ints(targets))
    given.setNames(_java.texts(rows), _java.texts(columns), 0)
    return given


def _with_cells(given: Any, cells: Any) -> Any:
    if not np.all(cells == 1):
        given.setCells(_java.doubles(cells))
    return given


def _ends(sample: Any) -> tuple[Any, Any]:
    return _java.array(sample.sources()), _java.array(sample.targets())


def _cells(sample: Any) -> Any:
    values = _java.array(sample.values())
    return values if len(values) else 1


def _dense(matrix: Any) -> Form:
    framed = isinstance(matrix, pd.DataFrame)
    plain = matrix.to_numpy() if framed else np.asarray(matrix)
    values = matrix.to_numpy(float, na_value=np.nan) if plain.dtype == object and framed else plain
    rows, columns = np.nonzero(values)
    names = (list(matrix.index), list(matrix.columns)) if framed else ([], [])

    def back(sample: Any) -> Any:
        drawn = np.zeros_like(values)
        drawn[_ends(sample)] = _cells(sample)
        return pd.DataFrame(drawn, matrix.index, matrix.columns) if framed else drawn

    given = _with_cells(_given("matrix", values.shape, rows, columns, *names), values[rows, columns])
    return Form(given, names[0] + names[1] or [*range(values.shape[0]), *range(values.shape[1])], back)


def _sparse(matrix: Any) -> Form:
    by_rows = matrix.tocsr()
    if not by_rows.has_canonical_format:
        by_rows = by_rows.copy()
        by_rows.sum_duplicates()
    cells = by_rows.tocoo(copy=False)

    def back(sample: Any) -> Any:
        ends = _ends(sample)
        values = np.full(len(ends[0]), _cells(sample)).astype(matrix.dtype)
        return type(cells)((values, ends), shape=matrix.shape).asformat(matrix.format)

    given = _with_cells(_given("matrix", matrix.shape, cells.row, cells.col), cells.data)
    return Form(given, [*range(matrix.shape[0]), *range(matrix.shape[1])], back)


def _edge_values(sample: Any, call: Call, given: Any, columns: Mapping[Any, Any]) -> dict[Any, Any]:
    """Returns the columns of a sample's edges. Those of a table of counts have only their count and their type."""
    counted = _java.strings(call.java.countColumns(given))
    drawn = {
        name: values.take(_java.array(sample.rowsOf(str(name))))
        for name, values in columns.items()
        if not counted or name in counted[1:]
    }
    return drawn | {name: _java.array(sample.values()).astype(np.int64) for name in counted[:1]}


def _lazily(columns: Mapping[Any, Any]) -> Columns:
    return {str(name): values.copy for name, values in columns.items()}


def _objects(values: list[Any]) -> Any:
    return np.fromiter(values, dtype=object, count=len(values))


def _table(frame: pd.DataFrame, end_names: list[str], call: Call, nodes: pd.DataFrame | None) -> Form:
    source, target = (next(name for name in frame.columns if str(name) == end) for end in end_names)
    count = len(frame)
    # Nodes are numbered as they appear, as in a file.
    in_turn = np.arange(2 * count).reshape(2, count).T.ravel()
    codes, labels = pd.factorize(pd.concat([frame[source], frame[target]]).iloc[in_turn])
    if nodes is not None:
        labels = labels.append(nodes.index.difference(labels, sort=False))
    given = _given("table", (len(labels), 0), codes[0::2], codes[1::2], labels)
    others = {name: frame[name].array for name in frame.columns if name not in (source, target)}

    def back(sample: Any) -> Any:
        sources, targets = _ends(sample)
        drawn = {source: labels.take(sources), target: labels.take(targets)}
        drawn |= _edge_values(sample, call, given, others)
        order = [name for name in dict.fromkeys([*frame.columns, *drawn]) if name in drawn]
        return pd.DataFrame(drawn, columns=order)

    return Form(given, list(labels), back, _lazily(others))


def _igraph(graph: Any, call: Call) -> Form:
    ends = np.array(graph.get_edgelist(), dtype=np.int32).reshape(-1, 2)
    of_nodes = {name: graph.vs[name] for name in graph.vs.attributes()}
    of_edges = {name: _objects(graph.es[name]) for name in graph.es.attributes()}
    of_graph = {name: graph[name] for name in graph.attributes()}
    labels = of_nodes.get("name") or list(range(graph.vcount()))
    form = "directed" if graph.is_directed() else "undirected"
    given = _given(form, (len(labels), 0), ends[:, 0], ends[:, 1], labels)

    def back(sample: Any) -> Any:
        values = {name: column.tolist() for name, column in _edge_values(sample, call, given, of_edges).items()}
        edges = np.column_stack(_ends(sample)).astype(np.int64)
        return type(graph)(len(labels), edges, graph.is_directed(), of_graph, of_nodes, values)

    return Form(given, labels, back, _lazily(of_edges), _lazily(of_nodes))


def _attributes(items: list[Mapping[Any, Any]]) -> dict[Any, Any]:
    names = dict.fromkeys(name for item in items for name in item)
    return {name: _objects([item.get(name) for item in items]) for name in names}


def _networkx(graph: Any, call: Call) -> Form:
    labels = list(graph)
    number = {label: index for index, label in enumerate(labels)}
    edges = list(graph.edges(data=True))
    sources, targets = ([number[edge[end]] for edge in edges] for end in (0, 1))
    given = _given("directed" if graph.is_directed() else "undirected", (len(labels), 0), sources, targets, labels)
    of_edges = _attributes([edge[2] for edge in edges])

    def back(sample: Any) -> Any:
        networkx = sys.modules["networkx"]
        parallel = networkx.MultiDiGraph if graph.is_directed() else networkx.MultiGraph
        drawn = parallel() if call.java.repeatsPairs() and not graph.is_multigraph() else type(graph)()
        drawn.graph.update(graph.graph)
        drawn.add_nodes_from(graph.nodes(data=True))
        values = {name: column.tolist() for name, column in _edge_values(sample, call, given, of_edges).items()}
        sources, targets = (end.tolist() for end in _ends(sample))
        drawn.add_edges_from(
            (labels[source], labels[target], {name: of[edge] for name, of in values.items() if of[edge] is not None})
            for edge, (source, target) in enumerate(zip(sources, targets, strict=True))
        )
        return drawn

    return Form(given, labels, back, _lazily(of_edges), _lazily(_attributes(list(graph.nodes.values()))))
