"""From a task's frame to the view that a decider sees, and from its plan back to acts."""

from collections.abc import Iterator

from dybbt_ros.core import view as moves
from dybbt_ros.core.acts import Act
from dybbt_ros.core.domain import Slot
from dybbt_ros.core.tables import Row
from dybbt_ros.core.view import Plan, SlotView, TaskView
from dybbt_ros.dialog import guard
from dybbt_ros.dialog.frame import Frame
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.policies.dybbt.cognition import Cooccurrence, cognitive_state

FEW = 3  # matches that can be listed aloud
MOST_NARROWING = 2  # questions a search
SAMPLE = 200  # rows looked at to choose a narrowing question


def view_of(frame: Frame, tracker: Tracker, cooccurrence: Cooccurrence) -> TaskView:
    task = frame.task
    rows = frame.matches() if task.search else []
    answering = task.search is not None and not (frame.acting and rows)
    slots = tuple(_slot_view(frame, slot, answering) for slot in task.slots.values())
    view = TaskView(
        task.name,
        slots,
        acting=frame.acting,
        confirm=task.confirm,
        reliability=tracker.trials.reliability,
        questions=tracker.domain.questions_per_turn,
        cognitive=cognitive_state(task, frame.turns, slots, cooccurrence),
    )
    if task.search is None:
        return view
    filters_known = not any(task.slots[slot.name].column for slot in view.missing())
    untold = answering or bool(frame.questions) or (rows[0] is not frame.row and bool(rows[1:] or frame.told))
    due = untold and (filters_known or len(rows) <= 1)
    view = view._replace(asked=bool(frame.questions), bookable=task.book is not None)
    return view._replace(matches=len(rows), offer_due=due, narrowing=_narrowing(frame, rows) if due else "")


def _slot_view(frame: Frame, slot: Slot, answering: bool) -> SlotView:
    """When the robot can only answer, nothing hangs on a value that filters nothing."""
    belief = frame.beliefs[slot.name]
    if answering and belief.value and not slot.column:
        return SlotView(slot.name, frame.needed(slot), 1.0)
    best, rival, *_ = *(chance for _, chance in belief.ranked()), 0.0, 0.0
    return SlotView(slot.name, frame.needed(slot), best, rival, belief.inference is not None)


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
            yield from (Act("select", task, slot.name, value) for value, _ in frame.beliefs[slot.name].ranked()[:2])
        elif slot or move == moves.NARROW:
            frame.narrowed += not slot
            yield Act("request", task, slot.name if slot else view.narrowing)
        elif move == moves.OFFER:
            yield from _offer(frame, alone=plan[-1] == moves.OFFER)
        else:
            yield from guard.read_back(frame) if move == moves.READ_BACK else [Act("book", task)]


def _offer(frame: Frame, alone: bool) -> Iterator[Act]:
    """Facts come from the table and from nowhere else. Those told of one match are told again of its successor."""
    task, rows = frame.task, frame.matches()
    if not rows:
        frame.row = None
        yield Act("nooffer", task.name)
        return
    bookable, new = task.book is not None, rows[0] is not frame.row
    listing = "list" in task.volunteer and not bookable
    asked = [column for column in task.answers if column in frame.questions or (new and column in frame.told)]
    frame.row, frame.told = (None, []) if listing else (rows[0], [*frame.told, *frame.questions])
    frame.questions = []
    if not asked and len(rows) == 1 and "facts" in task.volunteer and not bookable:
        asked = list(task.answers)
    named = listing or "name" in task.volunteer
    if (len(rows) > 1 and new) or not (named or asked):
        yield Act("count", task.name, "", str(len(rows)))
    for row in rows[: FEW if listing else 1]:
        yield from [Act("recommend", task.name, task.key_column, row[task.key_column])] * named
        yield from (Act("inform", task.name, c, row[c]) for c in asked if not (named and c == task.key_column))
    if bookable and not frame.booked and alone and "booking" in task.volunteer:
        yield Act("offerbook", task.name)
