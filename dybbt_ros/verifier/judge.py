"""The judge cross-examines the respondent, and gives a verdict on each claim."""

from math import exp
from statistics import mean

from dybbt_ros.language.resource import Language
from dybbt_ros.verifier.respondent import Answer, Claim, Respondent

MOST_ROUNDS = 5
# Chosen for google/flan-t5-large.
SUPPORTED, OWED_TO_EVIDENCE = 0.65, 0.5  # what an answer needs, in log-odds
SURE = 1.5  # a mean margin this far from zero ends the questioning


class Judge:
    def __init__(self, respondent: Respondent, language: Language) -> None:
        self._respondent, self._questions = respondent, language.claims.probes

    def examine(self, claim: Claim) -> float:
        """Section 2.1. The confidence in a claim that stands, and 0 for one that does not.

        Stage I puts a question. Stage II puts others while the answers leave doubt. Stage III is the verdict.
        """
        margins: list[float] = []
        for question in self._questions[:MOST_ROUNDS]:
            margins += map(_margin, self._respondent.answers(question, [claim]))
            if abs(mean(margins)) >= SURE:
                break
        return 1 / (1 + exp(-1 - mean(margins))) if mean(margins) > 0 else 0.0


def _margin(answer: Answer) -> float:
    """An answer supports a claim if belief and lift are high enough together, and the lift is enough by itself."""
    return min((answer.belief + answer.lift) / 2 - SUPPORTED, answer.lift - OWED_TO_EVIDENCE)
