"""Questions and remarks about the scene."""

from dybbt_ros.core.acts import VISION, Act
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.text import spoken
from dybbt_ros.language.context import Context
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence, key


class SightReader:
    """A reference is its terms joined by `+`: property values, a rank, or left, middle or right."""

    def __init__(self, domain: Domain, language: Language) -> None:
        self._language = language
        self._properties = {
            word: name for name in domain.vision for word in (spoken(name), *language.property_words.get(name, ()))
        }
        self._values = {
            key(word, language): (name, value)
            for name, values in domain.vision.items()
            for value, synonyms in values.items()
            for word in (value, *synonyms)
        }
        self._of_tasks = {"kind", *(name for task in domain.tasks.values() for name in (*task.slots, *task.answers))}
        self._places = {word: place for place, synonyms in language.places.items() for word in (place, *synonyms)}
        self._places |= {key(word, language): str(n) for n, word in enumerate(language.ordinals, 1)}
        self._plain = language.words["fillers"] | language.words["questions"] | language.object_words

    def acts(self, sentence: Sentence, context: Context, about_a_task: bool) -> list[Act]:
        """`about_a_task`: the sentence names a task's value, so it is about the scene only if it clearly is."""
        if any(sentence.search("scene")):
            return [Act("request", VISION, "scene")]
        spans = [span for span in sentence.find(self._values) if not self._is_verb(sentence, span)]
        values = [self._values[sentence.phrase(span)] for span in sorted(spans, key=lambda span: span.start)]
        places = [
            self._places[w]
            for n, w in enumerate(sentence.words)
            if w in self._places and sentence.free(range(n, n + 1))
        ]
        terms = [value for _, value in values] + places
        for span, match in sentence.search("property"):
            name = self._properties.get(match["named"] or match["of"], "")
            clearly = terms or self._language.object_words & set(sentence.words)
            if name and (clearly or not (about_a_task or name in self._of_tasks)):
                return [Act("request", VISION, name, "+".join(terms) or self._noun(sentence, span.stop))]
        if any(sentence.search("kind")) and not about_a_task:
            return [Act("request", VISION, "kind", "+".join(terms) or "it")]
        return self._follow_up(sentence, context, values, terms) if context.visual else []

    def _is_verb(self, sentence: Sentence, span: range) -> bool:
        """As in "can you tell me": a value that is also a common word counts only after "the" or "a"."""
        before = sentence.words[max(span.start - 2, 0) : span.start]
        return sentence.phrase(span) in self._plain and not self._language.words["articles"] & set(before)

    def _noun(self, sentence: Sentence, start: int) -> str:
        """What is asked about when it is nothing that the camera knows: a word, "it", or nothing in particular."""
        rest = [word for word in sentence.words[start:] if word.isalpha()]
        nouns = [word for word in rest if word not in self._plain]
        return nouns[0] if nouns else "it" if self._language.words["pronouns"] & set(rest[-1:]) else ""

    def _follow_up(
        self, sentence: Sentence, context: Context, values: list[tuple[str, str]], terms: list[str]
    ) -> list[Act]:
        """An answer to the robot's question, a correction of its answer, or the same question of another object."""
        known = self._plain | self._values.keys() | self._places.keys() | self._properties.keys()
        if any(word not in known and n not in sentence.explained for n, word in enumerate(sentence.words)):
            return []
        answered = [act.slot for act in context.said if act.task == VISION and act.intent in ("inform", "dont_know")]
        asked = next((name for name in answered if name != "scene"), "")
        named = next((self._properties[word] for word in sentence.words if word in self._properties), "")
        if (
            values
            and all(name == asked for name, _ in values)
            and len(values) == len(terms)
            and "?" not in sentence.words
        ):
            denials = [span for span in sentence.find(self._language.words["negators"]) if sentence.free(span)]
            denied = {self._values.get(w) for span in denials for w in sentence.words[span.stop : span.stop + 2]}
            lessons = [Act("inform", VISION, *value) for value in values if value not in denied]
            return lessons[-1:] or [Act("negate")]
        if terms or named:
            return [Act("request", VISION, named or asked, "+".join(terms) or "it")]
        return []
