"""The voice node: from `text_out` to the loudspeaker and `voice_audio`, or to an outside action."""

import threading
from array import array
from typing import Any

from std_msgs.msg import Empty, Float32, String

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.errors import MissingError
from dybbt_ros.core.settings import Settings
from dybbt_ros.models.devices import Loudspeaker
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.say import OutsideVoice

MOST_WAITING = 4  # replies; beyond that the robot skips to the latest
LONGEST_REPLY = 5000  # characters


class VoiceNode(DialogNode):
    name = "voice"
    uses = ("domain", "data", "language", "voice_model", "speaker", "say_action", "say_type")

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._audio = self.create_lifecycle_publisher(msg.Audio, "voice_audio", DEPTH)
        self._speaking = self.create_lifecycle_publisher(Float32, "speaking", DEPTH)
        self._spoken: Any = None
        self._hushed = threading.Event()

    def load(self) -> None:
        self._loudspeaker, self._outside = None, OutsideVoice(self) if self.settings.say_action else None
        if self._outside:
            return
        self._synthesiser = assemble.synthesiser(self.settings, assemble.domain(self.settings))
        try:
            self._loudspeaker = Loudspeaker() if self.settings.speaker else None
        except MissingError as error:
            self.problem("loudspeaker", f"{error} Replies are still published on text_out and voice_audio.")

    def listen(self) -> None:
        """The manager waits for `spoken` only while something publishes it."""
        self._spoken = self.create_publisher(String, "spoken", DEPTH) if self._loudspeaker or self._outside else None
        self.subscribe(String, "text_out", self._on_text)
        self.subscribe(Empty, "hush", lambda _: self._hush())

    def pause(self) -> None:
        self._hush()
        if self._spoken:
            self.destroy_publisher(self._spoken)
        self._spoken = None

    def _hush(self) -> None:
        self.worker.clear()
        self._hushed.set()
        self._hushed = threading.Event()

    def _on_text(self, text: Any) -> None:
        if self._loudspeaker or self._outside or self._listened_to():
            queue, hushed = (
                self.worker.replace if self.worker.backlog >= MOST_WAITING else self.worker.submit,
                self._hushed,
            )
            queue(lambda: (self._pass_on if self._outside else self._speak)(text.data[:LONGEST_REPLY], hushed))

    def _listened_to(self) -> bool:
        """The speech node does not count: it only takes the voice out of what it hears."""
        return any(end.node_name != "speech" for end in self.get_subscriptions_info_by_topic(self._audio.topic_name))

    def _pass_on(self, text: str, hushed: threading.Event) -> None:
        assert self._outside
        try:
            self._outside.say(text, hushed, lambda seconds: self._speaking.publish(Float32(data=seconds)))
        finally:
            self._speaking.publish(Float32(data=0.0))
        if not hushed.is_set():
            self._spoken.publish(String(data=text))

    def _speak(self, text: str, hushed: threading.Event) -> None:
        """Each sentence is made while the one before it plays."""
        rate, loudspeaker = self._synthesiser.rate, self._loudspeaker
        for samples in self._synthesiser.sentences(text):
            if loudspeaker:
                loudspeaker.wait(hushed)
            if hushed.is_set():
                break
            self._audio.publish(msg.Audio(rate=rate, samples=array("f", samples.tobytes())))
            if loudspeaker:
                self._speaking.publish(Float32(data=len(samples) / rate))
                loudspeaker.play(samples, rate)
        self._audio.publish(msg.Audio(rate=rate, last=True))
        if loudspeaker:
            loudspeaker.wait(hushed)
            self._speaking.publish(Float32(data=0.0))
            if not hushed.is_set():
                self._spoken.publish(String(data=text))
