"""Sound in, turns out."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.audio import RATE, Resampler, read_audio
from dybbt_ros.models.recogniser import WhisperRecogniser
from dybbt_ros.models.voice_detection import LONGEST_S, VoiceDetector

OVER_ROBOT_S = 2.0  # while the robot speaks there is no pause to wait for, so "stop" is looked for this often


class Speech(NamedTuple):
    hypotheses: list[Hypothesis]  # none if no words were made out
    samples: Floats
    over_robot: bool = False
    waited_s: float = 0.0  # since its end


class Listener:
    def __init__(
        self, recogniser: WhisperRecogniser, pauses_s: tuple[float, float], unfinished: Callable[[str], bool]
    ) -> None:
        """`pauses_s` end a turn: after a sentence that sounds finished, and after one that does not."""
        self.recogniser, self._unfinished, self._patience_s = recogniser, unfinished, pauses_s[1]
        self._resample, self._detector = Resampler(), VoiceDetector(pauses_s[0])
        self._held: Speech | None = None
        self._over_robot = False
        self._early: Speech | None = None

    def stream(self, samples: Floats, rate: int, last: bool = False, over_robot: bool = False) -> Iterator[Speech]:
        """The turns that end within this stretch. What is heard `over_robot` is never joined to what is not."""
        if over_robot != self._over_robot:
            yield from self.flush()
            self._over_robot = over_robot
        for speech in self._detector.feed(
            self._resample(samples, rate, last), OVER_ROBOT_S if over_robot else LONGEST_S
        ):
            if speech is not None:
                yield from self._hear(speech)
            if self._held and (self._detector.quiet_s >= self._patience_s or not self._may_go_on(self._held)):
                yield from self._release()
        if last:
            yield from self.flush()
            self._detector.reset()

    def anticipate(self) -> None:
        """Recognise in a pause what will be the turn if the pause lasts, so that the wait for its end is not lost."""
        if not self._over_robot and (speech := self._detector.peek()) is not None:
            self._early = self._recognised(speech)

    def flush(self) -> Iterator[Speech]:
        """End the turn under way."""
        if (speech := self._detector.cut()) is not None:
            yield from self._hear(speech)
        yield from self._release()

    def recording(self, file: Path) -> list[Hypothesis]:
        """A whole file as one turn, whatever pauses it has."""
        sound = self._detector.feed(read_audio(file))
        stretches = [speech for speech in (*sound, self._detector.cut()) if speech is not None]
        self._detector.reset()
        if sum(map(len, stretches)) <= LONGEST_S * RATE:
            return self.recogniser.recognise(np.concatenate(stretches)) if stretches else []
        turns = list(filter(None, map(self.recogniser.recognise, stretches)))
        confidence = min((sum(weight for _, weight in turn) for turn in turns), default=0.0)
        return [Hypothesis(" ".join(turn[0].text for turn in turns), confidence)] * bool(turns)

    def _hear(self, speech: Floats) -> Iterator[Speech]:
        """What goes on from an unfinished sentence is recognised again together with it."""
        if self._held and len(self._held.samples) + len(speech) > LONGEST_S * RATE:
            yield from self._release()
        self._held, self._early = self._recognised(speech), None

    def _recognised(self, speech: Floats) -> Speech:
        speech = np.concatenate([self._held.samples, speech]) if self._held else speech
        if self._early and np.array_equal(self._early.samples, speech):
            return self._early
        return Speech(self.recogniser.recognise(speech), speech, self._over_robot)

    def _may_go_on(self, held: Speech) -> bool:
        return not held.over_robot and bool(held.hypotheses) and self._unfinished(held.hypotheses[0].text)

    def _release(self) -> Iterator[Speech]:
        held, self._held = self._held, None
        if held:
            yield held._replace(waited_s=self._detector.quiet_s)
