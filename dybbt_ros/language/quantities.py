"""Dates, times and numbers in a sentence."""

import re
from collections.abc import Callable, Iterator
from datetime import date, datetime, time

import parsedatetime

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.domain import Domain
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence

NUMBER = re.compile(r"(?<!\S)-?\d+(\.\d+)?(?!\S)")
USUAL_HOUR = 13  # with no time to go by, "at seven" is 19:00 and "at eight" 08:00
HALF_OF_DAY_GUESSED = 0.85  # low enough that `confirm: unsure` reads it back


class Quantities:
    def __init__(self, domain: Domain, language: Language, today: Callable[[], date]) -> None:
        self._language, self._today = language, today
        self._slots = [(task.name, slot) for task in domain.tasks.values() for slot in task.slots.values()]

    def _readings(self, kind: str, value: str, confidence: float = CERTAIN) -> tuple[Reading, ...]:
        return tuple(Reading(task, slot.name, value, confidence) for task, slot in self._slots if slot.type == kind)

    def dates(self, sentence: Sentence) -> Iterator[Mention]:
        for span, match in sentence.search(self._language.expressions["date"]):
            if sentence.free(span) and (readings := self._readings("date", self._date(match[0]))):
                sentence.explain(span)
                yield Mention(span, readings, telling=False)

    def _date(self, text: str) -> str:
        """In ISO form, or as it was said if there is no such day."""
        if text[4:5] == "-":
            return text
        for phrase, plain in self._language.date_rewrites.items():
            text = text.replace(phrase, plain)
        calendar = parsedatetime.Calendar(version=parsedatetime.VERSION_CONTEXT_STYLE)
        when, found = calendar.parseDT(text, datetime.combine(self._today(), time()))
        return str(when.date()) if found.hasDate else text

    def times(self, sentence: Sentence, asked: bool, usual_hour: int | None) -> Iterator[Mention]:
        """`asked`: the robot wants a time, so a bare number is one. "At three" is the 3 nearest `usual_hour`."""
        for span, match in sentence.search(self._language.expressions["time"]):
            cued = span.start and sentence.words[span.start - 1] in self._language.time_cues
            counted = self._counts_something(sentence, span.stop)
            marked = any(match[part] for part in ("fraction", "clock", "am", "pm")) or ":" in match[0]
            marked = marked or match["hour"].isalpha()
            bare = asked and set(sentence.words) - set(match[0].split()) <= self._language.words["fillers"] | set(",.!")
            is_time = marked or ((cued or bare or match["way"]) and not counted)
            if is_time and sentence.free(span) and (readings := self._readings("time", *self._time(match, usual_hour))):
                sentence.explain(span)
                yield Mention(span, readings, telling=False)

    def _counts_something(self, sentence: Sentence, position: int) -> bool:
        following = sentence.words[position : position + 1]
        return any(
            slot.type == "number" and set(following) & {*slot.label.split(), *slot.cues} for _, slot in self._slots
        )

    def _time(self, match: re.Match[str], usual_hour: int | None) -> tuple[str, float]:
        language = self._language
        named = match["hour"] in language.named_hours
        hour = language.named_hours[match["hour"]] if named else int(match["hour"])
        minute, confidence = int(match["minute"] or match["spoken"] or 0), CERTAIN
        if hour > 23 or minute > 59 or (match["am"] and hour > 12):
            return match[0], confidence
        if match["am"] or match["pm"]:
            hour = hour % 12 + (12 if match["pm"] else 0)
        elif not named and 0 < hour < 12 and not match["hour"].startswith("0"):
            afternoon = hour + 6 <= (USUAL_HOUR if usual_hour is None else usual_hour)
            hour, confidence = hour + 12 * afternoon, HALF_OF_DAY_GUESSED
        offset = language.fractions.get(match["fraction"]) or int(match["offset"] or 0)
        before = language.before_the_hour in (match["side"], match["way"])
        minutes = (hour * 60 + minute + (-offset if before else offset)) % (24 * 60)
        return f"{minutes // 60:02}:{minutes % 60:02}", confidence

    def numbers(self, sentence: Sentence) -> Iterator[Mention]:
        found = [(span, _party_size(match)) for span, match in sentence.search(self._language.expressions["party"])]
        for span, match in sentence.search(NUMBER):
            before = sentence.words[max(span.start - 2, 0) : span.start]
            if not (
                sentence.original(span).isalpha() and match[0] == "1" and self._language.words["pointers"] & set(before)
            ):
                found.append((span, match[0]))
        for span, value in found:
            if sentence.free(span) and (readings := self._readings("number", value)):
                sentence.explain(span)
                yield Mention(span, readings, telling=False)


def _party_size(match: re.Match[str]) -> str:
    others = match["others"] or match["before"] or "0"
    return str(1 + (int(others[:9]) if others.isdecimal() else 1))
