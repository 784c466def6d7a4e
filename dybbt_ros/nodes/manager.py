"""The manager node: the turn loop on a worker thread. It alone holds the conversations' state."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from std_msgs.msg import String

import dybbt_ros.msg as msg
from dybbt_ros import assemble, backends
from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Hypothesis, Scene
from dybbt_ros.core.pacing import OvertakenError
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.exchange import Event
from dybbt_ros.dialog.presence import Presence
from dybbt_ros.nodes.asking import AskServer
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message
from dybbt_ros.nodes.ears import Ears, Timing
from dybbt_ros.nodes.intake import Intake, Parts
from dybbt_ros.nodes.mouth import Mouth
from dybbt_ros.nodes.remote import Peers
from dybbt_ros.nodes.robot import RosRobot
from dybbt_ros.policies.dybbt.memory import Memory

ACCEPTANCE_S, CANCEL_S = 8.0, 1.0  # how long an exit waits for a server to answer a goal, and a cancel


class ManagerNode(DialogNode):
    name = "manager"
    uses = (
        *("domain", "data", "language", "embedding_model", "reader", "learn", "memory", "trace"),
        *("timeout_s", "filler_s", "progress_s", "scene_lifetime_s"),
        *("policy_deadline_s", "verifier_deadline_s", "advice_deadline_s", "startup_wait_s"),
        *Ears.uses,
    )
    essential = True

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._peers = Peers(self, lambda: self._exchange.conversation)
        self._robot: RosRobot | None = None
        self._memory: Memory | None = None
        self._scene: tuple[Scene, float, float] | None = None  # with when it came, by both clocks
        self._starting = bool(self.get_parameter("autostart").value)
        self.create_subscription(String, "text_in", lambda text: self._hear([Hypothesis(text.data)], None, ""), DEPTH)
        self._ears = Ears(self, self._hear, lambda: self.worker.submit(self._see_all_off), self._peers.roll)
        self._mouth = Mouth(self, self._ears)
        self._intake = Intake(self, self._ears, self._peers.urgency, self._answer)
        self._asking = AskServer(self, self._handle, lambda: self._exchange.errand)

    def load(self) -> None:
        settings, peers, watch = self.settings, self._peers, assemble.watch(self.settings)
        if self._robot:
            self._robot.close()
        self._robot = RosRobot(self, watch.domain, self._mouth.command, lambda: self.worker.submit(self._report))
        self._memory = backends.memory(settings)
        trust = assemble.trust(self._memory)
        parts = peers.decider, peers.verifier, self._robot, self._sight, trust
        conversation = assemble.conversation(watch.domain, *parts, words=assemble.language(settings))
        self._exchange = assemble.exchange(settings, watch, conversation, peers.adviser)
        self._exchange.commands.publish = self._mouth.status
        watch.checks.append(self._robot.adopt)
        self._tracer = assemble.tracer(settings, self._exchange)
        self._presence = Presence(settings.timeout_s, time.monotonic, self._robot_time)
        if self._starting:
            peers.wait_for_both()

    def listen(self) -> None:
        self.subscribe(msg.Scene, "scene", self._on_scene, 1)
        self._ears.listen()
        self._mouth.open()
        assert self._robot
        self._intake.open(Parts(self._exchange, self._robot, lambda: bool(self._asking.waiting)))

    def pause(self) -> None:
        """With nobody left to hear "stop", the robot must not go on."""
        assert self._robot
        self._starting = False
        self._intake.close()
        self._robot.halt()
        self._peers.urgency.waiting.clear()
        self._asking.abandon()
        self.worker.submit(self._forget)

    def may_exit(self, waited_s: float) -> bool:
        """A goal can be cancelled only once it is accepted."""
        goal, cancel = self._robot.awaits() if self._robot else (False, False)
        return waited_s > (ACCEPTANCE_S if goal else CANCEL_S if cancel else 0.0)

    def _forget(self) -> None:
        assert self._robot
        for speaker in list(self._exchange.conversations):
            self._handle(Event("shut_down", speaker))
        self._robot.release(every=True)

    def missing(self) -> list[str]:
        return self._peers.roll.missing()

    def tick(self) -> None:
        exchange, busy = self._exchange, bool(self._exchange.commands.records)
        self._peers.roll.tick()
        self._asking.tick()
        self.problem("memory", self._memory.problem if self._memory else "")
        self.problem("trace", self._tracer.problem if self._tracer else "")
        self.problem("tables", exchange.watch.problem)
        if self.worker.backlog:
            return
        if self._presence.gone():
            self.worker.submit(self._close_silent)
        elif exchange.watch.stale(tables_only=busy):
            self.worker.submit(exchange.refresh)  # between turns, so that no user waits for it
        elif busy and self._mouth.progress_due():
            self.worker.submit(lambda: self._handle(Event("progress")))

    def _robot_time(self) -> float:
        return float(self.get_clock().now().nanoseconds / 1e9)

    def _on_scene(self, scene: Any) -> None:
        self._scene = from_message(scene, Scene), time.monotonic(), self._robot_time()

    def _sight(self) -> Scene | None:
        """A scene from before a jump of simulated time is of another world."""
        scene, seen, then = self._scene or (None, 0.0, 0.0)
        ages = time.monotonic() - seen, self._robot_time() - then
        return scene if all(0 <= age < self.settings.scene_lifetime_s for age in ages) else None

    def _hear(self, hypotheses: Sequence[Hypothesis], timing: Timing | None, speaker: str) -> None:
        self._intake.hear(hypotheses, timing, speaker)

    def _answer(self, event: Event, since: float, urgent: bool) -> None:
        if urgent:
            self._peers.urgency.remove(event.speaker)
        self._close_silent()
        event = replace(event, asked=not event.spoken or (event.asked and since >= self._mouth.replied_at))
        conversation = self._exchange.conversations.get(event.speaker)
        with self._mouth.filling(since, event.addressed or bool(conversation and conversation.under_way)):
            try:
                self._handle(event, since)
            except InputError as error:
                self.get_logger().warning(str(error))
                self._handle(Event("acts", event.speaker, heard=(Heard(Act("unknown")),)), since)

    def _report(self) -> None:
        while self._robot and (outcome := self._robot.news()):
            self._handle(Event("outcome", outcome=outcome))

    def _handle(self, event: Event, since: float | None = None) -> None:
        decision, self._peers.urgency.serving = None, event.speaker
        with suppress(OvertakenError):
            decision = self._exchange.handle(event, since)
        conversation, speaker = self._exchange.conversation, decision.speaker if decision else event.speaker
        self._intake.follow(self._exchange)
        if decision:
            self._mouth.decision(decision, conversation)
            self._peers.verifier.tell(conversation.tracker.state())
        said_something = any(best.text.strip() for best in event.hypotheses[:1])
        if not conversation.turn:
            self._presence.forget(speaker)
        elif said_something or (decision and event.kind != "words") or speaker not in self._presence:
            self._presence.heard(speaker)
        self._asking.settle()

    def _see_all_off(self) -> None:
        for speaker in list(self._exchange.conversations):
            self._handle(Event("leave", speaker))

    def _close_silent(self) -> None:
        under_way = [record.command for record in self._exchange.commands.records if not record.resumable]
        for speaker in self._presence.gone():
            talk = self._exchange.conversations.get(speaker)
            theirs = talk and any(c.conversation == talk.id for c in under_way)
            if talk and theirs and not (talk.tracker.open_tasks() or talk.dispatch.question):
                self._presence.heard(speaker)  # a user who is following the robot has not left
            else:
                self._handle(Event("leave", speaker))
