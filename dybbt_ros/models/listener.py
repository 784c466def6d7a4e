"""Sound in, n-best texts out."""

from collections.abc import Iterator
from pathlib import Path

from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.audio import RATE, Resampler, read_audio
from dybbt_ros.models.recogniser import WhisperRecogniser
from dybbt_ros.models.voice_detection import VoiceDetector


class Listener:
    def __init__(self, recogniser: WhisperRecogniser, end_of_turn_s: float) -> None:
        self._recogniser = recogniser
        self._resample, self._detector = Resampler(), VoiceDetector(end_of_turn_s)

    def stream(self, samples: Floats, rate: int, last: bool = False) -> Iterator[list[Hypothesis]]:
        """The turns that end within this stretch of a stream."""
        for speech in self._detector.feed(self._resample(samples, rate, last), last):
            if hypotheses := self._recogniser.recognise(speech):
                yield hypotheses

    def recording(self, file: Path) -> list[Hypothesis]:
        """A whole file as one turn, whatever pauses it has."""
        turns = list(self.stream(read_audio(file), RATE, last=True))
        if len(turns) < 2:
            return turns[0] if turns else []
        return [Hypothesis(" ".join(turn[0].text for turn in turns), min(sum(h[1] for h in turn) for turn in turns))]
