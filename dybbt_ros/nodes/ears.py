"""The manager's spoken input: what the recognisers, the voice and the listening gate report."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from std_msgs.msg import Bool, Empty, Float32, String

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.dialog.attention import Attention
from dybbt_ros.language.understanding import MOST_HYPOTHESES
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message
from dybbt_ros.nodes.roll import Roll
from dybbt_ros.nodes.ros4hri import Voices

Timing = tuple[float, bool]  # an utterance's `age_s` and `over_robot`
UNTIMED: Timing = (0.0, False)
OWN_SPEECH = "speech"  # the frame_id of the speech node's utterances
TWO_RECOGNISERS = "The speech node is ignored, as a ROS4HRI recogniser runs too. Set speech or ros4hri to false."


class Ears:
    uses = ("listen", "wake_phrase", "echo_cancelled", "ros4hri", "hri_namespace")

    def __init__(
        self,
        node: DialogNode,
        hear: Callable[[Sequence[Hypothesis], Timing, str], None],
        left: Callable[[], None],
        roll: Roll,
    ) -> None:
        """`left` is called when a person who was engaged no longer is."""
        self._node, self._hear, self._left, self._roll = node, hear, left, roll
        self.attention: Attention | None = None
        self._voices: Voices | None = None
        self._hush = node.create_lifecycle_publisher(Empty, "hush", DEPTH)
        node.create_subscription(msg.Utterance, "utterance", self._on_utterance, DEPTH)
        node.create_subscription(String, "transcript", lambda said: hear([Hypothesis(said.data)], UNTIMED, ""), DEPTH)

    def listen(self) -> None:
        node = self._node
        attention = self.attention = Attention(node.settings, assemble.language(node.settings), time.monotonic)
        node.subscribe(Float32, "speaking", lambda seconds: attention.speaking(seconds.data))
        node.subscribe(String, "spoken", lambda text: attention.spoken(text.data))
        if node.settings.listen in ("push_to_talk", "engagement"):
            node.subscribe(Bool, node.settings.listen, lambda flag: self._on_gate(attention, flag.data))
        self._voices = Voices(node, lambda hypotheses, speaker: self._hear(hypotheses, UNTIMED, speaker))

    def replying(self, text: str) -> None:
        if self.attention:
            reported = bool(self._node.count_publishers("spoken")) and not self._roll.down("voice")
            self.attention.replying(text, reported)

    def hush(self) -> None:
        self._hush.publish(Empty())

    def _on_utterance(self, said: Any) -> None:
        doubled = said.header.frame_id == OWN_SPEECH and self._voices is not None and self._voices.present
        self._node.problem("recognisers", TWO_RECOGNISERS * doubled)
        if not doubled:
            hypotheses = [from_message(one, Hypothesis) for one in said.hypotheses[:MOST_HYPOTHESES]]
            self._hear(hypotheses, (said.age_s, said.over_robot), said.speaker)

    def _on_gate(self, attention: Attention, is_open: bool) -> None:
        attention.gate(is_open)
        if not is_open and self._node.settings.listen == "engagement":
            self._left()
