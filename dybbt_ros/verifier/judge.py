"""The judge cross-examines the respondent, and gives a verdict on each claim."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dybbt_ros.language.resource import Language
from dybbt_ros.verifier.calibration import MOST_ROUNDS, Calibration
from dybbt_ros.verifier.claims import Claim
from dybbt_ros.verifier.witness import Answer, Witness, question

SURELY_FALSE, SURELY_TRUE = 0.12, 0.88
ON_THE_RECORD = 0.95  # the confidence in a claim against which the record holds nothing
FIXED_GATE = 0.85


class Verdict(NamedTuple):
    confidence: float  # 0 for a claim that does not stand
    questions: tuple[str, ...] = ()
    chances: tuple[float, ...] = ()  # that the claim is true, after each answer


Examiner = Callable[[Sequence[Claim]], list[Verdict]]


class Judge:
    def __init__(self, witness: Witness, language: Language, calibration: Calibration) -> None:
        self._witness, self._probes, self._calibration = witness, language.claims.probes[:MOST_ROUNDS], calibration

    def examine(self, claims: Sequence[Claim]) -> list[Verdict]:
        """Section 2.1, for several claims at once.

        Stage I puts the first question. Stage II follows it up while the answers leave doubt. Stage III is the verdict.
        """
        answers: dict[Claim, list[Answer]] = {claim: [] for claim in claims if claim.statement}
        chances, doubtful = dict.fromkeys(answers, tuple[float, ...]()), list(answers)
        for probe in self._probes:
            for claim, answer in zip(doubtful, self._witness.answers(probe, doubtful), strict=True):
                answers[claim].append(answer)
                chances[claim] += (self._calibration.chance(claim, answers[claim]),)
            doubtful = [claim for claim in doubtful if SURELY_FALSE < chances[claim][-1] < SURELY_TRUE]
        return [
            self._verdict(claim, chances[claim])
            if claim.statement
            else Verdict(ON_THE_RECORD * (not (claim.source and claim.source.doubts)))
            for claim in claims
        ]

    def _verdict(self, claim: Claim, chances: tuple[float, ...]) -> Verdict:
        questions = tuple(question(probe, claim) for probe in self._probes[: len(chances)])
        return Verdict(chances[-1] * (chances[-1] >= self._calibration.verdict), questions, chances)


def gate(threshold: float) -> Examiner:
    """F.3's stand-in for a judge: the respondent's own confidence."""
    return lambda claims: [Verdict(claim.confidence * (claim.confidence > threshold)) for claim in claims]
