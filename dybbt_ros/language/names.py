"""People's names, which no list can hold."""

from collections.abc import Iterator

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.protocols import Embedder, Floats
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence

LONGEST = 6  # words
LONGEST_PARTICLE, MOST_PARTICLES = 3, 2  # in letters, and in a row: "van der"
# How much a word in lower case must be like a name: where one is sure to come, and where one only may.
NOT_UNLIKE, LIKE = -0.06, 0.05


class NameLikeness:
    def __init__(self, language: Language, embedder: Embedder) -> None:
        self._embedder = embedder
        self._axis = embedder.embed(language.names).mean(0) - embedder.embed(language.not_names).mean(0)

    def of(self, *texts: str) -> float:
        return self.of_vectors(self._embedder.embed(list(texts)))

    def of_vectors(self, vectors: Floats) -> float:
        return float((vectors @ self._axis).mean())


class Names:
    def __init__(self, domain: Domain, language: Language, ordinary: frozenset[str], likeness: NameLikeness) -> None:
        """`ordinary` words are names only when written with a capital."""
        self._words, self._ordinary, self.likeness = language.words, ordinary, likeness
        self._slots = [(t.name, s.name) for t in domain.tasks.values() for s in t.slots.values() if s.type == "name"]
        self._phrases = language.set_phrases
        self._never = (
            language.words["fillers"] | language.words["questions"] | language.words["asking_why"] | self._phrases
        )

    def cued(self, sentence: Sentence, cues: str, least: float | None) -> Iterator[Mention]:
        """Names after one of a list of cues, such as "my name is". With no `least` likeness, a name needs a capital."""
        for cue in sentence.find(self._words[cues]) if self._slots else ():
            employer = any(cue.stop in span for span in self._employers(sentence))
            if not employer and (span := self._name_at(sentence, cue.stop, least)):
                sentence.explain(cue)
                yield self._mention(sentence, span)

    def bare(self, sentence: Sentence, least: float) -> Iterator[Mention]:
        """A name that is all that is left of a sentence or, with a capital, of a clause."""
        padding = sentence.find(self._phrases | self._words["introductions"] | self._words["name_padding"])
        padding += [*sentence.find(self._words["negators"]), *self._employers(sentence)]
        spent = sentence.explained | {position for span in padding for position in span}
        for part in (sentence.whole, *sentence.clauses(set())) if self._slots else ():
            left = [n for n in part if n not in spent and n not in sentence.explained]
            span = self._name_at(sentence, left[0], least) if left else range(0)
            marked = span and span.start and sentence.capitalised(span.start)
            if span and left == list(span) and (part == sentence.whole or marked):
                yield self._mention(sentence, span)

    def _employers(self, sentence: Sentence) -> Iterator[range]:
        """As in "I work for Morgan Stanley" and "Jo Bloggs from Morgan Stanley"."""
        after_a_name = (cue for cue in sentence.find(self._words["hailing"]) if cue.start)
        named = [cue for cue in after_a_name if sentence.capitalised(cue.start - 1)]
        for cue in [*named, *sentence.find(self._words["employment"])]:
            rest = range(cue.stop, len(sentence.words))
            yield range(cue.start, next((n for n in rest if not sentence.capitalised(n)), rest.stop))

    def _name_at(self, sentence: Sentence, start: int, least: float | None) -> range:
        end = start
        while end < min(len(sentence.words), start + LONGEST):
            step = self._particles(sentence, start, end)
            if not self._fits(sentence, start, end + step, least):
                break
            end += step + 1
        leads_to_a_name = end < len(sentence.words) and sentence.capitalised(end) and not sentence.capitalised(start)
        leads_to_a_name = leads_to_a_name and sentence.words[end] not in self._never
        return range(start, start if leads_to_a_name else end)  # "I'm visiting Peter"

    def _particles(self, sentence: Sentence, start: int, position: int) -> int:
        """How many short words in lower case lead from there to a word with a capital, within a name that has one."""
        for count, n in enumerate(sentence.whole[position : position + MOST_PARTICLES + 1]):
            word = sentence.words[n]
            if sentence.capitalised(n):
                return count if position > start and sentence.capitalised(start) else 0
            if len(word) > LONGEST_PARTICLE or not word.isalpha() or word in self._ordinary or n in sentence.explained:
                break
        return 0

    def _fits(self, sentence: Sentence, start: int, position: int, least: float | None) -> bool:
        word, capital = sentence.words[position], sentence.capitalised(position)
        if position in sentence.explained or word[0].isdigit() or capital != sentence.capitalised(start):
            return False
        if capital and position:  # "Will" and "An" are names too, where a capital marks them out
            return word not in self._words["telling"]
        if word in self._never or least is None:
            return False
        unknown = capital or word not in self._ordinary
        return unknown and self.likeness.of(word) > (least if position == start else NOT_UNLIKE)

    def _mention(self, sentence: Sentence, span: range) -> Mention:
        sentence.explain(
            [*span, *(n for after in self._employers(sentence) if after.start == span.stop for n in after)]
        )
        return self.mention(span, written(sentence, span))

    def mention(self, span: range, name: str) -> Mention:
        return Mention(span, tuple(Reading(task, slot, name) for task, slot in self._slots), telling=False)


def written(sentence: Sentence, span: range) -> str:
    """A name as it was typed, with capitals if it had none to go by."""
    name = sentence.original(span)
    return name.title() if name.islower() or sentence.text.isupper() or (name.isupper() and len(name) > 2) else name
