"""The speech node: from a microphone, the `audio` topic or a file to `utterance`."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from std_msgs.msg import Float32

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.errors import MissingError
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Floats
from dybbt_ros.core.settings import Settings
from dybbt_ros.models.devices import Microphone
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import to_message

ECHO_S = 0.4  # how long the robot's own voice lingers
MOST_WAITING = 1000  # stretches of sound


class SpeechNode(DialogNode):
    name = "speech"
    uses = ("domain", "data", "language", "speech_model", "audio_source", "end_of_turn_s")

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._utterances = self.create_lifecycle_publisher(msg.Utterance, "utterance", DEPTH)
        self._microphone: Microphone | None = None
        self._deaf_until = 0.0

    def load(self) -> None:
        self._listener = assemble.listener(self.settings, assemble.domain(self.settings))

    def listen(self) -> None:
        self.subscribe(msg.Audio, "audio", self._on_audio, 200)
        self.subscribe(Float32, "speaking", self._on_speaking)
        source = self.settings.audio_source
        if source == "microphone":
            try:
                self._microphone = Microphone(self._on_microphone)
            except MissingError as error:
                self.problem("microphone", f"{error} Typed dialog and the audio topic still work.")
        elif source != "topic":
            self.worker.submit(lambda: self._play(Path(source).expanduser()))

    def pause(self) -> None:
        if self._microphone:
            self._microphone.close()
        self._microphone = None

    def _play(self, file: Path) -> None:
        heard = self._listener.recording(file)
        while self.active and not self._utterances.get_subscription_count():
            time.sleep(0.1)
        self._publish([heard])

    def _on_speaking(self, seconds: Any) -> None:
        """A duration, not a flag, so that listening resumes even if the voice node dies in mid-sentence."""
        self._deaf_until = time.monotonic() + seconds.data + ECHO_S

    def _on_microphone(self, samples: Floats, rate: int) -> None:
        self._feed(samples if time.monotonic() > self._deaf_until else np.zeros_like(samples), rate, False)

    def _on_audio(self, audio: Any) -> None:
        if self._microphone:  # two streams cannot share one detector
            self.problem("audio", "The audio topic is ignored while a microphone is open. Set audio_source to topic.")
        else:
            self._feed(np.array(audio.samples, np.float32), audio.rate, audio.last)

    def _feed(self, samples: Floats, rate: int, last: bool) -> None:
        behind = self.worker.backlog >= MOST_WAITING
        self.problem("behind", "Sound is being dropped: it comes faster than it is recognised." if behind else "")
        if not behind:
            self.worker.submit(lambda: self._publish(self._listener.stream(samples, rate, last)))

    def _publish(self, turns: Iterable[list[Hypothesis]]) -> None:
        for hypotheses in turns:
            utterance = msg.Utterance(hypotheses=[to_message(hypothesis) for hypothesis in hypotheses])
            utterance.header.stamp = self.get_clock().now().to_msg()
            self._utterances.publish(utterance)
