"""The recogniser between a simulated user and the robot."""

from collections.abc import Sequence
from typing import NamedTuple

from dybbt_ros.core.acts import CERTAIN, Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.simulation.dice import Dice
from dybbt_ros.simulation.goals import any_value

SPREAD = 5  # the lower, the better confidences tell right values from wrong


class Channel(NamedTuple):
    noise: float = 0.0  # the share of values replaced by another
    deletions: float = 0.0  # the share of values and questions lost
    flat: bool = False  # every confidence is 1
    boast: float = 1.0  # a value that is right with probability p is reported as p ** (1 / boast)

    @property
    def spoken(self) -> bool:
        """With no fault at all, the user might as well be typing."""
        return bool(self.noise or self.deletions or self.flat)

    def hear(self, acts: Sequence[Act], domain: Domain, dice: Dice) -> list[Heard]:
        kept = [act for act in acts if not (act.slot and dice.happens(self.deletions, "lost", act.task, act.slot))]
        return [self._value(act, domain, dice) if act.intent == "inform" and act.slot else Heard(act) for act in kept]

    def _value(self, act: Act, domain: Domain, dice: Dice) -> Heard:
        chance = CERTAIN
        if self.noise:
            rng, slot = dice.roll("heard", act.task, act.slot), domain.tasks[act.task].slots[act.slot]
            chance = rng.betavariate(SPREAD * (1 - self.noise), SPREAD * self.noise)
            if rng.random() > chance:
                others = (any_value(slot, rng) for _ in range(20))
                act = act._replace(value=next((value for value in others if value != act.value), act.value))
        return Heard(act, 1.0 if self.flat else min(chance ** (1 / self.boast), CERTAIN))
