"""What a recogniser's confidences are worth, learnt from the values that users let stand or correct."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.dialog.belief import Hearing

EDGES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.97, 0.998)  # of the bands of confidence; stored by number
UNPROVEN = 0.95  # the most that a confidence is worth before it has been tested
# In hearings: the weight of a confidence against its band's record, and of the record against this conversation.
CLAIM, RECORD = 3, 20
MEMORY = 300  # hearings a band, so that a new microphone or a louder room shows

Record = Mapping[int, tuple[float, float]]  # for each band, the hearings that were right, and all


class Trial(NamedTuple):
    """A hearing that was later put to the user."""

    confidence: float
    right: float  # the chance that it was


class Trust:
    """It outlasts conversations, as the recogniser does."""

    def __init__(self, record: Record | None = None, keep: Callable[[Record], None] | None = None) -> None:
        self.record, self._keep = dict(record or {}), keep

    def learn(self, trials: Sequence[Trial]) -> None:
        for confidence, right in trials:
            band = bisect(EDGES, confidence)
            hits, total = self.record.get(band, (0.0, 0.0))
            kept = min(1.0, (MEMORY - 1) / max(total, 1))
            self.record[band] = (kept * hits + right, kept * total + 1)
        if trials and self._keep:
            self._keep(self.record)

    def chance(self, confidence: float, lately: Sequence[Trial] = ()) -> float:
        """That a value heard with this confidence is right. `lately` are this conversation's trials."""
        band = bisect(EDGES, confidence)
        hits, total = self.record.get(band, (0.0, 0.0))
        usual = (CLAIM * min(confidence, UNPROVEN) + hits) / (CLAIM + total)
        now = [trial.right for trial in lately if bisect(EDGES, trial.confidence) == band]
        return min(max((RECORD * usual + sum(now)) / (RECORD + len(now)), 0.01), CERTAIN)

    def calibrate(self, hearing: Hearing, lately: Sequence[Trial]) -> Hearing:
        """The best alternative gets its real chance, and the others keep their shares of the rest."""
        best = max(hearing, key=hearing.__getitem__)
        chance = self.chance(hearing[best], lately)
        rest = max(1 - hearing[best], sum(hearing.values()) - hearing[best], 1e-9)
        return {value: chance if value == best else (1 - chance) * told / rest for value, told in hearing.items()}
