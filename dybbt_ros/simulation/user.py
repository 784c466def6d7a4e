"""A simulated user: a few tasks in turn, a manner of speaking, and only so much patience."""

from collections.abc import Sequence

from dybbt_ros.core.acts import Act
from dybbt_ros.core.dataset import RecordedGoal
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Decision
from dybbt_ros.simulation.dice import Dice
from dybbt_ros.simulation.goals import Wish, draw_goal, recorded_goal
from dybbt_ros.simulation.pursuit import Manner, Pursuit
from dybbt_ros.simulation.reticence import Reticence

PATIENCE, PATIENCE_A_TASK = (8, 14), 8  # turns: a range for the visit, and more for each of its tasks
# The Microsoft Dialog Challenge's user says one thing a turn, and leaves after 30 turns of both speakers.
CHALLENGE_MANNER, CHALLENGE_PATIENCE = Manner(pace=1, heedless=0.0, asks_first=True), 15


class User:
    def __init__(self, wishes: Sequence[Wish], manner: Manner, patience: int, dice: Dice) -> None:
        self.pursuits = [Pursuit(wish, manner, dice) for wish in wishes]
        self.dice, self._patience = dice, patience
        self._last: list[Act] = []

    @classmethod
    def draw(
        cls, domain: Domain, seed: str, goal: RecordedGoal | None = None, reticence: Reticence | None = None
    ) -> "User":
        dice = Dice(seed)
        if goal:
            return cls(recorded_goal(domain, goal), CHALLENGE_MANNER, CHALLENGE_PATIENCE, dice)
        rng = dice.roll("user")
        wishes, polite = draw_goal(domain, rng), rng.random() < 0.7
        manner = Manner(rng.randint(1, 4), polite, polite and rng.random() < 0.4, rng.uniform(0.3, 1.7))
        wishes = reticence.unsay(wishes, dice.roll("unsaid")) if reticence else wishes
        return cls(wishes, manner, rng.randint(*PATIENCE) + PATIENCE_A_TASK * len(wishes), dice)

    @property
    def succeeded(self) -> bool:
        return all(pursuit.succeeded for pursuit in self.pursuits)

    def open(self) -> list[Act]:
        """The first turn of the next task. None if there is no other, or if one has failed."""
        waiting = next((pursuit for pursuit in self.pursuits if not pursuit.succeeded), None)
        self._last = waiting.open() if waiting and waiting.succeeded is None else []
        return self._last

    def answer(self, decision: Decision) -> list[Act]:
        """The user's next turn; none once they have left."""
        self._patience -= 1
        pursuit = next(pursuit for pursuit in self.pursuits if not pursuit.succeeded)
        name = pursuit.wish.task.name
        if acts := [act for act in decision.acts if act.task == name]:
            command = next((command for command in decision.commands if command.task == name), None)
            self._last = pursuit.answer(acts, command) or self.open()
        return self._last if self._patience > 0 else []
