"""How a turn's time is spent, and giving up work that nobody waits for any more. Both are kept for each thread."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class OvertakenError(Exception):
    """Something newer must not wait for this work."""


class _Local(threading.local):
    overtaken: Callable[[], object] | None = None
    stages: dict[str, float] | None = None


_local = _Local()


def yield_to(overtaken: Callable[[], object] | None) -> None:
    """From now on, this thread's checkpoints ask `overtaken`."""
    _local.overtaken = overtaken


def checkpoint() -> None:
    if _local.overtaken and _local.overtaken():
        raise OvertakenError


@contextmanager
def timed_turn() -> Iterator[dict[str, float]]:
    """The milliseconds of each stage that runs inside."""
    _local.stages = {}
    try:
        yield _local.stages
    finally:
        _local.stages = None


class Stage:
    """A named part of a turn, as a context. Outside `timed_turn` nothing is kept."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __enter__(self) -> None:
        self._started = time.perf_counter()

    def __exit__(self, *_: object) -> None:
        if (stages := _local.stages) is not None:
            stages[self._name] = stages.get(self._name, 0.0) + 1000 * (time.perf_counter() - self._started)
