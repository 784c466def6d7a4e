"""The voice node: from `text_out` to the loudspeaker and `voice_audio`."""

from array import array
from typing import Any

from std_msgs.msg import Float32, String

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.errors import MissingError
from dybbt_ros.core.settings import Settings
from dybbt_ros.models.devices import Loudspeaker
from dybbt_ros.nodes.base import DEPTH, DialogNode

MOST_WAITING = 4  # replies; beyond that the robot skips to the latest


class VoiceNode(DialogNode):
    name = "voice"
    uses = ("voice_model", "speaker")

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._audio = self.create_lifecycle_publisher(msg.Audio, "voice_audio", DEPTH)
        self._speaking = self.create_lifecycle_publisher(Float32, "speaking", DEPTH)

    def load(self) -> None:
        self._synthesiser = assemble.synthesiser(self.settings)
        self._loudspeaker = None
        try:
            self._loudspeaker = Loudspeaker() if self.settings.speaker else None
        except MissingError as error:
            self.problem("loudspeaker", f"{error} Replies are still published on text_out and voice_audio.")

    def listen(self) -> None:
        self.subscribe(String, "text_out", self._on_text)

    def _on_text(self, text: Any) -> None:
        if self._loudspeaker or self._audio.get_subscription_count():
            queue = self.worker.replace if self.worker.backlog >= MOST_WAITING else self.worker.submit
            queue(lambda: self._speak(text.data))

    def _speak(self, text: str) -> None:
        rate = self._synthesiser.rate
        for samples in self._synthesiser.sentences(text):
            self._audio.publish(msg.Audio(rate=rate, samples=array("f", samples.tobytes())))
            if self._loudspeaker:
                self._speaking.publish(Float32(data=len(samples) / rate))
                self._loudspeaker.play(samples, rate)
        self._audio.publish(msg.Audio(rate=rate, last=True))
