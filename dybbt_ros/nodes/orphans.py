"""Goals that an earlier run of the manager left behind. Nobody could stop them by voice, so they are cancelled."""

import hashlib
import os
from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.qos import qos_profile_action_status_default
from unique_identifier_msgs.msg import UUID

from dybbt_ros.nodes.base import DialogNode

THIS_RUN = os.urandom(4)
LIVE = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING)


class Orphans:
    """A goal's id starts with a mark of its manager's name and one of the run, so other clients' goals are safe."""

    def __init__(self, node: DialogNode, action: str) -> None:
        self._node, self._found = node, list[Any]()
        self._mark = hashlib.sha256(node.get_fully_qualified_name().encode()).digest()[:6]
        self._cancel = node.create_client(CancelGoal, f"{action}/_action/cancel_goal")
        self._status = node.create_subscription(
            GoalStatusArray, f"{action}/_action/status", self._on_status, qos_profile_action_status_default
        )

    def new_id(self) -> Any:
        return UUID(uuid=list(self._mark + THIS_RUN + os.urandom(6)))

    def cancel(self) -> None:
        while self._found and self._cancel.service_is_ready():
            request = CancelGoal.Request()
            request.goal_info.goal_id = self._found.pop()
            self._cancel.call_async(request)

    def close(self) -> None:
        self._node.destroy_subscription(self._status)
        self._node.destroy_client(self._cancel)

    def _on_status(self, goals: Any) -> None:
        live = [goal.goal_info.goal_id for goal in goals.status_list if goal.status in LIVE]
        ours = [one for one in live if bytes(one.uuid).startswith(self._mark)]
        self._found = [one for one in ours if not bytes(one.uuid).startswith(self._mark + THIS_RUN)]
