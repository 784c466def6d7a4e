"""Comparing and filling in text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def fold(text: str) -> str:
    """Text without case, accents or extra spaces."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(text.casefold().replace("\u2019", "'").split())


def number(text: str) -> Decimal | None:
    """A number as a spreadsheet may write it. None for other text, and for `1,500`, which could be either of two."""
    text = unicodedata.normalize("NFKC", text).strip().replace("\u2212", "-")
    plain = re.fullmatch(r"[-+]?(\d+|\d*\.\d+|\d+,(?!\d{3}$)\d+)([eE][-+]?\d\d?)?", text)
    return Decimal(text.replace(",", ".")) if plain else None


@lru_cache(4096)
def spoken(name: str) -> str:
    """`step_free` or `stepFree` as `step free`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def fill(template: str, values: Mapping[str, str]) -> str:
    """Fill `{name}` placeholders from folded names, in one pass: a value is never read as a template."""
    first, pairs = _parts(template)
    return first + "".join([values.get(name, "") + after for name, after in pairs])


@lru_cache(4096)
def _parts(template: str) -> tuple[str, list[tuple[str, str]]]:
    """The text before the first placeholder, then each folded name with the text after it."""
    first, *rest = PLACEHOLDER.split(template)
    return first, list(zip(map(fold, rest[::2]), rest[1::2], strict=True))


def fill_whole(template: str, values: Mapping[str, str]) -> str:
    """`fill`, or "" if one of the placeholders has no value this time."""
    return fill(template, values) if all(values.get(fold(name)) for name in PLACEHOLDER.findall(template)) else ""


def suggest(wrong: str, known: Iterable[str]) -> str:
    """How to mend an unknown name."""
    names = list(known)
    close = get_close_matches(wrong, names, 1)
    return f"write '{close[0]}'" if close else f"use one of: {', '.join(names)}" if names else "remove it"
