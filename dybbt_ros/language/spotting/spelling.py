"""A name that is given letter by letter."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import jellyfish
from rapidfuzz import fuzz

from dybbt_ros.language.sentence import Sentence

LETTER = r"(?<![\w'\u2019])[^\W\d_](?![\w'\u2019])"
AKIN = 40  # least similarity out of 100, of a spelling to the word that it corrects


class Spelling(NamedTuple):
    span: range
    words: list[str]


def spelling(sentence: Sentence) -> Spelling | None:
    """The longest run of letters. A gap unlike the others, as in "J O, L E E", starts a new word."""
    repeats, examples = sentence.language.repeats, sentence.language.words["letter_examples"]
    repeat, example = ("|".join(map(re.escape, words)) for words in (repeats, examples))
    one = rf"(?:\b(?P<repeat>{repeat})[ -])?(?P<letter>{LETTER})(?: (?:{example}) (?P=letter)[^\W\d_]+)?"
    runs: list[list[re.Match[str]]] = []
    for match in re.finditer(one, sentence.text, re.IGNORECASE):
        if not runs or sentence.text[runs[-1][-1].end() : match.start()].strip(" ,.-\u2013"):
            runs.append([])
        runs[-1].append(match)
    run = max(runs, key=len, default=[])
    if len(run) < 2:
        return None
    gaps = [sentence.text[first.end() : second.start()] for first, second in pairwise(run)]
    usual, count = Counter(gaps).most_common(1)[0]
    breaks = ["", *(" " * (gap != usual and 3 * count >= 2 * len(gaps)) for gap in gaps)]
    letters = (match["letter"] * repeats.get((match["repeat"] or "").lower(), 1) for match in run)
    text = "".join(gap + letter for gap, letter in zip(breaks, letters, strict=True))
    words = text.split() if min(map(len, text.split())) > 1 else [text.replace(" ", "")]
    inside = [
        n for n, token in enumerate(sentence.tokens) if token.end > run[0].start() and token.start < run[-1].end()
    ]
    return Spelling(range(inside[0], inside[-1] + 1), [word.capitalize() for word in words]) if inside else None


def respelt(name: str, spelt: list[str]) -> str:
    """A name with the part that was spelt put right: KATHRYN makes Catherine Jones into Kathryn Jones."""
    words = name.split()
    if len(spelt) >= len(words):
        return " ".join(spelt)
    if len(spelt) == 1 and fuzz.ratio("".join(words).lower(), spelt[0].lower()) > max(
        nearness(w, spelt[0]) for w in words
    ):
        return " ".join(_divided(spelt[0], words))
    for word in spelt:
        nearest = max(words, key=lambda own: nearness(own, word))
        if nearness(nearest, word) < AKIN:
            return " ".join(spelt)
        words[words.index(nearest)] = word
    return " ".join(words)


def with_letter(name: str, letter: str) -> str:
    """A name that has the letter, or sounds the same starting with it: Carl with a K. Empty if it does neither."""
    if jellyfish.metaphone(changed := letter.upper() + name[1:]) == jellyfish.metaphone(name):
        return changed
    return name if letter in name.lower() else ""


def nearness(word: str, spelt: str) -> float:
    alike = jellyfish.metaphone(word) == jellyfish.metaphone(spelt)
    return max(fuzz.ratio(word.lower(), spelt.lower()), 80 * alike)


def _divided(letters: str, words: list[str]) -> list[str]:
    """Several words that were spelt with no pause, divided as they were said."""
    if len(words) < 2 or len(letters) < 2:
        return [letters.capitalize()]
    first, rest, letters = words[0].lower(), "".join(words[1:]).lower(), letters.lower()
    cut = max(range(1, len(letters)), key=lambda n: fuzz.ratio(letters[:n], first) + fuzz.ratio(letters[n:], rest))
    return [letters[:cut].capitalize(), *_divided(letters[cut:], words[1:])]
