"""A probability distribution over one slot's values."""

from collections.abc import Mapping

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.events import Constraint

MOST_ALTERNATIVES = 12  # a recogniser confuses a value with a few others, however many there are
NEGLIGIBLE = 0.05


class SlotBelief:
    """Bayesian filtering over the values heard so far, with the rest of the mass on values not yet heard."""

    def __init__(self, size: int) -> None:
        self._size = min(size or MOST_ALTERNATIVES, MOST_ALTERNATIVES)
        self.probabilities: dict[str, float] = {}
        self.excluded: set[str] = set()
        self.inference: Constraint | None = None

    def ranked(self) -> list[tuple[str, float]]:
        likely = [(value, chance) for value, chance in self.probabilities.items() if chance > NEGLIGIBLE]
        return sorted(likely, key=lambda pair: -pair[1])

    @property
    def value(self) -> str:
        return next((value for value, _ in self.ranked()), "")

    def hear(self, confidences: Mapping[str, float], change: float) -> None:
        """Weigh one turn's alternatives. `change` is the chance that the user has changed their mind."""
        if self.inference:
            self.clear()
        self.excluded -= confidences.keys()
        new = confidences.keys() - self.probabilities.keys()
        size = max(self._size, len(self.probabilities) + len(new), 2)
        unheard = size - len(self.probabilities)
        share = max(1 - sum(self.probabilities.values()), 0) / max(unheard, 1)
        prior = self.probabilities | dict.fromkeys(sorted(new), share)
        scale = min(1.0, CERTAIN / max(sum(confidences.values()), CERTAIN))
        misheard = (1 - scale * sum(confidences.values())) / size

        def joint(before: float, confidence: float) -> float:
            return ((1 - change) * before + change / size) * (scale * confidence + misheard)

        weights = {value: joint(before, confidences.get(value, 0)) for value, before in prior.items()}
        total = sum(weights.values()) + (unheard - len(new)) * joint(share, 0)
        self.probabilities = {value: weight / total for value, weight in weights.items()}

    def weigh(self, value: str, ratio: float) -> None:
        """Multiply the odds of a value by a likelihood ratio."""
        if before := self.probabilities.get(value):
            total = before * ratio + 1 - before
            self.probabilities = {v: p * (ratio if v == value else 1) / total for v, p in self.probabilities.items()}

    def exclude(self, value: str) -> None:
        """Rule a value out. Values that it had displaced do not come back; a close rival does."""
        if self.inference and self.value == value:
            self.clear()
        self.probabilities = {other: chance for other, chance in self.ranked() if other != value}
        self.excluded.add(value)

    def infer(self, constraint: Constraint) -> None:
        self.probabilities, self.inference = {constraint.value: constraint.confidence}, constraint

    def forget(self) -> None:
        """The user wants the slot emptied, so what was inferred for it must not be inferred again."""
        self.excluded |= {self.inference.value} if self.inference else set()
        self.clear()

    def clear(self) -> None:
        self.probabilities, self.inference = {}, None
