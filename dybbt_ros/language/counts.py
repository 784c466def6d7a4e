"""Numbers in a sentence, and parties that are told by who is in them."""

import re
from collections.abc import Iterator

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.domain import Domain
from dybbt_ros.language.mentions import GUESSED, Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence
from dybbt_ros.language.spotting.changes import is_change
from dybbt_ros.language.spotting.numerals import NUMBER, digits
from dybbt_ros.language.spotting.quantities import Quantity, quantities
from dybbt_ros.language.spotting.units import Measurer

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
        self._units, self._measurer = units(domain, language), Measurer(domain, language)
        slots = [(task, slot, unit) for task, found in self._measurer.slots.items() for slot, unit in found.items()]
        self._measured = {(task, slot.name) for task, slot, unit in slots if unit}
        self._shares = {(task, slot.name) for task, slot, _ in slots if slot.maximum == 1}
        for task in domain.tasks.values():
            numbers = [slot for slot in task.slots.values() if slot.type == "number"]
            parties = [slot for slot in numbers if language.counts_people(slot)] or numbers[: len(numbers) == 1]
            self._numbers += [(task.name, slot.name) for slot in numbers]
            self._parties += [(task.name, slot.name) for slot in parties]

    def mentions(self, sentence: Sentence) -> Iterator[Mention]:
        """A change, and a quantity that no slot can take, are left unexplained."""
        found = list(quantities(sentence))
        measured = {n for quantity in found if quantity.unit for n in quantity.span}
        for span, size in list(parties(sentence)):
            slots = [slot for slot in self._parties if slot not in self._measured or len(span) <= 2]
            if slots and measured.isdisjoint(span) and _is_free(sentence, span) and not _is_added(sentence, span):
                sentence.explain(span)
                yield Mention(span, tuple(Reading(*slot, str(size)) for slot in slots), telling=False)
        values = [q for q in found if _is_free(sentence, q.span) and not _is_no_value(sentence, q)]
        mentions = [m for q in values for m in (self._measures(sentence, q) if q.unit else self._number(sentence, q))]
        for mention in mentions:
            if mention.readings:
                sentence.explain(mention.span)
                yield mention

    def _measures(self, sentence: Sentence, quantity: Quantity) -> Iterator[Mention]:
        """A task with a slot for each unit of "two hours ten minutes" takes them apart."""
        tasks = self._measurer.slots
        apart = [task for task in tasks if quantity.parts[1:] and self._measurer.has_each_unit(task, quantity)]
        whole = [task for task in tasks if task not in apart]
        for one, takers in ((quantity, whole), *((Quantity((part,)), apart) for part in quantity.parts)):
            readings = tuple(reading for task in takers for reading in self._measurer.readings(task, one))
            cue = len(one.span) > 1 and self._language.root(sentence.word(one.span.stop - 1)) in self._units
            yield Mention(one.span[:-1] if cue else one.span, readings, telling=False)

    def _number(self, sentence: Sentence, quantity: Quantity) -> Iterator[Mention]:
        span, slots = quantity.span, self._numbers
        worded = not NUMBER.fullmatch(sentence.words[span.start])
        if worded and set(sentence.content(sentence.whole)) - set(sentence.words[span.start : span.stop]):
            slots = [slot for slot in slots if slot in self._shares]  # half of what?
        elif not worded and len(span) == 1 and not self._is_number(sentence, span):
            return
        if self._counts_another_thing(sentence, span.stop):
            slots = [slot for slot in slots if slot not in self._measured]
        confidence = GUESSED if sentence.tokens[span.start].form == "loose" else CERTAIN
        value = digits(quantity.size) if worded or len(span) > 1 else sentence.phrase(span)
        yield Mention(span, tuple(Reading(*slot, value, confidence) for slot in slots), telling=False)

    def _counts_another_thing(self, sentence: Sentence, position: int) -> bool:
        """Three songs, or three furlongs, are not three of a slot's own unit."""
        word = sentence.word(position)
        plural = sentence.has_content(position) and word.endswith(self._language.plural)
        return plural and self._language.root(word) not in self._units

    def readings(self, number: str) -> tuple[Reading, ...]:
        return tuple(Reading(*slot, number) for slot in self._numbers)

    def counts(self, sentence: Sentence, span: range) -> bool:
        """Whether a listed number stands for itself. One that is part of a quantity or a change is given back."""
        found = next((quantity for quantity in quantities(sentence) if span.start in quantity.span), None)
        if found and (found.unit or len(found.span) > 1 or _is_no_value(sentence, found)):
            sentence.explained.difference_update(span)
            return False
        return self._is_number(sentence, span)

    def _is_number(self, sentence: Sentence, span: range) -> bool:
        """The "one" of "that one" and of "find me one" is not, nor is "a couple of" in "a couple of questions"."""
        if sentence.tokens[span.start].form == "loose" and sentence.has_content(span.stop):
            nouns = sentence.whole[span.stop : span.stop + 2]
            return any(
                sentence.has_content(n)
                and (n in sentence.explained or self._language.root(sentence.words[n]) in self._units)
                for n in nouns
            )
        if sentence.phrase(span) != "1" or not sentence.original(span).isalpha():
            return bool(NUMBER.fullmatch(sentence.phrase(span)))
        words, before = self._language.words, [sentence.word(span.start - 2), sentence.word(span.start - 1)]
        alone = not sentence.content(sentence.whole) and words["pointers"].isdisjoint(before)
        return alone or before[1] in words["counting"] or self._language.root(sentence.word(span.stop)) in self._units


def _is_free(sentence: Sentence, span: range) -> bool:
    return all(n not in sentence.explained or sentence.words[n] in PUNCTUATION for n in span)


def _is_added(sentence: Sentence, span: range) -> bool:
    """As in "a couple more" and "up by a couple"."""
    return bool(sentence.before("change_before", span.start) or sentence.after("change_after", span.stop))


def _is_no_value(sentence: Sentence, quantity: Quantity) -> bool:
    """A change, the minute of "wait a minute", or one of several numbers that run together."""
    span = quantity.span
    if is_change(sentence, quantity) or any(span.start in idiom for idiom in sentence.places("no_amount")):
        return True
    stop = span.stop
    while NUMBER.fullmatch(sentence.word(stop)) and stop not in sentence.explained:
        stop += 1
    follows = NUMBER.fullmatch(sentence.word(span.start - 1)) and span.start - 1 not in sentence.explained
    return not quantity.unit and bool(follows or stop > span.stop) and not sentence.has_content(stop)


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
