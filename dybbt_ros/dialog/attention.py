"""Which speech is a turn: not the robot's own voice, and not talk that is meant for someone else."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.settings import Settings
from dybbt_ros.language.address import after_wake_phrase, without_echo, words_not_in
from dybbt_ros.language.resource import Language

ECHO_S = 0.3  # how long the robot's own voice lingers
LATE_S = (
    3.0  # how long after that another recogniser may still report it, or a turn that began before a button's release
)


class Admitted(NamedTuple):
    hypotheses: Sequence[Hypothesis]
    addressed: bool  # the user has shown that they mean the robot
    asked: bool  # the robot's last reply had been spoken before they began
    interrupts: bool = False


class Attention:
    def __init__(self, settings: Settings, language: Language, clock: Callable[[], float]) -> None:
        self._settings, self._language, self._clock = settings, language, clock
        self._said, self._spoken_at, self._audible_until, self._open_until = "", -inf, -inf, -inf

    def replying(self, text: str, reported: bool) -> None:
        """`reported`: a voice will say when it has spoken this."""
        self._said, self._spoken_at = text, inf if reported else self._clock()

    def speaking(self, seconds: float) -> None:
        """A duration, not a flag, so that listening resumes even if the voice dies in mid-sentence."""
        self._audible_until = self._clock() + seconds + ECHO_S

    def spoken(self, text: str) -> None:
        if text == self._said:
            self._spoken_at = self._clock()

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
            own = words_not_in(self._language, self._said, best)
            return Admitted([Hypothesis(own)], True, False, True) if stop(own) else None
        if not age_s and now < self._audible_until + LATE_S and best:
            hypotheses = [h._replace(text=without_echo(self._language, self._said, h.text)) for h in hypotheses]
            if not hypotheses[0].text:
                return None
        gated = self._through_the_gate(hypotheses, began - LATE_S * (not age_s), talking)
        if gated is None:
            return Admitted(hypotheses, True, False, over_robot) if stop(best) else None
        return Admitted(gated, self._settings.listen != "always", began >= self._spoken_at, over_robot)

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
