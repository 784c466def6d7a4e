"""Labelled turns, and the files of them that come with the package."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.loading.document import read_text
from dybbt_ros.language.reading.clauses import HALTING, TAKING_BACK, Kind

SETTINGS = ("any", "idle", "moving", "read_back", "yes_no", "question", "dictation", "paused", "busy")
MOST_BYTES = 20_000_000
HELD_OUT = 10  # one turn in this many
Part = tuple[Kind | None, str]  # a clause; None if its kind is not known


class Labelled(NamedTuple):
    parts: tuple[Part, ...]
    setting: str = "any"  # one of SETTINGS
    said: str = ""  # the other side's real last words, if the source has them

    @property
    def text(self) -> str:
        return " ".join(words for _, words in self.parts)

    @property
    def kinds(self) -> set[Kind | None]:
        return {kind for kind, _ in self.parts}

    @property
    def halts(self) -> bool:
        return not self.kinds.isdisjoint(HALTING)

    @property
    def agrees(self) -> bool:
        consents = Kind.YES in self.kinds or (self.setting == "paused" and Kind.GO_ON in self.kinds)
        return consents and self.kinds.isdisjoint(TAKING_BACK | {Kind.ANSWER})

    @property
    def held_out(self) -> bool:
        """By its words, so that no copy of it is trained on. A turn of one or two words is always trained on."""
        words = re.findall(r"\w+", self.text.lower().replace("'", ""))
        return len(words) > 2 and zlib.crc32(" ".join(words).encode()) % HELD_OUT == 0


def read_sentences(file: Path) -> Iterator[Labelled]:
    setting, tags = "any", {kind.value: kind for kind in Kind}
    for number, line in enumerate(map(str.strip, read_text(file, MOST_BYTES).splitlines()), 1):
        before, *rest = re.split(r"\s*\[(\w+)\]\s*", line)
        if line.startswith("@") and line[1:] in SETTINGS:
            setting = line[1:]
        elif not before and rest and tags.keys() >= set(rest[::2]) and all(rest[1::2]):
            yield Labelled(tuple(zip(map(tags.get, rest[::2]), rest[1::2], strict=True)), setting)
        elif line and not line.startswith("#"):
            raise InputError(f"{file}:{number}: write a situation such as @any, or clauses such as '[yes] fine'.")
