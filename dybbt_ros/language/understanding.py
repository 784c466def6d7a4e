"""Text to acts with confidences, from the domain file alone."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from dybbt_ros.core.acts import CERTAIN, Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Adviser, Embedder
from dybbt_ros.language.address import is_about_others
from dybbt_ros.language.advice import Consultation
from dybbt_ros.language.answers import picks
from dybbt_ros.language.context import Context
from dybbt_ros.language.leftovers import Leftovers
from dybbt_ros.language.meanings import Meanings
from dybbt_ros.language.mentions import Mention
from dybbt_ros.language.phrases import Phrase, Phrases
from dybbt_ros.language.resource import Language
from dybbt_ros.language.roles import Roles
from dybbt_ros.language.routing import EXPLICIT, Router
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.sight import SightReader
from dybbt_ros.language.spotter import Spotter
from dybbt_ros.language.task_reader import Knowledge, TaskReader
from dybbt_ros.language.work import about_the_work

LONGEST_UTTERANCE = 1000  # characters
MOST_HYPOTHESES = 10
PLAIN = 0.7  # wording that asks for a task, whatever else is said with it
HALTING = frozenset({"stop", "cancel"})
URGENT = HALTING | {"help"}
ASIDES = ("repeat", "help", "human", "bye")  # these give way to a request in the same breath


class Understanding(NamedTuple):
    heard: list[Heard]
    by: str  # fast, model, or fallback if the model was wanted and did not answer


class Understander:
    def __init__(
        self,
        domain: Domain,
        language: Language,
        embedder: Embedder,
        now: Callable[[], datetime],
        adviser: Adviser | None = None,
    ) -> None:
        self._domain, self._language, self._adviser = domain, language, adviser
        self._spotter, self._phrases = Spotter(domain, language, embedder, now), Phrases(domain, language)
        leftovers = Leftovers(domain, language, embedder, self._spotter)
        self._known = Knowledge(domain, Router(domain, language, embedder), leftovers, Roles(language))
        self._sight, self._meanings = SightReader(domain, language), Meanings(language, embedder)

    def understand(self, hypotheses: Sequence[Hypothesis], context: Context) -> Understanding:
        """The best hypothesis gives the acts. The others add their weight to those, and rival values."""
        if any(len(text) > LONGEST_UTTERANCE for text, _ in hypotheses):
            raise InputError(f"An utterance may have at most {LONGEST_UTTERANCE} characters.")
        confidences: dict[Act, float] = defaultdict(float)
        model = Consultation(self._adviser)
        for rank, (text, weight) in enumerate(hypotheses[:MOST_HYPOTHESES]):
            stated = {act[:3] for act in confidences if act.intent in ("inform", "request")}
            for act, confidence in dict(self._read(text, context, Consultation(None) if rank else model)).items():
                if not rank or act in confidences or (act[:3] in stated and self._is_valid(act)):
                    confidences[act] += confidence * min(max(weight, 0.0), 1.0)
        return Understanding([Heard(act, min(total, CERTAIN)) for act, total in confidences.items()], model.outcome)

    def interrupts(self, text: str, intents: frozenset[str] = URGENT) -> bool:
        """Whether an utterance must not wait for the turn before it."""
        sentence = Sentence(text[:LONGEST_UTTERANCE], self._language)
        return any(phrase.intent in intents for phrase in self._phrases.find(sentence, sentence.clauses(set()), set()))

    def is_about_others(self, text: str) -> bool:
        return is_about_others(self._language, text)

    def _is_valid(self, act: Act) -> bool:
        slot = self._domain.tasks[act.task].slots.get(act.slot) if act.task in self._domain.tasks else None
        return slot is None or slot.canonical(act.value) is not None

    def _read(self, text: str, context: Context, model: Consultation) -> list[Heard]:
        if not text.strip():
            return []
        sentence, current = Sentence(text, self._language), self._domain.tasks.get(context.current)
        if order := about_the_work(sentence, context):
            return [Heard(Act(order))]
        mentions = [*picks(sentence, current, context)] if current and not context.visual else []
        mentions += (
            self._sight.pointed_out(sentence)
            if not context.visual or self._plainly_asks(sentence, sentence.whole, EXPLICIT)
            else ()
        )
        mentions = sorted(mentions + self._spotter.mentions(sentence, context), key=lambda found: found.span.start)
        taken = {position for mention in mentions for position in mention.span}
        clauses = sentence.clauses(taken)
        phrases = self._phrases.find(sentence, clauses, taken)
        intents = list(dict.fromkeys(phrase.intent for phrase in phrases))
        if "stop" in intents:
            return [Heard(Act("stop"))]
        if ending := self._ending(sentence, phrases, mentions, context):
            return [Heard(Act(ending.intent)), *self._fresh_request(sentence, ending, model)]
        if not sentence.content(sentence.whole) and not mentions and (URGENT & set(intents)):
            return [Heard(Act("help"))]
        if not any(mention.seen for mention in mentions) and (visual := self._sight.acts(sentence, context, mentions)):
            return [Heard(act) for act in (*(Act(i) for i in intents if i == "negate"), *visual)]
        aside = not mentions and next((intent for intent in ASIDES if intent in intents), "")
        reader = TaskReader(self._known, (sentence, context, Consultation(None) if aside else model), mentions)
        heard = reader.acts(clauses, phrases, intents)
        if aside and intents and not self._plainly_asks(sentence, sentence.whole):
            return [Heard(Act(aside))]
        if not any(act.task for act, _ in heard) and (meant := self._meant(sentence, clauses, model)):
            return [Heard(Act(meant))]
        return [Heard(Act(intent)) for intent in self._general(sentence, intents, heard)] + heard or [
            Heard(Act("unknown"))
        ]

    def _ending(
        self, sentence: Sentence, phrases: Sequence[Phrase], mentions: Sequence[Mention], context: Context
    ) -> Phrase | None:
        """A cancel or a restart. "Scratch that, a tea" is a correction, and so is any cancel between two values."""
        ending = next((phrase for phrase in reversed(phrases) if phrase.intent in ("cancel", "restart")), None)
        if ending is None or ending.intent == "restart":
            return ending
        held = {value for values in context.values.values() for value in values.values()}
        before = {r.value: r[:2] for m in mentions if m.span.start < ending.span.start for r in m.readings}
        after = [r for m in mentions if m.span.start >= ending.span.stop for r in m.readings]
        after = [reading for reading in after if reading.value not in held and reading.value not in before]
        if after and sentence.word(ending.span.stop) in self._language.words["prepositions"]:
            return None  # "drop it at the desk"
        amends = sentence.find(self._language.words["amendments"]) or any(r[:2] in before.values() for r in after)
        return None if amends and any(before or r.task == context.current for r in after) else ending

    def _fresh_request(self, sentence: Sentence, ending: Phrase, model: Consultation) -> list[Heard]:
        """As in "forget that, take me to the lift"."""
        rest = range(ending.clause.stop, len(sentence.words))
        if not self._plainly_asks(sentence, rest):
            return []
        return [item for item in self._read(sentence.original(rest), Context(), model) if item.act.task]

    def _plainly_asks(self, sentence: Sentence, span: range, least: float = PLAIN) -> bool:
        return bool(sentence.content(span)) and max(self._known.router.wording(sentence, span, ()).values()) >= least

    def _meant(self, sentence: Sentence, clauses: Sequence[range], model: Consultation) -> str:
        wordy = [clause for clause in clauses if sentence.content(clause)][-2:]
        return next(filter(None, (self._meanings.intent(sentence.original(c), model) for c in reversed(wordy))), "")

    def _general(self, sentence: Sentence, intents: list[str], heard: Sequence[Heard]) -> list[str]:
        """Only a clear yes is a yes, and words such as "actually" before a value are a no."""
        words = self._language.words
        hedged = any(sentence.free(span) for span in sentence.find(words["hedges"])) or "?" in sentence.words
        unclear = hedged or bool(
            {"negate", "skip", "dontcare", "cancel"} & set(intents) or sentence.content(sentence.whole)
        )
        dropped = {"dontcare", "cancel", *((*ASIDES, "skip") if any(act.task for act, _ in heard) else ())}
        kept = [intent for intent in intents if intent not in dropped and not (intent == "affirm" and unclear)]
        states = any(act.intent == "inform" and act.slot for act, _ in heard)
        corrects = sentence.find(words["corrections"]) or ("affirm" in intents and hedged)
        return [*kept, "negate"] if states and corrects and "negate" not in kept else kept
