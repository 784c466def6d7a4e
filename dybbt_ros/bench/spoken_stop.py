"""A spoken stop while the robot drives: from the end of the word to the request that cancels the goal."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from dybbt_ros import assemble
from dybbt_ros.bench import interfaces
from dybbt_ros.bench.figures import Figure, spread
from dybbt_ros.bench.room import RATE, Room, trimmed
from dybbt_ros.core.errors import MissingError
from dybbt_ros.core.protocols import Floats
from dybbt_ros.core.settings import Settings

STOPS = ("Whoa, stop!", "Stop!", "Wait!", "Watch out!", "Hold on!")
PEOPLE = ("en_US-john-medium", "en_GB-cori-high")
LEVELS_DB = (6.0, 0.0, -6.0)  # the person against the robot's echo
SET_OFF, LONG_ANSWER, LEAVE = ("take me to the lift", "yes"), "what can you do", "goodbye"
BLOCK, DELAY, AHEAD = 512, 1900, 60 * RATE  # samples: of a message, from loudspeaker to microphone, and of the mix
TARGET_S, PATIENCE_S, REPLY_S, QUIET_S, LATEST_S = 1.0, 3.0, 20.0, 0.8, 1.5


class Trial(NamedTuple):
    ms: float | None  # None if the goal was not cancelled
    replies: int


class Stage:
    """Plays the robot's voice and a person's into a room, and sends what the microphone hears, in real time."""

    def __init__(self, visitor: Any, room: Room) -> None:
        from dybbt_ros.nodes.stand_in import Base, Player

        self.visitor, self.base, self.player, self._room = visitor, Base(visitor), Player(visitor), room
        self._echo, self._person = np.zeros(AHEAD, np.float32), np.zeros(AHEAD, np.float32)
        self._now = self._playing_until = time.perf_counter()  # `_now` is when the next block begins
        self._hushes = 0
        self.spoken_s = 0.0  # by the robot

    @property
    def speaking(self) -> bool:
        return self._now < self._playing_until

    def say(self, speech: Floats, decibels: float) -> float:
        """Returns at once, with the time at which the speech will end."""
        heard = self._room.person(speech, decibels)
        self._person[: len(heard)] += heard
        return self._now + len(speech) / RATE

    def type(self, text: str) -> None:
        """Returns when the robot begins its reply."""
        self.visitor.type(text)
        self.run(REPLY_S, lambda: self.speaking)

    def settle(self) -> None:
        while self.run(QUIET_S, lambda: self.speaking):
            self.run(REPLY_S, lambda: not self.speaking)

    def run(self, seconds: float, until: Callable[[], object] = bool) -> bool:
        """Whether it ended early."""
        end = self._now + seconds
        while self._now < end and not until():
            self._play()
            self._now += BLOCK / RATE
            time.sleep(max(self._now - time.perf_counter(), 0))
            self.visitor.sound(self._echo[:BLOCK] + self._person[:BLOCK] + self._room.noise(BLOCK))
            self._echo, self._person = (np.pad(sound[BLOCK:], (0, BLOCK)) for sound in (self._echo, self._person))
        return bool(until())

    def _play(self) -> None:
        from dybbt_ros.models.audio import Resampler

        if self._hushes != self.player.hushes:
            self._hushes, self._playing_until, self._echo[DELAY:] = self.player.hushes, self._now, 0
            self.player.speaking(0.0)
        if not self.speaking and self.player.sentences.qsize() and (audio := self.player.sentences.get()).samples:
            echo = self._room.echo(played := Resampler()(np.asarray(audio.samples), audio.rate, last=True))
            self._echo[DELAY : DELAY + len(echo)] += echo
            self.player.speaking(seconds := len(played) / RATE)
            self._playing_until, self.spoken_s = self._now + seconds, self.spoken_s + seconds


def spoken_stop(settings: Settings, seed: int, stops: Sequence[str] = STOPS) -> Iterator[Figure]:
    """In the lobby domain. The people's voices are Piper's."""
    settings = settings.model_copy(update={"domain": "lobby", "data": "", "audio_source": "topic", "speaker": False})
    clips, chance = [clip for person in PEOPLE for clip in _clips(settings, person, stops)], random.Random(seed)
    with interfaces.topics(settings, (*interfaces.CORE, "speech", "voice")) as robot:
        stage, false_halts, alone_s = Stage(robot.visitor, Room(seed)), 0, 0.0
        stage.run(PATIENCE_S)
        for decibels in (*LEVELS_DB, None):
            trials = []
            for clip in clips:
                hushes, spoken_s = stage.player.hushes, stage.spoken_s
                _set_off(stage)
                false_halts, alone_s = false_halts + stage.player.hushes - hushes, alone_s + stage.spoken_s - spoken_s
                trials += [_trial(stage, clip, decibels, chance.uniform(0, LATEST_S))] if stage.base.driving else []
                _leave(stage)
            yield from _figures("Robot silent" if decibels is None else f"Over the robot, {decibels:+g} dB", trials)
        yield Figure("False halts on the robot's voice alone", false_halts, f"in {alone_s:.0f} s of it")


def _clips(settings: Settings, person: str, stops: Sequence[str]) -> list[Floats]:
    from dybbt_ros.models.audio import Resampler

    voice = assemble.synthesiser(settings.model_copy(update={"voice_model": person}), assemble.domain(settings))
    return [trimmed(Resampler()(np.concatenate(list(voice.sentences(text))), voice.rate, last=True)) for text in stops]


def _set_off(stage: Stage) -> None:
    for text in SET_OFF:
        stage.type(text)
        stage.settle()


def _trial(stage: Stage, clip: Floats, decibels: float | None, after_s: float) -> Trial:
    """With no `decibels` the robot is silent."""
    if decibels is not None:
        stage.type(LONG_ANSWER)
    stage.run(after_s)
    decisions = stage.visitor.decisions.queue
    before, ended = len(decisions), stage.say(clip, decibels or 0.0)
    halted = stage.run(len(clip) / RATE + PATIENCE_S, lambda: stage.base.cancelled_at)
    stage.settle()
    replies = sum(bool(decision.heard and decision.say) for decision in list(decisions)[before:])
    return Trial(1000 * (stage.base.cancelled_at - ended) if halted else None, replies)


def _leave(stage: Stage) -> None:
    stage.base.arriving = True
    stage.settle()
    stage.type(LEAVE)
    stage.settle()


def _figures(name: str, trials: Sequence[Trial]) -> Iterator[Figure]:
    """A time is negative where the robot halts before the last word has ended."""
    if not trials:
        raise MissingError("The robot did not set off.")
    times = [trial.ms for trial in trials if trial.ms is not None]
    yield Figure(f"{name}: halted", 100 * len(times) / len(trials), f"% of {len(trials)}")
    yield Figure(f"{name}: halted within a second", 100 * sum(ms <= 1000 * TARGET_S for ms in times) / len(trials), "%")
    if times:
        yield spread(f"{name}: word's end to cancel", times)
        yield Figure(f"{name}: worst", max(times), "ms")
    yield Figure(f"{name}: most replies to one stop", max(trial.replies for trial in trials), "")
