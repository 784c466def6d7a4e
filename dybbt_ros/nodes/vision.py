"""The vision node: from camera images to `scene`. Frames are skipped, never queued."""

import time
from typing import Any

import numpy as np
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.events import Scene
from dybbt_ros.core.settings import Settings
from dybbt_ros.nodes.base import DialogNode
from dybbt_ros.nodes.convert import to_message

THUMBNAIL, CHANGED = (32, 24), 20  # a view is new once any thumbnail pixel has moved this much, out of 255
LEAST_REST_S, SILENT_S = 0.2, 5.0


class VisionNode(DialogNode):
    name = "vision"
    uses = ("domain", "data", "language", "detector_model", "property_model", "device", "image_topic")

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._scenes = self.create_lifecycle_publisher(msg.Scene, "scene", 1)

    def load(self) -> None:
        self._perceiver = assemble.perceiver(self.settings, assemble.domain(self.settings))
        self._last: tuple[Any, Scene] | None = None

    def listen(self) -> None:
        self._last_frame = time.monotonic()
        self.subscribe(Image, self.settings.image_topic, self._on_image, qos_profile_sensor_data)

    def tick(self) -> None:
        silent = time.monotonic() - self._last_frame > SILENT_S
        topic = self.resolve_topic_name(self.settings.image_topic)
        self.problem("camera", f"No images on {topic}, so the robot cannot see. Set image_topic." if silent else "")

    def _on_image(self, frame: Any) -> None:
        self._last_frame = time.monotonic()
        self.worker.replace(lambda: self._look(frame))

    def _look(self, frame: Any) -> None:
        from dybbt_ros.models.images import decode_frame  # an extra, which `load` has found

        started = time.monotonic()
        image = decode_frame(bytes(frame.data), frame.encoding, frame.width, frame.height, frame.step)
        thumbnail = np.asarray(image.resize(THUMBNAIL), np.int16)
        if self._last is None or np.abs(thumbnail - self._last[0]).max() > CHANGED:
            self._last = thumbnail, self._perceiver.scene(image)
        self._scenes.publish(to_message(self._last[1], header=frame.header))
        time.sleep(max(time.monotonic() - started, LEAST_REST_S))  # leave half the time to the conversation
