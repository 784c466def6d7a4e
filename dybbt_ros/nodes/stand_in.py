"""Stands in, on another node, for the robot's base, its loudspeaker and a busy manager."""

import time
from queue import Queue
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from std_msgs.msg import Empty, Float32, String

import dybbt_ros.msg as msg
from dybbt_ros.action import GoTo
from dybbt_ros.core.view import TaskView
from dybbt_ros.nodes.base import DEPTH
from dybbt_ros.nodes.convert import to_message


class Base:
    """It drives until it is cancelled or told to arrive."""

    def __init__(self, node: Any) -> None:
        self.cancelled_at = 0.0
        self.driving = self.arriving = False
        self._goal: Any = None
        callbacks = {"handle_accepted_callback": self._on_goal, "cancel_callback": self._on_cancel}
        self._server = ActionServer(node, GoTo, "/go_to", self._conclude, **callbacks)
        node.create_timer(0.05, self._end_goal)

    def _on_goal(self, goal: Any) -> None:
        self._goal, self.driving, self.arriving, self.cancelled_at = goal, True, False, 0.0

    def _on_cancel(self, _: object) -> Any:
        self.cancelled_at = time.perf_counter()
        return CancelResponse.ACCEPT

    def _end_goal(self) -> None:
        if self.driving and (self.arriving or self._goal.is_cancel_requested):
            self.driving = False
            self._goal.execute()

    def _conclude(self, goal: Any) -> Any:
        (goal.canceled if goal.is_cancel_requested else goal.succeed)()
        return GoTo.Result(success=self.arriving)


class Player:
    """The topics of a program that plays `voice_audio`."""

    def __init__(self, node: Any) -> None:
        self.sentences: Queue[Any] = Queue()
        self.hushes = 0
        self._speaking = node.create_publisher(Float32, "speaking", DEPTH)
        node.create_subscription(msg.Audio, "voice_audio", self.sentences.put, DEPTH)
        node.create_subscription(Empty, "hush", self._on_hush, DEPTH)

    def speaking(self, seconds: float) -> None:
        self._speaking.publish(Float32(data=seconds))

    def _on_hush(self, _: object) -> None:
        self.sentences.queue.clear()
        self.hushes += 1


class Load:
    """Stands in for a manager that keeps the policy and the verifier at work."""

    def __init__(self, node: Any) -> None:
        self._decide = node.create_publisher(msg.Decide, "decide", DEPTH)
        self._questions = node.create_publisher(msg.Questions, "questions", DEPTH)
        self._text = node.create_publisher(String, "text_out", DEPTH)

    def add(self, view: TaskView, sentence: str) -> None:
        self._decide.publish(msg.Decide(conversation="load", request=1, view=to_message(view)))
        self._questions.publish(msg.Questions(conversation="load", request=1, questions=[sentence] * 6))
        self._text.publish(String(data=sentence))
