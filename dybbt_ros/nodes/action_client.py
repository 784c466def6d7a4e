"""An action's three services and two topics, used directly.

rclpy's own client cannot cancel a goal before it is accepted, nor be called safely from a second thread.
"""

import hashlib
import os
from collections import deque
from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.qos import qos_profile_action_status_default
from unique_identifier_msgs.msg import UUID

from dybbt_ros.nodes.base import DEPTH, DialogNode

LIVE = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING, GoalStatus.STATUS_CANCELING)
MOST_ENDED = 100  # goals


class ActionClient:
    """A goal's id starts with a mark of its manager's name, so a later run knows it, and other clients' are safe."""

    def __init__(self, node: DialogNode, kind: Any, name: str) -> None:
        self._node, self._kind, prefix = node, kind.Impl, f"{node.resolve_topic_name(name)}/_action"
        self._mark = hashlib.sha256(node.get_fully_qualified_name().encode()).digest()[:6]
        self._send = node.create_client(kind.Impl.SendGoalService, f"{prefix}/send_goal")
        self._result = node.create_client(kind.Impl.GetResultService, f"{prefix}/get_result")
        self._cancel = node.create_client(CancelGoal, f"{prefix}/cancel_goal")
        latched = qos_profile_action_status_default
        self._status = node.create_subscription(GoalStatusArray, f"{prefix}/status", self._on_status, latched)
        self._news = node.create_subscription(kind.Impl.FeedbackMessage, f"{prefix}/feedback", self._on_news, DEPTH)
        self._statuses: dict[bytes, int] = {}
        self._ended: deque[bytes] = deque(maxlen=MOST_ENDED)  # a result may come before the status that says so
        self._feedback: dict[bytes, Any] = {}

    def served(self) -> bool:
        return all(client.service_is_ready() for client in (self._send, self._result, self._cancel))

    def servers(self) -> set[bytes]:
        """A server that restarts has a new id, while DDS may list the old one for many seconds more."""
        return {bytes(end.endpoint_gid) for end in self._node.get_publishers_info_by_topic(self._status.topic_name)}

    def knows(self, goal: bytes) -> bool:
        return goal in self._statuses

    def live(self) -> set[bytes]:
        """The goals with this manager's mark that the server last listed as under way."""
        return {goal for goal, status in self._statuses.items() if status in LIVE and goal not in self._ended}

    def forget(self, goal: bytes) -> None:
        """Until a server lists it again. One that has restarted lists nothing before its first goal."""
        self._statuses = {known: status for known, status in self._statuses.items() if known != goal}

    def feedback(self, goal: bytes) -> Any:
        return self._feedback.get(goal)

    def new_id(self) -> bytes:
        return self._mark + os.urandom(10)

    def send(self, goal: bytes, message: Any, on_answer: Callable[[bool], None]) -> None:
        request = self._kind.SendGoalService.Request(goal_id=UUID(uuid=list(goal)), goal=message)
        self._send.call_async(request).add_done_callback(lambda done: on_answer(done.result().accepted))

    def await_result(self, goal: bytes, on_end: Callable[[int, Any], None]) -> None:
        """`on_end` gets the goal's last status and its result."""

        def ended(done: Any) -> None:
            self._ended.append(goal)
            on_end(done.result().status, done.result().result)

        request = self._kind.GetResultService.Request(goal_id=UUID(uuid=list(goal)))
        self._result.call_async(request).add_done_callback(ended)

    def cancel(self, goal: bytes, on_answer: Callable[[int], None] = lambda _: None) -> None:
        """`on_answer` gets one of CancelGoal's codes. rclpy's servers refuse with an empty list and no error."""

        def answered(done: Any) -> None:
            code, stopping = done.result().return_code, done.result().goals_canceling
            if code == CancelGoal.Response.ERROR_UNKNOWN_GOAL_ID:
                self.forget(goal)
            on_answer(code or (CancelGoal.Response.ERROR_NONE if stopping else CancelGoal.Response.ERROR_REJECTED))

        request = CancelGoal.Request()
        request.goal_info.goal_id = UUID(uuid=list(goal))
        self._cancel.call_async(request).add_done_callback(answered)

    def close(self) -> None:
        for subscription in (self._status, self._news):
            self._node.destroy_subscription(subscription)
        for client in (self._send, self._result, self._cancel):
            self._node.destroy_client(client)

    def _on_status(self, goals: Any) -> None:
        statuses = {bytes(goal.goal_info.goal_id.uuid): goal.status for goal in goals.status_list}
        self._statuses = {goal: status for goal, status in statuses.items() if goal.startswith(self._mark)}
        self._feedback = {goal: latest for goal, latest in self._feedback.items() if statuses.get(goal) in LIVE}

    def _on_news(self, news: Any) -> None:
        if (goal := bytes(news.goal_id.uuid)).startswith(self._mark):
            self._feedback[goal] = news.feedback
