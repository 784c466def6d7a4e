"""Numbers in a sentence, and parties that are told by who is in them."""

import re
from collections.abc import Iterator

from dybbt_ros.core.domain import Domain
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence

NUMBER = re.compile(r"-?\d+(\.\d+)?")
Member = tuple[range, re.Match[str]]


def units(domain: Domain, language: Language) -> set[str]:
    """The roots of what a domain counts."""
    counts = [
        slot for task in domain.tasks.values() for slot in task.slots.values() if slot.type == "number" or slot.cues
    ]
    words = {word for slot in counts for word in (*slot.label.split(), *slot.cues)}
    return {language.root(word) for word in (*words, *language.kinds["people"])}


class Counts:
    def __init__(self, domain: Domain, language: Language) -> None:
        self._language = language
        self._numbers: list[tuple[str, str]] = []
        self._parties: list[tuple[str, str]] = []
        self._units = units(domain, language)
        for task in domain.tasks.values():
            numbers = [slot for slot in task.slots.values() if slot.type == "number"]
            parties = [slot for slot in numbers if language.counts_people(slot)] or numbers[: len(numbers) == 1]
            self._numbers += [(task.name, slot.name) for slot in numbers]
            self._parties += [(task.name, slot.name) for slot in parties]

    def mentions(self, sentence: Sentence) -> Iterator[Mention]:
        found = [(span, str(size), self._parties) for span, size in parties(sentence)]
        found += [
            (span, sentence.phrase(span), self._numbers) for span in sentence.spans(1) if self.counts(sentence, span)
        ]
        for span, value, slots in found:
            if slots and all(n not in sentence.explained or sentence.words[n] in PUNCTUATION for n in span):
                sentence.explain(span)
                yield Mention(span, tuple(Reading(*slot, value) for slot in slots), telling=False)

    def readings(self, number: str) -> tuple[Reading, ...]:
        return tuple(Reading(*slot, number) for slot in self._numbers)

    def counts(self, sentence: Sentence, span: range) -> bool:
        """The "one" of "that one" and of "find me one" does not."""
        if sentence.phrase(span) != "1" or not sentence.original(span).isalpha():
            return bool(NUMBER.fullmatch(sentence.phrase(span)))
        words, before = self._language.words, [sentence.word(span.start - 2), sentence.word(span.start - 1)]
        alone = not sentence.content(sentence.whole) and words["pointers"].isdisjoint(before)
        return alone or before[1] in words["counting"] or self._language.root(sentence.word(span.stop)) in self._units


def parties(sentence: Sentence) -> Iterator[tuple[range, int]]:
    """As in "me, my husband and our two kids", "by myself" and "both of us"."""
    joiners = {span.start: span.stop for span in sentence.places("joiner")}
    groups: list[list[Member]] = []
    for span, match in sentence.search("member"):
        if _is_someone(sentence, span, match):
            if not groups or joiners.get(groups[-1][-1][0].stop) != span.start:
                groups.append([])
            groups[-1].append((span, match))
    for group in groups:
        if _is_party(sentence, group):
            yield range(group[0][0].start, group[-1][0].stop), sum(int((m["count"] or "1")[:9]) for _, m in group)
    yield from ((span, 1 + int((m["count"] or m["joining"])[:9])) for span, m in sentence.search("escorted"))
    yield from ((span, 1) for span in sentence.places("alone"))
    yield from ((span, 2) for span in sentence.places("pair"))


def _is_someone(sentence: Sentence, span: range, match: re.Match[str]) -> bool:
    """After "a", only a known companion is: "for me and a lamp" is no party."""
    return sentence.free(span) and match["other"] in (None, *sentence.language.words["companions"])


def _is_party(sentence: Sentence, group: list[Member]) -> bool:
    """It names the speaker or a companion. In "for two people, and I need a lamp", the "I" starts a clause."""
    language, matches = sentence.language, [match for _, match in group]
    speakers = sum(bool(match["me"] or match["i"]) for match in matches)
    companion = any(
        (match["own"] or match["other"] or match["bare"]) in language.words["companions"] for match in matches
    )
    if len(group) < 2 or speakers > 1 or not (speakers or companion):
        return False
    return companion or not matches[-1]["i"] or matches[-2]["many"] not in (None, *language.kinds["people"])
