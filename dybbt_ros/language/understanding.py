"""Text to acts with confidences, from the domain file alone."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date

from dybbt_ros.core.acts import CERTAIN, Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Embedder
from dybbt_ros.language.context import Context
from dybbt_ros.language.phrases import Phrases
from dybbt_ros.language.resource import Language
from dybbt_ros.language.routing import Router
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.sight import SightReader
from dybbt_ros.language.spotter import Spotter
from dybbt_ros.language.task_reader import TaskReader

LONGEST_UTTERANCE = 1000  # characters
MOST_HYPOTHESES = 10
OVERRIDING = ("stop", "restart", "bye", "cancel")


class Understander:
    def __init__(self, domain: Domain, language: Language, embedder: Embedder, today: Callable[[], date]) -> None:
        self._domain, self._language = domain, language
        self._spotter, self._phrases = Spotter(domain, language, today), Phrases(domain, language)
        self._router, self._sight = Router(domain, language, embedder), SightReader(domain, language)

    def understand(self, hypotheses: Sequence[Hypothesis], context: Context) -> list[Heard]:
        """The best hypothesis gives the acts. The others add their weight to those, and rival values."""
        if any(len(text) > LONGEST_UTTERANCE for text, _ in hypotheses):
            raise InputError(f"An utterance may have at most {LONGEST_UTTERANCE} characters.")
        confidences: dict[Act, float] = defaultdict(float)
        for rank, (text, weight) in enumerate(hypotheses[:MOST_HYPOTHESES]):
            stated = {act[:3] for act in confidences if act.intent in ("inform", "request")}
            for act, confidence in self._read(text, context):
                if not rank or act in confidences or act[:3] in stated:
                    confidences[act] += confidence * min(max(weight, 0.0), 1.0)
        return [Heard(act, min(confidence, CERTAIN)) for act, confidence in confidences.items()]

    def interrupts(self, text: str) -> bool:
        """Whether an utterance must not wait for the turn before it."""
        sentence = Sentence(text[:LONGEST_UTTERANCE], self._language.code)
        intents = self._phrases.intents(sentence, self._phrases.clauses(sentence, set()), set())
        return bool({"stop", "cancel", "help"} & set(intents))

    def _read(self, text: str, context: Context) -> list[Heard]:
        if not text.strip():
            return []
        sentence = Sentence(text, self._language.code)
        mentions = self._spotter.mentions(sentence, context)
        taken = {position for mention in mentions for position in mention.span}
        clauses = self._phrases.clauses(sentence, taken)
        intents = self._phrases.intents(sentence, clauses, taken)
        if overriding := [i for i in OVERRIDING if i in intents and not (i == "bye" and mentions)]:
            return [Heard(Act(overriding[0]))]
        if visual := self._sight.acts(sentence, context, about_a_task=any(m.telling for m in mentions)):
            return [Heard(act) for act in (*(Act(i) for i in intents if i == "negate"), *visual)]
        reader = TaskReader(self._domain, self._language, self._router, sentence, context, mentions)
        return reader.acts(clauses, intents) or [Heard(Act("unknown"))]
