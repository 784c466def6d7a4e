"""The POMDP of one visual question, as arrays.

The hidden state is what the user means, an object and a property, and what that property truly is. No action reveals
the truth, so its part of the belief stays the scene's own distribution, and enters through an answer's expected reward.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dybbt_ros.core.events import SceneObject
from dybbt_ros.core.scenes import UNNAMED

RIGHT, WRONG, HONEST_IGNORANCE, MISPLACED_IGNORANCE = 10.0, -20.0, 3.0, -12.0
COSTS = {"repeat": 1.5, "which": 1.0, "confirm": 0.6}
WRONG_GUESS = 0.8  # on top, for asking about an object that was not meant
CLEAREST, FAINTEST = 0.95, 0.5  # the confidence that is expected of the next utterance lies between these
YES_OR_NO = 0.3  # is misheard this many times as often

Array = NDArray[np.float64]  # a belief has a row an object, and a column a property


class Move(NamedTuple):
    """repeat, which and confirm(thing) gather evidence. answer(property, value) and dont_know end the question."""

    name: str
    thing: int = -1  # its index
    property: str = ""
    value: str = ""


class Question:
    """The model for one scene."""

    def __init__(self, objects: Sequence[SceneObject], clarity: float = CLEAREST) -> None:
        """`clarity` is how well this user has been heard lately."""
        self.objects, self._clarity = objects, round(min(max(clarity, FAINTEST), CLEAREST), 2)
        self.properties = list(dict.fromkeys(found.name for thing in objects for found in thing.properties))
        self.shape = len(objects), len(self.properties)

    def uniform(self) -> Array:
        return np.full(self.shape, 1 / (self.shape[0] * self.shape[1]))

    def heard(self, fits: Sequence[float], asked: str, confidence: float) -> Array:
        """P(utterance | state). With its confidence it is true to the intention; otherwise it is any possible one."""
        named = np.array([asked in ("", name) for name in self.properties])
        return _blurred(np.outer(fits, named), confidence, self.shape[0] * (self.shape[1] if asked else 1))

    def verdict(self, index: int, yes: bool, confidence: float) -> Array:
        """The same for a yes or no to one object."""
        return _verdict(self.shape, index, yes, confidence)

    def endings(self) -> dict[Move, Array]:
        """Each with its expected reward. An answer is right for every object that has that value."""
        found = {}
        for column, name in enumerate(self.properties):
            chances = [dict(thing.chances(name)) for thing in self.objects]
            for value in dict.fromkeys(v for thing in self.objects for v, _ in thing.chances(name)[:1] if v != UNNAMED):
                found[Move("answer", -1, name, value)] = reward = np.full(self.shape, WRONG)
                reward[:, column] += (RIGHT - WRONG) * np.array([own.get(value, 0.0) for own in chances])
            for index in range(len(self.objects)):
                found[Move("dont_know", index, name)] = reward = np.full(self.shape, MISPLACED_IGNORANCE)
                reward[index, column] = HONEST_IGNORANCE
        return found

    def inquiries(self) -> dict[Move, tuple[Array, Array]]:
        """Each with its reward, and for each thing that may then be heard, its chance in each state."""
        return _inquiries(self.shape, self._clarity)


@lru_cache(512)
def _inquiries(shape: tuple[int, int], clarity: float) -> dict[Move, tuple[Array, Array]]:
    objects, properties = shape
    each_state = np.eye(objects * properties).reshape(-1, *shape)
    each_object = np.eye(objects)[:, :, None].repeat(properties, 2)
    found = {
        Move(name): (np.full(shape, -COSTS[name]), _blurred(exact, clarity, len(exact)))
        for name, exact in (("repeat", each_state), ("which", each_object))
    }
    for index in range(objects):
        verdicts = np.stack([_verdict(shape, index, yes, 1 - YES_OR_NO * (1 - clarity)) for yes in (True, False)])
        found[Move("confirm", index)] = -COSTS["confirm"] - WRONG_GUESS * (1 - each_object[index]), verdicts
    return found


def _verdict(shape: tuple[int, int], index: int, yes: bool, confidence: float) -> Array:
    return _blurred(np.outer((np.arange(shape[0]) == index) == yes, np.ones(shape[1])), confidence, 2)


def _blurred(exact: Array, confidence: float, possible: int) -> Array:
    return np.asarray(confidence * exact + (1 - confidence) / possible)


def updated(belief: Array, likelihood: Array) -> Array:
    """Bayes' rule. What the user means does not change while they ask."""
    joint: Array = belief * likelihood
    posterior: Array = joint / joint.sum()
    return posterior
