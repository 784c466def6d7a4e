"""Acts that are set phrases: greetings, thanks, "say that again". None of this needs a model."""

from collections.abc import Sequence
from typing import NamedTuple

from dybbt_ros.core.domain import Domain
from dybbt_ros.language.negation import negator
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence, key

LEADING = frozenset({"affirm", "negate", "greet", "thank"})  # these may open a clause that goes on
PLAIN = frozenset({"restart", "repeat", "dontcare", "help"})  # in several words, these count wherever they stand


class Phrase(NamedTuple):
    intent: str
    clause: range
    span: range


class Phrases:
    def __init__(self, domain: Domain, language: Language) -> None:
        self._words = language.words
        self._intents = {
            key(phrase, language): intent
            for intent, phrases in language.phrases.items()
            if intent not in ("book", "stop", "cancel")
            for phrase in phrases
        }
        # In a domain with a task such as "reset the router", that sentence asks for the task.
        wording = (text for task in domain.tasks.values() for text in (task.description, *task.examples))
        self._opens_a_task = {key(text, language).partition(" ")[0] for text in wording}
        slots = (slot for task in domain.tasks.values() for slot in task.slots.values())
        self._labels = {word for slot in slots for word in key(slot.label, language).split()}

    def find(self, sentence: Sentence, clauses: Sequence[range], values: set[int]) -> list[Phrase]:
        """In order. `values` are the positions that mentions have taken."""
        if " ".join(word for word in sentence.words if word.isalnum()) in self._words["puzzled"]:
            return [Phrase("repeat", sentence.whole, sentence.whole)]
        courtesies = {n for span in sentence.places("courtesy") if sentence.free(span) for n in span}
        if any(n not in courtesies and sentence.content(range(n, n + 1)) for n in sentence.whole) or values:
            sentence.explain(courtesies)
        return [phrase for clause in clauses for phrase in self._in_clause(sentence, clause, values)]

    def _in_clause(self, sentence: Sentence, clause: range, values: set[int]) -> list[Phrase]:
        spans: list[range] = []
        for span in sentence.find(self._intents, clause):
            described = sentence.word(span.start - 1) in self._words["articles"]  # "on the right"
            described = described and self._intents[sentence.phrase(span)] != "human"
            if sentence.free(span) and not described and all(set(span).isdisjoint(other) for other in spans):
                spans.append(span)
        taken = {position for span in spans for position in span}
        rest = [n for n in clause if n not in taken and (n in values or sentence.content(range(n, n + 1)))]
        found = []
        for span in sorted(spans, key=lambda span: span.start):
            intent, before = self._intents[sentence.phrase(span)], [n for n in clause if n < span.start]
            before = [n for n in before if n not in taken and (n in values or n not in sentence.explained)]
            if self._counts(sentence, intent, span, before, rest) or (intent == "bye" and _ends(span, rest, values)):
                negated = any(sentence.words[n] in self._words["negators"] for n in before[-3:])
                if not negated or (intent in LEADING and not before):
                    # A leading "no" may yet belong to a value, as in "no sugar".
                    denies = intent == "negate" and any(
                        span.start in (negator(sentence, range(n, n + 1)) or ()) for n in values
                    )
                    sentence.explain(() if denies else span)
                    found.append(Phrase(intent, clause, span))
        return found

    def _counts(self, sentence: Sentence, intent: str, span: range, before: list[int], rest: list[int]) -> bool:
        if intent == "restart" and sentence.phrase(span) not in self._opens_a_task and set(before).isdisjoint(rest):
            return True
        if intent == "human":
            return self._words["light"].union(self._words["talking"]).issuperset(sentence.words[n] for n in rest)
        if intent == "dontcare" and rest[:1] == [span.stop] and not before and "?" not in sentence.words:
            return len(span) > 1 or self._labels.issuperset(sentence.words[n] for n in rest)  # "any size is fine"
        return not rest or (intent in LEADING and not before) or (intent in PLAIN and len(span) > 1)


def _ends(span: range, rest: list[int], values: set[int]) -> bool:
    """As in "they're calling my flight goodbye"."""
    return max(rest) < span.start and values.isdisjoint(rest)
