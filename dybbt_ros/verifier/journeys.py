"""Rows that a sentence names by their task or their kind, as in "from the hotel to the museum"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dybbt_ros.core.domain import Slot
from dybbt_ros.core.text import spoken
from dybbt_ros.language.roles import Roles
from dybbt_ros.language.sentence import Sentence, key
from dybbt_ros.verifier.record import Thing


class Pointer(NamedTuple):
    span: range
    slot: Slot
    sources: Sequence[tuple[Thing, str]]  # the likeliest first
    doubts: tuple[str, ...] = ()


def named_things(sentence: Sentence, things: Sequence[Thing]) -> list[tuple[range, Thing]]:
    """By a task's name or, after "the", by a row's type or a word of its name."""
    words = sentence.language.words
    called: dict[str, Thing] = {}
    for thing in reversed(things):
        sorts = [fact.value for fact in thing.facts if fact.slot.label in words["sorts"]]
        parts = set(key(" ".join([thing.name, *sorts]), sentence.language).split())
        called |= dict.fromkeys(parts - words["fillers"] - words["light"], thing)
    tasks = {spoken(thing.task): thing for thing in things}
    called |= tasks
    whole = {key(thing.name, sentence.language): thing for thing in things if thing.name}
    called |= whole
    return [
        (span, called[sentence.phrase(span)])
        for span in sorted(sentence.find(called), key=lambda span: span.start)
        if sentence.phrase(span) in tasks | whole or words["definite"] & {sentence.word(span.start - n) for n in (1, 2)}
    ]


def journey(
    sentence: Sentence,
    roles: Roles,
    things: Sequence[Thing],
    slots: Sequence[Slot],
    stated: Sequence[str],
    between: bool,
) -> Iterator[Pointer]:
    """For the empty slots that hold places. "Between the two" needs some sign of the direction.

    `between`: the user has lately spoken of such a journey, so that one end now tells the other.
    """
    language, named = sentence.language, named_things(sentence, things)
    places = [thing for thing in things if thing.name and any(slot.listed(thing.name) for slot in slots)]
    places = [t for t in places if t.name not in stated and not sentence.find({key(t.name, language)})]
    left, both = list(slots), sentence.places("both")
    for span, thing in named:
        slot = thing in places and (roles.choose(sentence, span, slots) if slots[1:] else slots[0])
        if slot and slot in left:
            left.remove(slot)
            places.remove(thing)
            yield Pointer(span, slot, [(thing, thing.name)])
    uncued = [thing for _, thing in named if thing in places]
    if len(left) == 1 and language.role(left[0]) and (uncued or both or between):
        yield Pointer(range(0), left[0], [(thing, thing.name) for thing in uncued[:1] or places])
    elif both and len(left) == 2 <= len(places):
        ends = sorted([places[1], places[0]], key=_has_a_time)  # one goes to where one has a booking
        doubts = () if _has_a_time(ends[1]) else ("the direction was not told",)
        left.sort(key=lambda slot: language.role(slot) == "goal")
        yield from (Pointer(both[0], slot, [(end, end.name)], doubts) for slot, end in zip(left, ends, strict=True))


def _has_a_time(thing: Thing) -> bool:
    return any(fact.slot.type == "time" for fact in thing.facts)
