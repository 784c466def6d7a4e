"""From a task's frame to the view that a decider sees, and from its plan back to acts."""

from collections.abc import Iterator
from math import isclose

from dybbt_ros.core import view as moves
from dybbt_ros.core.acts import Act
from dybbt_ros.core.domain import Slot
from dybbt_ros.core.tables import Row
from dybbt_ros.core.view import Plan, SlotView, TaskView
from dybbt_ros.dialog import guard
from dybbt_ros.dialog.belief import Motive
from dybbt_ros.dialog.frame import Frame
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.policies.dybbt.cognition import Cooccurrence, cognitive_state
from dybbt_ros.policies.offers import FEW, offer

MOST_NARROWING = 2  # questions a search
SAMPLE = 200  # rows looked at to choose a narrowing question
MOST_CHOICES = 8  # namesakes that a question lists
UNSETTLED = 0.02  # the belief left in a name once the robot has asked which, so that any answer outweighs it


def view_of(frame: Frame, tracker: Tracker, cooccurrence: Cooccurrence) -> TaskView:
    task = frame.task
    rows = frame.matches() if task.search else []
    answering = task.search is not None and not (frame.acting and rows)
    slots = tuple(_slot_view(frame, slot, answering) for slot in task.slots.values())
    view = TaskView(
        task.name,
        slots,
        acting=frame.acting,
        confirm=frame.confirm,
        reliability=tracker.trials.reliability,
        questions=tracker.domain.questions_per_turn,
        cognitive=cognitive_state(task, frame.turns, slots, cooccurrence),
    )
    if task.search is None:
        return view
    filters_known = not any(task.slots[slot.name].column for slot in view.missing())
    untold = answering or bool(frame.questions) or (rows[0] is not frame.row and bool(rows[1:] or frame.told))
    due = untold and (filters_known or len(rows) <= 1)
    narrowing, asked = _narrowing(frame, rows) if due else "", bool(frame.questions)
    return view._replace(
        matches=len(rows), offer_due=due, narrowing=narrowing, asked=asked, bookable=task.book is not None
    )


def _slot_view(frame: Frame, slot: Slot, answering: bool) -> SlotView:
    """When the robot can only answer, nothing hangs on a value that filters nothing."""
    belief = frame.beliefs[slot.name]
    if _choices(frame, slot):
        return SlotView(slot.name, True)
    if not belief.value:
        return SlotView(slot.name, frame.needed(slot))
    if answering and not slot.column:
        return SlotView(slot.name, frame.needed(slot), 1.0)
    best, rival, *_ = *(chance for _, chance in belief.ranked()), 0.0, 0.0
    return SlotView(slot.name, frame.needed(slot), best, rival, belief.inference is not None)


def _choices(frame: Frame, slot: Slot) -> list[str]:
    """The rows that a slot's value may still mean, if it names several. Until one is chosen, the slot is missing."""
    choices = slot.choices(frame.effective_values().get(slot.name, "")) if slot.namesakes else ()
    return [value for value in choices if value not in frame.beliefs[slot.name].excluded] or list(choices)


def _narrowing(frame: Frame, rows: list[Row]) -> str:
    """The empty optional slot that best splits many matches. A name is what the user came to learn."""
    if "narrowing" not in frame.task.volunteer or frame.narrowed >= MOST_NARROWING or len(rows) <= FEW:
        return ""
    splits = {
        name: len({row[slot.column] for row in rows[:SAMPLE]})
        for name, slot in frame.task.slots.items()
        if slot.optional and slot.column not in ("", frame.task.key_column) and not frame.beliefs[name].value
    }
    best = max(splits, key=splits.__getitem__, default="")
    return best if splits.get(best, 0) > 1 else ""


def acts_for(frame: Frame, view: TaskView, plan: Plan) -> Iterator[Act]:
    task = frame.task.name
    for move, slot in view.targets(plan):
        if slot and move == moves.CHECK:
            yield Act("confirm", task, slot.name, frame.beliefs[slot.name].value)
        elif slot and move == moves.CHOOSE:
            ranked = frame.beliefs[slot.name].ranked()
            likeliest = [value for n, (value, chance) in enumerate(ranked) if n < 2 or isclose(chance, ranked[0][1])]
            yield from (Act("select", task, slot.name, value) for value in likeliest)
        elif slot and (choices := _choices(frame, frame.task.slots[slot.name])):
            name, belief = frame.effective_values()[slot.name], frame.beliefs[slot.name]
            belief.clear()
            belief.hear({name: UNSETTLED}, Motive())
            yield from (Act("select", task, slot.name, value) for value in choices[:MOST_CHOICES])
        elif slot or move == moves.NARROW:
            frame.narrowed += not slot
            yield Act("request", task, slot.name if slot else view.narrowing)
        elif move == moves.OFFER:
            yield from offer(frame, alone=plan[-1] == moves.OFFER)
        else:
            yield from guard.read_back(frame) if move == moves.READ_BACK else [Act("book", task)]
