"""Which of several slots a value is for, by the words around it."""

from collections.abc import Sequence
from functools import lru_cache

from dybbt_ros.core.domain import Slot
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence, key

REACH = 8  # words, between a cue and its value


class Roles:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.cues = lru_cache(4096)(self._cues)

    def _cues(self, slot: Slot) -> frozenset[str]:
        """The roots of a slot's own cues, its name, and the usual cues of a slot so named."""
        language = self._language
        words = {*slot.cues, *(word for word in slot.label.split() if word not in language.words["prepositions"])}
        if role := language.role(slot):
            words.update(language.roles[role].cues)
        if language.counts_people(slot):
            words.update(language.kinds["people"])
        return frozenset(language.root(key(word, language)) for word in words)

    def choose(self, sentence: Sentence, span: range, slots: Sequence[Slot]) -> Slot | None:
        """The one that the words around a span point to."""
        cues = {slot: self.cued(sentence, span, slot, slots) for slot in slots}
        return max(cues, key=cues.__getitem__) if any(cues.values()) else None

    def cued(self, sentence: Sentence, span: range, slot: Slot, rivals: Sequence[Slot]) -> float:
        """How plainly the words around a span point to one slot and not its rivals; 0 if they do not.

        A count is told by the word after it. A place is told by the word before it, and then by a verb. A time is
        told by a verb first, since one may "leave by six" as well as "arrive by six".
        """
        cues = self.cues(slot).difference(*(self.cues(other) for other in rivals if other is not slot))
        words, start = self._language.words, span.start
        while start and span.start - start < REACH and not self._ends_a_clause(sentence.words[start - 1]):
            start -= 1
        best, counted = 0.0, slot.type == "number" or sentence.phrase(span).isdigit()
        for cue in sentence.find_roots(cues, range(start, span.stop + 2)):
            between = sentence.words[cue.stop : span.start]
            adjacent = words["determiners"].issuperset(between)
            if cue.start >= span.stop:
                unit = counted or sentence.phrase(cue) in slot.label.split()
                weight = 4.0 * (unit and cue.start == span.stop and sentence.phrase(cue) not in words["prepositions"])
            elif cue.stop > span.start:
                weight = 0.0
            elif sentence.phrase(cue) in words["prepositions"]:
                weight = (1.0 if slot.type in ("time", "date") else 3.0) * adjacent
            else:
                weight = (2.0 - len(between) / REACH) * (slot.type == "time" or not counted or len(between) < 3)
            best = max(best, weight)
        return best

    def _ends_a_clause(self, word: str) -> bool:
        return word in PUNCTUATION or word in self._language.words["conjunctions"]
