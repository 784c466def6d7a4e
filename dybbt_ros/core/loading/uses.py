"""What a task's templates need of its slots: a number for a ROS field, or the cells of exactly one row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from dybbt_ros.core.acts import DONTCARE
from dybbt_ros.core.domain import Slot, Task
from dybbt_ros.core.loading.rules import operands
from dybbt_ros.core.namesakes import Namesake, Source, find_namesakes
from dybbt_ros.core.rules import Operand, Rule
from dybbt_ros.core.tables import Table
from dybbt_ros.core.text import PLACEHOLDER, fold, number

SAMPLE = 200  # cells that are looked at to tell whether a column holds numbers


def fit_to_uses(tasks: Mapping[str, Task], rules: Sequence[Rule], warnings: list[str]) -> dict[str, Task]:
    """The tasks, with slots that cannot leave a command without a number or with a guessed row."""
    slots = {name: dict(task.slots) for name, task in tasks.items()}
    for task in tasks.values():
        whole = [text for text in _field_texts(task) if number(PLACEHOLDER.sub("1", text)) is not None]
        for name, (owner, slot, column, _) in _placeholders(task, whole, tasks):
            if slot and _is_numeric(slots[owner][slot], column):
                slots[owner][slot] = _sure_to_give(slots[owner][slot], name, f"{owner}.{slot}", bool(column), warnings)
    for task in tasks.values():
        texts = [*_field_texts(task), task.read_back, task.done, task.progress]
        texts += [rule.say for rule in rules if rule.task == task.name]
        used = [operand for _, operand in _placeholders(task, texts, tasks)]
        used += [side for rule in rules for side in (rule.left, rule.right)]
        for name, one in slots[task.name].items():
            if namesakes := _namesakes(task, one, used):
                slots[task.name][name] = replace(one, namesakes=namesakes)
                warnings.append(_namesake_warning(f"{task.name}.{name}", namesakes))
    return {name: _with_plain_names(replace(task, slots=slots[name])) for name, task in tasks.items()}


def _field_texts(task: Task) -> Iterator[str]:
    def texts(value: object) -> Iterator[str]:
        if isinstance(value, dict | list):
            yield from chain.from_iterable(map(texts, value.values() if isinstance(value, dict) else value))
        else:
            yield str(value)

    return texts(dict(task.run.fields) if task.run else {})


def _placeholders(task: Task, texts: Sequence[str], tasks: Mapping[str, Task]) -> list[tuple[str, Operand]]:
    known = {fold(f"{needed}.{slot}"): Operand(needed, slot) for needed in task.needs for slot in tasks[needed].slots}
    known |= {fold(name): operand for name, operand in operands(task).items()}
    return [(name, known[fold(name)]) for text in texts for name in PLACEHOLDER.findall(text) if fold(name) in known]


def _is_numeric(slot: Slot, column: str) -> bool:
    """Digits with a leading zero are a code, such as a phone number."""
    cells: Sequence[str] = slot.values[:SAMPLE]
    if column:
        cells = [cell for table, _ in slot.sources for row in table.rows[:SAMPLE] if (cell := row.get(column))]
    numbers = sum(number(cell) is not None and not (cell[0] == "0" and cell[1:2].isdigit()) for cell in cells)
    return 2 * numbers > len(cells) or (slot.type == "number" and not column)


def _sure_to_give(slot: Slot, placeholder: str, where: str, from_its_row: bool, warnings: list[str]) -> Slot:
    need = f"{where}: run.fields needs a number from {{{placeholder}}}"
    if slot.open and from_its_row:
        warnings.append(f"{need}, so a value that is not in the table is refused. Remove 'open'.")
        slot = replace(slot, open=False, default=slot.listed(slot.default) or "")
    if slot.optional and slot.default in ("", DONTCARE):
        warnings.append(f"{need}, so the robot asks for it. Remove 'optional', or give a 'default'.")
        slot = replace(slot, default="")
    return replace(slot, optional=False)  # with a default too, which "I don't mind" then takes


def _namesakes(task: Task, slot: Slot, used: Sequence[Operand]) -> Mapping[str, Namesake]:
    """A search's filter may well repeat its values, unless it is the one that names a row."""
    names_a_match = task.names_its_row(slot)
    if not slot.sources or (slot.column and not names_a_match):
        return {}
    owners = (slot.name, "") if names_a_match and task.book is not None else (slot.name,)
    columns = {fold(one.column) for one in used if one.task == task.name and one.slot in owners and one.column}
    columns -= {fold(column) for _, column in slot.sources}
    sources = ((task.search, slot.column),) if task.search and names_a_match else slot.sources
    return sources[0][0].derived(_shared, (sources, frozenset(columns))) if columns else {}


def _shared(_table: Table, key: tuple[Sequence[Source], frozenset[str]]) -> dict[str, Namesake]:
    """Slots that make the same use of a table share this."""
    return find_namesakes(*key)


def _namesake_warning(where: str, namesakes: Mapping[str, Namesake]) -> str:
    first, *others = (one for one in namesakes.values() if not one.marks)
    more = f" Names that repeat besides: {len(others)}." if others else ""
    return (
        f"{where}: {len(first.choices)} rows are named '{first.name}', so the robot asks which: "
        f"{' or '.join(first.choices[:3])}.{more} Give each row a name of its own to spare the question."
    )


def _with_plain_names(task: Task) -> Task:
    """A ROS field gets a row's name as the table has it, without what tells it from its namesakes."""
    plain = {
        fold(name): f"{{{name}.{slot.sources[0][1]}}}"
        for name, slot in task.slots.items()
        if slot.namesakes and not slot.open and len({fold(column) for _, column in slot.sources}) == 1
    }

    def rewritten(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: rewritten(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [rewritten(inner) for inner in value]
        return PLACEHOLDER.sub(lambda match: plain.get(fold(match[1]), match[0]), value)

    return replace(task, run=replace(task.run, fields=rewritten(task.run.fields))) if task.run and plain else task
