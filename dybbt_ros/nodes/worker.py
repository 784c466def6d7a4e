"""A thread for a node's slow work, so that no callback waits for a model."""

import threading
from collections import deque
from collections.abc import Callable

Job = Callable[[], None]


class Worker:
    """Jobs wait until `start`, then run in order."""

    def __init__(self, on_done: Callable[[Exception | None], None]) -> None:
        self._on_done = on_done
        self._jobs: deque[Job] = deque()
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, daemon=True)

    @property
    def backlog(self) -> int:
        return len(self._jobs)

    def start(self) -> None:
        if not self._thread.is_alive():
            self._thread.start()

    def submit(self, job: Job) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify()

    def replace(self, job: Job) -> None:
        """Run this in place of whatever is waiting."""
        with self._changed:
            self.clear()
            self.submit(job)

    def clear(self) -> None:
        with self._changed:
            self._jobs.clear()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs)
                job = self._jobs.popleft()
            try:
                job()
            except Exception as error:
                self._on_done(error)
            else:
                self._on_done(None)
