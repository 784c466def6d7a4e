"""The text-to-slot mapper grounds a claim in a task's slots and values."""

from collections.abc import Sequence

from rapidfuzz import process

from dybbt_ros.core.domain import Task
from dybbt_ros.core.protocols import Embedder
from dybbt_ros.core.text import fold

TAU = 0.7
SHORTLIST = 32  # values of a long list that are embedded, chosen by spelling


class Mapper:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def ground(self, task: Task, topic: str, text: str) -> tuple[str, str] | None:
        """Section 2.2: the most similar slot, then its most similar value; None below the threshold."""
        slots = {slot.label: slot for slot in task.slots.values()}
        slot = slots.get(topic) or slots.get(self._nearest(topic, list(slots)))
        if slot is None:
            return None
        shortlist = [value for value, _, _ in process.extract(text, slot.values, processor=fold, limit=SHORTLIST)]
        value = slot.canonical(text) or self._nearest(text, shortlist)
        return (slot.name, value) if value else None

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
