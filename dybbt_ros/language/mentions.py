"""A stretch of a sentence that may give a slot its value."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dybbt_ros.core.acts import CERTAIN

GUESSED = 0.85  # a confidence low enough that `confirm: unsure` reads the value back
Owners = list[tuple[str, str]]  # tasks and slots
Entry = tuple[Owners, str]  # with a value that they take


class Reading(NamedTuple):
    task: str
    slot: str
    value: str
    confidence: float = CERTAIN


class Mention(NamedTuple):
    span: range
    readings: tuple[Reading, ...]
    telling: bool = True  # it says something about the task; a bare number does not
    seen: bool = False  # its value is a reference to an object in the scene

    def of(self, task: str) -> list[Reading]:
        return [reading for reading in self.readings if reading.task == task]

    def tells_of(self, task: str = "") -> bool:
        """Of that task, or of any. A place that could be either end of a journey may as well be where the user is."""
        slots = Counter(name for name, _ in {reading[:2] for reading in self.readings})
        return self.telling and (slots[task] == 1 if task else 1 in slots.values())


def within(mentions: Iterable[Mention], span: range) -> list[Mention]:
    return [mention for mention in mentions if mention.span.start in span]
