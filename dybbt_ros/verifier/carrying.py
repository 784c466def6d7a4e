"""Explicit constraints: values that a sentence points back to, as in "the same day" and "bring it there"."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from dybbt_ros.core.domain import Slot
from dybbt_ros.language.roles import Roles
from dybbt_ros.language.sentence import PUNCTUATION, Sentence
from dybbt_ros.verifier.claims import Carried, Claim
from dybbt_ros.verifier.journeys import Pointer, journey, named_things
from dybbt_ros.verifier.record import Fact, Thing

REACH = 7  # words after "same" in which its nouns may stand


class Carrier:
    def __init__(
        self,
        sentence: Sentence,
        things: Sequence[Thing],
        empty: Sequence[Slot],
        stated: Mapping[Slot, str],
        between: bool,
    ) -> None:
        self._between = between
        self._sentence, self._language, self._roles = sentence, sentence.language, Roles(sentence.language)
        self._things, self._empty, self._stated = things, empty, stated
        self._places = [slot for slot in empty if self._language.is_place(slot)]
        self._named = named_things(sentence, things)

    def claims(self) -> Iterator[Claim]:
        """Every value that a pointer could mean, with what the record holds against it."""
        taken, done = dict(self._stated), set()
        for span, slot, sources, doubts in self._pointers():
            if slot in done or not sources:
                continue
            for rank, (thing, value) in enumerate(sources):
                against = {
                    "the user denies it": any(span.start in found for found in self._sentence.places("unlike")),
                    "there is a later source": rank,
                    "no row was settled on": thing.unsure and value == thing.name,
                    "another slot has it": any(value == v and s.values == slot.values != () for s, v in taken.items()),
                }
                source = Carried(thing.task, value, (*doubts, *(doubt for doubt in against if against[doubt])))
                confidence = 1 / (len(sources) + len(doubts))
                yield Claim(slot.label, value, self._sentence.text, confidence=confidence, source=source)
            done.add(slot)
            taken[slot] = sources[0][1]

    def _pointers(self) -> Iterator[Pointer]:
        """The most explicit first."""
        sentence = self._sentence
        for span in sentence.places("same"):
            yield from self._same(span)
        for span in sentence.find(self._language.words["owners"]):
            yield from self._by_label(span, self._places)
        yield from journey(
            sentence, self._roles, self._things, self._places, list(self._stated.values()), self._between
        )
        for span, match in sentence.search("near"):
            following = [thing for place, thing in self._named if 0 <= place.start - span.stop < 3]
            there = sentence.places("there", range(span.stop, span.stop + 1))
            if following or there or match["here"] or not sentence.word(span.stop).isalpha():
                yield from self._of_kind(span, "area", following)
        for span in sentence.places("in_time"):
            yield from self._of_kind(span, "time", [], unless="origin")
        for span in sentence.places("everyone"):
            yield from self._of_kind(span, "people", [])
        for span in sentence.places("person"):
            people = (slot for slot in self._empty if slot not in self._places)
            yield from (Pointer(span, slot, self._sources([], partial(_is_person, slot))) for slot in people)
        for span in (*sentence.places("there"), *sentence.places("person")):
            yield from self._there(span)

    def _same(self, span: range) -> Iterator[Pointer]:
        """As in "the same day and area as the hotel" and "that price range"."""
        sentence, words, stop = self._sentence, self._language.words, span.stop
        while stop - span.stop < REACH and sentence.word(stop) not in {"", *PUNCTUATION, *words["comparing"]}:
            stop += 1
        following = [thing for place, thing in self._named if place.start >= span.stop][:1]
        joiners = words["conjunctions"] | words["measures"] if sentence.phrase(span) in words["sameness"] else set()
        for kind, nouns in self._language.kinds.items():
            for noun in sentence.find(nouns, range(span.stop, stop)):
                if noun.start == span.stop or sentence.word(noun.start - 1) in joiners:
                    pointer = range(span.start, noun.stop)
                    yield from self._there(span) if kind == "place" else self._of_kind(pointer, kind, following)
        yield from self._by_label(span, self._empty, following)

    def _by_label(self, span: range, slots: Sequence[Slot], things: Sequence[Thing] = ()) -> Iterator[Pointer]:
        """As in "her office" and "that pod": the next words name an earlier slot or column, or its type."""
        rest = f"{self._sentence.phrase(range(span.stop, span.stop + 3))} "

        def fits(slot: Slot, fact: Fact) -> bool:
            named = rest.startswith((f"{fact.slot.label} ", f"{fact.slot.type} "))
            return named and bool(slot.listed(fact.value) if slot.values else slot.type == fact.slot.type)

        return (Pointer(span, slot, self._sources(things, partial(fits, slot))) for slot in slots)

    def _of_kind(self, span: range, kind: str, things: Sequence[Thing], unless: str = "-") -> Iterator[Pointer]:
        """`unless` is a role that the slot must not have."""
        if slots := [s for s in self._empty if kind in self._kinds(s) and self._language.role(s) != unless]:
            slot = self._roles.choose(self._sentence, span, slots) or slots[0]
            yield Pointer(span, slot, self._sources(things, lambda fact: kind in self._kinds(fact.slot)))

    def _kinds(self, slot: Slot) -> set[str]:
        kinds = self._language.kinds_of(slot.name, slot.type) - {"people"}
        return kinds | {"people"} if self._language.counts_people(slot) else kinds

    def _there(self, span: range) -> Iterator[Pointer]:
        role = self._language.role
        slots = [s for s in self._empty if s in self._places or (s.type == "choice" and not self._kinds(s))]
        cued = self._roles.choose(self._sentence, span, [slot for slot in slots if role(slot)])
        for slot in [cued] if cued else sorted(slots, key=lambda slot: role(slot) != "goal"):
            if sources := self._sources([], partial(self._is_there, slot)):
                yield Pointer(span, slot, sources)
                return

    def _is_there(self, slot: Slot, fact: Fact) -> bool:
        """One of the two must be called a place. If both are, the mapper may yet bridge their spellings."""
        language, listed = self._language, bool(slot.listed(fact.value))
        if not language.is_place(fact.slot):
            return listed and slot in self._places
        return language.role(fact.slot) != "origin" and (listed or (slot in self._places and not slot.open))

    def _sources(self, things: Sequence[Thing], fits: Callable[[Fact], bool]) -> list[tuple[Thing, str]]:
        """One value from each of some things, or if none is named, from all."""
        found = ((thing, next((f.value for f in thing.facts if fits(f)), "")) for thing in things or self._things)
        return list({value: (thing, value) for thing, value in found if value}.values())


def _is_person(slot: Slot, fact: Fact) -> bool:
    return bool(slot.listed(fact.value)) and fact.value.istitle() and " " in fact.value
