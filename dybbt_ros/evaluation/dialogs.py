"""How a policy fares with simulated users."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from dybbt_ros.policies.dybbt.audit import Audit, audit
from dybbt_ros.policies.dybbt.lessons import full_lesson
from dybbt_ros.policies.dybbt.rollouts import STAKE
from dybbt_ros.policies.dybbt.system2 import INTUITION
from dybbt_ros.simulation.world import Episode, Step

METRICS = ("success", "inform", "book", "turns", "reward")
AUDITED = 2000  # decisions
Z = 1.96


class Interval(NamedTuple):
    mean: float
    half_width: float  # of its 95% interval


def interval(samples: Sequence[float]) -> Interval:
    """For a rate, Wilson's interval at its wider side, as the normal one has no width at 100%."""
    count, mean = len(samples), fmean(samples)
    if all(isinstance(sample, bool) for sample in samples):
        spread = Z * (mean * (1 - mean) / count + Z**2 / 4 / count**2) ** 0.5 + abs(0.5 - mean) * Z**2 / count
        return Interval(round(mean, 4), round(spread / (1 + Z**2 / count), 4))
    return Interval(round(mean, 3), round(Z * stdev(samples) / count**0.5, 3) if count > 1 else 0.0)


@dataclass
class Result:
    scores: dict[str, list[float]] = field(default_factory=lambda: {name: [] for name in METRICS})
    decided_by: Counter[str] = field(default_factory=Counter)
    decisions: int = 0  # the task policy's
    deliberations: int = 0
    saved: list[float] = field(default_factory=list)  # turns, by each call of System 2 over System 1's plan
    sample: list[Step] = field(default_factory=list)

    @property
    def system2_share(self) -> float:
        return self.deliberations / max(self.decisions, 1)

    def audit(self) -> Audit | None:
        return audit((full_lesson(step.view), step.choice) for step in self.sample)

    def gain_over(self, other: "Result") -> Interval:
        """In reward, dialog by dialog, as both met the same users."""
        return interval(
            [mine - theirs for mine, theirs in zip(self.scores["reward"], other.scores["reward"], strict=True)]
        )

    def figures(self) -> dict[str, Any]:
        """`inform` and `book` are None if no user had a question or a booking."""
        found: dict[str, Any] = {name: interval(samples) if samples else None for name, samples in self.scores.items()}
        found["saved_a_call"] = interval(self.saved) if self.saved else None
        shares = {"system2_share": round(self.system2_share, 4), "decided_by": dict(self.decided_by.most_common())}
        return {"dialogs": len(self.scores["success"]), **found, **shares}


def measure(episodes: Iterable[Episode]) -> Result:
    """Inform is the share of tasks with questions that were rightly answered; book, of those with a command."""
    result, rng = Result(), Random(0)
    for user, decisions, steps, reward in episodes:
        result.scores["success"].append(user.succeeded)
        result.scores["inform"] += [pursuit.informed for pursuit in user.pursuits if pursuit.wish.questions]
        result.scores["book"] += [bool(pursuit.succeeded) for pursuit in user.pursuits if pursuit.wish.books]
        result.scores["turns"].append(len(decisions))
        result.scores["reward"].append(reward)
        result.decided_by.update(decision.decided_by for decision in decisions)
        for step in steps:
            result.decisions += 1
            result.deliberations += step.choice.decided_by == "system2"
            plans = step.choice.plans
            result.saved += [STAKE * (max(p.score for p in plans) - p.score) for p in plans if p.strategy == INTUITION]
            if len(result.sample) < AUDITED:
                result.sample.append(step)
            elif (place := rng.randrange(result.decisions)) < AUDITED:
                result.sample[place] = step
    return result
