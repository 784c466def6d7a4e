"""Amounts in a sentence, with their units."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from dybbt_ros.core.text import fold
from dybbt_ros.language.resource import Unit
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.spotting.numerals import amount

LONGEST_UNIT = 3  # words
LONGEST_SYMBOL = 2  # letters
DURATION, CALENDAR = "duration", "calendar"  # the dimensions of days and of months, which have no one length
DAY = 86400  # in the base unit of a duration


class Part(NamedTuple):
    span: range
    amount: Fraction
    unit: Unit | None = None


class Quantity(NamedTuple):
    """A number, or amounts in ever smaller units of one dimension: "an hour and ten minutes"."""

    parts: tuple[Part, ...]

    @property
    def span(self) -> range:
        return range(self.parts[0].span.start, self.parts[-1].span.stop)

    @property
    def unit(self) -> Unit | None:
        return self.parts[0].unit

    @property
    def dimension(self) -> str:
        return self.unit.dimension if self.unit else ""

    @property
    def size(self) -> Fraction:
        """In the base unit of its dimension."""
        sizes = ((p.amount - p.unit.zero) * p.unit.size if p.unit else p.amount for p in self.parts)
        return sum(sizes, Fraction(0))


def quantities(sentence: Sentence) -> Iterator[Quantity]:
    position = 0
    while position < len(sentence.words):
        if part := _part(sentence, position):
            parts = [part]
            while smaller := _smaller(sentence, parts[-1]):
                parts.append(smaller)
            yield Quantity(tuple(parts))
        position = parts[-1].span.stop if part else position + 1


def _said(sentence: Sentence, position: int) -> str:
    """A word as it was spelt: a second is not always the 2nd."""
    word = sentence.word(position)
    return fold(sentence.original(range(position, position + 1))) if word[:1].isdigit() else word


def _part(sentence: Sentence, start: int) -> Part | None:
    word = sentence.word(start)
    if word.isalpha() and word not in sentence.language.number_words:
        return None
    number = amount(word)
    part = _worded(sentence, start) if number is None else _numbered(sentence, start, number)
    if part is None:
        return None
    stop, size = part.span.stop, part.amount
    if part.unit and (more := sentence.after("and_a_part", stop)):
        share = _share(sentence, more.stop - 1) or amount(sentence.word(more.stop - 1))
        if share and not _unit(sentence, more.stop):
            stop, size = more.stop, size + share if size >= 0 else size - share
    if below := sentence.after("below_zero", stop):
        stop, size = below.stop, -abs(size)
    elif above := sentence.after("above_zero", stop):
        stop = above.stop
    return Part(range(start, stop), size, part.unit)


def _share(sentence: Sentence, position: int) -> Fraction | None:
    parts = sentence.language.denominators.get(_said(sentence, position))
    return Fraction(1, parts) if parts else None


def _numbered(sentence: Sentence, start: int, number: Fraction) -> Part:
    """As in "20", "20 minutes" and "three quarters of an hour"."""
    words, at = sentence.language.words, start + 1
    if 0 < number < 1:
        at += sentence.word(at) in words["measures"]
        at += sentence.word(at) in words["indefinite"]
    found = _unit(sentence, at)
    if found and sentence.word(at)[0].isdigit() and sentence.has_content(at + 1):
        sized = not start or sentence.word(start - 1) in words["indefinite"]
        found = found if sized else None  # "room 12 second floor"
    if found:
        return Part(range(start, found[0]), number, found[1])
    token, units = sentence.tokens[start], sentence.language.units
    beside = (sentence.text[token.end :].lstrip()[:1], sentence.text[: token.start][-1:])
    return Part(
        range(start, start + 1), number, next((units[s] for s in beside if s in units and not s.isalpha()), None)
    )


def _worded(sentence: Sentence, start: int) -> Part | None:
    """As in "an hour", "half a litre" and "a quarter"."""
    words = sentence.language.words
    at = start + (sentence.word(start) in words["indefinite"])
    if share := _share(sentence, at):
        part = _numbered(sentence, at, share)
        alone = sentence.word(at).isalpha() and not sentence.has_content(at + 1)
        return part._replace(span=range(start, part.span.stop)) if part.unit or alone else None
    found = _unit(sentence, at) if at > start and len(sentence.word(at)) > LONGEST_SYMBOL else None
    if found is None or sentence.before("per", start):
        return None
    stop, unit = found
    if unit.vague or (unit.plain and not unit.size):
        return None  # "to a degree", "what is a euro worth?"
    ranks_or_sorts = sentence.word(at)[0].isdigit() or (unit.dimension == DURATION and unit.size == DAY)
    if ranks_or_sorts and sentence.has_content(stop):
        return None  # "a second towel", "a night club"
    return Part(range(start, stop), Fraction(1), unit)


def _unit(sentence: Sentence, start: int) -> tuple[int, Unit] | None:
    """Where the unit that starts here ends. A word of a listed value is none: "two pound cakes"."""
    said = [_said(sentence, n) for n in sentence.whole[start : start + LONGEST_UNIT]]
    for length in range(len(said), 0, -1):
        if (unit := sentence.language.units.get(" ".join(said[:length]))) and start not in sentence.explained:
            return start + length, unit
    return None


def _smaller(sentence: Sentence, last: Part) -> Part | None:
    """What goes on with a quantity. In "an hour ten", the unit is left unsaid."""
    if last.unit is None or last.unit.zero:
        return None
    start, language = last.span.stop, sentence.language
    joined = sentence.word(start) in language.words["adding"] | {","}
    part = _part(sentence, start + joined)
    if part is None or part.amount <= 0 or not sentence.free(part.span[:1]):
        return None
    implied = language.units.get(last.unit.then)
    if implied and not part.unit and sentence.word(start) != "," and not sentence.has_content(part.span.stop):
        return part._replace(unit=implied) if part.amount * implied.size < last.unit.size else None
    fits = part.unit and part.unit.dimension == last.unit.dimension and part.unit.size < last.unit.size
    return part if fits else None
