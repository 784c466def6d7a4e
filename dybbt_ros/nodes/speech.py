"""The speech node: from a microphone, an audio topic or a file to `utterance`."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Float32

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.errors import InputError, MissingError
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Floats
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.attention import Attention
from dybbt_ros.models.devices import Microphone
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import to_message
from dybbt_ros.nodes.ears import OWN_SPEECH
from dybbt_ros.nodes.fields import FieldError, interface
from dybbt_ros.nodes.sound import SoundReader

MOST_WAITING, MOST_WAITING_S = 1000, 600.0  # stretches of sound, and their length
PADDING_S = 0.6  # of quiet that a turn's samples have around its speech
DRIED_UP_S = 3.0  # a stream that has been silent this long has ended its turn
REST = 0.5  # after listening over the robot, the other nodes get this share of the time that it took


class SpeechNode(DialogNode):
    name = "speech"
    uses = (
        *("domain", "data", "language", "speech_model", "end_of_turn_s", "unfinished_s", "keep_audio"),
        *("audio_source", "audio_type", "audio_format", "audio_rate", "audio_channels"),
        *("listen", "wake_phrase", "echo_cancelled"),
    )

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._utterances = self.create_lifecycle_publisher(msg.Utterance, "utterance", DEPTH)
        self._microphone: Microphone | None = None
        self._last_sound: float | None = None
        self._fed_s = self._heard_s = self._rested_at = 0.0

    def load(self) -> None:
        settings = self.settings
        try:
            self._audio_type = interface(settings.audio_type)
        except (FieldError, ValueError) as error:
            raise InputError(
                f"Cannot load the audio_type {settings.audio_type}. Install and source its package."
            ) from error
        self._domain = assemble.watch(settings)
        self._listener = assemble.listener(settings, self._domain.domain)
        self._reader, self._attention = (
            SoundReader(settings),
            Attention(settings, assemble.language(settings), time.monotonic),
        )

    def listen(self) -> None:
        own = self._audio_type is msg.Audio  # a recording must arrive whole; a driver may offer only best effort
        reliability = ReliabilityPolicy.RELIABLE if own else ReliabilityPolicy.BEST_EFFORT
        self.subscribe(self._audio_type, "audio", self._on_audio, QoSProfile(depth=200, reliability=reliability))
        self.subscribe(Float32, "speaking", lambda seconds: self._attention.speaking(seconds.data))
        if not self.settings.echo_cancelled:
            self.subscribe(msg.Audio, "voice_audio", self._on_voice)
        source = self.settings.audio_source
        if source == "microphone":
            try:
                self._microphone = Microphone(self._feed)
            except MissingError as error:
                self.problem("microphone", f"{error} Typed dialog and the audio topic still work.")
        elif source != "topic":
            self.worker.submit(lambda: self._play(Path(source).expanduser()))

    def pause(self) -> None:
        if self._microphone:
            self._microphone.close()
        self._microphone = None

    def tick(self) -> None:
        self.follow(
            self._domain, lambda new: self._listener.recogniser.lean_towards(assemble.hints(self.settings, new))
        )
        if (last := self._last_sound) and time.monotonic() - last > DRIED_UP_S:
            self._last_sound = None
            self.worker.submit(lambda: self._publish(self._listener.flush(), last))

    def _play(self, file: Path) -> None:
        heard = self._listener.recording(file)
        while self.active and not self._utterances.get_subscription_count():
            time.sleep(0.1)
        self._send(heard)

    def _on_audio(self, audio: Any) -> None:
        if self._microphone:  # two streams cannot share one detector
            self.problem("audio", "The audio topic is ignored while a microphone is open. Set audio_source to topic.")
            return
        try:
            self._feed(*self._reader.read(audio))
            self.problem("audio", "")
        except InputError as error:
            self.problem("audio", str(error))

    def _on_voice(self, audio: Any) -> None:
        if audio.samples and self.worker.backlog < MOST_WAITING:
            self.worker.submit(lambda: self._listener.expect(*self._reader.read(audio)[:2]))

    def _feed(self, samples: Floats, rate: int, last: bool = False) -> None:
        from dybbt_ros.models.audio import check_sound  # an extra, which `load` has found

        check_sound(len(samples), rate)
        if not self.worker.busy:
            self._heard_s = self._fed_s
        behind = self.worker.backlog >= MOST_WAITING or self._fed_s - self._heard_s > MOST_WAITING_S
        arrived = time.monotonic()
        self.problem("behind", "Sound is being dropped: it comes faster than it is recognised." if behind else "")
        self._last_sound, over_robot = None if last else arrived, self._attention.robot_audible
        if not behind:
            self._fed_s += len(samples) / rate
            self.worker.submit(lambda: self._listen_to((samples, rate, last, over_robot), arrived))

    def _listen_to(self, sound: tuple[Floats, int, bool, bool], arrived: float) -> None:
        self._heard_s += (seconds := len(sound[0]) / sound[1])
        self._publish(self._listener.stream(*sound), arrived, whole=seconds > 1)  # a recording is not spoken live
        if not self.worker.backlog and (started := time.monotonic()) >= self._rested_at:
            self._publish(self._listener.use_spare_time(), arrived)
            self._rested_at = (now := time.monotonic()) + REST * (now - started) * sound[3]

    def _publish(self, turns: Iterable[Any], arrived: float, whole: bool = False) -> None:
        from dybbt_ros.models.audio import RATE, keep_audio  # an extra, which `load` has found

        for hypotheses, samples, over_robot, waited_s in turns:
            age_s = time.monotonic() - arrived + (0.0 if whole else max(waited_s + len(samples) / RATE - PADDING_S, 0))
            self._send(hypotheses, age_s=age_s, over_robot=over_robot)
            if self.settings.keep_audio and (self.settings.echo_cancelled or not over_robot):
                keep_audio(Path(self.settings.keep_audio).expanduser(), samples)

    def _send(self, hypotheses: list[Hypothesis], **timing: object) -> None:
        utterance = msg.Utterance(hypotheses=[to_message(hypothesis) for hypothesis in hypotheses], **timing)
        utterance.header.frame_id = OWN_SPEECH
        utterance.header.stamp = self.get_clock().now().to_msg()
        self._utterances.publish(utterance)
