"""Comparing and filling in text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from difflib import get_close_matches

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


def spoken(name: str) -> str:
    """`step_free` or `stepFree` as `step free`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def fill(template: str, values: Mapping[str, str]) -> str:
    """Fill `{name}` placeholders from folded names, in one pass: a value is never read as a template."""
    return PLACEHOLDER.sub(lambda match: values.get(fold(match[1]), ""), template)


def fill_whole(template: str, values: Mapping[str, str]) -> str:
    """`fill`, or "" if one of the placeholders has no value this time."""
    return fill(template, values) if all(values.get(fold(name)) for name in PLACEHOLDER.findall(template)) else ""


def suggest(wrong: str, known: Iterable[str]) -> str:
    """How to mend an unknown name."""
    names = list(known)
    close = get_close_matches(wrong, names, 1)
    return f"write '{close[0]}'" if close else f"use one of: {', '.join(names)}" if names else "remove it"
