"""Taking the robot's own words out of what was recognised while it spoke."""

from collections.abc import Sequence
from itertools import product

from jellyfish import metaphone
from rapidfuzz import fuzz

from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence, key

MOST_WORDS, MOST_OWN_WORDS = 60, 200
ALIKE, GARBLED, CUT = 75, 60, 40  # out of 100: anywhere, in the place of the robot's word, and there at a window's edge
GAP, LONGEST_GAP = 0.3, 4  # what a word that is passed over costs, where a match gains 1
SHORTEST_STEM = 3  # letters of a word that a window's end has cut off

Pair = tuple[int, int]  # places in what was heard and in what the robot said


def without_own_words(language: Language, replies: Sequence[str], text: str) -> str:
    """The words of a text that are no part of a stretch of the replies, which were spoken in that order.

    One shared word is no such stretch, unless a sentence begins with it and nothing else was heard.
    """
    heard = key(text, language).split()[:MOST_WORDS]
    heard = [word for n, word in enumerate(heard) if heard[n - 1 : n] != [word]]  # Whisper repeats what is short
    sentences = [sentence for reply in replies for sentence in _sentences(language, reply)]
    own = [word for sentence in sentences for word in sentence[:MOST_OWN_WORDS]][-MOST_OWN_WORDS:]
    if len(heard) == 1 and any(_alike(heard[0], words[0], cut=True) for words in sentences):
        return ""
    matches = {
        (n, m) for n, m in product(range(len(heard)), range(len(own))) if _alike(heard[n], own[m], n == len(heard) - 1)
    }
    taken: set[int] = set()
    while len(chain := _align({pair for pair in matches if pair[0] not in taken})) > 1:
        beside = {(n + step, m + step) for n, m in chain for step in (-1, 1)}
        taken.update(n for n, _ in chain)
        taken.update(n for n, m in beside if _garbled(language, heard, own, (n, m)))
    return " ".join(word for n, word in enumerate(heard) if n not in taken)


def _align(matches: set[Pair]) -> list[Pair]:
    """The best local alignment, as by Smith and Waterman."""
    best: dict[Pair, tuple[float, list[Pair]]] = {}
    for n, m in sorted(matches):
        before = [
            (found[0] - GAP * (max(i, j) - 1 + (j > i) * (j - i)), found[1])
            for i, j in product(range(1, LONGEST_GAP + 2), repeat=2)
            if (found := best.get((n - i, m - j)))
        ]
        score, chain = max([(1e-9, []), *before])
        best[n, m] = score + 1, [*chain, (n, m)]
    return max(best.values(), default=(0.0, []))[1]


def _alike(heard: str, own: str, cut: bool) -> bool:
    if heard == own or (cut and len(heard) >= SHORTEST_STEM and own.startswith(heard)):
        return True
    return fuzz.ratio(heard, own) > ALIKE or (heard.isalpha() and metaphone(heard) == metaphone(own))


def _garbled(language: Language, heard: list[str], own: list[str], pair: Pair) -> bool:
    """Whether a word is a mishearing of the robot's in its place. A word for stop never is."""
    n, m = pair
    if not (0 <= n < len(heard) and 0 <= m < len(own)) or heard[n] in language.phrases["stop"]:
        return False
    return fuzz.ratio(heard[n], own[m]) >= (CUT if n in (0, len(heard) - 1) else GARBLED)


def _sentences(language: Language, text: str) -> list[list[str]]:
    found: list[list[str]] = [[]]
    for word in Sentence(text, language).words:
        if word not in PUNCTUATION:
            found[-1].append(word)
        elif word != ",":
            found.append([])
    return list(filter(None, found))
