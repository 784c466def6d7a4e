"""The language model's part in understanding. It only ever says yes or no to a task or value of the domain."""

from collections.abc import Sequence

from dybbt_ros.core.errors import ServerError
from dybbt_ros.core.protocols import Adviser, Answerer
from dybbt_ros.core.text import fill
from dybbt_ros.language.resource import Language

MOST_QUESTIONS = 6  # a turn


class ModelAdviser:
    def __init__(self, model: Answerer, language: Language) -> None:
        self._model, self._answers = model, language.doubts.answers

    def agreement(self, questions: Sequence[str]) -> list[float]:
        try:
            return [yes - no for yes, no in self._model.log_chances(questions, self._answers)]
        except ServerError:
            return []  # which makes the turn's `understood_by` a fallback


class Consultation:
    """One turn's questions. `outcome` is `fast` if there were none, else `model`, or `fallback` with no answer."""

    def __init__(self, adviser: Adviser | None) -> None:
        self._adviser, self._left, self.outcome = adviser, MOST_QUESTIONS, "fast"

    def ask(self, template: str, said: str, meanings: Sequence[str]) -> list[float]:
        """The log-odds of each meaning; none if the model has no say."""
        if not self._adviser or not 0 < len(meanings) <= self._left or self.outcome == "fallback":
            return []
        self._left -= len(meanings)
        odds = self._adviser.agreement([fill(template, {"said": said, "meant": meant}) for meant in meanings])
        self.outcome = "model" if odds else "fallback"
        return list(odds)
