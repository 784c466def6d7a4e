"""What a search says: its matches, or that there are none, and what comes nearest."""

from collections.abc import Iterator

from dybbt_ros.core.acts import DONTCARE, Act
from dybbt_ros.core.domain import Slot
from dybbt_ros.core.tables import Row, distance
from dybbt_ros.dialog.frame import Frame

FEW = 3  # matches that can be listed aloud


def offer(frame: Frame, alone: bool) -> Iterator[Act]:
    """Facts come from the table and from nowhere else. Those told of one match are told again of its successor."""
    task, rows = frame.task, frame.matches()
    inferred = [name for name, belief in frame.beliefs.items() if belief.inference and task.slots[name].column]
    yield from (Act("assumed", task.name, name, frame.beliefs[name].value) for name in inferred if not frame.acting)
    if not rows:
        frame.row = None
        yield Act("nooffer", task.name)
        yield from _nearest(frame)
        return
    bookable, new = task.book is not None, rows[0] is not frame.row
    listing = "list" in task.volunteer and not bookable
    asked = [column for column in task.answers if column in frame.questions or (new and column in frame.told)]
    frame.row, frame.told = (None, []) if listing else (rows[0], [*frame.told, *frame.questions])
    frame.questions, frame.offered = [], rows[: FEW if listing else 1]
    if not asked and len(rows) == 1 and "facts" in task.volunteer and not bookable:
        asked = list(task.answers)
    named = listing or "name" in task.volunteer
    if (len(rows) > 1 and new and not frame.passed) or not (named or asked):
        yield Act("count", task.name, "", str(len(rows)))
    for row in frame.offered:
        yield from [Act("recommend", task.name, task.key_column, row[task.key_column])] * named
        yield from (Act("inform", task.name, c, row[c]) for c in asked if not (named and c == task.key_column))
    if bookable and not frame.booked and alone and "booking" in task.volunteer:
        yield Act("offerbook", task.name)


def _nearest(frame: Frame) -> Iterator[Act]:
    """A row that misses by one filter: by the least amount if one has an order, and else by the last in the file."""
    task, values = frame.task, frame.effective_values()
    filters = [slot for name, slot in task.slots.items() if slot.column and values.get(name, DONTCARE) != DONTCARE]
    for slot in sorted(filters, key=lambda slot: (slot.compare == "equal", -filters.index(slot))):
        if task.names_its_row(slot) or (len(filters) == 1 and slot.compare == "equal"):
            continue
        if row := _closest(frame, slot, values[slot.name]):
            yield Act("nearest", task.name, task.key_column, row[task.key_column])
            yield Act("instead", task.name, slot.name, slot.canonical(row[slot.column]) or "")
            return


def _closest(frame: Frame, slot: Slot, wanted: str) -> Row | None:
    by_cell = {row[slot.column]: row for row in reversed(frame.fitting(without=slot.name))}
    cells = [cell for cell in reversed(by_cell) if slot.canonical(cell)]
    return by_cell[min(cells, key=lambda cell: distance(cell, wanted))] if cells else None
