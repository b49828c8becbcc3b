"""One call into Java, whose work runs there while this side waits for its events."""

import sys
import time
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from . import _java

SECONDS_BEFORE_PROGRESS = 2


class InputError(ValueError):
    """Input or options that have to change. The message says how."""


class Question(InputError):
    """The input can be understood in several ways. Call again with one of the keyword arguments that it names."""


class CurveballWarning(UserWarning):
    """Something to know before trusting a result."""


def _flat(value: Any) -> Iterator[object]:
    """A list of pairs, or a table of them, is its names in turn."""
    if isinstance(value, pd.DataFrame):
        value = value.iloc[:, :2].itertuples(index=False)
    for pair in value:
        yield from pair


class Call:
    def __init__(self, task: str, options: Mapping[str, Any]) -> None:
        self.java = _java.bridge("HostCall")("python", task)
        self.warnings: list[str] = []
        self._start = time.monotonic()
        self._shown = ""
        for name, value in options.items():
            if name in ("forbid", "candidates") and value is not None:
                value = _flat(value)
            if value is not None:
                several = isinstance(value, Iterable) and not isinstance(value, str)
                self.java.set(name, _java.texts(value if several else [value]))

    def checked(self, value: Any) -> Any:
        """Returns what a step before the start gave, unless it failed."""
        if self.java.hasEvent():
            self.next_event()
        return value

    def next_event(self) -> str:
        """Waits for the next event, and raises it if it is a failure. The work ends if anything is raised."""
        try:
            while True:
                event = str(self.java.poll())
                self._show_progress(event)
                if event:
                    break
            if event in ("question", "refusal", "failure"):
                error = {"question": Question, "refusal": InputError, "failure": RuntimeError}[event]
                raise error(str(self.java.texts()[0]))
            for text in _java.strings(self.java.texts()) if event in ("ready", "done") else []:
                self.warnings.append(text)
                warnings.warn(text, CurveballWarning, stacklevel=4)
            return event
        except BaseException:
            self.java.cancel()
            raise

    def _show_progress(self, event: str) -> None:
        if time.monotonic() - self._start > SECONDS_BEFORE_PROGRESS:
            line = "" if event == "done" else f"curveball: {self.java.progress():.0%}"
            if line != self._shown and (sys.stderr.isatty() or "ipykernel" in sys.modules):
                print(f"\r{line:<16}\r", end="", file=sys.stderr, flush=True)
            self._shown = line

    def send_column(self, graph: Any, of_edges: bool, name: str, values: Any) -> None:
        column = pd.Series(values).infer_objects()
        if pd.api.types.is_float_dtype(column):
            graph.setNumbers(of_edges, name, _java.doubles(column.to_numpy(float, na_value=np.nan)))
            return
        codes, levels = pd.factorize(column)
        kinds = {"integer": "long", "floating": "double", "mixed-integer-float": "double", "boolean": "boolean"}
        kind = kinds.get(pd.api.types.infer_dtype(np.asarray(levels)), "string")
        graph.setTexts(of_edges, name, _java.ints(codes), _java.texts(levels), kind)
