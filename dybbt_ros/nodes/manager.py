"""The manager node: the turn loop on a worker thread. It alone holds a conversation's state."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from std_msgs.msg import String

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Command, Decision, Hypothesis, Outcome, Scene
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.attention import Admitted
from dybbt_ros.dialog.conversation import TIMEOUT
from dybbt_ros.language.understanding import HALTING
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message, to_message
from dybbt_ros.nodes.ears import Ears, Timing
from dybbt_ros.nodes.remote import OvertakenError, RemoteAdviser, RemoteDecider, RemoteVerifier, Urgency
from dybbt_ros.nodes.robot import RosRobot
from dybbt_ros.policies.dybbt.memory import Memory

MOST_WAITING = 32  # utterances


class ManagerNode(DialogNode):
    name = "manager"
    uses = (
        "domain",
        "data",
        "language",
        "embedding_model",
        "timeout_s",
        "policy_deadline_s",
        "verifier_deadline_s",
        "advice_deadline_s",
        "startup_wait_s",
        "scene_lifetime_s",
        "learn",
        "memory",
        *Ears.uses,
    )
    essential = True

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._decisions = self.create_lifecycle_publisher(msg.Decision, "decision", DEPTH)
        self._activations = self.create_lifecycle_publisher(msg.Activations, "activations", DEPTH)
        self._commands = self.create_lifecycle_publisher(msg.Command, "command", DEPTH)
        self._text_out = self.create_lifecycle_publisher(String, "text_out", DEPTH)
        self._urgency = Urgency()
        self._decider = RemoteDecider(self, self._ids, self._urgency)
        self._verifier = RemoteVerifier(self, self._ids, self._urgency)
        self._adviser = RemoteAdviser(self, self._ids, self._urgency)
        self._robot: RosRobot | None = None
        self._memory: Memory | None = None
        self._scene: tuple[Scene, float] | None = None
        self._last_heard: float | None = None
        self._replied_at = 0.0
        # What is said while the nodes first start waits for its answer.
        self._starting = bool(self.get_parameter("autostart").value)
        self.create_subscription(String, "text_in", lambda text: self._hear([Hypothesis(text.data)], None), DEPTH)
        self._ears = Ears(self, self._hear, lambda: self.worker.submit(self._see_off))

    def load(self) -> None:
        tables = assemble.watch(self.settings)
        domain = tables.domain
        if self._robot:
            self._robot.close()
        self._robot = RosRobot(
            self, domain, self._publish_command, lambda o: self.worker.submit(lambda: self._report(o))
        )
        self._memory = assemble.memory(self.settings)
        parts = self._decider, self._verifier, self._robot, self._sight, assemble.trust(self._memory)
        self._conversation = assemble.conversation(domain, *parts, words=assemble.language(self.settings))
        self._exchange = assemble.exchange(self.settings, tables, self._conversation, self._adviser)
        policy, verifier, deadline = (
            self._decider.peer,
            self._verifier.peer,
            time.monotonic() + self.settings.startup_wait_s,
        )
        while self._starting and time.monotonic() < deadline:
            if policy.ready() and (verifier.ready() or not verifier.present()):
                break
            time.sleep(0.1)

    def listen(self) -> None:
        self.subscribe(msg.Scene, "scene", self._on_scene, 1)
        self._ears.listen()

    def pause(self) -> None:
        """With nobody left to hear "stop", the robot must not go on."""
        self._starting = False
        self._conversation.commands.stop()
        self._urgency.add(-self._urgency.waiting)
        self.worker.submit(self._forget)

    def _forget(self) -> None:
        self._last_heard = None
        self._conversation.commands.running.clear()
        self._conversation.reset()

    def tick(self) -> None:
        self.problem("memory", self._memory.problem if self._memory else "")
        self.problem("tables", self._exchange.watch.problem)
        if self._robot:
            self._robot.expire()
        if self._timed_out() and not self.worker.backlog:
            self.worker.submit(self._close_if_silent)
        elif not self.worker.backlog and self._exchange.watch.stale():
            self.worker.submit(self._exchange.refresh)  # between turns, so that no user waits for it

    def _ids(self) -> dict[str, Any]:
        return {"conversation": self._conversation.id, "turn": self._conversation.turn}

    def _on_scene(self, scene: Any) -> None:
        self._scene = from_message(scene, Scene), time.monotonic()

    def _sight(self) -> Scene | None:
        scene, seen = self._scene or (None, 0.0)
        return scene if time.monotonic() - seen < self.settings.scene_lifetime_s else None

    def _hear(self, hypotheses: Sequence[Hypothesis], timing: Timing | None) -> None:
        """Typed text has no `timing`."""
        if not (self.active or self._starting):
            return
        since, turn, urgent = time.monotonic(), Admitted(hypotheses, timing is None, True), False
        if self.active and (attention := self._ears.attention):
            understander, talking = self._exchange.understander, self._conversation.under_way
            halts = partial(understander.interrupts, intents=HALTING)
            if (admitted := attention.admit(hypotheses, timing, talking, halts) if timing else turn) is None:
                return
            turn = admitted
            urgent = any(understander.interrupts(best.text) for best in turn.hypotheses[:1])
        if turn.interrupts:
            self._ears.hush()
        flooded = self.worker.backlog >= MOST_WAITING and not (urgent and not self._urgency.waiting)
        self.problem("flood", "Utterances are being dropped: they come faster than replies." if flooded else "")
        if not flooded:
            self._urgency.add(urgent)
            self.worker.submit(lambda: self._answer(turn, since, urgent, timing is not None))

    def _answer(self, turn: Admitted, since: float, urgent: bool, spoken: bool) -> None:
        self._urgency.add(-urgent)
        self._close_if_silent()
        if spoken and (not turn.asked or since < self._replied_at):
            self._conversation.unask()
        with suppress(OvertakenError):
            try:
                decision = self._exchange.hear(turn.hypotheses, since, spoken, turn.addressed)
            except InputError as error:
                self.get_logger().warning(str(error))
                decision = self._conversation.respond([Heard(Act("unknown"))], "", since)
            self._publish(decision)
        if any(best.text.strip() for best in turn.hypotheses[:1]):
            self._last_heard = time.monotonic() if self._conversation.turn else None

    def _see_off(self) -> None:
        self._last_heard = None
        if self._conversation.under_way:
            self._publish(self._conversation.respond(TIMEOUT))
        else:
            self._conversation.reset()

    def _timed_out(self) -> bool:
        return self._last_heard is not None and time.monotonic() - self._last_heard > self.settings.timeout_s

    def _close_if_silent(self) -> None:
        conversation = self._conversation
        if conversation.commands.running and self._last_heard and not conversation.tracker.open_tasks():
            self._last_heard = time.monotonic()  # a user who is following the robot has not left
        if self._timed_out():
            self._see_off()

    def _report(self, outcome: Outcome) -> None:
        with suppress(OvertakenError):
            if decision := self._conversation.report(outcome):
                self._last_heard = time.monotonic()
                self._publish(decision)

    def _publish_command(self, command: Command) -> None:
        self._commands.publish(to_message(command))

    def _publish(self, decision: Decision) -> None:
        ids = {"conversation": decision.conversation, "turn": decision.turn}
        self._decisions.publish(to_message(decision))
        if decision.say:
            self._replied_at = time.monotonic()
            self._ears.replying(decision.say)
            self._text_out.publish(String(data=decision.say))
        activations = [to_message(activation) for activation in self._conversation.manager.activations()]
        self._activations.publish(msg.Activations(**ids, activations=activations))
        self._verifier.peer.publisher.publish(to_message(self._conversation.tracker.state(), **ids))
