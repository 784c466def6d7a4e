"""A task's `rules`, from their text to operands that exist and can be compared."""

import re
from collections.abc import Iterator, Mapping, Sequence

from dybbt_ros.core.domain import Task
from dybbt_ros.core.loading.document import Document, Where
from dybbt_ros.core.loading.schema import RuleSpec
from dybbt_ros.core.rules import MIRRORED, RELATIONS, Operand, Rule
from dybbt_ros.core.tables import magnitude
from dybbt_ros.core.text import fold

COMPARISON = re.compile(r"([^<>=!]+?)\s*(<=|>=|!=|<|>|==?)\s*([^<>=!]+)")
SCALES = {1: "number", 2: "time", 3: "date"}  # by the length of a magnitude


def operands(task: Task) -> dict[str, Operand]:
    """Everything of a task's that can be named, by its name."""
    found = {column: Operand(task.name, "", column) for column in (task.search.columns if task.search else ())}
    for name, slot in task.slots.items():
        found[name] = Operand(task.name, name)
        found |= {f"{name}.{c}": Operand(task.name, name, c) for table, _ in slot.sources for c in table.columns}
    return found


def read_rules(document: Document, task: Task, specs: Sequence[RuleSpec], tasks: Mapping[str, Task]) -> Iterator[Rule]:
    known = (
        {f"{name}.{own}": operand for name in tasks for own, operand in operands(tasks[name]).items()} if specs else {}
    )
    known |= operands(task)
    for number, spec in enumerate(specs):
        where = ("tasks", task.name, "rules", number)
        if not (match := COMPARISON.fullmatch(spec.check)):
            document.fail(
                where, f"'{spec.check}' is no comparison", f"join two names with one of {' '.join(RELATIONS)}"
            )
        left, right = (_operand(document, where, text, known) for text in (match[1], match[3]))
        relation = RELATIONS[match[2].replace("==", "=")]
        if task.name not in (left.task, right.task):
            document.fail(where, "this rule says nothing of its own task", "move it to a task that it names")
        if left.task == right.task and not (left.slot or right.slot):
            document.fail(where, "this compares two columns of one row", "remove such rows from the table")
        if (
            relation in MIRRORED
            and len(scales := _scales(left, tasks) | _scales(right, tasks)) + ("text" in scales) > 1
        ):
            problem = f"'{spec.check}' orders {' and '.join(sorted(scales))}"
            document.fail(where, problem, "give both sides numbers, times or dates, with no blank cell")
        yield Rule(task.name, spec.check, left, relation, right, spec.say)


def _operand(document: Document, where: Where, text: str, known: Mapping[str, Operand]) -> Operand:
    if magnitude(text) or text[0] == text[-1] in "'\"":
        return Operand(constant=text.strip("'\""))
    name = next((name for name in known if fold(name) == fold(text)), text)
    document.require(where, "slot or column", name, known)
    return known[name]


def _scales(operand: Operand, tasks: Mapping[str, Task]) -> set[str]:
    cells: Sequence[str] = [operand.constant]
    if task := tasks.get(operand.task):
        slot = task.slots.get(operand.slot)
        if slot and not operand.column and slot.type != "choice":
            return {slot.type if slot.type in SCALES.values() else "text"}
        if slot and operand.column:
            cells = [row.get(operand.column, "") for table, _ in slot.sources for row in table.rows]
        else:
            cells = slot.values if slot else task.search.values(operand.column) if task.search else ()
    return {SCALES.get(len(magnitude(cell) or ()), "text") for cell in set(cells)}
