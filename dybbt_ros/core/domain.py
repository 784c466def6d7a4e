"""A loaded, checked domain."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from dybbt_ros.core.acts import DONTCARE, NO, YES
from dybbt_ros.core.dataset import Dataset
from dybbt_ros.core.namesakes import Namesake
from dybbt_ros.core.rules import Rule
from dybbt_ros.core.tables import Condition, Row, Table
from dybbt_ros.core.text import fold, spoken

OPEN_TYPES = ("name", "text")
LONGEST_VALUE = 500
Extra = Literal["name", "list", "facts", "booking", "narrowing"]  # what a search's result may bring unasked


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    type: str = "choice"
    values: tuple[str, ...] = ()
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    minimum: Decimal | None = None
    maximum: Decimal | None = None
    optional: bool = False
    default: str = ""
    description: str = ""
    ask: str = ""
    cues: tuple[str, ...] = ()
    column: str = ""  # of the task's search table, if this slot filters it
    compare: str = "equal"
    sources: tuple[tuple[Table, str], ...] = ()  # where `values_from` points
    open: bool = False  # it takes values that are not listed, too
    namesakes: Mapping[str, Namesake] = field(default_factory=dict)  # by folded value

    @property
    def label(self) -> str:
        return spoken(self.name)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each folded way to say a value, with the value."""
        found = {fold(synonym): value for value, synonyms in self.synonyms.items() for synonym in synonyms}
        plain = {"true": YES, "false": NO} if self.type == "boolean" else {}
        own = self.sources[0][0].derived(_folded, self.values) if self.sources else _folded(None, self.values)
        return plain | found | own if plain or found else own

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each value's place in `values`."""
        return {value: number for number, value in enumerate(self.values)}

    def listed(self, text: str) -> str | None:
        """The listed value that a text names."""
        folded = fold(text)
        return self.namesakes[folded].value if folded in self.namesakes else self.spellings.get(folded)

    def namesake(self, value: str) -> Namesake | None:
        return self.namesakes.get(fold(value)) if self.namesakes else None

    def choices(self, value: str) -> tuple[str, ...]:
        """If a value names several rows that the task has to tell apart, a value for each of them."""
        return namesake.choices if (namesake := self.namesake(value)) else ()

    def canonical(self, text: str) -> str | None:
        """A value as the domain spells it, or None if this slot cannot hold it."""
        text = " ".join(text.split())
        if value := self.listed(text):
            return value
        if text == DONTCARE:
            return text if self.optional or self.column else None
        if self.type in OPEN_TYPES or self.open:
            return text if 0 < len(text) <= LONGEST_VALUE else None
        parse = {"number": self._number, "time": _time, "date": _date}.get(self.type)
        return parse(text) if parse else None

    def row(self, value: str) -> Row | None:
        """The row of `values_from`'s table that a value names. None if it leaves a choice between namesakes."""
        if namesake := self.namesake(value):
            return namesake.row
        rows = (table.select([Condition(column, "equal", value)]) for table, column in self.sources)
        return next((found[0] for found in rows if found), None)

    def _number(self, text: str) -> str | None:
        if not re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,9})?", text):
            return None
        number = Decimal(text)
        if (self.minimum is not None and number < self.minimum) or (self.maximum is not None and number > self.maximum):
            return None
        if self.whole and number != int(number):
            return None
        return f"{number.normalize():f}"

    @property
    def whole(self) -> bool:
        """A number is a count unless one of its bounds is written with a decimal point."""
        return not any("." in str(bound) for bound in (self.minimum, self.maximum))


def _conditions(slot: Slot, value: str) -> list[Condition]:
    """What a filter's value asks of a row."""
    if not (namesake := slot.namesake(value)):
        return [Condition(slot.column, slot.compare, value)]
    cells = [(column, (namesake.row or {}).get(column, cell)) for column, cell in namesake.marks]
    return [Condition(column, "equal", cell) for column, cell in ((slot.column, namesake.name), *cells)]


def _folded(_table: Table | None, values: tuple[str, ...]) -> dict[str, str]:
    """Slots with the same column share this."""
    return {fold(value): value for value in values}


def _time(text: str) -> str | None:
    match = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", text)
    return f"{int(match[1]):02}:{match[2]}" if match else None


def _date(text: str) -> str | None:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        return None


@dataclass(frozen=True)
class Run:
    """The ROS call that carries out a task."""

    kind: str  # action, service or topic
    name: str
    type: str
    fields: Mapping[str, Any]
    timeout_s: float
    exclusive: bool  # it takes the whole robot
    origin: tuple[Path, int]  # the file and line, for mistakes that only ROS can find


class State(NamedTuple):
    """Of a finite-state policy. An edge is labelled with an intent, or with words to listen for."""

    say: str
    edges: Mapping[str, str]


@dataclass(frozen=True, eq=False)
class Task:
    name: str
    description: str
    slots: Mapping[str, Slot]
    examples: tuple[str, ...] = ()
    confirm: str = "always"
    search: Table | None = None
    answers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each column, with other words for it
    key: str = ""
    volunteer: tuple[Extra, ...] = get_args(Extra)
    book: tuple[str, ...] | None = None  # the slots that only a booking needs; None if the search books nothing
    tell: tuple[str, ...] = ()  # the columns told once a booking has succeeded
    needs: tuple[str, ...] = ()
    run: Run | None = None
    read_back: str = ""
    done: str = ""
    progress: str = ""
    turn_limit: int = 10
    policy: str | Mapping[str, State] = ""  # an entry point's name, or states, in place of the task policy

    @property
    def title(self) -> str:
        """The description, fit for the middle of a sentence."""
        text = self.description.rstrip(". ")
        return text[0].lower() + text[1:] if text[1:2].islower() else text

    @cached_property
    def shape(self) -> tuple[object, ...]:
        """What must stay the same for a conversation about it to go on in a reloaded domain."""
        slots = [(slot.name, slot.type, slot.column) for slot in self.slots.values()]
        return self.name, slots, self.search is None, self.book, tuple(self.answers), self.needs, self.policy

    @cached_property
    def key_column(self) -> str:
        """The column that names a row of the search table."""
        assert self.search
        return self.key or self.search.column("name") or self.search.columns[0]

    @cached_property
    def _filters(self) -> dict[str, Slot]:
        return {name: slot for name, slot in self.slots.items() if slot.column}

    def cells(self, values: Mapping[str, str]) -> dict[str, str]:
        """The cells of the rows that these values name, each as `slot.column`."""
        rows = {name: self.slots[name].row(value) or {} for name, value in values.items() if name in self.slots}
        return {f"{name}.{column}": cell for name, row in rows.items() for column, cell in row.items()}

    def names_its_row(self, slot: Slot) -> bool:
        return self.search is not None and slot.column == self.key_column

    def matches(
        self, values: Mapping[str, str], excluded: Mapping[str, set[str]], limits: Sequence[Condition] = ()
    ) -> list[Row]:
        """The rows of the search table that fit."""
        assert self.search
        wanted = [
            condition
            for name, slot in self._filters.items()
            if values.get(name, DONTCARE) != DONTCARE
            for condition in _conditions(slot, values[name])
        ]
        unwanted = [
            Condition(self.slots[name].column, "other", value)
            for name in excluded
            if name in self._filters
            for value in excluded[name]
        ]
        return self.search.select([*wanted, *unwanted, *limits])


@dataclass(frozen=True, eq=False)
class Domain:
    name: str
    tasks: Mapping[str, Task]
    vision: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)  # property, value, synonyms
    replies: Mapping[str, str] = field(default_factory=dict)
    questions_per_turn: int = 1
    dataset: Dataset = field(default_factory=Dataset)
    rules: tuple[Rule, ...] = ()
    human_help: str = ""  # the task that calls a person
    warnings: tuple[str, ...] = ()  # where the loader did not take the file at its word

    @cached_property
    def outline(self) -> str:
        """Its name and its tasks' shapes. Changing a table does not change this."""
        return repr((self.name, [task.shape for task in self.tasks.values()]))
