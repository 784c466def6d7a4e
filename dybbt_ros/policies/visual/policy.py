"""One visual question, from the asking to the user's verdict on the answer."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from dybbt_ros.core.acts import CERTAIN, VISION, Act, Heard
from dybbt_ros.core.events import MOST_OBJECTS, Chance, Property, SceneObject
from dybbt_ros.dialog.activation import Fork, Observation, Reply
from dybbt_ros.dialog.conversation import Sight
from dybbt_ros.policies.visual.model import Evidence, Intention, Move, Question
from dybbt_ros.policies.visual.references import fits
from dybbt_ros.policies.visual.solver import best_move

EXPECTED, UNEXPECTED = 0.9, 0.01
ACTIVATIONS = {"asking": 0.9, "answered": 0.7, "satisfied": 0.2, "over": 0.0}
SEEN = 0.3  # a description that fits no object this well is of something absent
HEARD = 0.7  # below this, a description that fits nothing was more likely misheard
SAME_PLACE = 0.03  # of the image: how far a box may move and keep what the user taught about it
MOST_INQUIRIES = 4


class Asking(NamedTuple):
    stage: str = "asking"
    objects: tuple[SceneObject, ...] = ()
    belief: Mapping[Intention, float] = {}
    move: Move = Move("repeat")  # the robot's last
    inquiries: int = 0
    reply: tuple[Act, ...] | None = None  # set when there is nothing to plan


class VisualPolicy:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._taught: list[tuple[tuple[float, ...], Property]] = []
        self._last_meant = ""  # what "it" stands for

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
        if state.stage != "asking":
            return self._hear_verdict(state, observation)
        if not state.objects:
            scene = self._sight()
            described = [thing for thing in scene.objects if thing.properties] if scene else []
            if not described:
                return Asking("over", reply=(Act("blind" if scene is None else "see_nothing", VISION),))
            objects = tuple(map(self._as_taught, described[:MOST_OBJECTS]))
            state = state._replace(objects=objects, belief=_question(objects).uniform())
        return self._hear_question(state, observation)

    def select(self, state: Asking) -> Reply:
        if state.reply is not None:
            return Reply(state.reply, "pomdp", awaits=False)
        move = best_move(_question(state.objects), state.belief)
        confidence = max(state.belief.values())
        if move.name == "answer":
            value, chance = state.objects[move.index].chances(move.property)[0]
            return Reply((Act("inform", VISION, move.property, value),), "pomdp", confidence=confidence * chance)
        acts = {
            "dont_know": Act("dont_know", VISION, move.property),
            "confirm": Act("confirm", VISION, "object", str(move.index + 1)),
            "which": Act("request", VISION, "object"),
            "repeat": Act("repeat", VISION),
        }
        act = acts[move.name] if state.inquiries < MOST_INQUIRIES else acts["dont_know"]
        return Reply((act,), "pomdp", confidence=confidence)

    def act_update(self, state: Asking, action: Reply | Fork) -> Asking:
        if state.reply is not None or isinstance(action, Fork):
            return state
        act, meant = action.acts[0], max(state.belief, key=state.belief.__getitem__)
        if act.intent in ("inform", "dont_know"):
            self._last_meant = str(meant.index + 1)
            return state._replace(stage="answered", move=Move("answer", meant.index, meant.property))
        move = Move("confirm", int(act.value) - 1) if act.value else Move("which" if act.slot else "repeat")
        return state._replace(move=move, inquiries=state.inquiries + 1)

    def activation(self, state: Asking) -> float:
        return ACTIVATIONS[state.stage]

    def _hear_question(self, state: Asking, observation: Observation) -> Asking:
        question, belief = _question(state.objects), state.belief
        for act, confidence in observation:
            if act.intent in ("affirm", "negate") and state.move.name == "confirm":
                verdict = question.hearing.verdict(state.move.index, act.intent == "affirm", min(confidence, CERTAIN))
                belief = question.update(belief, state.move, verdict)
        requests = [heard for heard in observation if heard.act.intent == "request" and heard.confidence]
        if not requests:
            return state._replace(belief=belief)
        asked, evidence = requests[0].act.slot, self._evidence(state.objects, requests)
        if asked == "scene":
            return Asking("over", reply=tuple(Act("inform", VISION, asked, _describe(o)) for o in state.objects))
        if max(evidence.fits) < SEEN and evidence.confidence >= HEARD:
            return Asking("over", reply=(Act("see_absent", VISION),))
        if asked and all(intention.property != asked for intention in belief):
            return Asking("over", reply=(Act("dont_know", VISION, asked),))
        return state._replace(belief=question.update(belief, Move("repeat"), evidence))

    def _evidence(self, objects: tuple[SceneObject, ...], requests: list[Heard]) -> Evidence:
        """The requests of one turn are a recogniser's alternatives."""
        references = [self._last_meant if act.value == "it" else act.value for act, _ in requests]
        confidences = [confidence for _, confidence in requests]
        chances = np.average([fits(objects, reference) for reference in references], axis=0, weights=confidences)
        return Evidence(tuple(chances.tolist()), requests[0].act.slot, min(sum(confidences), CERTAIN))

    def _hear_verdict(self, state: Asking, observation: Observation) -> Asking:
        lessons = [act for act, _ in observation if act.intent == "inform"]
        if state.stage == "answered" and lessons:
            box = state.objects[state.move.index].box
            self._taught += [(box, Property(act.slot, (Chance(act.value, CERTAIN),))) for act in lessons]
            return Asking("over", reply=(Act("thank", VISION),))
        if any(act.intent == "negate" for act, _ in observation):
            return state._replace(reply=(Act("okay"),))
        return state._replace(stage="satisfied", reply=())

    def _as_taught(self, thing: SceneObject) -> SceneObject:
        taught = {
            lesson.name: lesson
            for box, lesson in self._taught
            if len(box) == len(thing.box) > 0 and np.allclose(box, thing.box, atol=SAME_PLACE)
        }
        return thing._replace(properties=tuple(taught.get(seen.name, seen) for seen in thing.properties))


def _question(objects: tuple[SceneObject, ...]) -> Question:
    return Question(objects, list(dict.fromkeys(found.name for thing in objects for found in thing.properties)))


def _describe(thing: SceneObject) -> str:
    """Its colour and kind, leaving out what is in doubt."""
    sure = [value for name in ("colour", "kind") for value, chance in thing.chances(name)[:1] if chance > 0.5]
    return " ".join(sure)
