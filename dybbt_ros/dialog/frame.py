"""What a conversation knows about one task."""

from collections.abc import Iterable

from dybbt_ros.core.acts import CERTAIN, DONTCARE, Act
from dybbt_ros.core.domain import Slot, Task
from dybbt_ros.core.events import Constraint, SlotValue
from dybbt_ros.core.rules import Violation
from dybbt_ros.core.tables import Condition, Row
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.belief import SlotBelief
from dybbt_ros.dialog.support import weigh_by_table

MOST_TO_CHOOSE_FROM = 8


class Frame:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.beliefs = {name: SlotBelief(len(slot.values)) for name, slot in task.slots.items()}
        self.open = True  # the robot still owes the user something
        self.command: tuple[str, int, str] | None = None  # the key of its command, once that has been issued
        self.succeeded = False
        self.wants_booking = False
        self.turns = 0
        self.questions: list[str] = []  # columns asked about and not yet answered
        self.told: list[str] = []  # columns of `row` that have been answered
        self.narrowed = 0  # questions asked to narrow the search
        self.denied: set[str] = set()  # slots that must be asked for after all, as their value or default was wrong
        self.waived: set[str] = set()  # filters that the user passed over to ask a question of their own
        self.refused: list[Act] = []  # values that the slots cannot hold, not yet mentioned
        self.violations: list[Violation] = []  # rules that this turn's values broke
        self.limits: list[Condition] = []  # what the rules ask of a match
        self.row: Row | None = None  # the match last spoken of
        self.offered: list[Row] = []  # the matches last named
        self.passed: list[Row] = []  # those that the user wanted another than
        self.reference = ""  # a sentence that pointed back to an earlier value
        self.plain = True  # every turn about it was a plain order or answer, with no word left unused

    @property
    def booked(self) -> bool:
        return self.command is not None

    @property
    def confirm(self) -> str:
        return self.task.confirm if self.plain else "always"

    @property
    def acting(self) -> bool:
        return self.task.search is None or self.wants_booking

    @property
    def done(self) -> bool:
        """Whether the tasks that need this one may go ahead."""
        return self.succeeded if self.acting else not self.open

    def needed(self, slot: Slot) -> bool:
        if slot.name in self.waived and not self.acting:
            return False
        if slot.name in self.denied:
            return True
        return not slot.optional and not slot.default and (self.acting or slot.name not in (self.task.book or ()))

    def note(self, act: Act) -> None:
        """Take in a user's act that gives no slot a value."""
        slot = self.task.slots.get(act.slot)
        if act.intent == "request":
            self.questions += [] if act.slot in self.questions or not act.slot else [act.slot]
        elif act.intent == "refer":
            self.reference = act.value
        elif act.intent == "another":
            self.passed += self.offered
        elif slot and act.intent == "exclude":
            self.beliefs[slot.name].exclude(slot.canonical(act.value) or self.beliefs[slot.name].value)
        elif slot and act.intent == "forget":
            self.beliefs[slot.name].forget()
            self.denied.discard(slot.name)
        elif slot and not (act.value == DONTCARE and self._choose_for_them(slot)):
            self.refused.append(act)

    def _choose_for_them(self, slot: Slot) -> bool:
        """For a user who does not mind: the default, or the first of a few values. It counts as inferred."""
        belief = self.beliefs[slot.name]
        few = slot.values if len(slot.values) <= MOST_TO_CHOOSE_FROM else ()
        value = next((value for value in (slot.default, *few) if value and value not in belief.excluded), "")
        if value and not belief.value:
            belief.infer(Constraint(self.task.name, slot.name, value, CERTAIN, DONTCARE))
        return bool(belief.value)

    def deny_outright(self, slot: str) -> None:
        """Empty a slot, and if it would fall back on the value that is wrong, ask for it."""
        if not self.beliefs[slot].value:
            self.denied.add(slot)
        self.beliefs[slot].forget()

    def adopt(self, task: Task) -> None:
        """Go on with new tables. A value that has left them is refused, and the match is found again by its name."""
        name = self.row and self.row.get(self.task.key_column)
        self.task, self.offered, self.passed = task, [], []
        for slot, belief in self.beliefs.items():
            gone = {value for value in belief.probabilities if task.slots[slot].canonical(value) != value}
            if self.open and belief.value in gone:
                self.refused.append(Act("inform", task.name, slot, belief.value))
            if gone and not self.booked:
                belief.drop(gone)
        if name and not self.booked:
            self.row = next((row for row in self.fitting() if row[task.key_column] == name), None)

    def deny(self, slot: str, value: str) -> None:
        """The user has said no to a value, and nothing more."""
        self.beliefs[slot].exclude(value)
        if self.task.slots[slot].column:
            self.denied.add(slot)

    def consult_table(self) -> None:
        if self.task.search:
            weigh_by_table(self.task.search, {slot: self.beliefs[name] for name, slot in self.task.slots.items()})

    def values(self) -> dict[str, str]:
        """The likeliest value of each slot that has one."""
        return {name: value for name, belief in self.beliefs.items() if (value := belief.value)}

    def known(self, with_row: bool = False) -> list[SlotValue]:
        """`values`, each with its probability and evidence, and if wanted the name of the row settled on."""
        task = self.task
        found = [
            SlotValue(task.name, name, *belief.ranked()[0], belief.inference.evidence if belief.inference else "")
            for name, belief in self.beliefs.items()
            if belief.value
        ]
        if with_row and self.row and task.key_column not in self.values():
            found.append(SlotValue(task.name, task.key_column, self.row[task.key_column]))
        return found

    def holds(self, value: str) -> bool:
        """Whether a value that was carried from here still stands."""
        return value in self.facts().values() or any(value in row.values() for row in self.offered)

    def effective_values(self) -> dict[str, str]:
        """`values`, with the defaults of empty slots."""
        slots, denied = self.task.slots, self.denied
        return {
            name: value
            for name, belief in self.beliefs.items()
            if (value := belief.value or (slots[name].default if name not in denied else ""))
        }

    def fitting(self, without: str = "", ruled: bool = True) -> list[Row]:
        """The rows that fit the values, or all but one of them, and unless told otherwise the rules."""
        (values := self.effective_values()).pop(without, None)
        excluded = {name: belief.excluded for name, belief in self.beliefs.items() if belief.excluded}
        rows = self.task.matches(values, excluded, self.limits if ruled else ())
        return [row for row in rows if row not in self.passed] if self.passed else rows

    def matches(self) -> list[Row]:
        """The rows that fit, led by the one last spoken of, or else by one that can answer what was asked."""
        rows, asked = self.fitting(), self.questions + self.told
        if not rows or (self.row is rows[0] and not self.questions) or not (asked or self.row):
            return rows
        answering = (row for row in rows if all(map(row.get, asked)))
        fits = self.row is not None and self.row in rows
        stays = fits and self.row and all(map(self.row.get, self.questions))
        first = self.row if stays else next(answering, self.row if fits else None)
        return [first, *(row for row in rows if row is not first)] if first and first is not rows[0] else rows

    def facts(self, needed: Iterable["Frame"] = (), row: Row | None = None) -> dict[str, str]:
        """What the placeholders of the task's templates stand for, by folded name."""
        values = {name: value for name, value in self.effective_values().items() if value != DONTCARE}
        facts = dict(row or (self.booked and self.row) or next(iter(self.matches()), {})) if self.task.search else {}
        facts |= self.task.cells(values)
        for frame in needed:
            facts |= {f"{frame.task.name}.{name}": value for name, value in frame.effective_values().items()}
        return {fold(name): value for name, value in (*facts.items(), *values.items())}
