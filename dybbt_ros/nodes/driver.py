"""The simulated robot's base: an action that drives straight to a point. It avoids nothing."""

import sys
import time
from math import atan2, cos, hypot, pi, remainder
from typing import Any, NoReturn

from geometry_msgs.msg import Pose, Twist, Vector3
from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from dybbt_ros.action import GoTo
from dybbt_ros.core.settings import Settings
from dybbt_ros.nodes.bridge import POSE, WHEELS
from dybbt_ros.nodes.lingering import LingeringServer
from dybbt_ros.nodes.process import Process

NEAR_M, FACING = 0.08, 0.04  # metres, and radians
SPEED, TURNING = 0.6, 1.0  # at most, a second
LOST_S = 5.0  # with no pose for this long, a goal fails


class Driver(Node):
    def __init__(self) -> None:
        super().__init__("driver")
        self._wheels = self.create_publisher(Twist, WHEELS, 1)
        self._pose: tuple[float, float, float] | None = None
        self._seen, self._arrived = 0.0, False
        self._goal: Any = None
        self.create_subscription(Pose, POSE, self._on_pose, 1)
        self.create_timer(0.05, self._steer, clock=Clock(clock_type=ClockType.STEADY_TIME))
        self._server = LingeringServer(self, GoTo, "/go_to", self._on_goal)

    def _on_pose(self, pose: Any) -> None:
        self._pose = pose.position.x, pose.position.y, 2 * atan2(pose.orientation.z, pose.orientation.w)
        self._seen = time.monotonic()

    def _on_goal(self, goal: Any) -> None:
        """A new goal replaces the one under way."""
        self._end(False)
        self._goal, self._arrived = goal, False

    def _steer(self) -> None:
        if self._goal is None:
            return
        goal = self._goal
        if goal.is_cancel_requested or self._pose is None or time.monotonic() - self._seen > LOST_S:
            self._end(False)
            return
        (x, y, yaw), wanted = self._pose, goal.request
        distance = hypot(wanted.x - x, wanted.y - y)
        self._arrived |= distance < NEAR_M
        turn = remainder((wanted.yaw if self._arrived else atan2(wanted.y - y, wanted.x - x)) - yaw, 2 * pi)
        if self._arrived and abs(turn) < FACING:
            self._end(True)
            return
        speed = 0.0 if self._arrived else min(SPEED, distance + 0.05) * max(cos(turn), 0) ** 8
        self._wheels.publish(Twist(linear=Vector3(x=speed), angular=Vector3(z=max(min(2 * turn, TURNING), -TURNING))))
        goal.publish_feedback(GoTo.Feedback(distance=distance))

    def _end(self, success: bool) -> None:
        goal, self._goal = self._goal, None
        if goal:
            self._wheels.publish(Twist())
            self._server.conclude(goal, GoTo.Result(success=success), success)


def main() -> NoReturn:
    process = Process([], Settings(), sys.argv)
    process.add(Driver())
    process.run()
