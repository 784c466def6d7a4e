"""The POMDP of one visual question, modelled with pomdp-py.

The hidden state is what the user means: an object and a property. What that property truly is, is hidden too;
no action reveals it, so the scene's distribution over it enters through the expected reward of an answer.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pomdp_py

from dybbt_ros.core.events import SceneObject

RIGHT, WRONG, HONEST_IGNORANCE, MISPLACED_IGNORANCE = 10.0, -20.0, 3.0, -12.0
COSTS = {"repeat": 1.5, "which": 1.0, "confirm": 0.6}
WRONG_GUESS = 0.8  # on top, for asking about an object that was not meant
EXPECTED_CONFIDENCE = {"repeat": 0.95, "which": 0.95, "confirm": 0.99}  # a yes or no is easier to hear


@dataclass(frozen=True)
class Intention(pomdp_py.State):
    index: int
    property: str


@dataclass(frozen=True)
class Move(pomdp_py.Action):
    """repeat, which or confirm(index) gather evidence; answer or dont_know(index, property) end the question."""

    name: str
    index: int = -1
    property: str = ""


@dataclass(frozen=True)
class Evidence(pomdp_py.Observation):
    """What was heard: how well it fits each object, the property if one was named, and how sure the hearing is."""

    fits: tuple[float, ...]
    property: str
    confidence: float


class SameIntention(pomdp_py.TransitionModel):
    def probability(self, next_state: Intention, state: Intention, action: Move) -> float:
        return float(next_state == state)


class Hearing(pomdp_py.ObservationModel):
    """With its confidence an utterance is true to the intention; otherwise it is any of the possible ones."""

    def __init__(self, objects: int, properties: Sequence[str]) -> None:
        self._objects, self._properties = objects, properties

    def probability(self, observation: Evidence, next_state: Intention, action: Move) -> float:
        fit = observation.fits[next_state.index] * (observation.property in ("", next_state.property))
        answers = self._objects * (len(self._properties) if observation.property else 1)
        possible = 2 if action.name == "confirm" else answers
        return observation.confidence * fit + (1 - observation.confidence) / possible

    def possible_observations(self, action: Move) -> Iterator[Evidence]:
        confidence = EXPECTED_CONFIDENCE[action.name]
        if action.name == "confirm":
            yield from (self.verdict(action.index, yes, confidence) for yes in (True, False))
            return
        for index in range(self._objects):
            fits = self.verdict(index, True, confidence).fits
            yield from (Evidence(fits, p, confidence) for p in (self._properties if action.name == "repeat" else [""]))

    def verdict(self, index: int, yes: bool, confidence: float) -> Evidence:
        """A yes or no to one object."""
        return Evidence(tuple(float((n == index) == yes) for n in range(self._objects)), "", confidence)


class Helpfulness(pomdp_py.RewardModel):
    def __init__(self, objects: Sequence[SceneObject]) -> None:
        self._objects = objects

    def sample(self, state: Intention, action: Move, next_state: Intention) -> float:
        if action.name in COSTS:
            return -COSTS[action.name] - WRONG_GUESS * (action.name == "confirm" and action.index != state.index)
        meant = state == Intention(action.index, action.property)
        if action.name == "dont_know":
            return HONEST_IGNORANCE if meant else MISPLACED_IGNORANCE
        true = next((p for _, p in self._objects[action.index].chances(action.property)), 0.0) if meant else 0.0
        return true * RIGHT + (1 - true) * WRONG


class Question:
    """The model for one scene."""

    def __init__(self, objects: Sequence[SceneObject], properties: Sequence[str]) -> None:
        self.states = [Intention(index, name) for index in range(len(objects)) for name in properties]
        self.inquiries = [Move("repeat"), Move("which"), *(Move("confirm", n) for n in range(len(objects)))]
        self.endings = [Move(name, s.index, s.property) for name in ("answer", "dont_know") for s in self.states]
        self.hearing, self.reward = Hearing(len(objects), properties), Helpfulness(objects)

    def uniform(self) -> Mapping[Intention, float]:
        return dict.fromkeys(self.states, 1 / len(self.states))

    def update(self, belief: Mapping[Intention, float], move: Move, heard: Evidence) -> Mapping[Intention, float]:
        histogram = pomdp_py.Histogram(dict(belief))
        updated = pomdp_py.update_histogram_belief(
            histogram, move, heard, self.hearing, SameIntention(), static_transition=True
        )
        return dict(updated.get_histogram())
