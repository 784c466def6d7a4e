"""Comparing and filling in text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def fold(text: str) -> str:
    """Text without case, accents or extra spaces."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(text.casefold().replace("\u2019", "'").split())


def spoken(name: str) -> str:
    """`step_free` or `stepFree` as `step free`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def fill(template: str, values: Mapping[str, str]) -> str:
    """Fill `{name}` placeholders from folded names, in one pass: a value is never read as a template."""
    return PLACEHOLDER.sub(lambda match: values.get(fold(match[1]), ""), template)


def suggest(wrong: str, known: Iterable[str]) -> str:
    """How to mend an unknown name."""
    names = list(known)
    close = get_close_matches(wrong, names, 1)
    return f"write '{close[0]}'" if close else f"use one of: {', '.join(names)}" if names else "remove it"
