"""An outside action as the robot's voice, such as ROS4HRI's Say."""

import re
import threading
import time
from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient

from dybbt_ros.core.errors import InputError, MissingError
from dybbt_ros.nodes.base import DialogNode
from dybbt_ros.nodes.fields import FieldError, filled, interface

BEAT_S = 0.25
PATIENCE_S, S_A_LETTER = 10.0, 0.2


class OutsideVoice:
    def __init__(self, node: DialogNode) -> None:
        settings = node.settings
        try:
            self._type, self._name = interface(settings.say_type), settings.say_action
            self._goal("")
        except (FieldError, ValueError, AttributeError) as error:
            raise InputError(
                f"The say_type {settings.say_type} is no installed action with the field input."
            ) from error
        self._client = ActionClient(node, self._type, self._name)

    def say(self, text: str, hushed: threading.Event, audible: Callable[[float], None]) -> None:
        """Returns once it is spoken or hushed. `audible` is told, again and again, that it goes on for a little."""
        if not self._client.server_is_ready():
            raise MissingError(f"Nothing serves {self._name}, so the robot is mute. Start it, or set say_action.")
        deadline = time.monotonic() + PATIENCE_S + S_A_LETTER * len(text)

        def outlast(future: Any, give_up: threading.Event) -> Any:
            done = threading.Event()
            future.add_done_callback(lambda _: done.set())
            while not (future.done() or give_up.is_set() or time.monotonic() > deadline):
                audible(2 * BEAT_S)
                done.wait(BEAT_S)
            return future.result() if future.done() else None

        goal = outlast(self._client.send_goal_async(self._goal(text)), threading.Event())
        ending = outlast(goal.get_result_async(), hushed) if goal and goal.accepted else None
        if goal and goal.accepted and not ending:
            goal.cancel_goal_async()
        if not (hushed.is_set() or (ending and ending.status == GoalStatus.STATUS_SUCCEEDED)):
            raise MissingError(f"{self._name} did not speak a reply.")

    def _goal(self, text: str) -> Any:
        """Such actions read angle brackets as markup, which a user's words must never be."""
        return filled(self._type.Goal(), {"input": "{text}"}, {"text": re.sub("[<>]", " ", text)})
