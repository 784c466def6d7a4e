"""A task's `run`: the robot's own actions, services and topics, by type name."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from action_msgs.msg import GoalStatus

from dybbt_ros.core.domain import Domain, Run
from dybbt_ros.core.events import Command, Outcome
from dybbt_ros.nodes.base import DialogNode
from dybbt_ros.nodes.fields import FieldError, as_text
from dybbt_ros.nodes.ports import Port, check, message_for

STOPPING_S = 3.0  # the longest that a new goal waits for a cancelled one to end


@dataclass(eq=False)
class _Call:
    command: Command
    run: Run
    port: Port
    message: Any  # None once it has been sent
    deadline: float
    goal: Any = None  # an action's goal handle, once it is accepted
    feedback: Any = None


class RosRobot:
    """Nothing is ever sent twice. Success is claimed only when it is reported; for a topic, if something subscribes."""

    def __init__(
        self, node: DialogNode, domain: Domain, publish: Callable[[Command], None], report: Callable[[Outcome], None]
    ) -> None:
        self._node, self._publish, self._report = node, publish, report
        self._ports: dict[tuple[str, str, str], Port] = {}
        self._calls: list[_Call] = []
        self._stopping: list[_Call] = []
        self._lock = threading.RLock()
        self.adopt(domain)

    def adopt(self, domain: Domain) -> None:
        """Mistakes in a type or its fields are found here, before anyone speaks."""
        runs = {name: task.run for name, task in domain.tasks.items() if task.run}
        for name, run in runs.items():
            check(run, domain.tasks[name].progress)
        with self._lock:
            self._runs = runs
            for run in runs.values():
                if (run.kind, run.name, run.type) not in self._ports:
                    self._ports[run.kind, run.name, run.type] = Port(self._node, run)

    def start(self, command: Command) -> Outcome | None:
        if not self._node.active:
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
            self._calls.append(_Call(command, run, port, message, time.monotonic() + run.timeout_s))
            self._send()
        return None

    def cancel(self, command: Command) -> bool:
        with self._lock:
            calls = [call for call in self._calls if call.command == command and call.run.kind == "action"]
            return any(map(self._abandon, calls))

    def feedback(self, command: Command) -> dict[str, str]:
        latest = next((call.feedback for call in list(self._calls) if call.command == command), None)
        return dict(as_text(latest, roughly=True)) if latest else {}

    def expire(self) -> None:
        """Give up on calls that have outlived their `timeout_s` or their server."""
        with self._lock:
            for call in list(self._calls):
                late, gone = call.deadline < time.monotonic(), not call.port.served()
                if (late or gone) and self._abandon(call):
                    fault = "has gone away" if gone else f"did not finish in {call.run.timeout_s:g} s"
                    self._report(self._failure(call.command, f"{call.run.name} {fault}"))
            self._stopping = [call for call in self._stopping if call.deadline > time.monotonic()]
            self._send()
            for port in self._ports.values():
                if port.orphans:
                    port.orphans.cancel()

    def close(self) -> None:
        for port in self._ports.values():
            port.close()

    def _send(self) -> None:
        """A goal waits for a cancelled one to end, as Nav2 would drop the two together."""
        for call in [call for call in self._calls if call.message is not None]:
            if not (call.run.kind == "action" and self._stopping):
                self._call(call)

    def _call(self, call: _Call) -> None:
        message, call.message, client = call.message, None, call.port.client
        if call.port.orphans is None:
            client.call_async(message).add_done_callback(lambda done: self._finish(call, done.result()))
            return
        sent = client.send_goal_async(
            message, lambda news: setattr(call, "feedback", news.feedback), call.port.orphans.new_id()
        )
        sent.add_done_callback(lambda done: self._on_goal(call, done.result()))

    def _on_goal(self, call: _Call, goal: Any) -> None:
        if not goal.accepted:
            self._finish(call, None, "rejected the goal")
            return
        with self._lock:
            call.goal = goal
            if call not in self._calls:  # stopped before the server had answered
                goal.cancel_goal_async()
        goal.get_result_async().add_done_callback(lambda done: self._on_result(call, done.result()))

    def _on_result(self, call: _Call, ending: Any) -> None:
        self._finish(call, ending.result, "" if ending.status == GoalStatus.STATUS_SUCCEEDED else "did not succeed")

    def _finish(self, call: _Call, result: Any, fault: str = "") -> None:
        fault = fault or ("answered success: false" if getattr(result, "success", True) is False else "")
        with self._lock:
            if call not in self._calls:
                self._stopping = [other for other in self._stopping if other is not call]
                self._send()
                return
            self._calls.remove(call)
        failure = self._failure(call.command, f"{call.run.name} {fault}") if fault else None
        self._report(failure or Outcome(call.command, True, dict(as_text(result))))

    def _abandon(self, call: _Call) -> bool:
        self._calls.remove(call)
        if call.run.kind == "action" and call.message is None:
            call.deadline = time.monotonic() + STOPPING_S
            self._stopping.append(call)
        if call.goal:
            call.goal.cancel_goal_async()
        return True

    def _failure(self, command: Command, reason: str) -> Outcome:
        self._node.problem("robot", f"The task {command.task} failed: {reason}.")
        return Outcome(command, False, {})
