"""A domain that follows its file and its tables' files."""

from collections.abc import Callable
from pathlib import Path

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import DybbtError
from dybbt_ros.core.loading.writes import Stamp, UnfinishedError, Writes, stamp

Reading = tuple[list[Path], Callable[[], Domain]]  # of a domain file: its tables' files, and how to load them


class DomainWatch:
    """A file that cannot be used leaves the last good domain in use, and `problem` says why.

    `checks` may refuse a new domain, by raising.
    """

    def __init__(self, file: Path, read: Callable[[], Reading]) -> None:
        self.file, self._read = file, read
        self._stamp = stamp(file)  # before reading, so that a write in between is seen
        self._wanted = self._good = read()
        self._stamps, self._writes = self._look(), Writes(self._good[0])
        self._waiting = False  # for a table to be finished, which its stamp may not show
        self.domain, self.problem, self._unreadable = self._good[1](), "", ""
        self.checks: list[Callable[[Domain], object]] = []

    def stale(self, tables_only: bool = False) -> bool:
        edited = not tables_only and stamp(self.file) != self._stamp
        return edited or self._waiting or self._look() != self._stamps

    def changed(self, tables_only: bool = False) -> bool:
        """Whether `domain` is a new one since the last call."""
        if not self.stale(tables_only):
            return False
        if not tables_only and stamp(self.file) != self._stamp:
            self._stamp = stamp(self.file)
            try:
                self._wanted, self._unreadable = self._read(), ""
            except DybbtError as error:
                self._wanted, self._unreadable = self._good, str(error)
        self._stamps, self._waiting, before = self._look(), False, self.domain
        fault = "" if tables_only and self._wanted is not self._good else self._load(self._wanted)
        tables_changed = any(stamp(file) != good.stamp for file, good in self._writes.good.items())
        if self.domain is before and self._wanted is not self._good and tables_changed:
            self._load(self._good)
        fault = self._unreadable or fault
        self.problem = fault and f"{fault} The last good version stays in use."
        return self.domain is not before

    def _load(self, reading: Reading) -> str:
        try:
            versions = {file: self._writes.finished(file) for file in reading[0]}
            domain = reading[1]()
            for file, version in versions.items():
                if stamp(file) != version.stamp:  # written to while it was read
                    raise UnfinishedError(file, True)
            for check in self.checks:
                check(domain)
        except DybbtError as error:
            self._waiting |= isinstance(error, UnfinishedError) and error.passing
            return str(error)
        self.domain, self._good, self._writes.good = domain, reading, versions
        return ""

    def _look(self) -> list[Stamp]:
        return [stamp(file) for file in dict.fromkeys(self._wanted[0] + self._good[0])]
