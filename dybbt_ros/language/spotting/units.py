"""The unit that a slot is in, and a quantity as a value of that slot."""

import re
from collections.abc import Iterator
from fractions import Fraction

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.text import fold
from dybbt_ros.language.mentions import GUESSED, Reading
from dybbt_ros.language.resource import Language, Unit
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.spotting.numerals import digits
from dybbt_ros.language.spotting.quantities import LONGEST_UNIT, Quantity, quantities

CONVERTED_PLACES = 4
ROUNDING = Fraction(1, 200)  # of a converted amount, that may be lost to make it whole


def unit_of(task: Task, slot: Slot, language: Language) -> Unit | None:
    """The one place that decides a slot's unit. Of several, a scale is more telling than bare degrees."""
    found = [] if language.counts_people(slot) else list(_stated_units(task, slot, language))
    scales = (unit for unit in found if unit.dimension == found[0].dimension and not unit.vague)
    return next(scales, found[0]) if found else None


def _stated_units(task: Task, slot: Slot, language: Language) -> Iterator[Unit]:
    """In the slot's name, cues, description and question, after its placeholder, or in the task's examples."""
    words = slot.label.split()
    if language.words["rates"].isdisjoint(words):
        names = [words[-1], *(word for word in words if word.endswith(language.plural))]
    else:
        names = [" ".join(words[-LONGEST_UNIT:])]
    yield from (language.units[name] for name in (*names, *map(fold, slot.cues)) if name in language.units)
    texts = [Sentence(text, language) for text in (slot.description, slot.ask) if text]
    following = [text.words[span.stop :] for text in texts for span in text.places("unit_cue")]
    following += [rest.split() for rest in re.findall(rf"\{{{re.escape(slot.name)}\}} ([\w ]+)", task.read_back)]
    for rest in following:
        phrases = (" ".join(rest[:length]) for length in range(LONGEST_UNIT, 0, -1))
        yield from (language.units[phrase] for phrase in phrases if phrase in language.units)
    if dimensions := _dimensions(slot, language):
        shown = {found.unit for text in task.examples for found in quantities(Sentence(text, language))}
        fitting = [unit for unit in shown if unit and unit.dimension in dimensions]
        yield from fitting if len(fitting) == 1 else ()


def _dimensions(slot: Slot, language: Language) -> set[str]:
    """Those that a slot is named after, as `weight` is."""
    return {name for name, measure in language.measures.items() if not measure.names.isdisjoint(slot.label.split())}


class Measurer:
    """The slots that hold a number, listed or not, and what each makes of a quantity."""

    def __init__(self, domain: Domain, language: Language) -> None:
        self._language = language
        self.slots = {
            task.name: {slot: unit_of(task, slot, language) for slot in task.slots.values() if _is_numeric(slot)}
            for task in domain.tasks.values()
        }
        unitless = [slot for slots in self.slots.values() for slot, unit in slots.items() if not unit]
        self._tallies = {slot for slot in unitless if self._is_tally(slot)}

    def _is_tally(self, slot: Slot) -> bool:
        texts = (Sentence(text, self._language) for text in (slot.label, slot.description, slot.ask))
        return self._language.counts_people(slot) or any(text.places("tally") for text in texts)

    def has_each_unit(self, task: str, quantity: Quantity) -> bool:
        """As a task with slots for hours and for minutes has."""
        return all(part.unit in self.slots[task].values() for part in quantity.parts)

    def readings(self, task: str, quantity: Quantity) -> list[Reading]:
        """For the slots in its own unit, or else of its dimension, or else with no unit that is known."""
        slots, said = self.slots[task], quantity.unit
        alike = {slot: unit for slot, unit in slots.items() if unit and unit.dimension == quantity.dimension}
        if alike := {slot: unit for slot, unit in alike.items() if unit == said} or alike:
            values = {slot: _converted(quantity, slot, unit) for slot, unit in alike.items()}
        else:
            values = {slot: self._as_said(quantity, slot) for slot, unit in slots.items() if not unit}
        return [Reading(task, slot.name, *value) for slot, value in values.items() if value]

    def _as_said(self, quantity: Quantity, slot: Slot) -> tuple[str, float] | None:
        """A `brightness` is in per cent and a `count` may be of pints. What a `duration` is in is a guess."""
        (_, number, unit), *others = quantity.parts
        if others or unit is None:
            return None
        named = _dimensions(slot, self._language)
        if unit.serving and not named and not self._language.counts_people(slot):
            return digits(number), CERTAIN
        if slot in self._tallies:
            return None
        if unit.plain and (unit.dimension in named or not named):
            return digits(number), CERTAIN
        listed = slot.type == "choice" and slot.listed(digits(number))
        return (digits(number), GUESSED) if listed or unit.dimension in named else None


def _is_numeric(slot: Slot) -> bool:
    return slot.type == "number" or (slot.type == "choice" and any(map(str.isdigit, slot.values[:3])))


def _converted(quantity: Quantity, slot: Slot, unit: Unit) -> tuple[str, float] | None:
    (_, number, said), *others = quantity.parts
    if said is None or (not others and (said == unit or said.vague)):
        return digits(number), CERTAIN
    if not (unit.size and said.size) or (unit.vague and said.zero):
        return None  # a pint has two sizes, and bare degrees may be on either scale
    value = round(quantity.size / unit.size + unit.zero, CONVERTED_PLACES)
    near = abs(value - round(value)) <= abs(value) * ROUNDING or bool(unit.zero or said.zero)
    if slot.whole and value.denominator > 1 and near:
        return str(round(value)), GUESSED
    return digits(value), CERTAIN
