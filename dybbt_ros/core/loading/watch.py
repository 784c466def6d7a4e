"""A domain that follows its file and its tables' files."""

from collections.abc import Callable
from pathlib import Path

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import DybbtError

Reading = tuple[list[Path], Callable[[], Domain]]  # of a domain file: its tables' files, and how to load them


class DomainWatch:
    """A file that cannot be used leaves the last good domain in use, and `problem` says why.

    `checks` may refuse a new domain, by raising.
    """

    def __init__(self, file: Path, read: Callable[[], Reading]) -> None:
        self.file, self._read = file, read
        self._stamp = _stamp(file)  # before reading, so that a write in between is seen
        self._wanted = self._good = read()
        self._stamps = self._look()
        self.domain, self.problem, self._unreadable = self._good[1](), "", ""
        self.checks: list[Callable[[Domain], object]] = []

    def stale(self, tables_only: bool = False) -> bool:
        return self._look() != self._stamps or (not tables_only and _stamp(self.file) != self._stamp)

    def changed(self, tables_only: bool = False) -> bool:
        """Whether `domain` is a new one since the last call."""
        if not self.stale(tables_only):
            return False
        if not tables_only and _stamp(self.file) != self._stamp:
            self._stamp = _stamp(self.file)
            try:
                self._wanted, self._unreadable = self._read(), ""
            except DybbtError as error:
                self._wanted, self._unreadable = self._good, str(error)
        self._stamps, before = self._look(), self.domain
        fault = "" if tables_only and self._wanted is not self._good else self._load(self._wanted)
        if self.domain is before and self._wanted is not self._good:
            self._load(self._good)  # its tables may have changed too
        fault = self._unreadable or fault
        self.problem = fault and f"{fault} The last good version stays in use."
        return self.domain is not before

    def _load(self, reading: Reading) -> str:
        try:
            domain = reading[1]()
            for check in self.checks:
                check(domain)
        except DybbtError as error:
            return str(error)
        self.domain, self._good = domain, reading
        return ""

    def _look(self) -> list[tuple[int, ...]]:
        return [_stamp(file) for file in dict.fromkeys(self._wanted[0] + self._good[0])]


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
