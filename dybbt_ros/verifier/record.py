"""What a conversation has settled so far, from its state and from what either speaker said."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dybbt_ros.core.acts import DONTCARE
from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.events import DialogState, SlotValue, Turn
from dybbt_ros.core.tables import Condition, Row
from dybbt_ros.core.text import spoken
from dybbt_ros.language.lexicon import Lexicon
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence


class Fact(NamedTuple):
    slot: Slot  # for a cell, one made up from its column
    value: str


class Thing(NamedTuple):
    """Another task: its values, then the cells of the rows that it is about."""

    task: str
    name: str  # of the row that its search settled on
    facts: tuple[Fact, ...]
    unsure: bool = False  # several rows were named at once, and none was taken up


class Record:
    def __init__(self, domain: Domain, language: Language) -> None:
        self._domain, self._language = domain, language
        self._names = Lexicon(Domain("", dict(_searches(domain))), language)

    def things(self, state: DialogState) -> list[Thing]:
        """The latest first."""
        values: dict[str, list[SlotValue]] = {}
        for value in (*(v for v in state.values if v.task != state.task), *state.earlier):
            values.setdefault(value.task, []).append(value)
        named = dict(self._named(state.turns))
        values = {task: [] for task in named if task not in values and task != state.task} | values
        return [self._thing(self._domain.tasks[task], held, named.get(task, [])) for task, held in values.items()][::-1]

    def _named(self, turns: Sequence[Turn]) -> Iterator[tuple[str, list[str]]]:
        """For each turn in order, the rows that it names, by task. A name such as "The Place" is mostly no name."""
        common = self._language.words["fillers"] | self._language.words["light"]
        for _, text in turns:
            found: dict[str, dict[str, None]] = {}
            sentence = Sentence(text, self._language)
            for mention in sorted(
                [*self._names.exact(sentence), *self._names.inexact(sentence, 2)],
                key=lambda mention: mention.span.start,
            ):
                for reading in mention.readings if not common.issuperset(sentence.phrase(mention.span).split()) else ():
                    found.setdefault(reading.task, {})[reading.value] = None
            yield from ((task, list(names)) for task, names in found.items())

    def _thing(self, task: Task, held: Sequence[SlotValue], named: Sequence[str]) -> Thing:
        values = {value.slot: value.value for value in held if value.value != DONTCARE}
        facts = [Fact(slot, values[name]) for name, slot in task.slots.items() if name in values]
        rows = [row for slot, value in facts if (row := slot.row(value))]
        name, unsure = "", False
        if task.search:
            keys = [value for slot, value in facts if task.names_its_row(slot)] or [values.get(task.key_column, "")]
            found = (task.search.select([Condition(task.key_column, "equal", key)]) for key in (*keys, *named) if key)
            rows = next(filter(None, found), [])[:1]
            name = rows[0][task.key_column] if rows else ""
            unsure = len(named) > 1 and name not in keys
        return Thing(task.name, name, (*facts, *(fact for row in rows for fact in _cells(row))), unsure)


def _searches(domain: Domain) -> Iterator[tuple[str, Task]]:
    """Each search, as a task whose one slot takes the names of its rows."""
    for name, task in domain.tasks.items():
        if task.search:
            names = Slot("", values=task.search.values(task.key_column), sources=((task.search, task.key_column),))
            yield name, Task(name, task.description, {"": names})


def _cells(row: Row) -> Iterator[Fact]:
    return (Fact(Slot(spoken(column)), cell) for column, cell in row.items() if cell)
