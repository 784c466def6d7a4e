"""Questions and remarks about the scene, and objects that are pointed out in it."""

from collections.abc import Iterator, Sequence

from dybbt_ros.core.acts import VISION, Act
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.scenes import MAIN
from dybbt_ros.core.text import spoken
from dybbt_ros.language.context import Context
from dybbt_ros.language.mentions import Mention, Reading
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
            language.root(key(word, language)): (name, value)
            for name, values in reversed(list(domain.vision.items()))  # "orange" is a colour first
            for value, synonyms in values.items()
            for word in (value, *synonyms)
        }
        self._of_tasks = {"kind", *(name for task in domain.tasks.values() for name in (*task.slots, *task.answers))}
        self._places = {word: place for place, synonyms in language.places.items() for word in (place, *synonyms)}
        self._places |= {key(word, language): str(n) for n, word in enumerate(language.ordinals, 1)}
        self._plain = language.words["fillers"] | language.words["questions"] | language.object_words
        kinds = {word for kind, words in domain.vision.get("kind", {}).items() for word in (kind, *words)}
        self._slots = [
            (task.name, slot.name)
            for task in domain.tasks.values()
            for slot in task.slots.values()
            if slot.type == "choice"
            and not language.is_place(slot)
            and any(v.split()[-1] in kinds for v in slot.values[:100])
        ]

    def pointed_out(self, sentence: Sentence) -> Iterator[Mention]:
        """As "the red one" is, for the slots that list things which the camera knows."""
        asks = any(sentence.places(pattern) for pattern in ("property", "kind", "place"))
        for span in sentence.places("shown") if self._slots and not asks else ():
            if sentence.free(span) and (terms := self._terms(sentence, span)):
                sentence.explain(span)
                yield Mention(span, tuple(Reading(*slot, "+".join(terms)) for slot in self._slots), seen=True)

    def acts(self, sentence: Sentence, context: Context, mentions: Sequence[Mention]) -> list[Act]:
        """A sentence that names a task's value is about the scene only if it clearly is."""
        about_a_task, terms = any(mention.telling for mention in mentions), self._terms(sentence, sentence.whole)
        if sentence.places("scene"):
            return [Act("request", VISION, "scene")]
        objects = not self._language.object_words.isdisjoint(sentence.words)
        for span, match in sentence.search("property"):
            name = self._properties.get(match["named"] or match["of"] or match["its"] or match["main"], "")
            if name and not terms and sentence.find(self._language.words["overall"]):
                return [Act("request", VISION, name, MAIN)]
            if name and (terms or objects or not (about_a_task or name in self._of_tasks)):
                return [Act("request", VISION, name, "+".join(terms) or self._noun(sentence, span.stop))]
        if sentence.places("kind") and not about_a_task:
            return [Act("request", VISION, "kind", "+".join(terms) or "it")]
        in_view = bool(sentence.places("in_view")) or context.visual
        for asked in ("count", "exists", "place"):
            for span in sentence.places(asked):
                only_seen = (terms or objects) and not about_a_task and self._says_no_more(sentence)
                if only_seen or (
                    in_view and (terms or not about_a_task) and not sentence.find(self._language.words["wishes"])
                ):
                    noun = self._noun(sentence, span.stop)
                    return [
                        Act(
                            "request",
                            VISION,
                            asked,
                            "+".join([*terms, noun] if noun not in ("", "it") or not terms else terms),
                        )
                    ]
        return self._follow_up(sentence, context, terms) if context.visual else []

    def _valued(self, sentence: Sentence, within: range) -> list[range]:
        """As in "can you tell me": a value that is also a common word counts only after "the" or "a"."""
        articles = self._language.words["articles"]
        return [
            span
            for span in sorted(sentence.find_roots(self._values, within), key=lambda span: span.start)
            if sentence.phrase(span) not in self._plain or articles & {sentence.word(span.start - n) for n in (1, 2)}
        ]

    def _value(self, sentence: Sentence, span: range) -> tuple[str, str]:
        return self._values[self._language.root(sentence.phrase(span))]

    def _terms(self, sentence: Sentence, within: range) -> list[str]:
        places = [
            sentence.words[n] for n in within if sentence.words[n] in self._places and n not in sentence.explained
        ]
        return [self._value(sentence, span)[1] for span in self._valued(sentence, within)] + [
            self._places[p] for p in places
        ]

    def _others(self, sentence: Sentence, start: int = 0) -> list[int]:
        """The positions of words that mean nothing to the camera."""
        known = self._plain | self._places.keys() | self._properties.keys() | self._language.words["light"]
        spans = [
            *self._valued(sentence, sentence.whole),
            *(s for p in ("in_view", "count") for s in sentence.places(p)),
        ]
        spent = {n for span in spans for n in span}
        return [
            n
            for n in sentence.whole[start:]
            if n not in spent and sentence.words[n].isalpha() and sentence.words[n] not in known
        ]

    def _says_no_more(self, sentence: Sentence) -> bool:
        return sentence.explained.issuperset(self._others(sentence))

    def _noun(self, sentence: Sentence, start: int) -> str:
        """What is asked about when it is nothing that the camera knows: a word, "it", or nothing in particular."""
        if nouns := self._others(sentence, start):
            return sentence.words[nouns[0]]
        return "it" if self._language.words["pronouns"] & set(sentence.words[max(start - 2, 0) :]) else ""

    def _follow_up(self, sentence: Sentence, context: Context, terms: list[str]) -> list[Act]:
        """An answer to the robot's question, a correction of its answer, or the same question of another object."""
        if not self._says_no_more(sentence) or sentence.find(self._language.words["wishes"] - {"please"}):
            return []
        answered = [
            act.slot
            for act in context.said
            if act.task == VISION and act.intent in ("inform", "dont_know", "say_again")
        ]
        asked = next((name for name in answered if name != "scene"), "")
        named = next((self._properties[word] for word in sentence.words if word in self._properties), "")
        spans = self._valued(sentence, sentence.whole)
        values = [self._value(sentence, span) for span in spans]
        if (
            values
            and all(name == asked for name, _ in values)
            and len(values) == len(terms)
            and "?" not in sentence.words
        ):
            denials = [span for span in sentence.find(self._language.words["negators"]) if sentence.free(span)]
            kept = [
                v
                for v, span in zip(values, spans, strict=True)
                if all(not 0 <= span.start - d.stop < 2 for d in denials)
            ]
            return [Act("inform", VISION, *kept[-1])] if kept else [Act("negate")]
        return [Act("request", VISION, named or asked, "+".join(terms) or "it")] if terms or named else []
