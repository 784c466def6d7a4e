"""A spreadsheet's totals, which are rows of its file but not of its table."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal

from dybbt_ros.core.tables import Row
from dybbt_ros.core.text import fold, number

FEWEST_SUMMED = 3  # rows, where nothing but the sums gives a total away


def label(row: Row) -> str:
    """The first cell that holds a word."""
    return next((cell for cell in row.values() if any(map(str.isalpha, cell))), "")


def summary_rows(rows: Sequence[Row], titles: Collection[str]) -> list[int]:
    """Their positions. `titles` are what such a row is called; "Total Recall" has to add up as well."""
    found: list[int] = []
    titled = re.compile(rf"\b(?:{'|'.join(map(re.escape, titles))})\b")
    for position, row in enumerate(rows if titles else ()):
        if titled.search(" ".join(row.values()).lower()) and titled.search(name := fold(label(row))):
            plain = " ".join(re.findall(r"[^\W\d]+", re.split("[(:]", name)[0])) in titles
            since = found[-1] + 1 if found else 0
            ends_a_block = position == len(rows) - 1 or _leaves_a_gap(row, rows[max(position - 3, 0) : position])
            adds_up = ends_a_block and (_sums(row, rows[since:position]) or _is_count(row, position - len(found)))
            if (plain or adds_up) if _only_figures(row) else (plain and adds_up):
                found.append(position)
    last = len(rows) - 1
    if last not in found and last - len(found) >= FEWEST_SUMMED and _only_figures(rows[last]):
        skipped = set(found)
        above = [row for n, row in enumerate(rows[:last]) if n not in skipped]
        if (sums := _sums(rows[last], above)) and sums + _leaves_a_gap(rows[last], above) > 1:
            found.append(last)
    return found if len(found) < len(rows) else []


def _only_figures(row: Row) -> bool:
    return sum(cell[:1].isalpha() for cell in row.values()) <= 1


def _leaves_a_gap(row: Row, above: Sequence[Row]) -> bool:
    """Whether it is blank in a column that the others all fill."""
    return any(not row.get(c) and all(other.get(c) for other in above) for c in (above[0] if above else ()))


def _is_count(row: Row, count: int) -> bool:
    return [n for cell in row.values() for n in re.findall(r"\d+", cell)] == [str(count)]


def _sums(row: Row, above: Sequence[Row]) -> int:
    """How many of its cells are the sum of those above."""
    count = 0
    for column, cell in row.items():
        if (total := number(cell)) and not _is_too_small(column, row, above):
            parts = [part for other in above if (part := number(other.get(column, "")))]
            count += len(parts) > 1 and sum(parts) == total
    return count


def _is_too_small(column: str, row: Row, above: Sequence[Row]) -> bool:
    """A cell within the range of a long column's last cells is no total, which spares adding that column up."""
    recent = [abs(number(other.get(column, "")) or Decimal(0)) for other in above[-100:]]
    return len(above) > len(recent) and abs(number(row[column]) or Decimal(0)) < sum(recent)
