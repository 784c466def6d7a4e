"""Telling a table file that has been edited from one that is still being written."""

import csv
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

from dybbt_ros.core.errors import DybbtError
from dybbt_ros.core.loading.table_files import MOST_BYTES, delimiter_of

# How long a file must stand unchanged, in seconds. A turn waits out the first, and goes on without the others.
MOMENT, WHILE, HELD_OPEN = 0.3, 2.0, 60.0
SAMPLE = 200  # lines that show what a whole row looks like

Stamp = tuple[int, ...]


class UnfinishedError(DybbtError):
    """A table file that is cut short. If `passing`, it may be taken later though it does not change."""

    def __init__(self, file: Path, passing: bool) -> None:
        fix = "wait for it to be finished" if passing else "finish that row, and end it with a line break"
        problem = "the file seems to be half written" if passing else "the last row seems to be cut short"
        super().__init__(f"{file}: {problem}. Fix: {fix}.")
        self.passing = passing


class Version(NamedTuple):
    stamp: Stamp
    content: bytes


def stamp(file: Path) -> Stamp:
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def version(file: Path) -> Version:
    """Why a file cannot be read is for its loader to say."""
    before, content = stamp(file), b""
    with suppress(OSError):
        content = file.read_bytes() if file.is_file() and file.stat().st_size <= MOST_BYTES else b""
    return Version(before, content)


class Writes:
    """`good` holds the version of each file that is in use."""

    def __init__(self, files: Iterable[Path]) -> None:
        self.good = {file: version(file) for file in files}
        self._seen: dict[Path, tuple[Version, float, float]] = {}  # with when it was written, and must stand for

    def finished(self, file: Path) -> Version:
        """The file as it is now, unless there is reason to think that more is to come."""
        good = self.good.get(file, Version((), b""))
        if (now := stamp(file)) == good.stamp or not now:
            return good._replace(stamp=now)
        if file not in self._seen or self._seen[file][0].stamp != now:
            self._seen[file] = self._look(file, good)
        new, written, patience = self._seen[file]
        if time.monotonic() - written < HELD_OPEN and _is_open_for_writing(file):
            raise UnfinishedError(file, True)
        if (left := written + patience - time.monotonic()) > MOMENT:
            raise UnfinishedError(file, patience < inf)
        time.sleep(max(left, 0))
        if stamp(file) != new.stamp:
            raise UnfinishedError(file, True)
        return new

    def _look(self, file: Path, good: Version) -> tuple[Version, float, float]:
        new = version(file)
        age = max(time.time() - new.stamp[0] / 1e9, 0) if new.stamp else 0
        patience = 0.0 if file.suffix.lower() == ".json" else _patience(new.content, good.content)
        if file in self._seen and (earlier := self._seen[file][0]) != good:
            growing = earlier.content and new.content.startswith(earlier.content)
            patience = max(patience, WHILE) if patience and growing else patience
        return new, time.monotonic() - age, patience


def _patience(content: bytes, good: bytes) -> float:
    """How long a CSV text must stand before it is believed. One that is cut within a row never is."""
    lines, known = (text.decode(errors="replace").rstrip("\r\n").splitlines() for text in (content, good))
    if len(lines) < 2:
        return 0.0  # the loader refuses a table with no rows
    delimiter = delimiter_of("\n".join(lines[:SAMPLE]))
    unended = not content.endswith((b"\n", b"\r"))
    if unended and lines[-1] not in known:
        *others, last = csv.reader((line[:10_000] for line in lines[-SAMPLE:]), delimiter=delimiter)
        widths = [len(cells) - (not cells[-1]) for cells in others if len(cells) > 1]
        if widths and len(last) - (not last[-1]) < min(widths):
            return inf
        if any(line.startswith(lines[-1]) for line in known):
            return WHILE if known[-1].startswith(lines[-1]) and not good.endswith((b"\n", b"\r")) else inf
    missing = len(known) - len(lines)
    names = ((new.partition(delimiter)[0], old.partition(delimiter)[0]) for new, old in zip(lines, known, strict=False))
    if missing > 1 and all(new == old for new, old in names):
        return WHILE
    return MOMENT if missing > 0 or unended else 0.0


def _is_open_for_writing(file: Path) -> bool:
    """As far as Linux tells: by a process of this user's, on this machine."""
    path = file.resolve()
    for link in _descriptors():
        with suppress(OSError):
            if link.readlink() == path:
                about = (link.parent.with_name("fdinfo") / link.name).read_text().split()
                if int(about[about.index("flags:") + 1], 8) & (os.O_WRONLY | os.O_RDWR):
                    return True
    return False


def _descriptors() -> Iterator[Path]:
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            yield from (folder / "fd").iterdir()
