"""People's names, which no list can hold."""

from collections.abc import Iterator

from dybbt_ros.core.domain import Domain
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence

LONGEST = 4  # words


class Names:
    def __init__(self, domain: Domain, language: Language, ordinary: frozenset[str]) -> None:
        """`ordinary` words are names only when written with a capital."""
        self._words, self._ordinary = language.words, ordinary
        self._slots = [(t.name, s.name) for t in domain.tasks.values() for s in t.slots.values() if s.type == "name"]
        self._phrases = language.set_phrases
        self._never = language.words["fillers"] | language.words["questions"] | self._phrases

    def cued(self, sentence: Sentence, cues: str, any_case: bool) -> Iterator[Mention]:
        """Names after one of a list of cues, such as "my name is"."""
        for cue in sentence.find(self._words[cues]) if self._slots else ():
            if span := self._name_at(sentence, cue.stop, any_case):
                sentence.explain(cue)
                yield self._mention(sentence, span)

    def bare(self, sentence: Sentence, any_case: bool) -> Iterator[Mention]:
        """A name that is all that is left of a sentence."""
        padding = sentence.find(self._phrases | self._words["introductions"] | self._words["name_padding"])
        spent = sentence.explained | {position for span in padding for position in span}
        left = [n for n in sentence.whole if n not in spent]
        if left and self._slots and left == list(span := self._name_at(sentence, left[0], any_case)):
            yield self._mention(sentence, span)

    def _name_at(self, sentence: Sentence, start: int, any_case: bool) -> range:
        end = start
        while end < min(len(sentence.words), start + LONGEST) and end not in sentence.explained:
            capital = sentence.capitalised(end)
            # "Will" and "An" are names too, where a capital marks them out.
            common = sentence.words[end] in self._never and not (capital and end and sentence.words[end][0] != "i")
            lower_case = any_case and not capital and sentence.words[end] not in self._ordinary
            in_keeping = capital if sentence.capitalised(start) else lower_case
            if common or not in_keeping or sentence.words[end][0].isdigit():
                break
            end += 1
        leads_to_a_name = end < len(sentence.words) and sentence.capitalised(end) and not sentence.capitalised(start)
        return range(start, start if leads_to_a_name else end)  # "I'm visiting Peter"

    def _mention(self, sentence: Sentence, span: range) -> Mention:
        sentence.explain(span)
        name = sentence.original(span)
        name = name.title() if name.islower() or sentence.text.isupper() else name
        return Mention(span, tuple(Reading(task, slot, name) for task, slot in self._slots), telling=False)
