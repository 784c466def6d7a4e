"""The respondent's answers to questions about its claims."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dybbt_ros.core.protocols import Answerer
from dybbt_ros.core.text import fill
from dybbt_ros.language.resource import Language, Probe
from dybbt_ros.verifier.claims import Claim

MOST_REMEMBERED = 10_000


class Answer(NamedTuple):
    """The log-odds of a claim with its evidence and, as small models lean to yes or no by wording alone, without."""

    given: float
    blind: float


class Witness:
    def __init__(self, model: Answerer, language: Language) -> None:
        self._model, self._neutral = model, language.claims.neutral
        self._blind: dict[str, list[float]] = {}

    def beliefs(self, probe: Probe, claims: Sequence[Claim]) -> list[float]:
        questions = [question(probe, claim) for claim in claims]
        found = self._ask(probe, questions)
        return [_odds(probe, claim, found[text]) for claim, text in zip(claims, questions, strict=True)]

    def answers(self, probe: Probe, claims: Sequence[Claim]) -> list[Answer]:
        """Questions with no evidence hold nothing that a user said, so their answers are kept."""
        blind = [fill(probe.text, {"evidence": self._neutral, "claim": claim.statement}) for claim in claims]
        if len(self._blind) > MOST_REMEMBERED:
            self._blind.clear()
        self._blind |= self._ask(probe, [text for text in blind if text not in self._blind])
        return [
            Answer(given, _odds(probe, claim, self._blind[text]))
            for claim, given, text in zip(claims, self.beliefs(probe, claims), blind, strict=True)
        ]

    def _ask(self, probe: Probe, questions: Sequence[str]) -> dict[str, list[float]]:
        distinct = list(dict.fromkeys(questions))
        return dict(zip(distinct, self._model.log_chances(distinct, probe.answers) if distinct else [], strict=True))


def question(probe: Probe, claim: Claim) -> str:
    return fill(probe.text, {"evidence": claim.premise, "claim": claim.statement})


def _odds(probe: Probe, claim: Claim, log_chances: list[float]) -> float:
    wanted, *others = reversed(log_chances) if claim.denial and not probe.either_way else log_chances
    return wanted - float(np.logaddexp.reduce(others))
