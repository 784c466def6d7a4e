"""Finite-state controllers, and the top policy of Lison's Figure 4."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from dybbt_ros.core.acts import GENERAL_INTENTS, VISION, Act
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.activation import Fork, Observation, Reply

MATCH, MISMATCH = 0.9, 0.05
DELTA = 0.5  # the activation of a final node that still has edges
TASK = "task"


class Node(NamedTuple):
    """A node says `acts` or forks a policy. Its edges are tried in order."""

    edges: Mapping[str, str]
    acts: tuple[Act, ...] = ()
    fork: str = ""
    final: bool = False


class At(NamedTuple):
    node: str
    subject: str = ""


def event(act: Act) -> str:
    """The edge label that an act matches."""
    if act.task == VISION:
        return "visual_question" if act.intent == "request" else "unknown"
    return "task" if act.task else act.intent


def _says(act: Act, words: str) -> bool:
    """Whether a `words` act has them. An edge labelled `*` takes any words."""
    said = " ".join(re.findall(r"[\w']+", fold(act.value)))
    return bool(said) and words not in GENERAL_INTENTS and (words == "*" or f" {fold(words)} " in f" {said} ")


class FiniteState:
    def __init__(self, nodes: Mapping[str, Node], first: str, waits: bool = False) -> None:
        """One that `waits` keeps the floor in every node that has edges."""
        self._nodes, self._first, self._waits = nodes, first, waits

    def start(self, subject: str) -> At:
        return At(self._first, subject)

    def likelihood(self, state: At, observation: Observation) -> float:
        return MATCH if self._follow(state, observation) else MISMATCH

    def obs_update(self, state: At, observation: Observation) -> At:
        return self._follow(state, observation) or state

    def select(self, state: At) -> Reply | Fork:
        node = self._nodes[state.node]
        return (
            Fork(node.fork, state.subject)
            if node.fork
            else Reply(node.acts, "finite_state", awaits=node.final != self._waits)
        )

    def act_update(self, state: At, action: Reply | Fork) -> At:
        return state

    def activation(self, state: At) -> float:
        node = self._nodes[state.node]
        return 1.0 if not node.final else DELTA if node.edges else 0.0

    def _follow(self, state: At, observation: Observation) -> At | None:
        events = [(event(act), act) for act, _ in observation]
        for label, target in self._nodes[state.node].edges.items():
            for name, act in events:
                if name == label or (name == "words" and _says(act, label)):
                    return At(target, act.task if label == "task" else "")
        return None


@cache
def top_policy() -> FiniteState:
    """Greets, closes, times out, and forks a policy for each new intention."""
    intentions = {"bye": "close", "timeout": "close", "visual_question": "look", "task": "serve"}
    small_talk = {"greet": "greet", "thank": "welcome", "remark": "note", "unknown": "decline", "cancel": "leave"}
    edges = intentions | small_talk | {"negate": "leave", "affirm": "offer", "skip": "leave", "silence": "wait"}
    says = {
        "wait": (),
        "greet": ("greet", "reqmore"),
        "welcome": ("welcome",),
        "note": ("noted", "reqmore"),
        "decline": ("sorry", "help"),
        "leave": ("okay",),
        "offer": ("reqmore",),
    }
    nodes = {name: Node(edges, tuple(map(Act, intents))) for name, intents in says.items()}
    nodes["look"], nodes["serve"] = Node(edges, fork="visual"), Node(edges, fork=TASK)
    nodes["close"] = Node({}, (Act("bye"),), final=True)
    return FiniteState(nodes, "wait")
