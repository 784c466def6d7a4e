"""The text-to-slot mapper grounds a claim in a task's slots and values."""

from collections.abc import Callable, Sequence

from rapidfuzz import process

from dybbt_ros.core.domain import Slot, Task
from dybbt_ros.core.protocols import Embedder
from dybbt_ros.core.text import fold
from dybbt_ros.language.spotter import Spotter

TAU = 0.7
SHORTLIST = 8  # values of a long list that are embedded, chosen by spelling

Grounding = Callable[[Task, str, str], tuple[str, str] | None]


def verbatim(task: Task, topic: str, text: str) -> tuple[str, str] | None:
    """With no mapper, a claim counts only if it is spelt as the domain spells it."""
    return next(((s.name, text) for s in task.slots.values() if s.label == topic and s.canonical(text) == text), None)


class Mapper:
    def __init__(self, embedder: Embedder, spotter: Spotter) -> None:
        self._embedder, self._spotter = embedder, spotter

    def ground(self, task: Task, topic: str, text: str) -> tuple[str, str] | None:
        """Section 2.2: the most similar slot, then its most similar value; None below the threshold."""
        slots = {slot.label: slot for slot in task.slots.values()}
        slot = slots.get(topic) or slots.get(self._nearest(topic, list(slots)))
        value = slot and self._value(task, slot, text)
        return (slot.name, value) if slot and value else None

    def _value(self, task: Task, slot: Slot, text: str) -> str | None:
        """Numbers, times, dates and names go to the slot's own parser."""
        if not slot.values:
            return self._spotter.value(task, slot, text) or slot.canonical(text)
        if value := slot.listed(text):
            return value
        if text[:4].isdigit():  # a date may be wanted as its day of the week
            return self._spotter.value(task, slot, text)
        shortlist = [value for value, _, _ in process.extract(text, slot.values, processor=fold, limit=SHORTLIST)]
        return self._nearest(text, shortlist) or slot.canonical(text)

    def _nearest(self, text: str, options: Sequence[str]) -> str:
        if not options:
            return ""
        vectors = self._embedder.embed([side for option in options for side in _differences(text, option)])
        cosines = (vectors[0::2] * vectors[1::2]).sum(1)
        return options[cosines.argmax()] if cosines.max() >= TAU else ""


def _differences(first: str, second: str) -> tuple[str, str]:
    """Two phrases without the words that they share, which would make "Oak room" pass for "Birch room"."""
    a, b = fold(first).split(), fold(second).split()
    only_a, only_b = " ".join(w for w in a if w not in b), " ".join(w for w in b if w not in a)
    if any(character.isdigit() for character in only_a + only_b):
        return first, ""  # numbers that differ are never the same thing
    return (only_a, only_b) if only_a and only_b else (first, second)
