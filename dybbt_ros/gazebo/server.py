"""Requests to a running Gazebo's world."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from math import cos, sin

from dybbt_ros.core.errors import MissingError
from dybbt_ros.gazebo.installation import Gazebo

ATTEMPTS, PATIENCE_MS = 6, 10_000
Pose = tuple[float, float, float, float]  # x, y, z and yaw


class World:
    """Requests go through the `gz` command, as the Python bindings' own time out in a process that subscribes."""

    def __init__(self, gazebo: Gazebo) -> None:
        self._gazebo = gazebo

    def move(self, poses: Mapping[str, Pose]) -> None:
        entries = (
            f'{{name: "{name}", position: {{x: {x}, y: {y}, z: {z}}}, '
            f"orientation: {{z: {sin(yaw / 2)}, w: {cos(yaw / 2)}}}}}"
            for name, (x, y, z, yaw) in poses.items()
        )
        self._request("set_pose_vector", "Pose_V", f"pose: [{', '.join(entries)}]")

    def light(self, colour: Sequence[float], direction: Sequence[float]) -> None:
        diffuse, towards = "r: {}, g: {}, b: {}, a: 1".format(*colour), "x: {}, y: {}, z: {}".format(*direction)
        sun = f'name: "sun", type: DIRECTIONAL, intensity: 1, diffuse: {{{diffuse}}}, direction: {{{towards}}}'
        self._request("light_config", "Light", sun)

    def _request(self, service: str, kind: str, request: str) -> None:
        command = [self._gazebo.program, "service", "--service", f"/world/lobby/{service}", "--req", request]
        command += ["--reqtype", f"gz.msgs.{kind}", "--reptype", "gz.msgs.Boolean", "--timeout", str(PATIENCE_MS)]
        for _ in range(ATTEMPTS):
            answer = subprocess.run(
                command, env=os.environ | self._gazebo.environment, capture_output=True, check=False
            )
            if b"true" in answer.stdout:
                return
        raise MissingError(
            f"Gazebo did not answer {service}. Rendering with no window needs libegl1 and libgl1-mesa-dri."
        )
