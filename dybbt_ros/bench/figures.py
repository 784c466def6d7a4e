"""Timing, and the figures that a benchmark reports."""

import time
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    p95: float | None = None
    mean: float | None = None


def spread(name: str, milliseconds: Sequence[float]) -> Figure:
    """Its value is the median."""
    median, p95 = np.percentile(milliseconds, (50, 95)).tolist()
    return Figure(name, median, "ms", p95, fmean(milliseconds))


def timed(calls: Iterable[Callable[[], object]]) -> list[float]:
    """In milliseconds. The first call only warms up."""
    times = []
    for call in calls:
        started = time.perf_counter()
        call()
        times.append(1000 * (time.perf_counter() - started))
    return times[1:]
