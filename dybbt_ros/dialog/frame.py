"""What a conversation knows about one task."""

from collections.abc import Iterable

from dybbt_ros.core.acts import DONTCARE, Act
from dybbt_ros.core.domain import Slot, Task
from dybbt_ros.core.tables import Row
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.belief import SlotBelief
from dybbt_ros.dialog.support import weigh_by_table


class Frame:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.beliefs = {name: SlotBelief(len(slot.values)) for name, slot in task.slots.items()}
        self.open = True  # the robot still owes the user something
        self.booked = False  # its command has been issued
        self.succeeded = False
        self.wants_booking = False
        self.turns = 0
        self.questions: list[str] = []  # columns asked about and not yet answered
        self.told: list[str] = []  # columns of `row` that have been answered
        self.narrowed = 0  # questions asked to narrow the search
        self.denied: set[str] = set()  # optional filters that were misheard, and so must be asked for
        self.waived: set[str] = set()  # filters that the user passed over to ask a question of their own
        self.refused: list[Act] = []  # values that the slots cannot hold, not yet mentioned
        self.row: Row | None = None  # the match last spoken of
        self.reference = ""  # a sentence that pointed back to an earlier value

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
        elif slot and act.intent == "exclude":
            self.beliefs[slot.name].exclude(slot.canonical(act.value) or self.beliefs[slot.name].value)
        elif slot and act.intent == "forget":
            self.beliefs[slot.name].forget()
            self.denied.discard(slot.name)
        elif slot:
            self.refused.append(act)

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

    def effective_values(self) -> dict[str, str]:
        """`values`, with the defaults of empty slots."""
        known = {name: self.beliefs[name].value or slot.default for name, slot in self.task.slots.items()}
        return {name: value for name, value in known.items() if value}

    def matches(self) -> list[Row]:
        """The rows that fit, led by the one last spoken of, or else by one that can answer what was asked."""
        excluded = {name: belief.excluded for name, belief in self.beliefs.items()}
        rows = self.task.matches(self.effective_values(), excluded)
        asked = self.questions + self.told
        answering = (row for row in rows if all(row.get(column) for column in asked))
        stays = self.row and self.row in rows and (not self.questions or all(map(self.row.get, self.questions)))
        first = self.row if stays else next(answering, self.row if self.row in rows else None)
        return [first, *(row for row in rows if row is not first)] if first and first is not rows[0] else rows

    def facts(self, needed: Iterable["Frame"] = ()) -> dict[str, str]:
        """What the placeholders of the task's templates stand for, by folded name."""
        values = {name: value for name, value in self.effective_values().items() if value != DONTCARE}
        facts = dict(next(iter(self.matches()), {})) if self.task.search else {}
        for name, value in values.items():
            if row := self.task.slots[name].row(value):
                facts |= {f"{name}.{column}": cell for column, cell in row.items()}
        for frame in needed:
            facts |= {f"{frame.task.name}.{name}": value for name, value in frame.effective_values().items()}
        return {fold(name): value for name, value in (*facts.items(), *values.items())}
