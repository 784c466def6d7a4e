"""One conversation's hearings, kept until it is known how they turned out."""

from collections import defaultdict

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.dialog.belief import Hearing, SlotBelief
from dybbt_ros.dialog.trust import Trial, Trust

RECENT = 12  # hearings


class Trials:
    """Only slots that the robot put to the user count. Those that users bring up again are mostly the wrong ones."""

    def __init__(self, trust: Trust) -> None:
        self._trust = trust
        self._heard: dict[SlotBelief, list[tuple[str, float]]] = defaultdict(list)
        self._tested: set[SlotBelief] = set()
        self._closed: list[Trial] = []
        self._chances: list[float] = []

    @property
    def reliability(self) -> float:
        """The mean chance that the values heard lately were right."""
        return sum(self._chances) / len(self._chances) if self._chances else CERTAIN

    def take(self, belief: SlotBelief, hearing: Hearing, spoken: bool) -> Hearing:
        """A hearing as it should be believed. Typed text has passed through no recogniser."""
        if spoken:
            self._heard[belief].append(max(hearing.items(), key=lambda pair: pair[1]))
            hearing = self._trust.calibrate(hearing, self.results())
        self._chances = [*self._chances[1 - RECENT :], min(max(hearing.values()), CERTAIN)]
        return hearing

    def test(self, belief: SlotBelief) -> None:
        self._tested.add(belief)

    def close(self, belief: SlotBelief) -> None:
        """The user may now want something else, which would not show that they had been misheard."""
        self._closed += self._results(belief)
        self._heard.pop(belief, None)
        self._tested.discard(belief)

    def results(self) -> list[Trial]:
        return self._closed + [trial for belief in self._heard for trial in self._results(belief)]

    def _results(self, belief: SlotBelief) -> list[Trial]:
        heard = self._heard.get(belief, []) if belief in self._tested else []
        return [Trial(confidence, belief.probabilities.get(value, 0.0)) for value, confidence in heard]
