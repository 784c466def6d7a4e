"""A probability distribution over one slot's values."""

from collections.abc import Mapping
from typing import NamedTuple

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.events import Constraint

MOST_ALTERNATIVES = 12  # a recogniser confuses a value with a few others, however many there are
NEGLIGIBLE = 0.05

Hearing = Mapping[str, float]  # one turn's alternatives for a slot, each with the chance that it was said


class Motive(NamedTuple):
    """How likely the user is to state a slot now."""

    held: float = 1.0  # if the robot holds their value
    other: float = 1.0  # if it holds another
    change: float = 0.0  # because they have changed their mind


class SlotBelief:
    """Bayesian filtering over the values heard so far, with the rest of the mass on values not yet heard."""

    def __init__(self, size: int) -> None:
        self._size = min(size or MOST_ALTERNATIVES, MOST_ALTERNATIVES)
        self.excluded: set[str] = set()
        self.clear()

    def ranked(self) -> list[tuple[str, float]]:
        """The likeliest value heard, however doubtful, and its serious rivals."""
        return self._ranked

    def likelihood(self, hearing: Hearing, motive: Motive) -> float:
        return self._joint(hearing, motive)[1]

    def hear(self, hearing: Hearing, motive: Motive) -> None:
        if self.inference:
            self.clear()
        self.excluded -= hearing.keys()
        weights, total = self._joint(hearing, motive)
        self._set({value: weight / total for value, weight in weights.items()})

    def weigh(self, value: str, ratio: float) -> None:
        """Multiply the odds of a value by a likelihood ratio."""
        if before := self.probabilities.get(value):
            total = before * ratio + 1 - before
            self._set({v: p * (ratio if v == value else 1) / total for v, p in self.probabilities.items()})

    def rank(self, chances: Mapping[str, float]) -> None:
        """Order the values by `chances`, which may hold more than was heard, such as what a table makes possible."""
        ordered = sorted(chances.items(), key=lambda pair: -pair[1])
        self._ranked = [(value, max(p, 1e-3)) for n, (value, p) in enumerate(ordered) if not n or p > NEGLIGIBLE]
        self.value = ordered[0][0] if ordered else ""

    def exclude(self, value: str) -> None:
        """Rule a value out. Values that it had displaced do not come back; a close rival does."""
        if self.inference and self.value == value:
            self.clear()
        self._set({other: chance for other, chance in self.ranked() if other != value})
        self.excluded.add(value)

    def drop(self, values: set[str]) -> None:
        """These no longer exist. If the likeliest is among them, no rival takes its place."""
        if self.value in values:
            self.clear()
        self._set({value: chance for value, chance in self.probabilities.items() if value not in values})

    def infer(self, constraint: Constraint) -> None:
        self._set({constraint.value: constraint.confidence})
        self.inference: Constraint | None = constraint

    def forget(self) -> None:
        """The user wants the slot emptied, so what was inferred for it must not be inferred again."""
        self.excluded |= {self.inference.value} if self.inference else set()
        self.clear()

    def clear(self) -> None:
        self.probabilities: dict[str, float] = {}
        self._ranked = []
        self.value, self.inference = "", None

    def _set(self, probabilities: dict[str, float]) -> None:
        self.probabilities = probabilities
        self.rank(probabilities)

    def _joint(self, hearing: Hearing, motive: Motive) -> tuple[dict[str, float], float]:
        """P(value, hearing) for each value heard so far, and P(hearing)."""
        known = self.probabilities
        values = [*known, *sorted(hearing.keys() - known.keys())]
        size = max(self._size, len(values) + (self._size == MOST_ALTERNATIVES), 2)
        unheard = max(1 - sum(known.values()), 0) / max(size - len(known), 1)
        scale = CERTAIN / max(sum(hearing.values()), CERTAIN)
        misheard = (1 - scale * sum(hearing.values())) / max(size - len(hearing), 1)

        def joint(value: str | None) -> float:
            before = known.get(value or "", unheard)
            prior = before * motive.held if value == self.value else before * motive.other + motive.change / (size - 1)
            return prior * max(scale * hearing.get(value or "", misheard / scale), 1e-9)

        weights = {value: joint(value) for value in values}
        return weights, sum(weights.values()) + (size - len(values)) * joint(None)
