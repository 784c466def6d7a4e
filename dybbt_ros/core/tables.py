"""Tables of text, and searching them."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from dybbt_ros.core.text import fold, number

Row = dict[str, str]
Found = TypeVar("Found")
REMEMBERED_ROWS = 4_000_000  # at most, in the results of a table's recent searches
FEW = 64  # rows that are quicker to compare one by one than through an index
ORDERS = {"at_least": operator.ge, "at_most": operator.le, "above": operator.gt, "below": operator.lt}


class Condition(NamedTuple):
    column: str
    compare: str  # equal or other as text; same, or one of ORDERS, as numbers
    value: str


@lru_cache(4096)
def magnitude(text: str) -> tuple[float, ...] | None:
    """A number, time or date as something to compare; None for other text."""
    if (value := number(text)) is not None:
        return (float(value),)
    if re.fullmatch(r"\d\d?:\d\d|\d{4}-\d\d-\d\d", text):
        return tuple(map(float, re.split("[:-]", text)))
    return None


def holds(left: str, relation: str, right: str) -> bool:
    """Whether two values are in one of a condition's relations. Only numbers, times and dates have an order."""
    first, second = magnitude(left), magnitude(right)
    if relation in ORDERS:
        return bool(first and second and ORDERS[relation](first, second))
    return (first == second if first and relation != "equal" else fold(left) == fold(right)) == (relation != "other")


def distance(first: str, second: str) -> float:
    """Between two numbers, times or dates, roughly, for putting them in order; 0 for other text."""
    pairs = list(zip(magnitude(first) or (), magnitude(second) or (), strict=False))
    weights = {2: (60, 1), 3: (365, 30.4, 1)}.get(len(pairs), (1,))
    return abs(sum(weight * (a - b) for weight, (a, b) in zip(weights, pairs, strict=False)))


class Table:
    def __init__(self, name: str, rows: Sequence[Row]) -> None:
        self.name = name
        self.columns = tuple(dict.fromkeys(column for row in rows for column in row))
        self.rows = [{column: row.get(column, "") for column in self.columns} for row in rows]
        self._indexes: dict[str, dict[str, list[int]]] = {}
        searches = min(max(REMEMBERED_ROWS // max(len(rows), 1), 32), 4096)
        self._fitting, self._selected = lru_cache(searches)(self._fit), lru_cache(searches)(self._select)
        self._derived = lru_cache(256)(lambda work, key: work(self, key))

    def derived(self, work: Callable[["Table", Any], Found], key: object) -> Found:
        """`work(table, key)`, remembered for no longer than the table lives."""
        return self._derived(work, key)  # type: ignore[no-any-return]

    def column(self, name: str) -> str:
        """The column of that name in any case, or ""."""
        return next((column for column in self.columns if fold(column) == fold(name)), "")

    def values(self, column: str) -> tuple[str, ...]:
        """A column's distinct values, each as it is first spelt."""
        return self.derived(Table._values, column)

    def _values(self, column: str) -> tuple[str, ...]:
        return tuple(self.rows[rows[0]][column] for value, rows in self.index(column).items() if value)

    def select(self, conditions: Sequence[Condition]) -> list[Row]:
        return self._selected(tuple(conditions))

    def _select(self, conditions: tuple[Condition, ...]) -> list[Row]:
        if conditions[1:] and conditions[-1].compare != "equal" and len(rows := self._selected(conditions[:-1])) <= FEW:
            column, compare, value = conditions[-1]
            return [row for row in rows if holds(fold(row[column]), compare, fold(value))]
        fitting = [self._fitting(condition) for condition in conditions]
        return [self.rows[n] for n in sorted(set.intersection(*sorted(fitting, key=len)))] if fitting else self.rows

    def _fit(self, condition: Condition) -> set[int]:
        index, wanted = self.index(condition.column), fold(condition.value)
        if condition.compare == "equal":
            return set(index.get(wanted, ()))
        return {n for value, rows in index.items() if holds(value, condition.compare, wanted) for n in rows}

    def index(self, column: str) -> dict[str, list[int]]:
        """The positions of the rows that hold each folded cell."""
        if column not in self._indexes:
            index = self._indexes[column] = {}
            for n, row in enumerate(self.rows):
                index.setdefault(fold(row[column]), []).append(n)
        return self._indexes[column]
