"""A task's `run`: the robot's own actions, services and topics, by type name."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient

from dybbt_ros.core.domain import Domain, Run
from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.events import Command, Outcome
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.fields import FieldError, as_text, filled, interface


@dataclass(eq=False)
class _Call:
    command: Command
    run: Run
    deadline: float
    goal: Any = None  # an action's goal handle, once it is accepted


class RosRobot:
    """Success is claimed only when the other side reports it; for a topic, when something subscribes."""

    def __init__(
        self, node: DialogNode, domain: Domain, publish: Callable[[Command], None], report: Callable[[Outcome], None]
    ) -> None:
        self._node, self._publish, self._report = node, publish, report
        self._runs = {name: task.run for name, task in domain.tasks.items() if task.run}
        self._ports = {name: self._connect(run) for name, run in self._runs.items()}
        self._calls: list[_Call] = []
        self._lock = threading.RLock()

    def start(self, command: Command) -> Outcome | None:
        if not self._node.active:
            return self._failure(command, "the manager is not active")
        self._publish(command)
        if (run := self._runs.get(command.task)) is None:
            return Outcome(command, True, {})
        port = self._ports[command.task]
        try:
            message = self._message(run, command.facts)
        except FieldError as error:
            return self._failure(command, str(error))
        if not _is_served(run, port):
            return self._failure(
                command, f"nothing is listening on the {run.kind} {self._node.resolve_topic_name(run.name)}"
            )
        self._node.problem("robot", "")
        if run.kind == "topic":
            port.publish(message)
            return Outcome(command, True, {})
        call = _Call(command, run, time.monotonic() + run.timeout_s)
        with self._lock:
            self._calls.append(call)
        if run.kind == "service":
            port.call_async(message).add_done_callback(lambda done: self._finish(call, done.result()))
        else:
            port.send_goal_async(message).add_done_callback(lambda done: self._on_goal(call, done.result()))
        return None

    def cancel(self, command: Command) -> bool:
        with self._lock:
            calls = [call for call in self._calls if call.command == command and call.run.kind == "action"]
            return any(map(self._abandon, calls))

    def expire(self) -> None:
        """Give up on calls that have outlived their `timeout_s`."""
        for call in [call for call in self._calls if call.deadline < time.monotonic()]:
            if self._abandon(call):
                self._report(self._failure(call.command, f"{call.run.name} did not finish in {call.run.timeout_s:g} s"))

    def close(self) -> None:
        for name, port in self._ports.items():
            destroy = {"topic": self._node.destroy_publisher, "service": self._node.destroy_client}
            destroy.get(self._runs[name].kind, ActionClient.destroy)(port)

    def _connect(self, run: Run) -> Any:
        """Mistakes in a type or its fields are found here, before anyone speaks."""
        try:
            self._message(run, {})
        except FieldError as error:
            raise DomainError(*run.origin, f"run: {error}", error.fix) from error
        if run.kind == "topic":
            return self._node.create_publisher(interface(run.type), run.name, DEPTH)
        if run.kind == "service":
            return self._node.create_client(interface(run.type), run.name)
        return ActionClient(self._node, interface(run.type), run.name)

    def _message(self, run: Run, facts: dict[str, str]) -> Any:
        kind = interface(run.type)
        message = kind() if run.kind == "topic" else kind.Request() if run.kind == "service" else kind.Goal()
        if hasattr(getattr(message, "header", None), "stamp"):
            message.header.stamp = self._node.get_clock().now().to_msg()
        return filled(message, run.fields, facts)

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
                return
            self._calls.remove(call)
        failure = self._failure(call.command, f"{call.run.name} {fault}") if fault else None
        self._report(failure or Outcome(call.command, True, dict(as_text(result))))

    def _abandon(self, call: _Call) -> bool:
        with self._lock:
            if call not in self._calls:
                return False
            self._calls.remove(call)
            if call.goal:
                call.goal.cancel_goal_async()
            return True

    def _failure(self, command: Command, reason: str) -> Outcome:
        self._node.problem("robot", f"The task {command.task} failed: {reason}.")
        return Outcome(command, False, {})


def _is_served(run: Run, port: Any) -> bool:
    if run.kind == "topic":
        return bool(port.get_subscription_count())
    return bool(port.service_is_ready() if run.kind == "service" else port.server_is_ready())
