"""The language resource."""

import re
from functools import cache, cached_property
from pathlib import Path

import yaml
from pydantic import BaseModel

Synonyms = dict[str, tuple[str, ...]]


class Claims(BaseModel):
    whether: str
    wanted: str
    value: str
    denied: str
    neutral: str
    propose: str
    probes: tuple[str, ...]
    carried: str


class Language(BaseModel):
    code: str
    phrases: Synonyms
    words: dict[str, frozenset[str]]
    patterns: dict[str, str]
    references: Synonyms
    same: str
    slot_cues: Synonyms
    time_cues: frozenset[str]
    named_hours: dict[str, int]
    fractions: dict[str, int]
    before_the_hour: str
    date_rewrites: dict[str, str]
    vision: dict[str, Synonyms]
    property_words: Synonyms
    object_words: frozenset[str]
    places: Synonyms
    captions: dict[str, str]
    things: tuple[str, ...]
    backgrounds: tuple[str, ...]
    claims: Claims
    replies: dict[str, str]
    vowels: str
    ordinals: tuple[str, ...]

    def usual_cues(self, label: str) -> set[str]:
        """The words that lead to a value of a slot so named."""
        return {cue for cue, names in self.slot_cues.items() if set(names) & set(label.split())}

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
def english() -> Language:
    text = Path(__file__).with_name("english.yaml").read_text(encoding="utf-8")
    return Language.model_validate(yaml.load(text, yaml.BaseLoader))
