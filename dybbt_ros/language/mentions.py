"""A stretch of a sentence that may give a slot its value."""

from typing import NamedTuple

from dybbt_ros.core.acts import CERTAIN


class Reading(NamedTuple):
    task: str
    slot: str
    value: str
    confidence: float = CERTAIN


class Mention(NamedTuple):
    span: range
    readings: tuple[Reading, ...]
    telling: bool = True  # it says something about the task; a bare number does not

    def of(self, task: str) -> list[Reading]:
        return [reading for reading in self.readings if reading.task == task]
