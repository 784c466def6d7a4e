"""The cognitive state, and how often each region of it has been visited."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product

from dybbt_ros.core.domain import Task
from dybbt_ros.core.events import CognitiveState
from dybbt_ros.core.view import SURE, SlotView, TaskView

BINS = 5
Place = Callable[[TaskView], Iterable[float]]


class Cooccurrence:
    """Eq. 15: how often one slot has a value in the turns where another has."""

    def __init__(self) -> None:
        self._together: Counter[tuple[str, str, str]] = Counter()
        self.dependency = lru_cache(4096)(self._dependency)

    def record(self, task: str, filled: Collection[str]) -> None:
        self._together.update(product([task], filled, filled))
        self.dependency.cache_clear()

    def chance(self, task: str, slot: str, given: str) -> float:
        return self._together.get((task, given, slot), 0) / self._together.get((task, given, given), 1)

    def _dependency(self, task: str, filled: tuple[str, ...], empty: tuple[str, ...]) -> float:
        """A.1's rho: of the empty slots, the highest mean chance given a filled one."""
        means = (sum(self.chance(task, slot, given) for given in filled) / len(filled) for slot in empty if filled)
        return max(means, default=0.0)


def cognitive_state(task: Task, turns: int, slots: Sequence[SlotView], matrix: Cooccurrence) -> CognitiveState:
    """Appendix A.1's progress d, uncertainty u and slot dependency rho."""
    relevant = [slot for slot in slots if slot.needed or slot.belief]
    filled = [slot.name for slot in slots if slot.belief]
    empty = tuple(slot.name for slot in slots if not slot.belief)
    return CognitiveState(
        progress=min(turns / task.turn_limit, 1.0),
        uncertainty=sum(slot.belief < SURE for slot in relevant) / max(len(relevant), 1),
        dependency=matrix.dependency(task.name, tuple(filled), empty),
    )


def cell(point: Iterable[float]) -> str:
    """A point of the unit cube, on five bins a dimension."""
    return ",".join(str(min(int(part * BINS + 1e-9), BINS - 1)) for part in point)


class Visits:
    """Appendix B.5.4's cumulative n(c). `place` puts a state in the space that is counted."""

    def __init__(self, counts: Mapping[str, int] | None = None, place: Place = lambda view: view.cognitive) -> None:
        self.counts, self._place = Counter(counts), place
        self.total = self.counts.total()

    def count(self, view: TaskView) -> int:
        return self.counts[cell(self._place(view))]

    def visit(self, view: TaskView) -> None:
        self.counts[cell(self._place(view))] += 1
        self.total += 1
