"""Sound in, turns out."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.audio import RATE, Resampler, read_audio
from dybbt_ros.models.barge_in import HOP, WINDOW, BargeInDetector
from dybbt_ros.models.recogniser import WhisperRecogniser
from dybbt_ros.models.voice_detection import LONGEST_S, VoiceDetector

# In samples: how far a word may reach before the robot's speech and after it, and how soon after it is noticed.
HEAD, TAIL, ONSET = RATE, RATE, RATE // 8


class Speech(NamedTuple):
    hypotheses: list[Hypothesis]  # none if no words were made out
    samples: Floats
    over_robot: bool = False
    waited_s: float = 0.0  # since its end


class Endings(NamedTuple):
    """What ends a turn."""

    pause_s: float
    unfinished_pause_s: float
    unfinished: Callable[[str], bool]
    urgent: Callable[[str], bool]  # such a text ends with the first short pause


class Listener:
    def __init__(self, recogniser: WhisperRecogniser, endings: Endings, echo_cancelled: bool) -> None:
        self.recogniser, self._endings, self._echo_cancelled = recogniser, endings, echo_cancelled
        self._resample, self._detector, self._barge_in = Resampler(), VoiceDetector(endings.pause_s), BargeInDetector()
        self._held: Speech | None = None
        self._early: Speech | None = None
        self._echoing = False  # the robot's voice is in the sound
        self._since_echo = TAIL  # samples; `TAIL` or more once no word can straddle the end of that
        self._interrupts = False  # the turn under way was spoken over the robot, whose echo is cancelled

    def expect(self, samples: Floats, rate: int) -> None:
        """A sentence that the robot is about to play."""
        self._barge_in.expect(Resampler()(samples, rate, last=True))

    def stream(self, samples: Floats, rate: int, last: bool = False, over_robot: bool = False) -> Iterator[Speech]:
        """The turns that end within this stretch. What has the robot's voice in it is never joined to a turn."""
        echoing, sound = over_robot and not self._echo_cancelled, self._resample(samples, rate, last)
        if echoing and not self._echoing:
            yield from self._give_way()
        self._echoing = echoing
        for start in range(0, len(sound), HOP):
            self._barge_in.add(block := sound[start : start + HOP])
            self._since_echo = 0 if echoing else self._since_echo
            if not echoing:
                yield from self._take_turns(block, over_robot)
                yield from self._follow_echo(len(block))
            elif self._barge_in.unexamined >= WINDOW:
                yield from self._overhear()
        if last:
            yield from self.flush()
            self._detector.reset()

    def use_spare_time(self) -> list[Speech]:
        """For when no sound is waiting: what is said over the robot, or a turn too urgent to wait for its end.

        In a pause it recognises what will be the turn if the pause lasts, so that the wait for its end is not lost.
        """
        if self._since_echo < TAIL:
            return self._overhear() if self._barge_in.unexamined >= HOP else []
        if (speech := self._detector.peek()) is None:
            return []
        self._early = self._recognised(speech)
        return list(self.flush()) if any(self._endings.urgent(text) for text, _ in self._early.hypotheses[:1]) else []

    def flush(self) -> Iterator[Speech]:
        """End the turn under way."""
        if self._since_echo < TAIL:
            self._since_echo = TAIL
            yield from self._overhear()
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

    def _take_turns(self, sound: Floats, over_robot: bool) -> Iterator[Speech]:
        for speech in self._detector.feed(sound):
            self._interrupts |= over_robot and not self._detector.quiet_s
            if speech is not None:
                yield from self._hear(speech)
            if self._held and not self._may_go_on(self._held):
                yield from self._release()
            self._interrupts &= bool(self._held) or self._detector.quiet_s < self._endings.pause_s

    def _give_way(self) -> Iterator[Speech]:
        """The robot begins to speak. A word that has only just begun is left to be heard whole under its voice."""
        if 0 < (begun := self._detector.under_way) <= HEAD:
            self._detector.cut()
        if self._since_echo >= TAIL:
            self._barge_in.begin(min(begun, HEAD))
        self._since_echo = TAIL
        yield from self.flush()

    def _follow_echo(self, samples: int) -> Iterator[Speech]:
        """Windows go on after the robot's speech for as long as a word may straddle its end."""
        if self._since_echo < TAIL:
            self._since_echo += samples
            if self._since_echo >= (TAIL if self._detector.under_way else ONSET):
                self._since_echo = TAIL
                yield from self._overhear()

    def _overhear(self) -> list[Speech]:
        speech = self._barge_in.examine() if self._barge_in.unexamined else None
        if speech is None or not (hypotheses := self.recogniser.recognise_quickly(speech)):
            return []
        return [Speech(hypotheses, speech, over_robot=True)]

    def _hear(self, speech: Floats) -> Iterator[Speech]:
        """What goes on from an unfinished sentence is recognised again together with it."""
        if self._held and len(self._held.samples) + len(speech) > LONGEST_S * RATE:
            yield from self._release()
        self._held, self._early = self._recognised(speech), None

    def _recognised(self, speech: Floats) -> Speech:
        speech = np.concatenate([self._held.samples, speech]) if self._held else speech
        if self._early and np.array_equal(self._early.samples, speech):
            return self._early
        return Speech(self.recogniser.recognise(speech), speech)

    def _may_go_on(self, held: Speech) -> bool:
        patient = self._detector.quiet_s < self._endings.unfinished_pause_s
        return patient and bool(held.hypotheses) and self._endings.unfinished(held.hypotheses[0].text)

    def _release(self) -> Iterator[Speech]:
        held, self._held = self._held, None
        if held:
            over_robot, self._interrupts = self._interrupts, False
            yield held._replace(over_robot=over_robot, waited_s=self._detector.quiet_s)
