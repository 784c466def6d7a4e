"""What a simulated user wants, drawn from a domain's tables and slots."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from dybbt_ros.core.acts import Act
from dybbt_ros.core.dataset import RecordedGoal
from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.rules import Operand

TASKS_A_VISIT = (1, 1, 1, 2, 2, 3)
MOST_OPTIONAL = 4
FIRST_NAMES = ("Alice", "Ben", "Clara", "David", "Emma", "Frank", "Grace", "Henry", "Irene", "Jack")
SURNAMES = ("Adams", "Brown", "Clark", "Davis", "Evans", "Fisher", "Green", "Harris", "Irwin", "Jones")
# The chance of each trait, where a wish can have it.
BOOKING, CHANGING, OVERREACHING, POINTING_BACK = 0.6, 0.1, 0.4, 0.5


class Wish(NamedTuple):
    task: Task
    values: Mapping[str, str]
    questions: tuple[str, ...] = ()
    books: bool = True
    hoped: Mapping[str, str] = {}  # asked for first, though the table has no such row
    changed: Mapping[str, str] = {}  # what the user changes their mind to, if the task lasts long enough
    same_as: Mapping[str, str] = {}  # slots given by pointing at an earlier task
    unsaid: frozenset[str] = frozenset()  # slots given only if asked for
    hints: tuple[Act, ...] = ()  # what is said in their place


def any_value(slot: Slot, rng: Random) -> str:
    if slot.values:
        return rng.choice(slot.values)
    if slot.type == "number":
        least = slot.minimum if slot.minimum is not None else min(1 if slot.maximum is None else slot.maximum, 1)
        most = slot.maximum if slot.maximum is not None else least + 9
        steps = (slot.canonical(str(least + step)) for step in (rng.randint(0, int(most - least)), 0))
        return next(filter(None, steps), "")
    if slot.type == "time":
        return f"{rng.randrange(24):02}:{rng.randrange(0, 60, 15):02}"
    if slot.type == "date":
        return str(date(2030, 1, 1) + timedelta(rng.randrange(365)))
    number = rng.randrange(100)
    return f"{FIRST_NAMES[number % 10]} {SURNAMES[number // 10]}" if slot.type == "name" else f"{slot.name} {number}"


def draw_goal(domain: Domain, rng: Random) -> list[Wish]:
    """One to three tasks, each after those that it needs, and if it can be found, within the domain's rules."""
    for _ in range(50):
        wishes = {wish.task.name: wish for wish in _wishes(domain, rng)}
        cases = (
            (r, _side(r.left, wishes, now), _side(r.right, wishes, now)) for r in domain.rules for now in (0, 1, 2)
        )
        if not any(rule.broken_by(left, right) for rule, left, right in cases):
            break
    return list(wishes.values())


def _side(operand: Operand, wishes: Mapping[str, Wish], stage: int) -> str:
    """With the values that are hoped for, those that are wanted, or those that they are changed to."""
    if (wish := wishes.get(operand.task)) is None:
        return operand.constant
    values = {**wish.values, **(wish.hoped, {}, wish.changed)[stage]}
    value = values.get(operand.slot, "")
    row = wish.task.slots[operand.slot].row(value) if operand.slot else next(iter(wish.task.matches(values, {})), None)
    return (row or {}).get(operand.column, "") if operand.column else value


def _wishes(domain: Domain, rng: Random) -> list[Wish]:
    wishes: list[Wish] = []

    def add(task: Task, needed: bool) -> None:
        for name in task.needs:
            add(domain.tasks[name], True)
        if all(wish.task is not task for wish in wishes):
            wishes.append(_wish(task, wishes, rng, needed))

    tasks = [task for task in domain.tasks.values() if not task.policy]
    for task in rng.sample(tasks, min(rng.choice(TASKS_A_VISIT), len(tasks))):
        add(task, False)
    return wishes


def recorded_goal(domain: Domain, goal: RecordedGoal) -> list[Wish]:
    """A data set's goal as it stands, whether or not the table can meet it."""
    task = next(iter(domain.tasks.values()))
    values = {
        name: (task.slots[name].canonical(text) if name in task.slots else None) or text
        for name, text in goal.values.items()
    }
    return [Wish(task, values, goal.questions)]


def _wish(task: Task, earlier: Sequence[Wish], rng: Random, needed: bool) -> Wish:
    books = task.search is None or (task.book is not None and (rng.random() < BOOKING or needed))
    slots = [slot for name, slot in task.slots.items() if books or name not in (task.book or ())]
    optional = [slot for slot in slots if (slot.optional or slot.default) and rng.random() < 0.5]
    if task.search and (names := [slot for slot in optional if slot.column == task.key_column]):
        optional = names if rng.random() < 0.4 else [slot for slot in optional if slot not in names]
    chosen = [slot for slot in slots if not (slot.optional or slot.default)]
    chosen += rng.sample(optional, min(len(optional), MOST_OPTIONAL))
    values, same_as = _values(task, chosen, rng), {}
    for wish in earlier:
        for name in [name for name in values if name in wish.values and name not in wish.changed]:
            value = task.slots[name].canonical(wish.values[name])
            if value and rng.random() < POINTING_BACK and _possible(task, values | {name: value}):
                values[name], same_as[name] = value, wish.task.name
    free = [name for name in values if name not in same_as]
    other = {name: any_value(task.slots[name], rng) for name in rng.sample(free, min(len(free), 1))}
    possible, trait = _possible(task, values | other), rng.random()
    changed = other if possible and trait < CHANGING and other.items() - values.items() else {}
    hoped = other if not possible and trait < OVERREACHING else {}
    return Wish(task, values, _questions(task, values | changed, rng), books, hoped, changed, same_as)


def _values(task: Task, slots: Sequence[Slot], rng: Random) -> dict[str, str]:
    """Values that some row fits, if the slots can name one."""
    for _ in range(50):
        row = rng.choice(task.search.rows) if task.search else {}
        cells = {slot.name: slot.canonical(row.get(slot.column, "")) for slot in slots}
        wanted = [slot for slot in slots if cells[slot.name] or not (slot.column and slot.optional)]
        values = {slot.name: cells[slot.name] or any_value(slot, rng) for slot in wanted}
        if _possible(task, values):
            break
    return values


def _questions(task: Task, values: Mapping[str, str], rng: Random) -> tuple[str, ...]:
    rows = task.matches(values, {})[:20] if task.search else []
    known = {task.slots[name].column for name in values}
    columns = [column for column in task.answers if column not in known and all(row[column] for row in rows)]
    return tuple(rng.sample(columns, min(len(columns), rng.randint(0, 3))))


def _possible(task: Task, values: Mapping[str, str]) -> bool:
    defaults = {name: slot.default for name, slot in task.slots.items() if slot.default}
    return task.search is None or bool(task.matches({**defaults, **values}, {}))
