"""Dates and times in a sentence."""

import re
from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta

import parsedatetime

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.domain import Domain
from dybbt_ros.language.counts import units
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence

USUAL_HOUR = 13  # with no time to go by, "at seven" is 19:00 and "at eight" 08:00
HALF_OF_DAY_GUESSED = 0.85  # low enough that `confirm: unsure` reads it back


class Times:
    def __init__(self, domain: Domain, language: Language, now: Callable[[], datetime]) -> None:
        self._language, self._now = language, now
        slots = [(task.name, slot) for task in domain.tasks.values() for slot in task.slots.values()]
        self._typed = {kind: [(t, s.name) for t, s in slots if s.type == kind] for kind in ("date", "time")}
        self._weekly = [(t, s) for t, s in slots if s.type == "choice" and any(map(s.listed, language.weekdays))]
        self._units = units(domain, language)
        constants = parsedatetime.Constants(language.locale, usePyICU=False)
        self._calendar = parsedatetime.Calendar(constants, version=parsedatetime.VERSION_CONTEXT_STYLE)

    def dates(self, sentence: Sentence) -> Iterator[Mention]:
        """A slot that lists days of the week takes a date as its day."""
        for span, match in sentence.search("date") if self._typed["date"] or self._weekly else ():
            day = self._date(match)
            readings = [Reading(*slot, str(day or match[0])) for slot in self._typed["date"]]
            for task, slot in self._weekly:
                if day and (value := slot.listed(self._language.weekdays[day.weekday()])):
                    readings.append(Reading(task, slot.name, value))
            if readings and sentence.free(span):
                sentence.explain(span)
                yield Mention(span, tuple(readings), telling=False)

    def _date(self, match: re.Match[str]) -> date | None:
        """None if there is no such day."""
        text, today = match[0], self._now().date()
        if match["day"]:
            days = (today + timedelta(ahead) for ahead in range(62))
            return next((day for day in days if day.day == int(match["day"])), None)
        for phrase, plain in self._language.date_rewrites.items():
            text = " ".join(f" {text} ".replace(f" {phrase} ", f" {plain} ").split())
        if any(map(str.isdigit, text)):  # in "Friday 4 May", the weekday adds nothing
            text = re.sub(rf".*(?:{'|'.join(self._language.weekdays)}) ", "", text, flags=re.IGNORECASE)
        when, found = self._calendar.parseDT(text, datetime.combine(today, time()))
        return when.date() if found.hasDate else None

    def times(self, sentence: Sentence, asked: bool, usual_hour: int | None) -> Iterator[Mention]:
        """`asked`: the robot wants a time, so a bare number is one. "At three" is the 3 nearest `usual_hour`."""
        if not self._typed["time"]:
            return
        for span, value, confidence in (*self._delays(sentence, asked), *self._clock(sentence, asked, usual_hour)):
            if sentence.free(range(span.start, span.start + 1)):
                sentence.explain(span)
                yield Mention(span, tuple(Reading(*slot, value, confidence) for slot in self._typed["time"]), False)

    def _delays(self, sentence: Sentence, asked: bool) -> Iterator[tuple[range, str, float]]:
        delays = [(span, _minutes(match)) for span, match in sentence.search("delay")]
        now = sentence.find(self._language.words["right_now"])[:1] if asked else []
        delays += [(span, 0.0) for span in now if self._is_all(sentence, span)]
        return ((span, f"{self._now() + timedelta(minutes=minutes):%H:%M}", CERTAIN) for span, minutes in delays)

    def _clock(self, sentence: Sentence, asked: bool, usual_hour: int | None) -> Iterator[tuple[range, str, float]]:
        language, ends = self._language, {span.stop for span in sentence.places("time_range")}
        found = []
        for span, match in sentence.search("time"):
            cued = sentence.word(span.start - 1) in language.words["time_cues"] or span.start in ends
            marked = any(match[part] for part in ("fraction", "clock", "am", "pm")) or ":" in match[0]
            answers = asked and self._is_all(sentence, span)
            if match["spoken"] and match.start("spoken") == match.end("hour") and not answers:
                continue  # a recogniser writes "eight forty-five" as 845, but so are rooms and years written
            likely = cued or match["way"] or answers
            if (
                marked
                or match["hour"].isalpha()
                or (likely and language.root(sentence.word(span.stop)) not in self._units)
            ):
                found.append((span, match))
        hints = [language.parts_of_day[word] for word in sentence.words if word in language.parts_of_day]
        hints += [int(self._time(m, USUAL_HOUR)[0][:2]) for _, m in found if m["pm"] and len(m["hour"]) < 3 and ends]
        hour = next(iter(hints), USUAL_HOUR if usual_hour is None else usual_hour)
        for span, match in found:
            value, confidence = self._time(match, hour)
            yield span, value, confidence
            hour = int(value[:2]) + 5 if ends and value[:2].isdigit() else hour  # an end comes after its start

    def _is_all(self, sentence: Sentence, span: range) -> bool:
        others = {word for n, word in enumerate(sentence.words) if n not in span and n not in sentence.explained}
        return others <= self._language.words["fillers"] | PUNCTUATION

    def _time(self, match: re.Match[str], usual_hour: int) -> tuple[str, float]:
        language = self._language
        named = match["hour"] in language.named_hours
        hour = language.named_hours[match["hour"]] if named else int(match["hour"])
        minute, confidence = int(match["minute"] or match["spoken"] or 0), CERTAIN
        if hour > 23 or minute > 59 or (match["am"] and hour > 12):
            return f"{hour:02}:{minute:02} {match['am'] or ''}?", confidence
        if match["am"] or match["pm"]:
            hour = hour % 12 + (12 if match["pm"] else 0)
        elif not named and 0 < hour < 12 and not match["hour"].startswith("0"):
            hour, confidence = hour + 12 * (hour + 6 <= usual_hour), HALF_OF_DAY_GUESSED
        offset = language.fractions.get(match["fraction"]) or int(match["offset"] or 0)
        before = language.before_the_hour in (match["side"], match["way"])
        minutes = (hour * 60 + minute + (-offset if before else offset)) % (24 * 60)
        return f"{minutes // 60:02}:{minutes % 60:02}", confidence


def _minutes(match: re.Match[str]) -> float:
    count = (
        0.5 if match["half"] else 0.25 if match["quarter"] else int(match["count"]) if match["count"].isdigit() else 1
    )
    return (count + 0.5 * bool(match["more"])) * (60 if match["hours"] else 1)
