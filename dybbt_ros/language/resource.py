"""The language resource."""

import re
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path

from pydantic import ValidationInfo, field_validator

from dybbt_ros.core.domain import Slot
from dybbt_ros.core.loading.document import Document
from dybbt_ros.core.loading.schema import Spec, validate
from dybbt_ros.core.text import spoken

Synonyms = dict[str, tuple[str, ...]]
ENGLISH = Path(__file__).with_name("english.yaml")
SHORTEST_ROOT = 3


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
        unfolded = {name: text.replace("\n", "") for name, text in self.patterns.items()}
        return {name: re.compile(rf"(?<!\S)(?:{text})(?!\S)") for name, text in unfolded.items()}


@cache
def read_language(file: Path = ENGLISH) -> Language:
    """Replies and word lists that a file lacks are the English ones."""
    language = validate(Document(file), Language)
    if file != ENGLISH:
        english = read_language()
        language.replies, language.words = english.replies | language.replies, english.words | language.words
    return language
