"""The other side of the topics: a node that types, speaks and shows pictures to the robot."""

import os
import threading
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, Queue
from typing import Any

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from sensor_msgs.msg import Image
from std_msgs.msg import String

import dybbt_ros.msg as msg
from dybbt_ros.core.errors import MissingError
from dybbt_ros.nodes.base import DEPTH, NAMESPACE
from dybbt_ros.nodes.process import new_executor, start_ros

PATIENCE_S = 120.0


class Visitor(Node):
    def __init__(self, **options: Any) -> None:
        super().__init__("visitor", namespace=NAMESPACE, **options)
        self._text = self.create_publisher(String, "text_in", DEPTH)
        self._audio = self.create_publisher(msg.Audio, "audio", DEPTH)
        self._camera = self.create_publisher(Image, "image", 1)
        self._frame: Any = None
        self._seen = False
        self.decisions: Queue[Any] = Queue()
        self.create_subscription(msg.Decision, "decision", self.decisions.put, DEPTH)
        self.create_subscription(msg.Scene, "scene", lambda _: setattr(self, "_seen", True), 1)
        self.create_timer(0.5, self._show_frame)
        self.active: set[str] = set()  # the nodes that have been
        self.create_subscription(msg.Heartbeat, "heartbeat", lambda b: self.active.update([b.node] * b.active), DEPTH)
        self.voiced_at: list[float] = []  # when each spoken reply began
        self.voicing = False

    def hear_voice(self) -> None:
        def on_audio(audio: Any) -> None:
            self.voiced_at += [] if self.voicing else [time.perf_counter()]
            self.voicing = not audio.last

        self.create_subscription(msg.Audio, "voice_audio", on_audio, DEPTH)

    def watch_goals(self, on_goal: Callable[[float, float], None]) -> None:
        """Stand where a mobile base would: at the end of the hotel domain's `goal_pose`."""
        self.create_subscription(PoseStamped, "goal_pose", lambda g: on_goal(g.pose.position.x, g.pose.position.y), 1)

    def type(self, text: str) -> None:
        self.wait_for(self._text.get_subscription_count, "the manager node")
        self._text.publish(String(data=text))

    def speak(self, file: Path) -> None:
        from dybbt_ros.models.audio import read_audio

        self.sound(read_audio(file), last=True)

    def sound(self, samples: Any, last: bool = False) -> None:
        from dybbt_ros.models.audio import RATE

        self.wait_for(self._audio.get_subscription_count, "the speech node")
        self._audio.publish(msg.Audio(rate=RATE, samples=array("f", samples.tobytes()), last=last))

    def show(self, file: Path, frames_a_second: float = 0.0) -> None:
        """Be a camera that looks at a picture. Returns once the robot has a scene."""
        from dybbt_ros.models.images import read_image

        if frames_a_second:
            self.create_timer(1 / frames_a_second, self._show_frame)
        image = read_image(file)
        size = {"width": image.width, "height": image.height, "step": 3 * image.width}
        self._frame, self._seen = Image(**size, encoding="rgb8", data=array("B", image.tobytes())), False
        self.wait_for(lambda: self._seen, "a scene from the vision node")

    def show_noise(self, shade: int) -> None:
        """One frame that is unlike the last, so that the detector has to run."""
        pixels = array("B", bytes([shade]) * 3 * 320 * 120 + os.urandom(3 * 320 * 120))
        self._camera.publish(Image(width=320, height=240, step=3 * 320, encoding="rgb8", data=pixels))

    def reply(self) -> Any:
        try:
            return self.decisions.get(timeout=PATIENCE_S)
        except Empty:
            raise MissingError(f"The robot did not answer in {PATIENCE_S:g} s.") from None

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            if time.monotonic() > deadline:
                raise MissingError(f"Gave up waiting for {what} after {PATIENCE_S:g} s.")
            time.sleep(0.02)

    def _show_frame(self) -> None:
        if self._frame:
            self._camera.publish(self._frame)


@contextmanager
def visiting(kind: Callable[[], Any] = Visitor) -> Iterator[Any]:
    """A node that spins in the background, for a program that runs no others."""
    rclpy = start_ros()
    node, executor, done = kind(), new_executor(), threading.Event()
    executor.add_node(node)

    def spin() -> None:
        while not done.is_set():
            executor.spin_once(timeout_sec=0.2)

    (thread := threading.Thread(target=spin, daemon=True)).start()
    try:
        yield node
    finally:
        done.set()
        thread.join()
        executor.remove_node(node)
        executor.shutdown()
        node.destroy_node()
        rclpy.shutdown()
