"""The days that a sentence names. parsedatetime reads a plain date, and others are counted from one."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

import parsedatetime

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.language.mentions import GUESSED
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.spotting.quantities import CALENDAR, DAY, DURATION, Quantity, quantities

WEEK = 7
FURTHEST = 36500  # days


class Day(NamedTuple):
    span: range
    day: date | None  # None if there is no such day, or if the words do not tell which
    confidence: float = CERTAIN


class Dates:
    def __init__(self, language: Language, stays: bool) -> None:
        """`stays`: some task takes a number of days, so "for a week from Friday" may start on Friday."""
        self._language, self._stays = language, stays
        self._weekdays = [name.lower() for name in language.weekdays]
        self._months = [name.lower() for name in language.months]
        constants = parsedatetime.Constants(language.locale, usePyICU=False)
        self._calendar = parsedatetime.Calendar(constants, version=parsedatetime.VERSION_CONTEXT_STYLE)

    def find(self, sentence: Sentence, today: date) -> list[Day]:
        """Of two that overlap, the one that says more."""
        lengths = [found for found in quantities(sentence) if _is_days(found)]
        anchors = [
            *(self._in_month(span, match, today) for span, match in sentence.search("day_of_month")),
            *(self._in_week(span, match, today) for span, match in sentence.search("day_of_week")),
            *(self._plain(span, match, today) for span, match in sentence.search("date")),
        ]
        days = [self._counted_from(sentence, anchor, lengths, today) for anchor in anchors]
        kept: list[Day] = []
        for day in sorted([*days, *self._from_today(sentence, lengths, today)], key=lambda one: -len(one.span)):
            if all(set(day.span).isdisjoint(other.span) for other in kept):
                kept.append(day)
        return sorted(kept, key=lambda one: one.span.start)

    def _plain(self, span: range, match: re.Match[str], today: date) -> Day:
        text = match[0]
        if match["day"]:
            return Day(span, _coming(today, int(match["day"])))
        for phrase, plain in self._language.date_rewrites.items():
            text = " ".join(f" {text} ".replace(f" {phrase} ", f" {plain} ").split())
        if any(map(str.isdigit, text)):  # in "Friday 4 May", the weekday adds nothing
            text = re.sub(rf".*(?:{'|'.join(self._weekdays)}) ", "", text)
        when, found = self._calendar.parseDT(text, datetime.combine(today, time()))
        either_week = text.rpartition(" ")[2] in self._weekdays and (when.date() - today).days > WEEK
        return Day(span, when.date() if found.hasDate else None, GUESSED if either_week else CERTAIN)

    def _in_week(self, span: range, match: re.Match[str], today: date) -> Day:
        """As in "the Friday after next", "Friday of next week", "last Friday" and "Friday the 13th"."""
        weekday = self._weekdays.index(match["weekday"] or match["later"] or match["past"] or match["each"])
        coming = _weekday_from(today, weekday, 1)
        if match["day"]:
            day = _coming(today, int(match["day"]))
            return Day(span, day, CERTAIN if day and day.weekday() == weekday else GUESSED)
        if match["past"]:
            return Day(span, _weekday_from(today, weekday, -1))
        if week := match["week"] or match["earlier"]:
            day = today + timedelta(weekday - today.weekday() + WEEK * self._language.periods[week])
            return Day(span, day, GUESSED if day < today else CERTAIN)
        return Day(span, coming + timedelta(WEEK * (int(match["count"] or 2) - 1)), GUESSED)

    def _in_month(self, span: range, match: re.Match[str], today: date) -> Day:
        """As in "the end of the month", "the 3rd of next month" and "the first Monday in May"."""
        first, period = today.replace(day=1), match["period"] or match["then"]
        if match["month"]:
            first = first.replace(month=self._months.index(match["month"]) + 1)
            first = first.replace(year=int(match["year"] or first.year))
        months = 0 if match["month"] else self._language.periods.get(period, 0)
        day = self._day_in(self._months_on(first, months), match)
        if day and day < today and period not in self._language.periods and not match["year"]:
            day = self._day_in(self._months_on(first, 12 if match["month"] else 1), match)
        return Day(span, day)

    def _day_in(self, first: date, match: re.Match[str]) -> date | None:
        days = [first + timedelta(n) for n in range(monthrange(first.year, first.month)[1])]
        if match["weekday"]:
            days = [day for day in days if self._weekdays[day.weekday()] == match["weekday"]]
        rank = len(days) if match["last"] else int(match["rank"] or 1)
        return days[rank - 1] if 0 < rank <= len(days) else None

    def _months_on(self, day: date, months: int) -> date:
        moved: datetime = self._calendar.inc(datetime.combine(day, time()), month=months)
        return moved.date()

    def _moved(self, day: date | None, length: Quantity, sign: int) -> date | None:
        """None for "a week and a half", which ends on no one day."""
        steps = sign * length.size / (1 if length.dimension == CALENDAR else DAY)
        if day is None or steps.denominator > 1 or abs(steps) > FURTHEST:
            return None
        try:
            return self._months_on(day, int(steps)) if length.dimension == CALENDAR else day + timedelta(int(steps))
        except (OverflowError, ValueError):
            return None

    def _from_today(self, sentence: Sentence, lengths: list[Quantity], today: date) -> Iterator[Day]:
        """As in "in a fortnight", "three days from now" and "two days ago"."""
        for length in lengths:
            span, ago = length.span, sentence.after("ago", length.span.stop)
            opening, closing = sentence.before("within", span.start), sentence.after("from_now", span.stop)
            if opening or closing or ago:
                whole = range((opening or span).start, (ago or closing or span).stop)
                yield Day(whole, self._moved(today, length, -1 if ago else 1))

    def _counted_from(self, sentence: Sentence, anchor: Day, lengths: list[Quantity], today: date) -> Day:
        """As in "two weeks from tomorrow", "the day before the 3rd of May" and "Friday in two weeks"."""
        span, day, confidence = anchor
        for length in lengths:
            if found := self._by_length(sentence, anchor, length, today):
                return found
        if (weeks := sentence.after("week_on", span.stop)) and day:
            return Day(range(span.start, weeks.stop), day + timedelta(WEEK), GUESSED)
        for near, match in sentence.search("day_beside"):
            if near.stop == span.start:
                sign, whole = -1 if match["before"] else 1, range(near.start, span.stop)
                if day and match["weekday"]:
                    return Day(whole, _weekday_from(day, self._weekdays.index(match["weekday"]), sign), confidence)
                return Day(whole, day + timedelta(sign) if day and match["day"] else None, confidence)
        return anchor

    def _by_length(self, sentence: Sentence, anchor: Day, length: Quantity, today: date) -> Day | None:
        span, day, confidence = anchor
        weeks = length.dimension == DURATION and length.size % (WEEK * DAY) == 0
        if day and weeks and sentence.word(span.stop - 1) in self._weekdays:
            opening, closing = (
                sentence.before("within", length.span.start),
                sentence.after("from_now", length.span.stop),
            )
            whole = range((opening or length.span).start, (closing or length.span).stop)
            beside = whole.start == span.stop or sentence.after("day_link", whole.stop) == range(whole.stop, span.start)
            if (opening or closing) and beside:
                that_week = self._moved(today + timedelta(day.weekday() - today.weekday()), length, 1)
                return Day(range(min(whole.start, span.start), max(whole.stop, span.stop)), that_week, GUESSED)
        link = self._language.expressions["counted_from"].fullmatch(
            sentence.phrase(range(length.span.stop, span.start))
        )
        if length.span.stop > span.start or not link or not (weeks or link["from"] or link["after"] or link["before"]):
            return None
        may_be_a_stay = not (link["after"] or link["before"])
        if sentence.before("lasting", length.span.start) and (self._stays or not weeks) and not link["before"]:
            return anchor._replace(confidence=GUESSED) if weeks or not may_be_a_stay else anchor
        confidence = GUESSED if may_be_a_stay and self._stays else confidence
        return Day(
            range(length.span.start, span.stop), self._moved(day, length, -1 if link["before"] else 1), confidence
        )


def _is_days(quantity: Quantity) -> bool:
    """Nights are how long one stays, and never how far off a day is."""
    unit = quantity.unit
    return bool(
        unit and not unit.stay and (unit.dimension == CALENDAR or (unit.dimension == DURATION and unit.size >= DAY))
    )


def _coming(today: date, number: int) -> date | None:
    days = (today + timedelta(ahead) for ahead in range(62))
    return next((day for day in days if day.day == number), None)


def _weekday_from(day: date, weekday: int, sign: int) -> date:
    """The nearest such day after another, or before it."""
    return day + timedelta(sign * ((sign * (weekday - day.weekday()) - 1) % WEEK + 1))
