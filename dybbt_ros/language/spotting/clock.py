"""The time of day that a clock time stands for."""

import re

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.language.mentions import GUESSED
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.spotting.quantities import DAY, DURATION, quantities

WHOLE_DAY = 24 * 60  # minutes
Hours = tuple[int, int]  # from and until, which may be on the next day


def parts_of_day(sentence: Sentence) -> list[tuple[range, Hours]]:
    hours = sentence.language.hours_of_day
    return [(span, hours[match.lastgroup or ""]) for span, match in sentence.search("part_of_day")]


def time_of(match: re.Match[str], language: Language, part: Hours | None, usual_hour: int) -> tuple[str, float]:
    """With no am or pm, the half of the day is the one in or nearest `part`, or else nearest `usual_hour`."""
    named = match["hour"] in language.named_hours
    hour = language.named_hours[match["hour"]] if named else int(match["hour"])
    minute, confidence = int(match["minute"] or match["spoken"] or 0), CERTAIN
    if hour > 23 or minute > 59 or (match["am"] and hour > 12):
        return f"{hour:02}:{minute:02} {match['am'] or ''}?", confidence
    offset = language.fractions.get(match["fraction"]) or int(match["offset"] or 0)
    minute += -offset if language.before_the_hour in (match["side"], match["way"]) else offset
    meridiem = match["am"] or match["pm"]
    open_half = not named and 0 < hour <= 12 and (meridiem or not match["hour"].startswith("0"))
    if open_half and meridiem and not (part and language.expressions["part_of_day"].fullmatch(meridiem)):
        hour = hour % 12 + (12 if match["pm"] else 0)
    elif open_half and part:
        hour = min(hour % 12 + 12, hour % 12, key=lambda one: distance(one * 60 + minute, part))
        confidence = GUESSED if distance(hour * 60 + minute, part) else CERTAIN
    elif open_half and hour < 12:
        hour, confidence = hour + 12 * (hour + 6 <= usual_hour), GUESSED
    return _on_the_clock(hour * 60 + minute), confidence


def with_offset(sentence: Sentence, span: range, value: str) -> tuple[range, str]:
    """As in "seventeen minutes past six" and "an hour before noon". "For an hour after six" is no such time."""
    link = next((match for place, match in sentence.search("beside_the_hour") if place.stop == span.start), None)
    for found in quantities(sentence) if link and re.fullmatch(r"\d\d:\d\d", value) else ():
        lasts = sentence.before("lasting", found.span.start)
        if (
            link
            and found.span.stop == span.start - 1
            and found.dimension == DURATION
            and found.size < DAY
            and not lasts
        ):
            minutes = int(value[:2]) * 60 + int(value[3:]) + round(found.size / 60) * (-1 if link["before"] else 1)
            return range(found.span.start, span.stop), _on_the_clock(minutes)
    return span, value


def _on_the_clock(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def distance(minutes: int, part: Hours) -> int:
    """From a time to a part of the day, in minutes; 0 if it is in it."""
    start, end = part[0] * 60, part[1] * 60 - 1
    if (minutes - start) % WHOLE_DAY <= (end - start) % WHOLE_DAY:
        return 0
    return min((start - minutes) % WHOLE_DAY, (minutes - end) % WHOLE_DAY)
