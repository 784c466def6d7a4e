"""The `ask` action: a behaviour tree starts a task's dialog, and gets the filled slots back."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rclpy.action import GoalResponse

from dybbt_ros.action import Ask
from dybbt_ros.core.errors import InputError
from dybbt_ros.dialog.dispatch import Errand
from dybbt_ros.dialog.exchange import MOST_SPEAKERS, Event, known_values
from dybbt_ros.nodes.base import DialogNode
from dybbt_ros.nodes.convert import to_message
from dybbt_ros.nodes.lingering import LingeringServer

RESULT_KEPT_S = 10  # it holds what a user said


@dataclass(eq=False)
class _Goal:
    handle: Any
    errand: Errand | None = None
    message: str = ""
    withdrawing: bool = False


class AskServer:
    def __init__(self, node: DialogNode, handle: Callable[[Event], None], latest: Callable[[], Errand]) -> None:
        self._node, self._handle, self._latest = node, handle, latest
        self.waiting: list[_Goal] = []
        self._lock = threading.RLock()
        self._server = LingeringServer(
            node, Ask, "ask", self._on_goal, goal_callback=self._admit, result_timeout=RESULT_KEPT_S
        )

    def tick(self) -> None:
        for goal in list(self.waiting):
            if goal.handle.is_cancel_requested and not goal.withdrawing:
                goal.withdrawing = True
                self._node.worker.submit(lambda goal=goal: self._withdraw(goal))  # type: ignore[misc]

    def settle(self) -> None:
        """End the goals whose dialog has ended."""
        for goal in list(self.waiting):
            if goal.errand and goal.errand.outcome:
                self._end(goal, goal.errand.outcome)

    def abandon(self) -> None:
        for goal in list(self.waiting):
            goal.message = "The manager is no longer active."
            self._end(goal, "refused")

    def _admit(self, _request: Any) -> Any:
        return GoalResponse.ACCEPT if self._node.active and len(self.waiting) < MOST_SPEAKERS else GoalResponse.REJECT

    def _on_goal(self, handle: Any) -> None:
        self.waiting.append(goal := _Goal(handle))
        self._node.worker.submit(lambda: self._open(goal))

    def _open(self, goal: _Goal) -> None:
        request = goal.handle.request
        known = known_values(request.task, [(value.slot, value.value) for value in request.known])
        try:
            self._handle(Event("ask", request.speaker, heard=known, task=request.task))
        except InputError as error:
            goal.message = str(error)
            self._end(goal, "refused")
            return
        goal.errand = self._latest()
        self.settle()

    def _withdraw(self, goal: _Goal) -> None:
        if goal.errand and not goal.errand.outcome:
            self._handle(Event("withdraw", goal.errand.speaker))

    def _end(self, goal: _Goal, outcome: str) -> None:
        with self._lock:
            if goal not in self.waiting:
                return
            self.waiting.remove(goal)
        slots = [to_message(value) for value in goal.errand.slots] if goal.errand else []
        result = Ask.Result(outcome=outcome, slots=slots, message=goal.message)
        self._server.conclude(goal.handle, result, outcome == "filled")
