"""A name that shares only a part with a listed person's is another person's."""

import re
from collections.abc import Sequence
from functools import lru_cache

import jellyfish
from rapidfuzz import fuzz

from dybbt_ros.core.domain import Domain
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.names import LIKE, NOT_UNLIKE, NameLikeness
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence, key

SAMPLE = 32  # of a slot's values, to tell whether they are people
SHORT, MISSPELT = 4, 85  # letters, and least similarity out of 100


class People:
    def __init__(self, domain: Domain, language: Language, ordinary: frozenset[str], likeness: NameLikeness) -> None:
        self._domain, self._language, self._words = domain, language, language.words
        self._ordinary, self._likeness = ordinary | language.words["prepositions"], likeness
        self._holds_people = lru_cache(None)(self._holds)

    def checked(self, sentence: Sentence, mentions: Sequence[Mention], asked: bool) -> list[Mention]:
        """The mentions, with that of a stranger as it was said, to be refused."""
        found: list[Mention] = []
        # "To Peter Reed" has given Peter to a slot for any name, and Reed to one that lists people.
        names = {n for mention in mentions if all(map(self._is_name, mention.readings)) for n in mention.span}
        for mention in sorted(mentions, key=lambda mention: mention.span.start):
            span, readings = mention.span, mention.readings
            if readings and all(map(self._is_person, readings)):
                if found and self._clash(found[-1], mention):
                    span = range(found.pop().span.start, span.stop)
                else:
                    taken = sentence.explained - names.intersection(range(span.start))
                    others = [self._stranger(sentence, span, reading.value, asked, taken) for reading in readings]
                    span = others[0] if all(others) else range(0)
                if span and found and span.start in found[-1].span:
                    first = found.pop()
                    span, readings = range(first.span.start, span.stop), readings + first.readings
                if span:
                    said = sentence.original(span).removesuffix(self._language.possessive)
                    owners = dict.fromkeys(reading[:2] for reading in readings)
                    mention = Mention(span, tuple(Reading(*owner, said) for owner in owners))
                    sentence.explain(span)
            found.append(mention)
        return found

    def _is_name(self, reading: Reading) -> bool:
        return self._domain.tasks[reading.task].slots[reading.slot].type == "name"

    def _is_person(self, reading: Reading) -> bool:
        slot = self._domain.tasks[reading.task].slots[reading.slot]
        if slot.type != "choice" or " " not in reading.value or not slot.listed(reading.value):
            return False
        return self._holds_people(reading.task, reading.slot) or self._likeness.of(reading.value) > 2 * LIKE

    def _holds(self, task: str, slot: str) -> bool:
        return self._likeness.of(*self._domain.tasks[task].slots[slot].values[:SAMPLE]) > LIKE

    def _clash(self, first: Mention, second: Mention) -> bool:
        """One person's first name with another's surname."""
        parts = len(first.span) == len(second.span) == 1 and first.span.stop == second.span.start
        slots, values = ([{reading[:n] for reading in one.readings} for one in (first, second)] for n in (2, 3))
        return parts and slots[0] == slots[1] and values[0].isdisjoint(values[1])

    def _stranger(self, sentence: Sentence, span: range, value: str, asked: bool, taken: set[int]) -> range:
        """The span of the other person's name; empty if it may be this one's."""
        name = [word for word in key(value, self._language).split() if word not in self._words["titles"]]
        said = [w.removesuffix(self._language.possessive) for w in sentence.words[span.start : span.stop]]
        said = [word for word in said if word not in self._words["titles"]]
        if len(name) < 2 or not said:
            return range(0)
        if len(said) >= len(name):
            slipped = len(said) == len(name) and fuzz.ratio(" ".join(said), " ".join(name)) >= 70
            return span if slipped and not _same_name(said[0], name[0]) and not self._synonym(said) else range(0)
        surname = max(name, key=lambda word: fuzz.ratio(word, said[0])) != name[0]
        beside = span.start - 1 if surname else span.stop
        beside -= surname and sentence.word(beside) == "." and len(sentence.word(beside - 1)) == 1
        word = sentence.word(beside).removesuffix(self._language.possessive)
        if beside in taken or not word.replace("'", "").isalpha() or word in self._words["titles"]:
            return range(0)
        if any(_same_name(word, own) or (surname and own.startswith(word)) for own in name):
            return range(0)
        if surname:
            return range(beside, span.stop) if self._is_first_name(sentence, beside, asked) else range(0)
        least = NOT_UNLIKE if sentence.word(beside + 1) in PUNCTUATION | {""} and asked else 0.0
        other = word not in self._ordinary and sentence.words[span[-1]] == said[-1] and self._likeness.of(word) > least
        return range(span.start, beside + 1) if other else range(0)

    def _synonym(self, said: Sequence[str]) -> bool:
        slots = (slot for task in self._domain.tasks.values() for slot in task.slots.values() if slot.synonyms)
        return any(slot.listed(" ".join(said)) for slot in slots)

    def _is_first_name(self, sentence: Sentence, position: int, asked: bool) -> bool:
        """By its capital, by its sound, or by standing where only a name can: "to will park"."""
        word, before, words = sentence.words[position], sentence.word(position - 1), self._words
        opening = before in PUNCTUATION | {""}
        if word in words["telling"] or word.endswith(self._language.possessive):
            return False
        if sentence.capitalised(position) and not opening:
            return True
        infinitive = before in words["infinitive"] and sentence.word(position - 2) in words["wishes"] | words["light"]
        placed = (opening and asked) or (before in words["prepositions"] and not infinitive)
        if word in words["asking"] - words["questions"]:
            return (placed or bool(before)) and sentence.word(position + 2) in PUNCTUATION | {""}
        if word in self._ordinary:
            return False
        return placed or not (opening or before in self._ordinary) or self._likeness.of(word) > 0.0


def _same_name(said: str, listed: str) -> bool:
    """Jon is John and Katherine is Catherine, but Joan is not John, nor is Daniela Daniel."""
    if sorted(said) == sorted(listed):
        return True
    alike = jellyfish.metaphone(said) == jellyfish.metaphone(listed)
    vowels = [re.findall("[aeiou]+", word.replace("y", "i").replace("ie", "i")) for word in (said, listed)]
    if min(len(said), len(listed)) <= SHORT:
        return alike and vowels[0][:1] == vowels[1][:1] and _ending(said) == _ending(listed)
    return _ending(said) == _ending(listed) and (alike or fuzz.ratio(said, listed) >= MISSPELT)


def _ending(name: str) -> str:
    """The vowel that it ends in, if that is heard."""
    last = re.sub("(ie|ey|ee|y)$", "i", name.removesuffix("h"))[-1:]
    return last if last in "aiou" else ""
