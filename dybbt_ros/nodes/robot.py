"""A task's `run`: the robot's own actions, services and topics, by type name."""

import threading
from collections.abc import Callable
from typing import Any

from rclpy.clock import Clock, ClockType

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Command, Outcome
from dybbt_ros.nodes.base import TICKS, DialogNode
from dybbt_ros.nodes.calls import Goal, ServiceCall
from dybbt_ros.nodes.fields import FieldError, as_text
from dybbt_ros.nodes.ports import Port, check, message_for

REFUSAL_S = 0.15  # how long a reply waits to learn whether a cancel is refused
FARED = {"": "failed", "lost": "is lost", "unstopped": "goes on"}
STRAYS = "A goal that no command stands for is still running. It is being cancelled."


class RosRobot:
    """Nothing is ever sent twice. Success is claimed only when it is reported; for a topic, if something subscribes."""

    def __init__(
        self, node: DialogNode, domain: Domain, publish: Callable[[Command], None], on_news: Callable[[], None]
    ) -> None:
        """`on_news` is called when `news` may have something."""
        self._node, self._publish, self._on_news = node, publish, on_news
        self._ports: dict[tuple[str, str, str], Port] = {}
        self._calls: list[ServiceCall] = []
        self._news: list[Outcome] = []
        self._halts, self._lock = 0, threading.Condition()
        self.adopt(domain)
        self._timer = node.create_timer(1 / TICKS, self._watch, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def adopt(self, domain: Domain) -> None:
        """Mistakes in a type or its fields are found here, before anyone speaks."""
        runs = {name: task.run for name, task in domain.tasks.items() if task.run}
        for name, run in runs.items():
            check(run, domain.tasks[name].progress)
        new = {(run.kind, run.name, run.type): run for run in runs.values()}
        self._ports = self._ports | {key: Port(self._node, run) for key, run in new.items() if key not in self._ports}
        self._runs = runs

    def start(self, command: Command) -> Outcome | None:
        if not self._node.active or self._node.closing:
            return self._failure(command, "the manager is not active")
        self._publish(command)
        if (run := self._runs.get(command.task)) is None:
            return Outcome(command, True, {})
        port = self._ports[run.kind, run.name, run.type]
        try:
            message = message_for(run, command.facts, self._node.get_clock().now().to_msg())
        except FieldError as error:
            return self._failure(command, str(error))
        if not port.served():
            name = self._node.resolve_topic_name(run.name)
            return self._failure(command, f"nothing is listening on the {run.kind} {name}")
        self._node.problem("robot", "")
        if run.kind == "topic":
            port.client.publish(message)
            return Outcome(command, True, {})
        with self._lock:
            kind = Goal if run.kind == "action" else ServiceCall
            self._calls.append(kind(command, (run, port, message), self._lock, self._report))
            self._send()
        return None

    def cancel(self, command: Command) -> Outcome | None:
        """After `halt` the request has gone out already, and its answer may be here."""
        with self._lock:
            call = next((call for call in self._calls if call.command.key == command.key), None)
            if call and not (self._news_of(command) or (isinstance(call, Goal) and call.stopping)):
                call.stop()
            if isinstance(call, Goal) and call.accepted:
                self._lock.wait_for(lambda: call.acknowledged or call.ended, REFUSAL_S)
            found = self._news_of(command)
            self._news = [outcome for outcome in self._news if outcome not in found]
            return found[-1] if found else None

    def halt(self) -> None:
        """From any thread: cancel every goal now. Until `release`, nothing is sent and there is no news."""
        with self._lock:
            self._halts += 1
            self._news = [outcome for outcome in self._news if outcome.instead != "unstopped"]
            for goal in self._goals():
                goal.stop()

    def release(self, every: bool = False) -> None:
        """The turn loop has caught up with one `halt`, or with all."""
        with self._lock:
            self._halts = 0 if every else max(self._halts - 1, 0)
            self._send()
        self._on_news()

    def news(self) -> Outcome | None:
        """The oldest outcome that has not been taken."""
        with self._lock:
            return self._news.pop(0) if self._news and not self._halts else None

    def has_strays(self) -> bool:
        return bool(self._strays())

    def feedback(self, command: Command) -> dict[str, str]:
        with self._lock:
            found = [goal.port.client.feedback(goal.id) for goal in self._goals() if goal.command.key == command.key]
        return dict(as_text(found[0], roughly=True)) if any(found) else {}

    def awaits(self) -> tuple[bool, bool]:
        """Whether a server has yet to answer a goal, and whether one has yet to answer a cancel."""
        with self._lock:
            goals = self._goals()
            return any(not goal.accepted for goal in goals), any(not goal.acknowledged for goal in goals)

    def close(self) -> None:
        self._node.destroy_timer(self._timer)
        for port in self._ports.values():
            port.close()

    def _goals(self) -> list[Goal]:
        return [call for call in self._calls if isinstance(call, Goal) and call.sent]

    def _news_of(self, command: Command) -> list[Outcome]:
        return [outcome for outcome in self._news if outcome.command.key == command.key]

    def _send(self) -> None:
        for call in self._calls if not self._halts else ():
            if not call.sent:
                call.send()

    def _strays(self) -> list[tuple[Any, bytes]]:
        """Goals of an earlier run of the manager, and lost ones that turned up. Nobody could stop them by voice."""
        with self._lock:
            ours = {goal.id for goal in self._goals()}
            clients = [port.client for (kind, _, _), port in self._ports.items() if kind == "action"]
            return [(client, goal) for client in clients for goal in client.live() - ours if client.served()]

    def _watch(self) -> None:
        """It goes on while the node is not active."""
        with self._lock:
            for call in [call for call in self._calls if call.sent]:
                call.watch()
        for client, goal in (strays := self._strays()):
            client.cancel(goal)
        self._node.problem("strays", STRAYS * bool(strays))

    def _report(self, outcome: Outcome) -> None:
        self._calls = [call for call in self._calls if not call.ended]
        self._news.append(outcome)
        self._lock.notify_all()
        if outcome.reason and outcome.instead != "stopped":
            self._node.problem("robot", f"The task {outcome.command.task} {FARED[outcome.instead]}: {outcome.reason}.")
        self._on_news()

    def _failure(self, command: Command, reason: str) -> Outcome:
        self._node.problem("robot", f"The task {command.task} failed: {reason}.")
        return Outcome(command, False, {}, reason=reason)
