"""Lison's user: they greet, ask about objects, confirm or correct each answer, and leave."""

from random import Random

from dybbt_ros.core.acts import CERTAIN, VISION, Act, Heard
from dybbt_ros.core.events import Chance, Property, Scene, SceneObject
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.policies.visual.model import HONEST_IGNORANCE, MISPLACED_IGNORANCE, RIGHT, WRONG
from dybbt_ros.simulation.channel import SPREAD

VALUES = {"colour": ("red", "green", "blue", "yellow"), "shape": ("round", "square", "cylindrical")}
OBJECTS, QUESTIONS, PATIENCE = 3, 4, 6  # patience is in turns, for one question
UNSURE = 0.2  # the share of properties that the camera cannot make out
DETECTED = 0.4  # an utterance with less confidence than this is not noticed at all
TURN = -1.0


class Onlooker:
    def __init__(self, noise: float, seed: str) -> None:
        """One seed gives the same table and questions at every noise, and to every controller."""
        self._noise, rng, self._rng = noise, Random(seed), Random(f"{seed} noise")
        chances = [{name: _perception(values, rng) for name, values in VALUES.items()} for _ in range(OBJECTS)]
        self.scene = Scene(
            tuple(SceneObject((), tuple(map(Property, c, c.values())), n + 1) for n, c in enumerate(chances))
        )
        self._truth = [{name: rng.choices(*zip(*c, strict=True))[0] for name, c in each.items()} for each in chances]
        self._questions = rng.sample([(n, name) for n in range(OBJECTS) for name in VALUES], QUESTIONS)

    def visit(self, conversation: Conversation) -> float:
        """The return: the POMDP's own reward for each ending, and a cost for each turn."""
        self._say(conversation, Act("greet"))
        total = sum(self._ask(conversation, *question) for question in self._questions)
        self._say(conversation, Act("bye"))
        return total + 2 * TURN

    def _ask(self, conversation: Conversation, index: int, name: str) -> float:
        question = saying = Act("request", VISION, name, str(index + 1))
        for turns in range(1, PATIENCE + 1):
            reply, truth = self._say(conversation, saying), self._truth[index][name]
            if reply.intent in ("inform", "dont_know"):
                right = reply[2:] == (name, truth)
                self._say(conversation, Act("affirm") if right else Act("inform", VISION, name, truth))
                ignorance = HONEST_IGNORANCE if reply.slot == name else MISPLACED_IGNORANCE
                return (turns + 1) * TURN + (ignorance if reply.intent == "dont_know" else RIGHT if right else WRONG)
            saying = question
            if reply.intent == "confirm":
                saying = Act("affirm" if reply.value == question.value else "negate")
        return PATIENCE * TURN + MISPLACED_IGNORANCE

    def _say(self, conversation: Conversation, act: Act) -> Act:
        """The robot's reply about the scene, if it has one."""
        rng, confidence = self._rng, CERTAIN
        if self._noise:
            confidence = min(rng.betavariate(SPREAD * (1 - self._noise), SPREAD * self._noise), CERTAIN)
            act = _misheard(act, rng) if rng.random() > confidence else act
        acts = conversation.respond([Heard(act, confidence)]).acts if confidence >= DETECTED else ()
        return next((act for act in acts if act.task == VISION), Act(""))


def _perception(values: tuple[str, ...], rng: Random) -> tuple[Chance, ...]:
    best = rng.uniform(0.35, 0.6) if rng.random() < UNSURE else rng.uniform(0.9, 1.0)
    first, *others = rng.sample(values, len(values))
    return Chance(first, best), *(Chance(value, (1 - best) / len(others)) for value in others)


def _misheard(act: Act, rng: Random) -> Act:
    if act.intent == "request":
        others = [Act("request", VISION, name, str(n + 1)) for n in range(OBJECTS) for name in VALUES]
        return rng.choice([other for other in others if other != act])
    if act.intent == "inform":
        return act._replace(value=rng.choice([value for value in VALUES[act.slot] if value != act.value]))
    return Act({"affirm": "negate", "negate": "affirm"}.get(act.intent, "unknown"))
