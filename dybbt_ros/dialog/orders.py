"""Making a command of a task that the user has agreed to, and keeping its facts up to date with the tables."""

from dybbt_ros.core.acts import DONTCARE
from dybbt_ros.core.domain import Task
from dybbt_ros.core.events import Command, SlotValue
from dybbt_ros.core.tables import Condition, Row
from dybbt_ros.core.text import fold
from dybbt_ros.dialog import guard
from dybbt_ros.dialog.tracker import Tracker


def accept(tracker: Tracker, task: str, conversation: str, turn: int) -> Command:
    """Close a task that the user has agreed to."""
    frame = tracker.frames[task]
    if not guard.complete(frame) or tracker.broken(task, frame.matches()[0] if frame.task.search else None):
        raise AssertionError(f"a policy tried to run {task} while it was incomplete or broke a rule")
    values = {slot: value for slot, value in frame.effective_values().items() if value != DONTCARE}
    if frame.task.search:
        frame.row = frame.matches()[0]
        values.setdefault(frame.task.key_column, frame.row[frame.task.key_column])
    stated = {value.slot: value for value in frame.known()}
    slots = tuple(stated.get(slot) or SlotValue(task, slot, value) for slot, value in values.items())
    run = frame.task.run
    command = Command(conversation, turn, task, slots, tracker.facts(task), bool(run and run.exclusive))
    frame.open, frame.command = False, command.key
    return command


def brought_up_to_date(command: Command, task: Task) -> Command | None:
    """A command that has waited, with its rows as they are now. None if one of them has gone."""
    values = {value.slot: value.value for value in command.slots}
    if any(task.slots[name].canonical(value) != value for name, value in values.items() if name in task.slots):
        return None
    row = _its_row(command, task, values) if task.search else {}
    if row is None:
        return None
    needed = {fold(name) for name in task.needs}
    facts = {name: fact for name, fact in command.facts.items() if name.partition(".")[0] in needed}
    facts |= {fold(name): fact for name, fact in (row | task.cells(values) | values).items()}
    return command._replace(facts=facts)


def _its_row(command: Command, task: Task, values: dict[str, str]) -> Row | None:
    """Of the rows that still fit and have its name, the one most like the row that was agreed to."""
    rows = task.matches(values, {}, [Condition(task.key_column, "equal", values[task.key_column])])
    return max(rows, key=lambda row: sum(command.facts.get(fold(c)) == cell for c, cell in row.items()), default=None)
