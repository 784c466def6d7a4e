"""One visual question, from the asking to the user's verdict on the answer."""

from typing import NamedTuple

import numpy as np

from dybbt_ros.core.acts import CERTAIN, VISION, Act, Heard
from dybbt_ros.core.events import MOST_OBJECTS, SceneObject
from dybbt_ros.core.protocols import Sight
from dybbt_ros.core.scenes import fits
from dybbt_ros.dialog.activation import Fork, Observation, Reply
from dybbt_ros.policies.visual.lessons import Lessons, is_same
from dybbt_ros.policies.visual.model import CLEAREST, Array, Move, Question, updated
from dybbt_ros.policies.visual.solver import Solver, best_move
from dybbt_ros.policies.visual.survey import SURVEYS, prevailing, survey

EXPECTED, UNEXPECTED = 0.9, 0.01
ACTIVATIONS = {"asking": 0.9, "answered": 0.7, "satisfied": 0.2, "over": 0.0}
SEEN = 0.3  # a description that fits no object this well is of something absent
HEARD = 0.7  # below this, a description that fits nothing was more likely misheard
MOST_INQUIRIES = 4
FORGETTING = 0.3  # the weight of the last utterance in how well this user is heard
NEWCOMER = 0.02  # the chance of meaning an object that was not there when the question began


class Asking(NamedTuple):
    stage: str = "asking"
    objects: tuple[SceneObject, ...] = ()
    belief: Array = np.zeros((0, 0))
    move: Move = Move("repeat")  # the robot's last
    inquiries: int = 0
    reply: tuple[Act, ...] | None = None  # set when there is nothing to plan


def _over(intent: str, slot: str = "") -> Asking:
    return Asking("over", reply=(Act(intent, VISION, slot),))


class VisualPolicy:
    def __init__(self, sight: Sight, lessons: Lessons, solver: Solver = best_move) -> None:
        """`sight` already holds what has been taught."""
        self._sight, self._lessons, self._solver = sight, lessons, solver
        self._last_meant: SceneObject | None = None  # what "it" stands for
        self._clarity = CLEAREST
        lessons.new_conversation()

    def start(self, subject: str) -> Asking:
        return Asking()

    def likelihood(self, state: Asking, observation: Observation) -> float:
        visual = {act.intent for act, _ in observation if act.task == VISION}
        general = {act.intent for act, _ in observation if not act.task}
        if any(act.task not in ("", VISION) for act, _ in observation) or general & {"bye", "timeout"}:
            return 0.0
        expected = {
            "asking": visual or general & {"affirm", "negate", "cancel", "unknown", "silence"},
            "answered": "request" not in visual and (visual or general & {"affirm", "negate", "thank", "silence"}),
        }
        return EXPECTED if expected.get(state.stage) else UNEXPECTED

    def obs_update(self, state: Asking, observation: Observation) -> Asking:
        intents = {act.intent for act, _ in observation}
        if intents & {"preempted", "cancel", "silence"}:
            return Asking("over", reply=(Act("okay"),) if "cancel" in intents else ())
        self._clarity += FORGETTING * (min(sum(c for _, c in observation), 1) - self._clarity)
        if state.stage != "asking":
            return self._hear_verdict(state, observation)
        if (scene := self._sight()) is None:
            return _over("blind")
        if not (objects := tuple(thing for thing in scene.objects if thing.properties)[:MOST_OBJECTS]):
            return _over("see_nothing")
        state = self._hear_confirmation(state, observation)
        belief = _carried_over(state, objects)
        if belief is None:
            return _over("see_gone")
        return self._hear_question(state._replace(objects=objects, belief=belief), observation)

    def select(self, state: Asking) -> Reply:
        if state.reply is not None:
            return Reply(state.reply, "pomdp", awaits=False)
        question = Question(state.objects, self._clarity)
        move, confidence = (
            self._solver(question, state.belief, MOST_INQUIRIES - state.inquiries),
            float(state.belief.max()),
        )
        if move.name == "answer":
            chances = [dict(thing.chances(move.property)).get(move.value, 0.0) for thing in state.objects]
            confidence = float(state.belief[:, question.properties.index(move.property)] @ chances)
        acts = {
            "answer": Act("inform", VISION, move.property, move.value),
            "dont_know": Act("dont_know", VISION, move.property),
            "confirm": Act("confirm", VISION, "object", str(move.thing + 1)),
            "which": Act("request", VISION, "object"),
            "repeat": Act("repeat", VISION),
        }
        return Reply((acts[move.name],), "pomdp", confidence=confidence)

    def act_update(self, state: Asking, action: Reply | Fork) -> Asking:
        if state.reply is not None or isinstance(action, Fork):
            return state
        act, meant = action.acts[0], int(state.belief.sum(1).argmax())
        if act.intent in ("inform", "dont_know"):
            self._last_meant = state.objects[meant]
            return state._replace(stage="answered", move=Move("answer", meant))
        move = Move("confirm", int(act.value) - 1) if act.value else Move("which" if act.slot else "repeat")
        return state._replace(move=move, inquiries=state.inquiries + 1)

    def activation(self, state: Asking) -> float:
        return ACTIVATIONS[state.stage]

    def _hear_confirmation(self, state: Asking, observation: Observation) -> Asking:
        for act, confidence in observation:
            if act.intent in ("affirm", "negate") and state.move.name == "confirm":
                verdict = Question(state.objects).verdict(
                    state.move.thing, act.intent == "affirm", min(confidence, CERTAIN)
                )
                state = state._replace(belief=updated(state.belief, verdict))
        return state

    def _hear_question(self, state: Asking, observation: Observation) -> Asking:
        """The requests of one turn are a recogniser's alternatives."""
        requests = [heard for heard in observation if heard.act.intent == "request" and heard.confidence]
        if not requests:
            return state
        question, asked = Question(state.objects), requests[0].act.slot
        chances, confidence = self._fits(state.objects, requests), min(sum(c for _, c in requests), CERTAIN)
        reference = self._reference(state.objects, requests[0].act.value)
        if confidence >= HEARD and len(requests) == 1 and (overall := prevailing(state.objects, asked, reference)):
            return Asking("over", reply=overall)
        if asked in SURVEYS:
            self._last_meant = state.objects[int(chances.argmax())] if reference and chances.max() > SEEN else None
            return Asking("over", reply=survey(state.objects, asked, reference))
        if chances.max() < SEEN and confidence >= HEARD:
            return _over("see_absent")
        if asked and asked not in question.properties:
            return _over("dont_know", asked)
        return state._replace(belief=updated(state.belief, question.heard(chances.tolist(), asked, confidence)))

    def _fits(self, objects: tuple[SceneObject, ...], requests: list[Heard]) -> Array:
        each = [fits(objects, self._reference(objects, act.value)) for act, _ in requests]
        mean: Array = np.average(each, axis=0, weights=[confidence for _, confidence in requests])
        return mean

    def _reference(self, objects: tuple[SceneObject, ...], said: str) -> str:
        """ "It" is the object last spoken of, wherever that is now. Once it has gone, it is a rank that none has."""
        if said != "it" or (meant := self._last_meant) is None:
            return said * (said != "it")
        return str(next((n for n, thing in enumerate(objects) if is_same(thing, meant)), len(objects)) + 1)

    def _hear_verdict(self, state: Asking, observation: Observation) -> Asking:
        told = [act for act, _ in observation if act.intent == "inform"]
        lessons = [act for act, confidence in observation if act.intent == "inform" and confidence >= HEARD]
        if state.stage == "answered" and lessons:
            for act in lessons:
                self._lessons.teach(state.objects[state.move.thing], act.slot, act.value)
            return _over("thank")
        if told and state.stage == "answered":
            return state._replace(reply=(Act("say_again", VISION, told[0].slot),))
        if any(act.intent == "negate" for act, _ in observation):
            return state._replace(reply=(Act("okay"),))
        return state._replace(stage="satisfied", reply=())


def _carried_over(state: Asking, objects: tuple[SceneObject, ...]) -> Array | None:
    """The belief about the objects that are there now. None if the one that was most likely meant has gone."""
    question = Question(objects)
    if not state.objects or Question(state.objects).properties != question.properties:
        return question.uniform()
    rows = [
        next(
            (row for row, old in zip(state.belief, state.objects, strict=True) if old == new or is_same(old, new)), None
        )
        for new in objects
    ]
    if sum(row.sum() for row in rows if row is not None) < SEEN:
        return None
    belief = np.array([NEWCOMER * state.belief.sum(0) if row is None else row for row in rows])
    return updated(belief, np.ones(1))
