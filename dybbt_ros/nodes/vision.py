"""The vision node: from camera images to `scene`. Frames are skipped, never queued."""

import time
from array import array
from typing import Any

import numpy as np
from rclpy.qos import qos_profile_sensor_data
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CompressedImage, Image

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Scene
from dybbt_ros.core.settings import Settings
from dybbt_ros.nodes.base import DialogNode
from dybbt_ros.nodes.convert import to_message
from dybbt_ros.nodes.fields import FieldError, interface
from dybbt_ros.nodes.sensors import best_offered

THUMBNAIL, CHANGED = (32, 24), 20  # a view is new once any thumbnail pixel has moved this much, out of 255
LEAST_REST_S, MOST_REST_S, SILENT_S = 0.3, 2.0, 5.0


class VisionNode(DialogNode):
    name = "vision"
    uses = (
        "domain",
        "data",
        "language",
        "detector_model",
        "property_model",
        "device",
        "image_topic",
        "detections_topic",
    )
    niceness = 10

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._scenes = self.create_lifecycle_publisher(msg.Scene, "scene", 1)
        self._annotated = self.create_lifecycle_publisher(Image, "annotated", 1)
        self._made_for: object = None

    def load(self) -> None:
        self._detections_type = _detections_type() if self.settings.detections_topic else None
        self._domain = assemble.watch(self.settings)
        self._detections: tuple[Any, float] | None = None
        self._adopt(self._domain.domain)

    def _adopt(self, domain: Domain) -> None:
        if (self.settings, domain.vision) != self._made_for:
            self._perceiver, self._made_for = assemble.perceiver(self.settings, domain), (self.settings, domain.vision)
            self._last: tuple[Any, int, Scene] | None = None  # a thumbnail, a count of detections, and what they showed

    def listen(self) -> None:
        self._last_frame, topic = time.monotonic(), self.settings.image_topic
        self._frame_type = CompressedImage if topic.endswith("/compressed") else Image
        self._camera: Any = None
        self._match_camera()
        if self._detections_type:
            self.subscribe(
                self._detections_type, self.settings.detections_topic, self._on_detections, qos_profile_sensor_data
            )

    def _match_camera(self) -> None:
        """Frames are taken raw, as most are never decoded."""
        qos = best_offered(self, topic := self.settings.image_topic)
        if self._camera and self._camera.qos_profile.reliability == qos.reliability:
            return
        if self._camera:
            self.unsubscribe(self._camera)
        self._camera = self.subscribe(self._frame_type, topic, self._on_image, qos, raw=True)

    def tick(self) -> None:
        self._match_camera()
        silent = time.monotonic() - self._last_frame > SILENT_S
        topic = self.resolve_topic_name(self.settings.image_topic)
        self.problem("camera", f"No images on {topic}, so the robot cannot see. Set image_topic." if silent else "")
        blind = f"No detections on {self.settings.detections_topic}, so the robot cannot see. Set detections_topic."
        self.problem("detections", blind if self._detections_type and not self._fresh_detections() else "")

    def _on_image(self, frame: bytes) -> None:
        self._last_frame = time.monotonic()
        self.worker.replace(lambda: self._look(deserialize_message(frame, self._frame_type)))

    def _on_detections(self, detections: Any) -> None:
        self._detections = detections, time.monotonic()

    def _fresh_detections(self) -> Any:
        return self._detections[0] if self._detections and time.monotonic() - self._detections[1] < SILENT_S else None

    def _look(self, frame: Any) -> None:
        from dybbt_ros.models import images  # an extra, which `load` has found

        if self._domain.changed():  # a job of its own would be replaced by the next frame
            self._adopt(self._domain.domain)
        started, detections = time.monotonic(), self._fresh_detections()
        if self._detections_type and not detections:
            return
        if isinstance(frame, CompressedImage):
            image = images.decode_compressed(bytes(frame.data))
        else:
            image = images.decode_frame(bytes(frame.data), frame.encoding, frame.width, frame.height, frame.step)
        boxes = _boxes(detections, image.size) if detections else None
        thumbnail, count = np.asarray(image.resize(THUMBNAIL, reducing_gap=1.0), np.int16), len(boxes or ())
        if self._last is None or count != self._last[1] or np.abs(thumbnail - self._last[0]).max() > CHANGED:
            self._last = thumbnail, count, self._perceiver.scene(image, boxes)
        self._scenes.publish(to_message(self._last[2], header=frame.header))
        if self._annotated.get_subscription_count():
            size = {"width": image.width, "height": image.height, "step": 3 * image.width}
            pixels = array("B", images.annotated(image, self._last[2]).tobytes())
            self._annotated.publish(Image(header=frame.header, **size, encoding="rgb8", data=pixels))
        time.sleep(min(max(time.monotonic() - started, LEAST_REST_S), MOST_REST_S))  # leave time to the conversation


def _detections_type() -> Any:
    try:
        return interface("vision_msgs/msg/Detection2DArray")
    except FieldError as error:
        raise InputError("detections_topic needs the package vision_msgs. Install and source it.") from error


def _boxes(detections: Any, size: tuple[int, int]) -> list[tuple[float, ...]]:
    """As shares of the image, the surest first."""
    ranked = sorted(detections.detections, key=lambda d: -max((r.hypothesis.score for r in d.results), default=0))
    halves = (
        (d.bbox.center.position.x, d.bbox.center.position.y, d.bbox.size_x / 2, d.bbox.size_y / 2) for d in ranked
    )
    return [tuple((np.array([x - w, y - h, x + w, y + h]) / (size * 2)).clip(0, 1).tolist()) for x, y, w, h in halves]
