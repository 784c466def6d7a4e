"""What a task's table makes possible. Most users want something that exists, so values that fit one row gain."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from dybbt_ros.core.domain import Slot
from dybbt_ros.core.tables import Table
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.belief import SlotBelief

WISHFUL = 0.15  # the share of users whose wishes pay no heed to the table
DOUBT = 0.998  # with nothing less sure than this, as with typed text, the table has no say


def weigh_by_table(table: Table, beliefs: Mapping[Slot, SlotBelief]) -> None:
    """Rank each filter's values by their marginals. Only values that were heard can win."""
    stated = {
        slot: belief
        for slot, belief in beliefs.items()
        if slot.column and slot.compare == "equal" and belief.value in slot.numbers
    }
    if all(max(belief.probabilities.values()) > DOUBT for belief in stated.values()):
        for belief in stated.values():
            belief.rank(belief.probabilities)
        return
    codes, shares = table.derived(_combinations, tuple(stated))
    weights = (1 - WISHFUL) * shares
    for (slot, belief), column in zip(stated.items(), codes, strict=True):
        weights = weights * _lifts(slot, belief)[column]
    total = float(weights.sum()) + WISHFUL
    for (slot, belief), column in zip(stated.items(), codes, strict=True):
        fitting = np.bincount(column, weights, len(slot.values) + 2)
        belief.rank(
            {
                value: float(fitting[slot.numbers.get(value, -1)] + WISHFUL * chance) / total
                for value, chance in belief.probabilities.items()
            }
        )


def _lifts(slot: Slot, belief: SlotBelief) -> NDArray[np.float64]:
    """How much likelier each value is than before anything was heard. Last is a cell that the slot cannot hold."""
    size, heard = len(slot.values), {v: p for v, p in belief.probabilities.items() if v in slot.numbers}
    chances = np.full(size + 1, max(1 - sum(heard.values()), 0) / max(size - len(heard), 1))
    chances[[slot.numbers[value] for value in heard]] = list(heard.values())
    chances[size] = 0
    chances *= size
    return chances


def _combinations(table: Table, slots: tuple[Slot, ...]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The distinct combinations of these slots' values in the table, a row a slot, and each one's share."""
    counts = Counter(zip(*(table.derived(_codes, slot) for slot in slots), strict=True))
    return np.array(list(counts)).T, np.array(list(counts.values())) / len(table.rows)


def _codes(table: Table, slot: Slot) -> list[int]:
    numbers = {fold(value): number for value, number in slot.numbers.items()}
    return [numbers.get(fold(row[slot.column]), len(slot.values)) for row in table.rows]
