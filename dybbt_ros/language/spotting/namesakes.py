"""Which of several rows of one name is meant: "the kitchen on the second floor", or just "floor 2"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dybbt_ros.core.domain import Domain, Slot
from dybbt_ros.core.namesakes import Namesake
from dybbt_ros.core.text import spoken
from dybbt_ros.language.context import Context
from dybbt_ros.language.lexicon import Lexicon
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence, key


class Mark(NamedTuple):
    """A cell that was said. It is "" for one that none of the rows has."""

    span: range
    column: str
    cell: str


class Namesakes:
    def __init__(self, domain: Domain, language: Language, lexicon: Lexicon) -> None:
        self._domain, self._language, self._lexicon, self._words = domain, language, lexicon, language.words
        self._any = any(slot.namesakes for task in domain.tasks.values() for slot in task.slots.values())
        self._linking = self._words["articles"] | self._words["prepositions"] | {"1"}

    def mentions(self, sentence: Sentence, context: Context) -> Iterator[Mention]:
        """Only names that are narrowed down. They come before numbers and times, which would take the cells."""
        if not self._any:
            return
        trial = Sentence(sentence.text, self._language)
        trial.explain(sentence.explained)
        listed = sorted([*self._lexicon.exact(trial), *self._lexicon.inexact(trial)], key=lambda m: m.span.start)
        for mention in listed:
            owners = {reading[:2] for reading in mention.readings}
            rivals = [m.span for m in listed if m is not mention and any(r[:2] in owners for r in m.readings)]
            if narrowed := self._named(sentence, mention, rivals):
                yield narrowed
        task = self._domain.tasks.get(context.current)
        for name, held in context.values.get(task.name, {}).items() if task and task.name in context.open_tasks else ():
            renamed = any(reading[:2] == (context.current, name) for m in listed for reading in m.readings)
            if task and task.slots[name].namesake(held) and not renamed:
                yield from self._answer(sentence, Reading(task.name, name, held), name in context.asked(task.name))

    def _slot(self, reading: Reading) -> Slot:
        return self._domain.tasks[reading.task].slots[reading.slot]

    def _named(self, sentence: Sentence, mention: Mention, rivals: Sequence[range]) -> Mention | None:
        """A cell belongs to the name that it stands just before, or else to the last name before it."""
        span, readings, taken = mention.span, [], set[int]()
        stop = min((rival.start for rival in rivals if rival.start > span.start), default=len(sentence.words))
        first = all(rival.start > span.start for rival in rivals)
        for reading in mention.readings:
            rows = self._rows(self._slot(reading), reading.value)
            marks = [
                mark
                for mark in self._marks(sentence, rows, span.stop, False)
                if mark.cell
                and set(mark.span).isdisjoint(span)
                and (
                    mark.span.stop == span.start
                    or (first and mark.span.stop < span.start)
                    or mark.span.start > span.start
                )
                and (mark.span.stop < stop or stop == len(sentence.words))
            ]
            readings.append(
                reading._replace(value=self._narrowed(self._slot(reading), reading.value, marks) or reading.value)
            )
            taken.update(n for mark in marks for n in mark.span)
        if not taken:
            return None
        sentence.explain([*span, *taken])
        start = min(n for n in range(span.start + 1) if taken.issuperset(range(n, span.start)))
        linked = (n for n in range(span.stop, stop) if n not in taken and sentence.words[n] not in self._linking)
        end = max((n + 1 for n in taken if span.stop <= n < next(iter([*linked, stop]))), default=span.stop)
        return Mention(range(start, end), tuple(readings))

    def _answer(self, sentence: Sentence, held: Reading, asked: bool) -> Iterator[Mention]:
        slot = self._slot(held)
        marks = self._marks(sentence, self._rows(slot, held.value), -1, asked)
        columns = [mark.column for mark in marks]
        for group in ([mark] for mark in marks) if len(set(columns)) < len(columns) else [marks] * bool(marks):
            start, stop = group[0].span.start, group[-1].span.stop
            said = sentence.original(range(start, stop))
            while start - 1 not in sentence.explained and sentence.word(start - 1) in self._linking:
                start -= 1  # so that "not the one on floor 2" denies it
            sentence.explain(n for mark in group for n in mark.span)
            sentence.explain(range(start, group[0].span.start))
            yield Mention(range(start, stop), (held._replace(value=self._narrowed(slot, held.value, group) or said),))

    def _rows(self, slot: Slot, value: str) -> list[Namesake]:
        """Every row that has the value's name."""
        namesake = slot.namesake(value)
        return [row for choice in slot.choices(namesake.name) if (row := slot.namesake(choice))] if namesake else []

    def _narrowed(self, slot: Slot, value: str, marks: Sequence[Mark]) -> str:
        """The value for the rows that have the marks, by choice among those that `value` stands for."""
        said = {(mark.column, mark.cell) for mark in marks}
        rows = [row for row in self._rows(slot, value) if said <= set(row.marks)] if said else []
        held = slot.namesake(value)
        near = [row for row in rows if held and {m for m in held.marks if m[0] not in dict(said)} <= set(row.marks)]
        fitting = tuple(row.value for row in near or rows)
        if len(fitting) < 2:
            return "".join(fitting)
        wider = (
            one for one in slot.namesakes.values() if one.name == rows[0].name and set(fitting) <= set(one.choices)
        )
        return min(wider, key=lambda one: len(one.choices)).value

    def _marks(self, sentence: Sentence, rows: Sequence[Namesake], after_name: int, asked: bool) -> list[Mark]:
        """A number or a letter needs its column's name, unless it answers the question or follows the row's name."""
        words = [self._plain(word) for word in sentence.words]
        marks: list[Mark] = []
        for column in dict.fromkeys(column for row in rows for column, _ in row.marks):
            label = key(spoken(column), self._language).split()
            labels = sentence.find_roots({self._language.root(w) for w in (" ".join(label), *label)})
            ways = self._ways({dict(row.marks)[column] for row in rows}, label)
            found: list[Mark] = []
            for span in sentence.spans(max((len(way) for way in ways), default=1)):
                said = tuple(words[span.start : span.stop])
                if not sentence.free(span) or any(span.start in m.span or span[-1] in m.span for m in marks + found):
                    continue
                cell, terse = ways.get(said, ""), all(len(word) < 2 or word[-1].isdigit() for word in said)
                wider = self._labelled(sentence, span, labels)
                if wider and (cell or (terse and len(span) == 1 and sentence.words[span.start] not in PUNCTUATION)):
                    found.append(Mark(wider, column, cell))
                elif cell and (
                    not terse or ((asked or span.start == after_name) and self._stands_alone(sentence, span))
                ):
                    found.append(Mark(span, column, cell))
            marks += found
        return sorted(marks, key=lambda mark: mark.span.start)

    def _ways(self, cells: set[str], label: Sequence[str]) -> dict[tuple[str, ...], str]:
        """Each cell's words, and each one of them that no other cell has."""
        said = {
            c: tuple(self._plain(w) for w in key(c, self._language).split() if w not in label) for c in sorted(cells)
        }
        ways: dict[tuple[str, ...], str] = {
            (word,): cell
            for cell, own in said.items()
            for word in own
            if word.isalpha() and len(word) > 1 and word not in self._words["fillers"]
            if sum(word in other for other in said.values()) == 1
        }
        return ways | {own: cell for cell, own in said.items() if own}

    def _plain(self, word: str) -> str:
        """A floor as its number: "second" and "02" are 2, and "ground" is 0."""
        if word in self._words["ground_floor"]:
            return "0"
        return match[1] if (match := re.fullmatch(r"0*(\d+)[a-z]*", word)) else word

    def _labelled(self, sentence: Sentence, span: range, labels: Sequence[range]) -> range | None:
        numbered = span.start - (sentence.word(span.start - 1) in self._words["numbering"])
        for label in labels:
            if label.start == span.stop and sentence.word(span.start) not in self._words["articles"]:
                return range(span.start, label.stop)
            if label.stop == numbered and self._stands_alone(sentence, span, True):
                return range(label.start, span.stop)
        return None

    def _stands_alone(self, sentence: Sentence, span: range, labelled: bool = False) -> bool:
        """It is not the "one" of "that one", the "a" of "a tea", or the count of something."""
        word, before = sentence.word(span.start), sentence.word(span.start - 1)
        counts = span.stop < len(sentence.words) and bool(sentence.content(range(span.stop, span.stop + 1)))
        if word == "1" and sentence.original(span).isalpha():
            leading = sentence.word(span.stop) in self._words["prepositions"] and not labelled
            after_a_rank = before[:1].isdigit() or (labelled and sentence.word(span.start - 2)[:1].isdigit())
            described = self._words["pointers"].intersection(sentence.words[max(span.start - 3, 0) : span.start])
            return not (leading or after_a_rank or (described and before not in self._words["prepositions"]))
        ordinal = word[:1].isdigit() and word[-1].isalpha()
        return ordinal or not counts or (labelled and word[0].isdigit()) or word in self._words["ground_floor"]
