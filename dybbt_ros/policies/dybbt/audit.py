"""How good decisions are by the rollouts' measure, and how well their confidence foretells it."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from dybbt_ros.core.options import options
from dybbt_ros.core.view import Choice
from dybbt_ros.policies.dybbt.lessons import TOLERANCE, Lesson

BANDS = 10


class Band(NamedTuple):
    confidence: float
    accuracy: float
    decisions: int


class Audit(NamedTuple):
    accuracy: float  # the share of right options
    regret: float  # turns lost a decision
    bands: tuple[Band, ...]

    @property
    def calibration_error(self) -> float:
        gaps = sum(abs(band.confidence - band.accuracy) * band.decisions for band in self.bands)
        return gaps / sum(band.decisions for band in self.bands)


def audit(decisions: Iterable[tuple[Lesson, Choice]]) -> Audit | None:
    """Of the decisions that had an alternative. None if there were none."""
    bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    lost = []
    for lesson, choice in decisions:
        plans = options(lesson.view)
        regret = next((regret for option, regret in lesson.regrets if plans[option] == choice.moves), None)
        if len(plans) > 1 and regret is not None:
            bands[min(int(choice.confidence * BANDS), BANDS - 1)].append((choice.confidence, regret <= TOLERANCE))
            lost.append(regret)
    found = (Band(fmean(c for c, _ in made), fmean(r for _, r in made), len(made)) for _, made in sorted(bands.items()))
    return Audit(fmean(regret <= TOLERANCE for regret in lost), fmean(lost), tuple(found)) if lost else None
