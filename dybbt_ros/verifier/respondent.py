"""The respondent proposes constraints for empty slots, and answers the judge's questions about them."""

from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from dybbt_ros.core.acts import DONTCARE
from dybbt_ros.core.domain import Domain, Slot
from dybbt_ros.core.events import DialogState, SlotValue
from dybbt_ros.core.protocols import Answerer
from dybbt_ros.core.text import fill, spoken
from dybbt_ros.language.phraser import claim
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence

MOST_VALUES = 6  # a remark is tried only against slots with this few
MOST_CANDIDATES = 16  # bounds the work for one state
WORTH_PROPOSING = 0.3  # log-odds


class Claim(NamedTuple):
    """That `topic` is `value`, in free text until the mapper grounds it."""

    topic: str
    value: str
    statement: str
    evidence: str
    source: SlotValue | None = None


class Answer(NamedTuple):
    """In log-odds: how much a claim is believed, and how much of that is owed to the evidence."""

    belief: float
    lift: float


class Respondent:
    def __init__(self, domain: Domain, language: Language, model: Answerer) -> None:
        self._domain, self._language, self._model = domain, language, model
        self._blind: dict[str, float] = {}

    def answers(self, question: str, claims: Sequence[Claim]) -> list[Answer]:
        """Small models lean to yes or to no by wording alone, so each question is also put with no evidence."""
        given = [fill(question, {"evidence": c.evidence, "claim": c.statement}) for c in claims]
        blind = [fill(question, {"evidence": self._language.claims.neutral, "claim": c.statement}) for c in claims]
        asked = list(dict.fromkeys(text for text in given + blind if text not in self._blind))
        odds = dict(zip(asked, map(_log_odds, self._model.yes_probabilities(asked)), strict=True)) | self._blind
        # A carried value is the user's, and is not kept.
        self._blind |= {text: odds[text] for text, c in zip(blind, claims, strict=True) if not c.source}
        return [Answer(odds[a], odds[a] - odds[b]) for a, b in zip(given, blind, strict=True)]

    def propose(self, state: DialogState) -> list[Claim]:
        filled = {value.slot for value in state.values if value.task == state.task}
        empty = [slot for slot in self._domain.tasks[state.task].slots.values() if slot.name not in filled]
        return [*self._explicit(state, empty), *self._implicit(state, empty)]

    def _explicit(self, state: DialogState, empty: Sequence[Slot]) -> Iterator[Claim]:
        """Values from other tasks that a word such as "there" may point to, the latest first."""
        language, sentence = self._language, Sentence(state.reference, self._language.code)
        for slot in empty:
            if not sentence.find([*language.references.get(slot.type, ()), fill(language.same, {"label": slot.label})]):
                continue
            for source in reversed(state.values):
                earlier = self._domain.tasks[source.task].slots.get(source.slot)
                if source.task != state.task and source.value != DONTCARE and (earlier or slot).type == slot.type:
                    words = {"value": source.value, "label": spoken(source.slot), "reference": state.reference}
                    evidence = fill(language.claims.carried, words)
                    yield Claim(slot.label, source.value, claim(slot, source.value, language), evidence, source)

    def _implicit(self, state: DialogState, empty: Sequence[Slot]) -> list[Claim]:
        """For each slot, the value that the user's remarks most support."""
        task = self._domain.tasks[state.task]
        candidates = [
            Claim(slot.label, value, claim(slot, value, self._language), remark)
            for remark in reversed(state.remarks)
            for slot in sorted(empty, key=lambda slot: len(slot.values))
            if len(slot.values) <= MOST_VALUES and not (task.search and slot.column == task.key_column)
            for value in slot.values
        ][:MOST_CANDIDATES]
        answers = self.answers(self._language.claims.propose, candidates)
        ranked = sorted(zip(answers, candidates, strict=True), key=lambda pair: pair[0].lift)
        return list({found.topic: found for answer, found in ranked if answer.lift > WORTH_PROPOSING}.values())


def _log_odds(chance: float) -> float:
    return log(max(chance, 1e-6) / max(1 - chance, 1e-6))
