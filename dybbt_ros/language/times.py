"""Dates and times in a sentence."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.domain import Domain
from dybbt_ros.language.counts import units
from dybbt_ros.language.mentions import GUESSED, Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence
from dybbt_ros.language.spotting.changes import is_change, is_deadline
from dybbt_ros.language.spotting.clock import Hours, parts_of_day, time_of, with_offset
from dybbt_ros.language.spotting.dates import Dates, Day
from dybbt_ros.language.spotting.quantities import DAY, DURATION, Quantity, quantities
from dybbt_ros.language.spotting.units import Measurer

USUAL_HOUR = 13  # with no time to go by, "at seven" is 19:00 and "at eight" 08:00
DAWN = "06:00"  # an earlier time belongs to the night before
LONGEST_DELAY = 2 * DAY


class Clock(NamedTuple):
    span: range
    match: re.Match[str]
    part: Hours | None  # of the day, if it is said with the time
    sure: bool  # that it is a time at all


class Times:
    def __init__(self, domain: Domain, language: Language, now: Callable[[], datetime]) -> None:
        self._language, self._now = language, now
        slots = [(task.name, slot) for task in domain.tasks.values() for slot in task.slots.values()]
        self._typed = {kind: [(t, s.name) for t, s in slots if s.type == kind] for kind in ("date", "time")}
        self._weekly = [(t, s) for t, s in slots if s.type == "choice" and any(map(s.listed, language.weekdays))]
        self._units, self._measurer = units(domain, language), Measurer(domain, language)
        timed, dated = {t for t, _ in self._typed["time"]}, {t for t, _ in (*self._typed["date"], *self._weekly)}
        self._untimed = [task for task in domain.tasks if task not in timed]
        self._numbers = [(task, slot.name) for task, slot in slots if slot.type == "number"]
        self._parties = any(task in timed and language.counts_people(slot) for task, slot in slots)
        lengths = (unit for task in dated for unit in self._measurer.slots[task].values() if unit)
        self._dates = Dates(language, any(unit.dimension == DURATION and unit.size >= DAY for unit in lengths))

    def dates(self, sentence: Sentence) -> Iterator[Mention]:
        """A slot that lists days of the week takes a date as its day."""
        if not (self._typed["date"] or self._weekly):
            return
        for span, day, confidence in self._days(sentence):
            readings = [Reading(*slot, str(day or sentence.phrase(span)), confidence) for slot in self._typed["date"]]
            for task, slot in self._weekly:
                if day and (value := slot.listed(self._language.weekdays[day.weekday()])):
                    readings.append(Reading(task, slot.name, value))
            if readings and sentence.free(range(span.start, span.start + 1)) and sentence.free(span[-1:]):
                sentence.explain(span)
                yield Mention(span, tuple(readings), telling=False)

    def _days(self, sentence: Sentence) -> list[Day]:
        """The small hours of "Friday night" may be meant for Saturday, and those of "tonight" are not today's."""
        today = self._now().date()
        days, tonight = self._dates.find(sentence, today), sentence.places("later_today")
        if not (days or tonight):
            return []
        nightly = any(start > end for _, (start, end) in parts_of_day(sentence))
        times = self._clock(sentence, False, None, {n for day in days for n in day.span})
        if any(value < DAWN and (nightly or value == "00:00") for _, value, _ in times):
            return [day._replace(confidence=GUESSED) for day in days]
        return days or [Day(span, today) for span in tonight[:1] if self._typed["date"]]

    def times(self, sentence: Sentence, asked: bool, usual_hour: int | None) -> Iterator[Mention]:
        """`asked`: the robot wants a time, so a bare number is one. "At three" is the 3 nearest `usual_hour`."""
        if not self._typed["time"]:
            return
        for span, delay in list(self._delays(sentence, asked)):
            value = f"{self._now() + timedelta(seconds=float(delay.size if delay else 0)):%H:%M}"
            lengths = [r for task in self._untimed for r in self._measurer.readings(task, delay)] if delay else []
            yield from self._mention(sentence, span, value, CERTAIN, *lengths)
        for span, value, confidence in list(self._clock(sentence, asked, usual_hour, sentence.explained)):
            yield from self._mention(sentence, span, value, confidence)
        for span, match in sentence.search("time"):
            if self._may_be_either(sentence, span):
                numbers = (Reading(task, slot, match[0]) for task, slot in self._numbers if task in self._untimed)
                value, _ = time_of(match, self._language, None, USUAL_HOUR if usual_hour is None else usual_hour)
                yield from self._mention(sentence, span, value, GUESSED, *numbers)

    def _may_be_either(self, sentence: Sentence, span: range) -> bool:
        """As "for six thirty" is a time to an alarm, and a number to a task with no time."""
        grouped = len(span) == 1 and sentence.tokens[span.start].form == "groups"
        return grouped and bool(sentence.before("lasting", span.start)) and not sentence.has_content(span.stop)

    def _mention(self, sentence: Sentence, span: range, value: str, sure: float, *more: Reading) -> Iterator[Mention]:
        if sentence.free(span[:1]):
            sentence.explain(span)
            yield Mention(span, (*(Reading(*slot, value, sure) for slot in self._typed["time"]), *more), False)

    def _delays(self, sentence: Sentence, asked: bool) -> Iterator[tuple[range, Quantity | None]]:
        """As in "in an hour and ten minutes" and "right now"."""
        for found in quantities(sentence):
            if found.unit and found.dimension == DURATION and found.unit.size < DAY and 0 < found.size <= LONGEST_DELAY:
                opening, closing = (
                    sentence.before("within", found.span.start),
                    sentence.after("from_now", found.span.stop),
                )
                if opening or closing:
                    yield range((opening or found.span).start, (closing or found.span).stop), found
        now = sentence.find(self._language.words["right_now"])[:1] if asked else []
        yield from ((span, None) for span in now if self._is_all(sentence, span))

    def _clock(
        self, sentence: Sentence, asked: bool, usual_hour: int | None, taken: set[int]
    ) -> Iterator[tuple[range, str, float]]:
        language, ends = self._language, {span.stop for span in sentence.places("time_range")}
        parts = parts_of_day(sentence)
        found = [one for one in self._candidates(sentence, asked, parts, ends) if one.span.start not in taken]
        if any(one.sure for one in found):
            found = [one for one in found if one.sure]
        hints = [language.parts_of_day[word] for word in sentence.words if word in language.parts_of_day]
        afternoons = (one.match for one in found if one.match["pm"] and len(one.match["hour"]) < 3 and ends)
        hints += [int(time_of(match, language, None, USUAL_HOUR)[0][:2]) for match in afternoons]
        hour = next(iter(hints), USUAL_HOUR if usual_hour is None else usual_hour)
        elsewhere = next((hours for _, hours in parts), None)
        for span, match, part, sure in found:
            value, confidence = time_of(match, language, part or elsewhere, hour)
            if not sure or (elsewhere and not part and time_of(match, language, None, hour) != (value, CERTAIN)):
                confidence = GUESSED
            yield *with_offset(sentence, span, value), confidence
            if ends and value[:2].isdigit():  # an end comes after its start
                hour, elsewhere = int(value[:2]) + 5, None

    def _candidates(
        self, sentence: Sentence, asked: bool, parts: list[tuple[range, Hours]], ends: set[int]
    ) -> Iterator[Clock]:
        matches = list(sentence.search("time"))
        amounts = {n: found for found in (quantities(sentence) if matches else ()) for n in found.span}
        for span, match in matches:
            beside = (one for one in parts if span.start < one[0].start <= span.stop)
            said, part = next(beside, (span, None))
            whole = range(span.start, max(span.stop, said.stop))
            answers = asked and self._is_all(sentence, whole)
            if _is_only_a_number(sentence, span, match, answers):
                continue
            meridiem = match["am"] or match["pm"]
            meridiem = meridiem and not self._language.expressions["part_of_day"].fullmatch(meridiem)
            if meridiem or match["fraction"] or match["clock"] or match["hour"].isalpha() or ":" in match[0]:
                if not (match["fraction"] and (last := amounts.get(span.stop - 1)) and last.unit):
                    yield Clock(whole, match, part, True)
            elif part and sentence.before("lasting", span.start) and self._parties and len(match[0].split()[0]) < 3:
                if answers or time_of(match, self._language, part, USUAL_HOUR)[1] == CERTAIN:
                    yield Clock(whole, match, part, answers)  # "a table for six tonight"
            elif self._is_likely(sentence, whole, match, amounts, bool(part) or answers or span.start in ends):
                yield Clock(whole, match, part, True)

    def _is_likely(
        self, sentence: Sentence, span: range, match: re.Match[str], amounts: dict[int, Quantity], marked: bool
    ) -> bool:
        """Whether a number with no am, pm or the like is a time, and neither a quantity nor a change."""
        cued = sentence.word(span.start - 1) in self._language.words["time_cues"]
        length = amounts.get(span.start - 2)
        if length and length.dimension == DURATION and sentence.before("beside_the_hour", span.start):
            cued = cued or not sentence.before("lasting", length.span.start)
        if not (marked or cued or match["way"]) or self._language.root(sentence.word(span.stop)) in self._units:
            return False
        found = amounts.get(span.stop - 1)
        if found and (found.unit or len(found.span) > 1):
            return cued and bool(sentence.after("hours_on_the_clock", span.start - 1))
        if not is_deadline(sentence, span.start):
            return marked and len(span) == len(sentence.content(sentence.whole))
        return not (found and not cued and is_change(sentence, found))

    def _is_all(self, sentence: Sentence, span: range) -> bool:
        others = {word for n, word in enumerate(sentence.words) if n not in span and n not in sentence.explained}
        return others <= self._language.words["fillers"] | PUNCTUATION


def _is_only_a_number(sentence: Sentence, span: range, match: re.Match[str], answers: bool) -> bool:
    """A recogniser writes "eight forty-five" as 845, but so are rooms and years written."""
    forms = {sentence.tokens[n].form for n in span}
    if forms & {"fraction", "loose"} or re.search(r"\d\.\d(?!\d)", match[0]):
        return True
    run_together = match["spoken"] and match.start("spoken") == match.end("hour")
    told = answers or sentence.after("hours_on_the_clock", max(span.start - 1, 0))
    return bool(run_together) and not (told or "groups" in forms or match["am"] or match["pm"])
