"""The manager's spoken input: what the recognisers, the voice and the listening gate report."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from std_msgs.msg import Bool, Empty, Float32, String

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.dialog.attention import Attention
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message

Timing = tuple[float, bool]  # an utterance's `age_s` and `over_robot`


class Ears:
    uses = ("listen", "wake_phrase", "echo_cancelled")

    def __init__(
        self, node: DialogNode, hear: Callable[[Sequence[Hypothesis], Timing], None], left: Callable[[], None]
    ) -> None:
        """`left` is called when a person who was engaged no longer is."""
        self._node, self._left = node, left
        self.attention: Attention | None = None
        self._hush = node.create_lifecycle_publisher(Empty, "hush", DEPTH)

        def on_utterance(said: Any) -> None:
            hear([from_message(one, Hypothesis) for one in said.hypotheses], (said.age_s, said.over_robot))

        node.create_subscription(msg.Utterance, "utterance", on_utterance, DEPTH)
        node.create_subscription(String, "transcript", lambda said: hear([Hypothesis(said.data)], (0.0, False)), DEPTH)

    def listen(self) -> None:
        node = self._node
        attention = self.attention = Attention(node.settings, assemble.language(node.settings), time.monotonic)
        node.subscribe(Float32, "speaking", lambda seconds: attention.speaking(seconds.data))
        node.subscribe(String, "spoken", lambda text: attention.spoken(text.data))
        if node.settings.listen in ("push_to_talk", "engagement"):
            node.subscribe(Bool, node.settings.listen, lambda flag: self._on_gate(attention, flag.data))

    def replying(self, text: str) -> None:
        if self.attention:
            self.attention.replying(text, reported=bool(self._node.count_publishers("spoken")))

    def hush(self) -> None:
        self._hush.publish(Empty())

    def _on_gate(self, attention: Attention, is_open: bool) -> None:
        attention.gate(is_open)
        if not is_open and self._node.settings.listen == "engagement":
            self._left()
