"""Where the user's words enter the manager. A thread of its own halts the robot, ahead of every gate and queue."""

import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from dybbt_ros.core.events import CommandState, Hypothesis
from dybbt_ros.dialog.attention import Admitted
from dybbt_ros.dialog.exchange import LONGEST_SPEAKER, Event, Exchange
from dybbt_ros.language.context import Context
from dybbt_ros.nodes.base import DialogNode
from dybbt_ros.nodes.ears import Ears, Timing
from dybbt_ros.nodes.remote import Urgency
from dybbt_ros.nodes.robot import RosRobot
from dybbt_ros.nodes.worker import Worker

MOST_WAITING, MOST_UNREAD = 32, 500  # utterances: for their turn, and for the reader
SWITCH_S = 0.0005  # Python's 5 ms would be lost to a busy turn loop at each call into a library


class Parts(NamedTuple):
    exchange: Exchange
    robot: RosRobot
    is_asking: Callable[[], bool]  # whether a program's question waits for anyone's answer


class Intake:
    def __init__(
        self, node: DialogNode, ears: Ears, urgency: Urgency, answer: Callable[[Event, float, bool], None]
    ) -> None:
        """`answer` runs on the node's worker. It gets the time at which the words came, and whether they are urgent."""
        self._node, self._ears, self._urgency, self._answer = node, ears, urgency, answer
        self._thread = Worker(lambda error: node.job_done(error) if error else None)
        self._contexts: dict[str, Context] = {}
        self._parts: Parts | None = None
        self._listening = bool(node.get_parameter("autostart").value)  # what is said at the start waits for its answer
        sys.setswitchinterval(SWITCH_S)

    def open(self, parts: Parts) -> None:
        self._parts, self._listening = parts, True
        self._thread.start()

    def close(self) -> None:
        self._listening = False
        self._thread.clear()

    def follow(self, exchange: Exchange) -> None:
        """Copy what the reader needs of each conversation, as only the turn loop may touch those."""
        self._contexts = {
            name: talk.context() if talk is exchange.conversation else self._contexts.get(name, Context())
            for name, talk in exchange.conversations.items()
        }

    def hear(self, hypotheses: Sequence[Hypothesis], timing: Timing | None, speaker: str) -> None:
        """Typed text has no `timing`. If it is a bare stop, it does not even wait for the words before it."""
        if not self._listening:
            return
        since, parts, swamped = time.monotonic(), self._parts, self._thread.backlog >= MOST_UNREAD
        halted = False
        if parts and parts.exchange.commands.running:
            if halted := swamped or (timing is None and parts.exchange.understander.stops.is_bare(hypotheses[0].text)):
                parts.robot.halt()
            if swamped:
                parts.robot.release()
        if not swamped:
            self._thread.submit(lambda: self._admit(hypotheses, timing, speaker[:LONGEST_SPEAKER], since, halted))

    def _admit(
        self, hypotheses: Sequence[Hypothesis], timing: Timing | None, speaker: str, since: float, halted: bool
    ) -> None:
        assert self._parts
        (exchange, robot, _), context, worker = self._parts, self._context(speaker), self._node.worker
        try:
            turn = self._gate(hypotheses, timing, context) if timing else Admitted(hypotheses, True, True)
            halts = turn and context.situation.moving and exchange.understander.stops.halts(turn.hypotheses, context)
        except Exception:  # a reader that fails leaves doubt
            robot.halt()
            robot.release(every=halted)
            raise
        if turn is None or not self._listening:
            return
        if halts and not halted:
            robot.halt()
        halted, best = halted or bool(halts), [text for text, _ in turn.hypotheses[:1]]
        urgent = halted or (worker.busy and any(exchange.understander.stops.interrupts(t, context) for t in best))
        if halted or turn.interrupts:
            self._ears.hush()
        flooded = worker.backlog >= MOST_WAITING * (2 if urgent else 1)
        self._node.problem("flood", "Utterances are being dropped: they come faster than replies." * flooded)
        if not flooded:
            self._urgency.add(*[speaker] * urgent)
            event = Event("words", speaker, tuple(turn.hypotheses), spoken=timing is not None, halted=halted)
            event = replace(event, addressed=turn.addressed, asked=turn.asked)
            worker.submit(lambda: self._answer(event, since, urgent))
        if halted and flooded:
            robot.release()
        elif halted:
            worker.submit(robot.release)

    def _context(self, speaker: str) -> Context:
        assert self._parts
        context = self._contexts.get(speaker, Context())
        running = frozenset(command.task for command in self._parts.exchange.commands.running)
        return context._replace(situation=context.situation._replace(moving=bool(running)), running=running)

    def _gate(self, hypotheses: Sequence[Hypothesis], timing: Timing, context: Context) -> Admitted | None:
        """What is left of the robot's own voice must not halt it, so over that voice only a likely stop counts."""
        attention = self._ears.attention
        assert self._parts and attention
        stops = self._parts.exchange.understander.stops
        talking = bool(context.situation.said) or self._parts.is_asking()
        echoing = (timing[1] or attention.robot_audible) and not self._node.settings.echo_cancelled
        if self._parts.exchange.commands.having(CommandState.RUNNING):
            attention.still_running()

        def is_a_stop(text: str) -> bool:
            if not echoing and stops.halts([Hypothesis(text)], context):
                return True
            return stops.interrupts(text, context) if talking or context.situation.moving else stops.is_bare(text)

        return attention.admit(hypotheses, timing, talking, is_a_stop)
