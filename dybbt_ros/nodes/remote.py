"""The policy and verifier nodes as the turn loop sees them. Every wait is bounded, and can be cut short."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import dybbt_ros.msg as msg
from dybbt_ros.core.events import Constraint, DialogState
from dybbt_ros.core.pacing import OvertakenError
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message, to_message
from dybbt_ros.nodes.roll import Roll
from dybbt_ros.policies.rules import fallback

MATCHING_S, LOOK_S = 1.0, 0.1  # a node is active before DDS has matched its new subscriptions


class Urgency:
    """The speakers of the urgent utterances that are waiting behind the present turn, which is `serving`'s."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.waiting: list[str] = []
        self.serving = ""

    def add(self, *speakers: str) -> None:
        """With none, it only wakes whoever waits."""
        with self.changed:
            self.waiting += speakers
            self.changed.notify_all()

    def remove(self, speaker: str) -> None:
        with self.changed, suppress(ValueError):
            self.waiting.remove(speaker)


class Peers:
    def __init__(self, node: DialogNode, conversation: Callable[[], Conversation]) -> None:
        self.node, self._conversation, self.urgency = node, conversation, Urgency()
        self.roll = Roll(node, self.urgency.add)
        self.decider, self.verifier, self.adviser = RemoteDecider(self), RemoteVerifier(self), RemoteAdviser(self)

    def ids(self) -> dict[str, Any]:
        return {"conversation": self._conversation().id, "turn": self._conversation().turn}

    def wait_for_both(self) -> None:
        policy, verifier = self.decider.peer, self.verifier.peer
        deadline = time.monotonic() + self.node.settings.startup_wait_s
        while time.monotonic() < deadline and not (policy.ready() and (verifier.ready() or not verifier.present())):
            time.sleep(0.1)


class Peer:
    """Requests on one topic and replies on another. A reply to any but the latest request is dropped."""

    def __init__(self, peers: Peers, name: str, out: Any, back: Any) -> None:
        node, self.name = peers.node, name
        self._node, self._ids, self._urgency, self._roll = node, peers.ids, peers.urgency, peers.roll
        self.publisher = node.create_lifecycle_publisher(*out, DEPTH)
        self._replies = node.create_subscription(*back, self._on_reply, DEPTH)
        self._request: tuple[str, int] = ("", 0)
        self._message: Any = None
        self._listeners = 0
        self.reply: Any = None

    @property
    def down(self) -> bool:
        return self._roll.down(self.name)

    def present(self) -> bool:
        """Whether its process is there, even if still loading."""
        return bool(self._node.count_publishers(self._replies.topic_name))

    def ready(self) -> bool:
        if self.down:
            return False
        listeners = self._node.get_subscriptions_info_by_topic(self.publisher.topic_name)
        return self.publisher.get_subscription_count() > 0 and any(info.node_name == self.name for info in listeners)

    def send(self, build: Callable[..., Any]) -> bool:
        """False if the node is not there to hear it."""
        with self._urgency.changed:
            self._request, self.reply = (self._ids()["conversation"], self._request[1] + 1), None
        deadline = time.monotonic() + MATCHING_S
        while self._roll.up(self.name) and not self.ready() and time.monotonic() < deadline:
            time.sleep(LOOK_S / 10)
        self._message = build(**self._ids(), request=self._request[1]) if self.ready() else None
        self._listeners = 0
        self._publish()
        return self._message is not None

    def wait(self, enough: Callable[[], bool], seconds: float) -> None:
        """Another speaker's urgent words end the wait, but only the same speaker's end the turn."""
        deadline = time.monotonic() + seconds
        with self._urgency.changed:
            while not (self._urgency.waiting or self.down or enough()) and (left := deadline - time.monotonic()) > 0:
                self._urgency.changed.wait(min(left, LOOK_S))
                self._publish()
            if self._urgency.serving in self._urgency.waiting and not enough():
                raise OvertakenError

    def _publish(self) -> None:
        """Again for each new listener: the only one so far may be a killed process that DDS still lists."""
        before, self._listeners = self._listeners, self.publisher.get_subscription_count()
        if self._message is not None and self.reply is None and self._listeners > before:
            self.publisher.publish(self._message)

    def _on_reply(self, reply: Any) -> None:
        with self._urgency.changed:
            if (reply.conversation, reply.request) == self._request:
                self.reply = reply
                self._urgency.changed.notify_all()


class RemoteDecider:
    def __init__(self, peers: Peers) -> None:
        self._node = peers.node
        self.peer = Peer(peers, "policy", (msg.Decide, "decide"), (msg.Proposal, "proposal"))

    def decide(self, view: TaskView) -> Choice:
        peer, deadline = self.peer, self._node.settings.policy_deadline_s
        if sent := peer.send(lambda **ids: msg.Decide(**ids, view=to_message(view))):
            peer.wait(lambda: bool(peer.reply and peer.reply.final), deadline)
        if (reply := peer.reply) is None:
            reason = "the policy node " + ("did not answer in time" if sent and not peer.down else "is not running")
            self._node.problem("policy", f"Rules are deciding, as a fallback: {reason}.")
            return fallback(view, reason)
        self._node.problem("policy", "" if reply.final else f"System 2 missed its {deadline:g} s; System 1 decided.")
        return from_message(reply.choice, Choice)


class RemoteAdviser:
    """Down or late, it leaves a hard sentence to the fast path."""

    def __init__(self, peers: Peers) -> None:
        self._node = peers.node
        self._peer = Peer(peers, "verifier", (msg.Questions, "questions"), (msg.Advice, "advice"))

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

    def __init__(self, peers: Peers) -> None:
        self._node, self._ids, self._worth_waiting = peers.node, peers.ids, False
        self.peer = Peer(peers, "verifier", (msg.DialogState, "state"), (msg.Constraints, "constraints"))

    def ask(self, state: DialogState) -> None:
        self._worth_waiting = self.peer.send(lambda **ids: to_message(state, **ids))

    def tell(self, state: DialogState) -> None:
        """Publish a state that asks for no answer."""
        self.peer.publisher.publish(to_message(state, **self._ids()))

    def answer(self, wait: bool) -> tuple[Constraint, ...] | None:
        peer = self.peer
        if wait and self._worth_waiting:
            self._worth_waiting = False
            peer.wait(lambda: peer.reply is not None, self._node.settings.verifier_deadline_s)
        reply = None if peer.reply and peer.reply.failed else peer.reply
        if wait or peer.reply:
            self._node.problem("verifier", "" if reply else "Nothing is being inferred: the verifier is down or late.")
        if reply:
            return tuple(from_message(found, Constraint) for found in reply.constraints)
        return None if peer.reply or not peer.ready() else ()
