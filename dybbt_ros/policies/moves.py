"""From a task's frame to the view that a decider sees, and from its plan back to acts."""

from collections.abc import Iterator

from dybbt_ros.core import view as moves
from dybbt_ros.core.acts import Act
from dybbt_ros.core.tables import Row
from dybbt_ros.core.view import Plan, SlotView, TaskView
from dybbt_ros.dialog import guard
from dybbt_ros.dialog.frame import Frame
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.policies.dybbt.cognition import Cooccurrence, cognitive_state

FEW = 3  # matches that can be listed aloud
SAMPLE = 200  # rows looked at to choose a narrowing question


def view_of(frame: Frame, tracker: Tracker, cooccurrence: Cooccurrence) -> TaskView:
    task = frame.task
    slots = tuple(_slot_view(frame, name) for name in task.slots)
    view = TaskView(
        task.name,
        slots,
        acting=frame.acting,
        confirm=task.confirm,
        reliability=tracker.reliability,
        questions=tracker.domain.questions_per_turn,
        cognitive=cognitive_state(task, frame.turns, slots, cooccurrence),
    )
    if task.search is None:
        return view
    rows = frame.matches()
    filters_known = not any(task.slots[slot.name].column for slot in view.missing())
    untold = not frame.acting or bool(frame.questions) or not rows or (len(rows) > 1 and rows[0] is not frame.row)
    due = untold and (filters_known or len(rows) <= 1)
    return view._replace(matches=len(rows), offer_due=due, narrowing=_narrowing(frame, rows) if due else "")


def _slot_view(frame: Frame, name: str) -> SlotView:
    belief = frame.beliefs[name]
    best, rival, *_ = *(chance for _, chance in belief.ranked()), 0.0, 0.0
    return SlotView(name, frame.needed(frame.task.slots[name]), best, rival, belief.inference is not None)


def _narrowing(frame: Frame, rows: list[Row]) -> str:
    """The empty optional slot that best splits many matches. A name is what the user came to learn."""
    splits = {
        name: len({row[slot.column] for row in rows[:SAMPLE]})
        for name, slot in frame.task.slots.items()
        if slot.optional and slot.column not in ("", frame.task.key_column) and not frame.beliefs[name].value
    }
    best = max(splits, key=splits.__getitem__, default="")
    return best if len(rows) > FEW and splits.get(best, 0) > 1 else ""


def acts_for(frame: Frame, view: TaskView, plan: Plan) -> Iterator[Act]:
    task = frame.task.name
    for move, slot in view.targets(plan):
        if slot and move == moves.CHECK:
            yield Act("confirm", task, slot.name, frame.beliefs[slot.name].value)
        elif slot and move == moves.CHOOSE:
            yield from (Act("select", task, slot.name, value) for value, _ in frame.beliefs[slot.name].ranked()[:2])
        elif slot or move == moves.NARROW:
            yield Act("request", task, slot.name if slot else view.narrowing)
        elif move == moves.OFFER:
            yield from _offer(frame, alone=plan == (moves.OFFER,))
        else:
            yield from guard.read_back(frame) if move == moves.READ_BACK else [Act("book", task)]


def _offer(frame: Frame, alone: bool) -> Iterator[Act]:
    """Facts come from the table and from nowhere else."""
    task, rows = frame.task, frame.matches()
    asked, frame.questions = [column for column in task.answers if column in frame.questions], []
    if not rows:
        frame.row = None
        yield Act("nooffer", task.name)
        return
    bookable = task.book is not None
    if len(rows) > 1 and rows[0] is not frame.row:
        yield Act("count", task.name, "", str(len(rows)))
    columns = asked or (list(task.answers) if len(rows) == 1 and not bookable else [])
    for row in rows[: 1 if bookable else FEW]:
        yield Act("recommend", task.name, task.key_column, row[task.key_column])
        yield from (Act("inform", task.name, column, row[column]) for column in columns if column != task.key_column)
    frame.row = rows[0] if bookable else None
    if bookable and not frame.booked and alone:
        yield Act("offerbook", task.name)
