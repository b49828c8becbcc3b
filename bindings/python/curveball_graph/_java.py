"""Starts Java, and carries arrays across."""

import functools
import os
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jpype
import numpy as np
from numpy.typing import ArrayLike, NDArray


@functools.cache
def bridge(name: str) -> Any:
    """Returns a class of the library's entry for other languages."""
    try:
        jpype.addClassPath(Path(__file__).with_name("lib") / "curveball.jar")
        if not jpype.isJVMStarted():
            options = shlex.split(os.environ.get("JAVA_OPTS", ""))
            jpype.startJVM("-XX:MaxRAMPercentage=75", "-XX:LoopUnrollLimit=0", *options, interrupt=False)
        return jpype.JClass(f"org.curveball.bridge.{name}")
    except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException, jpype.JException, OSError):
        raise RuntimeError(
            "Curveball needs Java 17 or later: install it, as with 'conda install openjdk', or set JAVA_HOME."
        ) from None


def ints(values: ArrayLike) -> Any:
    return jpype.JArray.of(np.ascontiguousarray(values, dtype=np.int32)) if np.size(values) else jpype.JInt[0]


def doubles(values: ArrayLike) -> Any:
    return jpype.JArray.of(np.ascontiguousarray(values, dtype=np.float64)) if np.size(values) else jpype.JDouble[0]


def texts(values: Iterable[object]) -> Any:
    return jpype.JArray(jpype.JString)([str(value) for value in values])


def array(java: Any) -> NDArray[Any]:
    return np.array(memoryview(java)) if len(java) else np.zeros(0, dtype=np.int32)


def strings(java: Any) -> list[str]:
    return [str(text) for text in java]
