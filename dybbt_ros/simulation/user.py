"""A simulated user with one task in mind, and the recogniser that mishears them."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from dybbt_ros.core.acts import CERTAIN, DONTCARE, Act, Heard
from dybbt_ros.core.domain import Slot, Task
from dybbt_ros.core.events import Decision

ATTENTION = 0.97  # how often a wrong value that is said back gets corrected


def any_value(slot: Slot, rng: Random) -> str:
    if slot.values:
        return rng.choice(slot.values)
    if slot.type == "number":
        least = slot.minimum if slot.minimum is not None else min(slot.maximum or 1, 1)
        most = slot.maximum if slot.maximum is not None else least + 9
        return slot.canonical(str(least + rng.randint(0, int(most - least)))) or ""
    if slot.type == "time":
        return f"{rng.randrange(24):02}:{rng.randrange(0, 60, 15):02}"
    if slot.type == "date":
        return str(date(2030, 1, 1) + timedelta(rng.randrange(365)))
    return f"{slot.name} {rng.randrange(100)}"


class Channel:
    """Substitutes a share `noise` of values. A value heard with confidence c is right with probability c."""

    def __init__(self, noise: float, rng: Random) -> None:
        self._noise, self._rng = noise, rng

    def hear(self, act: Act, task: Task) -> Heard:
        if not (self._noise and act.intent == "inform" and act.slot):
            return Heard(act)
        confidence = min(self._rng.betavariate(5 * (1 - self._noise), 5 * self._noise), CERTAIN)
        if self._rng.random() > confidence:
            act = act._replace(value=any_value(task.slots[act.slot], self._rng))
        return Heard(act, confidence)


class User:
    def __init__(self, task: Task, rng: Random) -> None:
        self.task, self._rng = task, rng
        self.books = task.search is None or (task.book is not None and rng.random() < 0.7)
        row = rng.choice(task.search.rows) if task.search else {}
        self.goal = {
            name: slot.canonical(row.get(slot.column, "")) or any_value(slot, rng)
            for name, slot in task.slots.items()
            if (self.books or name not in (task.book or ())) and (not slot.optional or rng.random() < 0.5)
        }
        self._told: set[str] = set()
        self.succeeded: bool | None = None  # None until the user has finished

    def open(self) -> list[Act]:
        talkative = self._rng.random()
        volunteered = [
            name
            for name in self.goal
            if (self.task.slots[name].optional and not self.task.search) or self._rng.random() < talkative
        ]
        return [Act("inform", self.task.name), *self._inform(volunteered)]

    def answer(self, decision: Decision) -> list[Act]:
        """The user's next turn; none once they have finished."""
        if decision.commands:
            given = {value.slot: value.value for value in decision.commands[0].slots}
            return self._finish(
                all(given.get(name) == value for name, value in self.goal.items() if name in self._told)
            )
        acts = decision.acts
        checks = [act for act in acts if act.intent == "confirm"]
        wrong = [act.slot for act in checks if act.slot and act.value != self.goal.get(act.slot, DONTCARE)]
        wrong = [slot for slot in wrong if self._rng.random() < ATTENTION]
        asked = [act.slot for act in acts if act.intent in ("request", "select") and act.slot]
        if wrong or asked:
            return [*([Act("negate")] if wrong else []), *self._inform(wrong + asked)]
        if Act("confirm", self.task.name) in acts or (checks and len(checks) == len(acts)):
            return [Act("affirm")]
        return self._judge_offer(acts)

    def _judge_offer(self, acts: Sequence[Act]) -> list[Act]:
        fitting = {row[self.task.key_column] for row in self.task.matches(self.goal, {})}
        if not any(act.intent == "recommend" and act.value in fitting for act in acts):
            untold = [name for name in self.goal if self.task.slots[name].column and name not in self._told]
            return self._inform(untold[:1]) or self._finish(False)
        if not self.books:
            return self._finish(True)
        return [Act("book", self.task.name)]

    def _inform(self, slots: Sequence[str]) -> list[Act]:
        self._told.update(slots)
        return [Act("inform", self.task.name, slot, self.goal.get(slot, DONTCARE)) for slot in dict.fromkeys(slots)]

    def _finish(self, succeeded: bool) -> list[Act]:
        self.succeeded = succeeded
        return []
