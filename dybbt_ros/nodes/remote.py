"""The policy and verifier nodes as the turn loop sees them. Every wait is bounded, and can be cut short."""

import threading
from collections.abc import Callable, Sequence
from typing import Any

import dybbt_ros.msg as msg
from dybbt_ros.core.events import Constraint, DialogState
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message, to_message
from dybbt_ros.policies.rules import fallback

Ids = Callable[[], dict[str, Any]]  # the conversation and turn


class OvertakenError(Exception):
    """The user has said something that must not wait for this turn."""


class Urgency:
    """How many urgent utterances are waiting behind the present turn."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.waiting = 0

    def add(self, count: int) -> None:
        with self.changed:
            self.waiting = max(self.waiting + count, 0)
            self.changed.notify_all()


class Peer:
    """Requests on one topic and replies on another. A reply to any but the latest request is dropped."""

    def __init__(self, node: DialogNode, ids: Ids, urgency: Urgency, name: str, out: Any, back: Any) -> None:
        self._node, self._ids, self._urgency, self.name = node, ids, urgency, name
        self.publisher = node.create_lifecycle_publisher(*out, DEPTH)
        self._replies = node.create_subscription(*back, self._on_reply, DEPTH)
        self._request: tuple[str, int] = ("", 0)
        self.reply: Any = None

    def present(self) -> bool:
        """Whether its process is there, even if still loading."""
        return bool(self._node.count_publishers(self._replies.topic_name))

    def ready(self) -> bool:
        listeners = self._node.get_subscriptions_info_by_topic(self.publisher.topic_name)
        return self.publisher.get_subscription_count() > 0 and any(info.node_name == self.name for info in listeners)

    def send(self, build: Callable[..., Any]) -> bool:
        """False if the node is not there to hear it."""
        with self._urgency.changed:
            self._request, self.reply = (self._ids()["conversation"], self._request[1] + 1), None
        if ready := self.ready():
            self.publisher.publish(build(**self._ids(), request=self._request[1]))
        return ready

    def wait(self, enough: Callable[[], bool], seconds: float) -> None:
        with self._urgency.changed:
            self._urgency.changed.wait_for(lambda: self._urgency.waiting or enough(), seconds)
            if self._urgency.waiting and not enough():
                raise OvertakenError

    def _on_reply(self, reply: Any) -> None:
        with self._urgency.changed:
            if (reply.conversation, reply.request) == self._request:
                self.reply = reply
                self._urgency.changed.notify_all()


class RemoteDecider:
    def __init__(self, node: DialogNode, ids: Ids, urgency: Urgency) -> None:
        self._node = node
        self.peer = Peer(node, ids, urgency, "policy", (msg.Decide, "decide"), (msg.Proposal, "proposal"))

    def decide(self, view: TaskView) -> Choice:
        peer, deadline = self.peer, self._node.settings.policy_deadline_s
        if sent := peer.send(lambda **ids: msg.Decide(**ids, view=to_message(view))):
            peer.wait(lambda: bool(peer.reply and peer.reply.final), deadline)
        if (reply := peer.reply) is None:
            reason = f"the policy node did not answer in {deadline:g} s" if sent else "the policy node is not running"
            self._node.problem("policy", f"Rules are deciding, as a fallback: {reason}.")
            return fallback(view, reason)
        self._node.problem("policy", "" if reply.final else f"System 2 missed its {deadline:g} s; System 1 decided.")
        return from_message(reply.choice, Choice)


class RemoteAdviser:
    """Down or late, it leaves a hard sentence to the fast path."""

    def __init__(self, node: DialogNode, ids: Ids, urgency: Urgency) -> None:
        self._node = node
        self._peer = Peer(node, ids, urgency, "verifier", (msg.Questions, "questions"), (msg.Advice, "advice"))

    def agreement(self, questions: Sequence[str]) -> list[float]:
        peer = self._peer
        if peer.send(lambda **ids: msg.Questions(**ids, questions=list(questions))):
            peer.wait(lambda: peer.reply is not None, self._node.settings.advice_deadline_s)
        odds = list(peer.reply.odds) if peer.reply else []
        answered = len(odds) == len(questions)
        self._node.problem("advice", "" if answered else "Hard sentences get no model: the verifier is down or late.")
        return odds if answered else []


class RemoteVerifier:
    """Down or late, it accepts nothing."""

    def __init__(self, node: DialogNode, ids: Ids, urgency: Urgency) -> None:
        self._node, self._worth_waiting = node, False
        self.peer = Peer(node, ids, urgency, "verifier", (msg.DialogState, "state"), (msg.Constraints, "constraints"))

    def ask(self, state: DialogState) -> None:
        self._worth_waiting = self.peer.send(lambda **ids: to_message(state, **ids))

    def answer(self, wait: bool) -> tuple[Constraint, ...]:
        peer = self.peer
        if wait and self._worth_waiting:
            self._worth_waiting = False
            peer.wait(lambda: peer.reply is not None, self._node.settings.verifier_deadline_s)
        reply = peer.reply
        if wait or reply:
            self._node.problem("verifier", "" if reply else "Nothing is being inferred: the verifier is down or late.")
        return tuple(from_message(found, Constraint) for found in reply.constraints) if reply else ()
