"""Acts that are set phrases: yes, no, cancel, thanks. None of this needs a model."""

from collections.abc import Sequence

from dybbt_ros.core.domain import Domain
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence, key

LEADING = frozenset({"affirm", "negate", "greet", "thank"})  # these may open a clause that goes on
COMMANDING = frozenset({"cancel", "stop", "restart"})  # these may open one too, and must not be negated


class Phrases:
    def __init__(self, domain: Domain, language: Language) -> None:
        self._words = language.words
        self._intents = {
            key(phrase, language.code): intent
            for intent, phrases in language.phrases.items()
            if intent != "book"
            for phrase in phrases
        }
        # In a domain with a task such as "cancel my booking", that sentence asks for the task.
        wording = (text for task in domain.tasks.values() for text in (task.description, *task.examples))
        self._opens_a_task = {key(text, language.code).partition(" ")[0] for text in wording}

    def clauses(self, sentence: Sentence, values: set[int]) -> list[range]:
        negators = {position for span in sentence.find(self._words["negators"]) for position in span}
        return sentence.clauses(self._words["conjunctions"], values | negators)

    def intents(self, sentence: Sentence, clauses: Sequence[range], values: set[int]) -> list[str]:
        """The phrases' intents, in order. `values` are the positions that mentions have taken."""
        if " ".join(word for word in sentence.words if word.isalnum()) in self._words["puzzled"]:
            return ["repeat"]
        return list(dict.fromkeys(i for clause in clauses for i in self._in_clause(sentence, clause, values)))

    def _in_clause(self, sentence: Sentence, clause: range, values: set[int]) -> list[str]:
        spans: list[range] = []
        for span in sentence.find(self._intents, clause):
            described = span.start and sentence.words[span.start - 1] in self._words["articles"]  # "on the right"
            if sentence.free(span) and not described and all(set(span).isdisjoint(other) for other in spans):
                spans.append(span)
        taken = {position for span in spans for position in span}
        rest = [
            n for n in clause if n not in taken and (n in values or sentence.words[n] not in self._words["fillers"])
        ]
        found = []
        for span in sorted(spans, key=lambda span: span.start):
            intent = self._intents[sentence.phrase(span)]
            before = [n for n in range(clause.start, span.start) if n not in taken]
            negated = any(sentence.words[n] in self._words["negators"] for n in before)
            commands = intent in COMMANDING and not negated and all(n not in rest for n in before)
            commands = commands and sentence.phrase(span) not in self._opens_a_task
            leads = intent in LEADING and not before
            if commands or leads or (not rest and not negated):
                # A leading "no" may yet belong to a value, as in "no sugar".
                sentence.explain(() if intent == "negate" and span.stop in values else span)
                found.append(intent)
        return found
