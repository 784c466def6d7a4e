"""Which speech is a turn: not the robot's own voice, and not talk that is meant for someone else."""

from collections import deque
from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.settings import Settings
from dybbt_ros.language.address import after_wake_phrase, without_echo
from dybbt_ros.language.own_words import without_own_words
from dybbt_ros.language.resource import Language

ECHO_S = 0.3  # how long the robot's own voice lingers
LATE_S = (
    3.0  # how long after that another recogniser may still report it, or a turn that began before a button's release
)
MOST_REPLIES = 4  # that may be playing, or waiting to
REPEAT_S = 1.0  # a stop over the robot's voice that began no later than this after the last is the same one
CLEAR = 0.5  # the least confidence of words over the robot's voice
LONGEST_TAIL = 2  # words of a stop that may come again as a turn, where it outlasted the robot's voice


class Admitted(NamedTuple):
    hypotheses: Sequence[Hypothesis]
    addressed: bool  # the user has shown that they mean the robot
    asked: bool  # the robot's last reply had been spoken before they began
    interrupts: bool = False


class Attention:
    def __init__(self, settings: Settings, language: Language, clock: Callable[[], float]) -> None:
        self._settings, self._language, self._clock = settings, language, clock
        self._said, self._spoken_at, self._audible_until, self._open_until = "", -inf, -inf, -inf
        self._earlier: deque[tuple[str, float]] = deque(maxlen=MOST_REPLIES - 1)  # replies, and when each was over
        self._stopped_at, self._stopped_over_robot = -inf, False

    def replying(self, text: str, reported: bool) -> None:
        """`reported`: a voice will say when it has spoken this."""
        self._earlier.append((self._said, inf if self.robot_audible else min(self._spoken_at, self._clock())))
        self._said, self._spoken_at = text, inf if reported else self._clock()

    def speaking(self, seconds: float) -> None:
        """A duration, not a flag, so that listening resumes even if the voice dies in mid-sentence."""
        self._audible_until = self._clock() + seconds + ECHO_S

    def spoken(self, text: str) -> None:
        for index, (reply, over) in enumerate(list(self._earlier)):
            self._earlier[index] = reply, min(over, self._clock())
            if reply == text and over == inf:
                break
        if text == self._said:
            self._spoken_at = self._clock()

    def still_running(self) -> None:
        """While a command runs, no stop is taken for a repeat of the last."""
        self._stopped_at = -inf

    def gate(self, is_open: bool) -> None:
        self._open_until = inf if is_open else min(self._open_until, self._clock())

    @property
    def robot_audible(self) -> bool:
        return self._clock() < self._audible_until

    def admit(
        self, hypotheses: Sequence[Hypothesis], timing: tuple[float, bool], talking: bool, stop: Callable[[str], bool]
    ) -> Admitted | None:
        """`timing` is an utterance's `age_s` and `over_robot`. `talking`: a conversation is under way.

        `stop` tells the words that must get through whatever the gate, and over the robot's own voice.
        """
        (age_s, over_robot), now = timing, self._clock()
        began, best = now - age_s, hypotheses[0].text if hypotheses else ""
        over_robot = over_robot or (not age_s and self.robot_audible)
        if over_robot and not self._settings.echo_cancelled:
            return None if age_s and began < self._stopped_at + REPEAT_S else self._barge_in(hypotheses, stop)
        if age_s and began < self._stopped_at and self._stopped_over_robot:
            if len(best.split()) <= LONGEST_TAIL or stop(best):
                return None
        elif age_s and best and self.robot_audible and stop(best):
            self._stopped_at, self._stopped_over_robot = now, False
        if not age_s and now < self._audible_until + LATE_S and best:
            hypotheses = [h._replace(text=without_echo(self._language, self._said, h.text)) for h in hypotheses]
            if not hypotheses[0].text:
                return None
        gated = self._through_the_gate(hypotheses, began - LATE_S * (not age_s), talking)
        if gated is None:
            return Admitted(hypotheses, False, False, over_robot) if stop(best) else None
        return Admitted(gated, self._settings.listen != "always", began >= self._spoken_at, over_robot)

    def _barge_in(self, hypotheses: Sequence[Hypothesis], stop: Callable[[str], bool]) -> Admitted | None:
        """What is left of an echo is recognised as doubtful words, so only a word for stop may be doubtful."""
        text, confidence = hypotheses[0] if hypotheses else ("", 0.0)
        replies = [reply for reply, over in self._earlier if self._clock() < over + LATE_S]
        words = without_own_words(self._language, [*replies, self._said], text)
        clear = confidence >= CLEAR or not set(words.split()).isdisjoint(self._language.phrases["stop"])
        if not (words and clear and stop(words)):
            return None
        self._stopped_at, self._stopped_over_robot = self._clock(), True
        return Admitted([Hypothesis(words)], False, False, True)

    def _through_the_gate(
        self, hypotheses: Sequence[Hypothesis], began: float, talking: bool
    ) -> Sequence[Hypothesis] | None:
        mode, phrase = self._settings.listen, self._settings.wake_phrase
        if mode != "wake_phrase":
            return hypotheses if mode == "always" or began <= self._open_until else None
        rests = [after_wake_phrase(self._language, phrase, text) for text, _ in hypotheses]
        if not rests or rests[0] is None:
            return hypotheses if talking else None
        greeting = self._language.phrases["greet"][0]
        return [
            h if rest is None else h._replace(text=rest or greeting) for h, rest in zip(hypotheses, rests, strict=True)
        ]
