"""A simulated user's side of one task."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dybbt_ros.core.acts import DONTCARE, Act
from dybbt_ros.core.events import Command
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.evidence import catch_ratio
from dybbt_ros.simulation.dice import Dice
from dybbt_ros.simulation.goals import Wish

GIVING_UP = 0.7  # the chance of believing a wrong "nothing found"
OFFERS = ("count", "recommend", "inform")


class Manner(NamedTuple):
    pace: int = 2  # things said in a turn
    polite: bool = True  # says yes and no to a check; others just repeat themselves or give the right value
    terse: bool = False  # answers a lone wrong check with "no" and nothing more
    heedless: float = 1.0  # misses this many times as many wrong values as the tracker expects
    asks_first: bool = False  # opens with one value and one question


class Pursuit:
    """It sees the robot's acts and commands, never its beliefs."""

    def __init__(self, wish: Wish, manner: Manner, dice: Dice) -> None:
        self.wish, self._manner, self._dice, self._name = wish, manner, dice, wish.task.name
        self.values, self._hoping, self._changes = {**wish.values, **wish.hoped}, bool(wish.hoped), dict(wish.changed)
        self._told: dict[str, None] = {}
        self._answers: dict[str, str] = {}
        self._offered, self.booked = False, False
        self.succeeded: bool | None = None  # None until the user has finished with the task

    def open(self) -> list[Act]:
        """Optional values of a command come at once, as nobody will ask for them."""
        task, opening = self.wish.task, Act("inform", self._name)
        if not self.values.keys() <= task.slots.keys():
            self.succeeded = False
            return []
        if self._manner.asks_first:
            return [opening, *self._inform(list(self.values)[:1]), *self._ask(self.wish.questions[:1])]
        count = self._dice.roll("opening", self._name).randint(0, self._manner.pace)
        return [opening, *self._volunteer(self._untold(), count), *self.wish.hints]

    def answer(self, acts: Sequence[Act], command: Command | None) -> list[Act]:
        """The next turn; none once the user has finished with the task."""
        self._listen(acts)
        if command:
            return self._finish(self._is_right(command))
        if Act("nooffer", self._name) in acts:
            assumed = [act for act in acts if act.intent == "assumed"]
            return (assumed and self._mend(assumed)) or self._on_nothing_found()
        return self._mend(acts) or self._change_mind() or self._go_on(acts)

    def _listen(self, acts: Sequence[Act]) -> None:
        """Of a list, the user takes the first."""
        listed = [n for n, act in enumerate(acts) if act.intent == "recommend"]
        for intent, _, column, value in acts[: listed[1] if listed[1:] else None]:
            if intent == "recommend" and self._answers.get(column, value) != value:
                self._answers = {}
            if intent in ("recommend", "inform"):
                self._answers[column] = value
        self._offered |= any(act.intent in OFFERS for act in acts)

    def _mend(self, acts: Sequence[Act]) -> list[Act]:
        """Correct the wrong values that are noticed, and give those asked for."""
        slots = self.wish.task.slots
        checks = {act.slot: act.value for act in acts if act.intent in ("confirm", "assumed") and act.slot}
        checks = {name: value for name, value in checks.items() if name in self.values or value != slots[name].default}
        reading_back = Act("confirm", self._name) in acts
        if reading_back:
            checks = dict.fromkeys(self._told, "") | checks
        missed = self._manner.heedless / catch_ratio(() if reading_back else acts, self._name)
        wrong = [name for name, value in checks.items() if value != self.values.get(name, DONTCARE)]
        wrong = [name for name in wrong if not self._dice.happens(missed, "missed", self._name, name)]
        asked = [act.slot for act in acts if act.intent in ("request", "select") and act.slot]
        if wrong and self._manner.terse and len(acts) == 1:
            return [Act("negate")]
        if Act("request", self._name) in acts:
            asked = list(self._told)
        more = self._volunteer(self._untold(), self._manner.pace - len(asked)) if asked and not wrong else []
        said = [act for act in self._inform(wrong + asked) if act.slot not in {other.slot for other in more}]
        return [Act("negate")] * bool(wrong and self._manner.polite) + said + more

    def _change_mind(self) -> list[Act]:
        if not (self._changes and self._changes.keys() <= self._told.keys()):
            return []
        changes, self._changes = self._changes, {}
        self.values |= changes
        return [Act("negate")] * self._manner.polite + self._inform(changes)

    def _go_on(self, acts: Sequence[Act]) -> list[Act]:
        task, pace = self.wish.task, self._manner.pace
        checked = bool(acts) and all(act.intent == "confirm" for act in acts)
        unanswered = [column for column in self.wish.questions if column not in self._answers]
        if more := self._volunteer(self._untold(), pace) or self._ask(unanswered[:pace]):
            return more
        if task.search and self.wish.books and not self.booked and not (checked and self._manner.polite):
            self.booked = True
            return [Act("book", self._name), *self._volunteer(self._untold(), pace)]
        if Act("confirm", self._name) in acts or (checked and self._manner.polite):
            return [Act("affirm")]
        if not self.wish.books and self._offered:
            return self._finish(self._is_right(None))
        again = [name for name in self.values if not task.slots[name].column] if self.wish.books else []
        return self._inform(again) or [Act("book" if self.wish.books else "request", self._name)]

    def _on_nothing_found(self) -> list[Act]:
        task = self.wish.task
        if self._hoping and not task.matches(
            {name: self.values[name] for name in self._told if name in self.values}, {}
        ):
            self._hoping, self.values = False, dict(self.wish.values)
            return self._inform(self.wish.hoped)
        if not task.matches(self.values, {}) and not self._hoping:
            return self._finish(False)
        if self._dice.happens(GIVING_UP, "gives up", self._name):
            return self._finish(False)
        return [Act("negate"), *self._inform([name for name in self._told if task.slots[name].column])]

    def _is_right(self, command: Command | None) -> bool:
        """A command must hold every value, and be for the row that the answers were about."""
        task, answers = self.wish.task, self._answers
        if command:
            given = {value.slot: value.value for value in command.slots}
            if not self.wish.books or any(given.get(name) != value for name, value in self.values.items()):
                return False
            if any(fold(command.facts.get(fold(c), v)) != fold(v) for c, v in answers.items()):
                return False
        return task.search is None or self.informed

    @property
    def informed(self) -> bool:
        """Whether every question has been answered, and all answers are true of one row that fits the goal."""
        answered = all(map(self._answers.get, self.wish.questions))
        rows = self.wish.task.matches(self.values, {}) if answered else []
        return any(self._answers.items() <= row.items() for row in rows)

    def _untold(self) -> list[str]:
        """What only a booking needs waits until the search has been settled."""
        later = () if self.booked or self._manner.asks_first else self.wish.task.book or ()
        return [name for name in self.values if name not in (*self._told, *later, *self.wish.unsaid)]

    def _volunteer(self, names: Sequence[str], count: int) -> list[Act]:
        task = self.wish.task
        unasked = [n for n in names if (task.slots[n].optional or task.slots[n].default) and not task.slots[n].column]
        chosen = dict.fromkeys([*names[: max(count, 0)], *(() if self._manner.asks_first else unasked)])
        same = self.wish.same_as
        return [Act("same", *act[1:3], same[act.slot]) if act.slot in same else act for act in self._inform(chosen)]

    def _inform(self, names: Iterable[str]) -> list[Act]:
        names = list(dict.fromkeys(names))
        self._told |= dict.fromkeys(name for name in names if name in self.values)
        self._offered &= not any(self.wish.task.slots[name].column for name in names)
        return [Act("inform", self._name, name, self.values.get(name, DONTCARE)) for name in names]

    def _ask(self, columns: Sequence[str]) -> list[Act]:
        return [Act("request", self._name, column) for column in columns]

    def _finish(self, succeeded: bool) -> list[Act]:
        self.succeeded = succeeded
        return []
