"""A thread for a node's slow work, so that no callback waits for a model."""

import threading
from collections import deque
from collections.abc import Callable

from dybbt_ros.core.machine import give_way
from dybbt_ros.core.pacing import OvertakenError, yield_to

Job = Callable[[], object]


class Worker:
    """Jobs wait until `start`, then run in order."""

    def __init__(self, on_done: Callable[[Exception | None], None], niceness: int = 0) -> None:
        self._on_done, self._niceness = on_done, niceness
        self._working = self._replaced = False
        self._jobs: deque[Job] = deque()
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, daemon=True)

    @property
    def backlog(self) -> int:
        return len(self._jobs)

    @property
    def busy(self) -> bool:
        return self._working or bool(self._jobs)

    def start(self) -> None:
        if not self._thread.is_alive():
            self._thread.start()

    def submit(self, job: Job) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify()

    def replace(self, job: Job) -> None:
        """Run this in place of whatever is waiting. What is running gives up at its next checkpoint."""
        with self._changed:
            self.clear()
            self._replaced = True
            self.submit(job)

    def clear(self) -> None:
        with self._changed:
            self._jobs.clear()

    def _run(self) -> None:
        give_way(self._niceness)
        yield_to(lambda: self._replaced)
        while True:
            with self._changed:
                self._working = False
                self._changed.wait_for(lambda: self._jobs)
                self._working, self._replaced = True, False
                job = self._jobs.popleft()
            try:
                job()
            except OvertakenError:
                continue
            except Exception as error:
                self._on_done(error)
            else:
                self._on_done(None)
