"""The language resource."""

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field, PositiveInt, ValidationInfo, field_validator

from dybbt_ros.core.domain import Slot
from dybbt_ros.core.loading.document import Document
from dybbt_ros.core.loading.schema import Spec, validate
from dybbt_ros.core.text import spoken

Synonyms = dict[str, tuple[str, ...]]
ENGLISH = Path(__file__).with_name("english.yaml")
SHORTEST_ROOT = 3
# A language file takes the English for any entry of these that it lacks.
INHERITED = (
    "replies", "words", "patterns", "multipliers", "collectives", "denominators", "repeats", "measures", "periods",
    "hours_of_day",
)  # fmt: skip


class Probe(Spec):
    text: str
    answers: tuple[str, ...]
    either_way: bool = False  # a yes supports a claim and its denial alike


class Claims(Spec):
    whether: str
    wanted: str
    value: str
    chosen: str
    neutral: str
    open: str
    propose: Probe
    probes: tuple[Probe, ...]
    background: Synonyms
    labelled: Path

    @field_validator("labelled")
    @classmethod
    def _beside_the_resource(cls, file: Path, info: ValidationInfo) -> Path:
        return Path(info.context or "").parent / file


class Doubts(Spec):
    answers: tuple[str, str]
    same: str
    task: str


class Role(Spec):
    names: tuple[str, ...]
    cues: tuple[str, ...]


class UnitSpec(Spec):
    words: tuple[str, ...] = Field(min_length=1)
    size: str = Field("0", pattern=r"^\d+(\.\d+|/[1-9]\d*)?$")
    zero: Decimal = Decimal(0)
    then: str = ""
    traits: frozenset[Literal["plain", "vague", "serving", "stay"]] = frozenset()


class Measure(Spec):
    units: tuple[UnitSpec, ...]
    names: frozenset[str] = frozenset()
    adjusted: bool = False


class Unit(NamedTuple):
    """The fields after `dimension` are explained under `measures` in the English file."""

    name: str
    dimension: str
    size: Fraction
    zero: Fraction
    then: str
    plain: bool
    vague: bool
    serving: bool
    stay: bool


class Language(Spec):
    code: str
    locale: str
    token: str
    spellings: dict[str, str]
    endings: tuple[str, ...]
    inflections: tuple[str, ...]
    plural: str
    possessive: str
    phrases: Synonyms
    meanings: Synonyms
    ways: tuple[tuple[str, ...], ...]
    kinds: Synonyms
    roles: dict[str, Role]
    words: dict[str, frozenset[str]]
    names: tuple[str, ...]
    not_names: tuple[str, ...]
    patterns: dict[str, str]
    ranks: dict[str, int]
    named_hours: dict[str, int]
    parts_of_day: dict[str, int]
    fractions: dict[str, int]
    before_the_hour: str
    date_rewrites: dict[str, str]
    weekdays: tuple[str, ...]
    months: tuple[str, ...]
    vision: dict[str, Synonyms]
    property_words: Synonyms
    object_words: frozenset[str]
    places: Synonyms
    captions: dict[str, str]
    things: tuple[str, ...]
    backgrounds: tuple[str, ...]
    doubts: Doubts
    claims: Claims
    replies: dict[str, str]
    vowels: str
    ordinals: tuple[str, ...]
    multipliers: dict[str, PositiveInt] = Field(default_factory=dict)
    collectives: dict[str, PositiveInt] = Field(default_factory=dict)
    denominators: dict[str, PositiveInt] = Field(default_factory=dict)
    repeats: dict[str, PositiveInt] = Field(default_factory=dict)
    measures: dict[str, Measure] = Field(default_factory=dict)
    periods: dict[str, int] = Field(default_factory=dict)
    hours_of_day: dict[str, tuple[int, int]] = Field(default_factory=dict)

    def root(self, phrase: str) -> str:
        """Each word without its ending, so that "guiding" meets "guide"."""
        return self._endings.sub("", phrase)

    def kinds_of(self, name: str, type_: str = "") -> set[str]:
        """The kinds of a slot or column so named."""
        return {kind for kind, words in self.kinds.items() if kind == type_ or self._has(spoken(name), words)}

    def nouns(self, name: str, type_: str = "") -> set[str]:
        """What a slot or column may be called."""
        return {spoken(name), *(word for kind in self.kinds_of(name, type_) for word in self.kinds[kind])}

    def role(self, slot: Slot) -> str:
        return next((name for name, role in self.roles.items() if self._has(slot.label, role.names)), "")

    def is_place(self, slot: Slot) -> bool:
        """By its name, its role, or a "where" in its description or question."""
        opening = " ".join(text.lower().split(" ")[0] for text in (slot.description, slot.ask))
        return slot.type in ("choice", "text") and bool(
            self.role(slot) or self._has(f"{slot.label} {opening}", self.kinds["place"])
        )

    def counts_people(self, slot: Slot) -> bool:
        return slot.type == "number" and self._has(f"{slot.label} {slot.description}", self.kinds["people"])

    @cached_property
    def _has(self) -> Callable[[str, tuple[str, ...]], bool]:
        """Whether a text of the domain's has one of some phrases."""
        return lru_cache(65536)(
            lambda text, phrases: any(f" {self.root(p)} " in f" {self.root(text)} " for p in phrases)
        )

    @cached_property
    def _endings(self) -> re.Pattern[str]:
        return re.compile(rf"(?<=\w{{{SHORTEST_ROOT}}})(?:{'|'.join(self.endings)})(?!\S)")

    @cached_property
    def tokens(self) -> re.Pattern[str]:
        return re.compile(self.token.replace("\n", "") + "|[,.;!?]")

    @cached_property
    def set_phrases(self) -> frozenset[str]:
        """The phrases of every intent."""
        return frozenset(phrase for found in self.phrases.values() for phrase in found)

    @cached_property
    def expressions(self) -> dict[str, re.Pattern[str]]:
        """The patterns, unfolded, and bound to whole words."""
        return {name: re.compile(rf"(?<!\S)(?:{text})(?!\S)") for name, text in self._unfolded.items()}

    @cached_property
    def ending(self) -> Callable[[str], re.Pattern[str]]:
        """A pattern that must end where the text does."""
        return cache(lambda name: re.compile(rf"(?<!\S)(?:{self._unfolded[name]})$"))

    @cached_property
    def _unfolded(self) -> dict[str, str]:
        """In a pattern, `<<weekday>>` and `<<month>>` stand for any, and `<<name>>` for an earlier pattern."""
        found = {"weekday": "|".join(self.weekdays).lower(), "month": "|".join(self.months).lower()}
        for name, text in self.patterns.items():
            found[name] = re.sub(
                r"<<(\w+)>>", lambda part: f"(?:{found.get(part[1], part[0])})", text.replace("\n", "")
            )
        return found

    @cached_property
    def units(self) -> dict[str, Unit]:
        """By each of their words, in the singular and the plural."""
        found: dict[str, Unit] = {}
        for dimension, measure in self.measures.items():
            for spec in measure.units:
                traits = (trait in spec.traits for trait in ("plain", "vague", "serving", "stay"))
                unit = Unit(spec.words[0], dimension, Fraction(spec.size), Fraction(spec.zero), spec.then, *traits)
                found |= {word + self.plural: unit for word in spec.words if word[1:]} | dict.fromkeys(spec.words, unit)
        return found

    @cached_property
    def number_words(self) -> frozenset[str]:
        """Those that a number may start with, besides digits."""
        lists = (self.words[name] for name in ("indefinite", "minus", "decimal_points", "spoken_zeros"))
        return frozenset().union(*lists, self.multipliers, self.denominators, self.repeats)

    @cached_property
    def plain_words(self) -> frozenset[str]:
        """Those that are never what a number counts."""
        return self.words["fillers"] | self.words["prepositions"] | self.words["uncounted"]


@cache
def read_language(file: Path = ENGLISH) -> Language:
    """Replies, word lists, patterns and tables of numbers that a file lacks are the English ones."""
    language = validate(Document(file), Language)
    for name in INHERITED if file != ENGLISH else ():
        setattr(language, name, getattr(read_language(), name) | getattr(language, name))
    return language
