"""ROS4HRI's topics, where its messages are installed: each voice's speech in, and intents out."""

import json
from collections.abc import Callable
from typing import Any

from dybbt_ros.core.events import Decision, Hypothesis
from dybbt_ros.dialog.exchange import MOST_SPEAKERS
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.fields import FieldError, interface

ANONYMOUS, PRIORITY = "anonymous_speaker", 128


class Voices:
    def __init__(self, node: DialogNode, hear: Callable[[list[Hypothesis], str], None]) -> None:
        self._node, self._hear, self._speech = node, hear, _installed(node, "hri_msgs/msg/LiveSpeech")
        self._voices: dict[str, Any] = {}
        if self._speech:
            self._follow([])
            tracked = _topic(node, "humans/voices/tracked")
            node.subscribe(interface("hri_msgs/msg/IdsList"), tracked, lambda voices: self._follow(voices.ids))

    @property
    def present(self) -> bool:
        """Whether another recogniser is at work."""
        return any(self._node.count_publishers(voice.topic_name) for voice in self._voices.values())

    def _follow(self, tracked: list[str]) -> None:
        """A voice's last words may come after it has left the list, so the oldest are dropped only to make room."""
        for name in (ANONYMOUS, *tracked[:MOST_SPEAKERS]):
            if name.isidentifier() and name.isascii() and len(name) < 100:
                self._voices[name] = self._voices.pop(name, None) or self._subscribe(name)
        for name in list(self._voices)[: -MOST_SPEAKERS - 1]:
            self._node.unsubscribe(self._voices.pop(name))

    def _subscribe(self, name: str) -> Any:
        def on_speech(speech: Any) -> None:
            if speech.final.strip():  # a recogniser that gives no confidence leaves it at 0
                confidence = speech.confidence if 0 < speech.confidence <= 1 else 1.0
                self._hear([Hypothesis(speech.final, confidence)], "" if name == ANONYMOUS else name)

        return self._node.subscribe(self._speech, _topic(self._node, f"humans/voices/{name}/speech"), on_speech)


class Intents:
    """One for each command, named after its task, and one when the user stops the robot."""

    def __init__(self, node: DialogNode) -> None:
        self._type = _installed(node, "hri_actions_msgs/msg/Intent")
        self._publisher = self._type and node.create_publisher(self._type, _topic(node, "intents"), DEPTH)

    def publish(self, decision: Decision) -> None:
        if not self._type:
            return
        stops = [(self._type.STOP_ACTIVITY, dict[str, str]()) for act in decision.acts if act.intent == "stopped"]
        starts = [(c.task, {value.slot: value.value for value in c.slots}) for c in decision.commands]
        source = {"source": decision.speaker or self._type.UNKNOWN_AGENT, "modality": self._type.MODALITY_SPEECH}
        for name, data in stops + starts:
            self._publisher.publish(
                self._type(intent=name, data=json.dumps(data), priority=PRIORITY, confidence=1.0, **source)
            )


def _installed(node: DialogNode, name: str) -> Any:
    try:
        return interface(name) if node.settings.ros4hri else None
    except FieldError:
        return None


def _topic(node: DialogNode, name: str) -> str:
    return f"{node.settings.hri_namespace.rstrip('/')}/{name}"
