"""Results as data frames, and their plot."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from . import _java


def _column(column: Any, rows: int, labels: Mapping[str, Any]) -> Any:
    kind = str(column.kind())
    if kind in ("text", "node", "key"):
        levels: list[Any] = _java.strings(column.texts())
        if kind != "text":
            named = ([labels.get(part, part) for part in level.split("\x1f")] for level in levels)
            levels = [parts[0] if len(parts) == 1 else tuple(parts) for parts in named]
        values = pd.Series(np.fromiter([*levels, None], dtype=object)[_java.array(column.codes())], dtype=object)
        # Among keys, a total has none, which would turn whole numbers into floats.
        return values if kind == "key" else values.infer_objects()
    numbers = _java.array(column.numbers())
    if kind == "reals":
        return list(numbers.reshape(rows, -1))
    whole = kind == "whole" and bool(np.all(np.abs(numbers) < 2**63))
    return numbers.astype(bool if kind == "truth" else np.int64 if whole else float)


def frame(result: Any, labels: Mapping[str, Any], warnings: list[str]) -> pd.DataFrame:
    columns = {str(column.name()): _column(column, result.rowCount(), labels) for column in result.columns()}
    table = pd.DataFrame(columns)
    table.attrs = {
        "seed": int(str(result.seed())),
        "null_model": str(result.nullModel()),
        "methods": str(result.methods()),
        "warnings": warnings,
        # Pandas copies and compares these at every step, which is quick and exact for bytes.
        "histograms": tuple(
            (str(one.name()), str(one.texts()[0]), _java.array(one.numbers()).tobytes()) for one in result.histograms()
        ),
    }
    return table


def plot(result: pd.DataFrame) -> Any:
    """Draws each number of a test beside the histogram of its samples, and returns Matplotlib's figure."""
    from matplotlib import pyplot

    histograms = result.attrs.get("histograms")
    if not histograms:
        raise ValueError("Give the result of curveball_graph.test, with a number that varies between samples.")
    width = min(4, len(histograms))
    height = math.ceil(len(histograms) / width)
    figure = pyplot.figure(figsize=(3.5 * width, 2.8 * height), layout="constrained")
    for place, (title, note, data) in enumerate(histograms, start=1):
        values = np.frombuffer(data)
        axes = figure.add_subplot(height, width, place)
        axes.hist(values[1:], bins=30, color="#6aaed6")
        axes.axvline(values[0], color="#c0392b")
        axes.set_title(title, parse_math=False, wrap=True)
        axes.set_xlabel(note)
    return figure
