"""Which object of one frame is which of the last."""

from collections.abc import Sequence
from math import dist
from random import SystemRandom

import numpy as np
from scipy.optimize import linear_sum_assignment

from dybbt_ros.core.events import Scene, SceneObject

SAME = 0.75  # the most that looks and place together may differ
NEARNESS = 0.5  # what a move across the whole picture counts for, beside a wholly different look
MOST_MISSED = 3  # frames, as when a hand passes before it


class ObjectTracker:
    """By looks first, so that an object keeps its number when it is moved."""

    def __init__(self) -> None:
        self._tracks: list[tuple[SceneObject, int]] = []  # each with the frames since it was seen
        self._next = SystemRandom().randrange(1, 2**31)  # so that no number comes again after a restart

    def follow(self, objects: Sequence[SceneObject]) -> Scene:
        costs = np.array([[_difference(new, old) for old, _ in self._tracks] for new in objects])
        pairs = zip(*linear_sum_assignment(np.minimum(costs, SAME)), strict=True) if costs.size else ()
        known = {new: self._tracks[old][0].id for new, old in pairs if costs[new, old] < SAME}
        followed = tuple(thing._replace(id=known.get(n) or self._number()) for n, thing in enumerate(objects))
        lost = [
            (old, missed + 1) for old, missed in self._tracks if old.id not in known.values() and missed < MOST_MISSED
        ]
        self._tracks = [*((thing, 0) for thing in followed), *lost]
        return Scene(followed)

    def forget(self) -> None:
        self._tracks = []

    def _number(self) -> int:
        self._next += 1
        return self._next


def _difference(new: SceneObject, old: SceneObject) -> float:
    """Of the property that differs most, by Hellinger's measure, plus the distance moved."""
    overlaps = [
        sum((chance * dict(old.chances(name)).get(value, 0.0)) ** 0.5 for value, chance in chances)
        for name, chances in new.properties
    ]
    return 1 - min(overlaps, default=1.0) + NEARNESS * dist(_centre(new), _centre(old))


def _centre(thing: SceneObject) -> tuple[float, float]:
    left, top, right, bottom = thing.box
    return (left + right) / 2, (top + bottom) / 2
