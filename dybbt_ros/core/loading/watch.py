"""A domain whose tables follow their files."""

from collections.abc import Callable
from pathlib import Path

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import DomainError


class DomainWatch:
    """A table that cannot be read leaves the last good ones in use, and `problem` says why."""

    def __init__(self, files: list[Path], load: Callable[[], Domain]) -> None:
        self._files, self._load = files, load
        self._stamps = self._look()  # before reading, so that a write in between is seen
        self.domain, self.problem = load(), ""

    def stale(self) -> bool:
        return self._look() != self._stamps

    def changed(self) -> bool:
        """Whether `domain` is a new one since the last call."""
        if not self.stale():
            return False
        self._stamps = self._look()
        try:
            self.domain, self.problem = self._load(), ""
        except DomainError as error:
            self.problem = f"{error} The tables stay as they were."
        return not self.problem

    def _look(self) -> list[tuple[int, ...]]:
        return [_stamp(file) for file in self._files]


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
