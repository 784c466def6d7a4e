"""Gazebo's camera, pose and wheels as ROS topics, where ros_gz_bridge is not installed."""

import os
import sys
from array import array
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from geometry_msgs.msg import Point, Pose, Quaternion, Twist
from rclpy.exceptions import InvalidHandle
from rclpy.node import Node
from sensor_msgs.msg import Image

from dybbt_ros.core.errors import DybbtError
from dybbt_ros.core.settings import Settings
from dybbt_ros.gazebo.bindings import binding
from dybbt_ros.gazebo.installation import find_gazebo
from dybbt_ros.nodes.process import BAD_SETUP, Process

CAMERA, POSE, WHEELS = "/camera", "/model/robot/pose", "/cmd_vel"


def bridge_command() -> list[str]:
    """ros_gz_bridge's program if it is installed, and else this one."""
    prefixes = filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep))
    for program in (Path(prefix, "lib", "ros_gz_bridge", "parameter_bridge") for prefix in prefixes):
        if program.is_file():
            sensed = (f"{CAMERA}@sensor_msgs/msg/Image[gz.msgs.Image", f"{POSE}@geometry_msgs/msg/Pose[gz.msgs.Pose")
            return [str(program), *sensed, f"{WHEELS}@geometry_msgs/msg/Twist]gz.msgs.Twist"]
    return [sys.executable, "-c", f"from {__name__} import main; main()"]


class Bridge(Node):
    def __init__(self, bindings: str) -> None:
        super().__init__("bridge")
        self._gazebo, self._twist = binding("transport", bindings).Node(), binding("msgs", bindings, "twist_pb2").Twist
        self._wheels = self._gazebo.advertise(WHEELS, self._twist)
        self._images, self._poses = self.create_publisher(Image, CAMERA, 1), self.create_publisher(Pose, POSE, 1)
        self.create_subscription(Twist, WHEELS, self._on_twist, 1)
        self._gazebo.subscribe(binding("msgs", bindings, "image_pb2").Image, CAMERA, self._on_image)
        self._gazebo.subscribe(binding("msgs", bindings, "pose_pb2").Pose, POSE, self._on_pose)

    def _on_image(self, frame: Any) -> None:
        image = Image(
            width=frame.width, height=frame.height, step=frame.step, encoding="rgb8", data=array("B", frame.data)
        )
        image.header.frame_id, image.header.stamp = "camera", self.get_clock().now().to_msg()
        _relay(self._images, image)

    def _on_pose(self, pose: Any) -> None:
        position = Point(**{axis: getattr(pose.position, axis) for axis in "xyz"})
        turn = Quaternion(**{axis: getattr(pose.orientation, axis) for axis in "xyzw"})
        _relay(self._poses, Pose(position=position, orientation=turn))

    def _on_twist(self, twist: Any) -> None:
        self._wheels.publish(self._twist(linear={"x": twist.linear.x}, angular={"z": twist.angular.z}))


def _relay(publisher: Any, message: Any) -> None:
    with suppress(InvalidHandle):  # Gazebo's thread goes on while the node is destroyed
        publisher.publish(message)


def main() -> NoReturn:
    try:
        gazebo = find_gazebo()
        os.environ.update(gazebo.environment)
        process = Process([], Settings(), sys.argv)
        process.add(Bridge(gazebo.bindings))
    except DybbtError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_SETUP)
    process.run()
