"""Rows of one name that a task has to tell apart, such as a kitchen on each floor."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from dybbt_ros.core.tables import Row, Table, magnitude
from dybbt_ros.core.text import fold, number, spoken

Source = tuple[Table, str]  # with a column of names
Marks = tuple[tuple[str, str], ...]  # columns with their cells
BLANK = "?"


class Namesake(NamedTuple):
    """A value that stands for one of the rows, or for several until the user has said which."""

    value: str  # "kitchen (floor 2)", or just "kitchen"
    name: str
    marks: Marks = ()
    row: Row | None = None
    choices: tuple[str, ...] = ()  # if it stands for several, the value of each


def find_namesakes(sources: Sequence[Source], used: Collection[str]) -> dict[str, Namesake]:
    """By folded value. Rows that agree in the `used` columns are as good as one."""
    found: dict[str, Namesake] = {}
    variety = {fold(c): len({row[c] for row in table.rows[:1000]}) for table, _ in sources for c in table.columns}
    for name, rows in _repeated(sources):
        distinct: dict[object, Row] = {}
        for row in rows:
            cells = {fold(column): cell for column, cell in row.items()}
            distinct.setdefault(tuple(_content(cells.get(column, "")) for column in sorted(used)), row)
        if len(distinct) > 1:
            rows = list(distinct.values())
            columns = _telling(rows, {column for _, column in sources}, variety)
            found |= {fold(one.value): one for one in _family(name, rows, columns)}
    return found


def _content(cell: str) -> object:
    return magnitude(cell) or fold(cell)


def _repeated(sources: Sequence[Source]) -> Iterator[tuple[str, list[Row]]]:
    indexes = [(table, column, table.index(column)) for table, column in sources]
    names = {name: None for *_, index in indexes for name, rows in index.items() if len(rows) > 1}
    for position, (*_, index) in enumerate(indexes):
        names |= {name: None for *_, other in indexes[:position] for name in index if name in other}
    for name in filter(None, names):
        rows = [(table.rows[n], column) for table, column, index in indexes for n in index.get(name, ())]
        yield rows[0][0][rows[0][1]], [row for row, _ in rows]


def _telling(rows: Sequence[Row], naming: Collection[str], variety: dict[str, int]) -> list[str]:
    """The columns that tell the rows apart in speech: a floor or a wing, sooner than a serial number or a position."""

    def awkwardness(column: str) -> tuple[bool, bool, int]:
        cells = [row.get(column, "") for row in rows]
        measured = len(column) < 2 or any(number(cell) is not None and not cell.lstrip("-").isdigit() for cell in cells)
        return measured, not all(cells), variety[fold(column)]

    def apart(columns: Sequence[str]) -> bool:
        return len({tuple(fold(row.get(column, "")) for column in columns) for row in rows}) == len(rows)

    columns = [column for column in dict.fromkeys(column for row in rows for column in row) if column not in naming]
    kept = list(columns)
    for column in sorted(columns, key=awkwardness)[::-1]:
        if apart(others := [other for other in kept if other != column]):
            kept = others
    return kept


def _family(name: str, rows: Sequence[Row], columns: Sequence[str]) -> Iterator[Namesake]:
    """The bare name, each row, and each set of rows that one cell narrows the choice to."""

    def value(marks: Marks) -> str:
        parts = (cell if spoken(c) in fold(cell).split() else f"{spoken(c)} {cell}" for c, cell in marks)
        return f"{name} ({', '.join(parts)})"

    marked = [tuple((column, row.get(column) or BLANK) for column in columns) for row in rows]
    singles = [Namesake(value(marks), name, marks, row) for marks, row in zip(marked, rows, strict=True)]
    yield Namesake(name, name, choices=tuple(one.value for one in singles))
    yield from singles
    sharing: dict[tuple[str, str], list[str]] = {}
    for one in singles:
        for mark in one.marks:
            sharing.setdefault(mark, []).append(one.value)
    for mark, values in sharing.items():
        if len(values) > 1:
            yield Namesake(value((mark,)), name, (mark,), choices=tuple(values))
