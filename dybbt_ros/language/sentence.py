"""A user's words as tokens, with a record of which have been explained."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from text_to_num import Token as NumberToken
from text_to_num import find_numbers

from dybbt_ros.core.text import fold

_TOKEN = re.compile(
    r"\d{4}-\d\d-\d\d|(?<![\w-])-\d+(?:\.\d+)?|\d{1,3}(?:,\d{3})+|\d+(?:[:.]\d+)*(?:st|nd|rd|th)?(?![^\W\d_]{3})|\d+"
    r"|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|['\u2019](?=[^\W\d_]))*|[,.;!?]"
)
PUNCTUATION = frozenset(",.;!?")


class Token(NamedTuple):
    word: str  # folded, with numbers in digits
    start: int
    end: int


class _Word(NumberToken):  # type: ignore[misc]
    def __init__(self, word: str) -> None:
        self._word = word

    def text(self) -> str:
        return self._word


def tokenise(text: str, language_code: str) -> list[Token]:
    tokens = [
        Token(re.sub(r"(?<=.)[, ]", "", fold(match[0])), match.start(), match.end()) for match in _TOKEN.finditer(text)
    ]
    for number in reversed(find_numbers([_Word(token.word) for token in tokens], language_code, 0)):
        first, last = tokens[number.start], tokens[number.end - 1]
        tokens[number.start : number.end] = [Token(number.text, first.start, last.end)]
    return tokens


def key(text: str, language_code: str) -> str:
    """The form in which phrases are compared."""
    return " ".join(token.word for token in tokenise(text, language_code) if token.word not in PUNCTUATION)


class Sentence:
    def __init__(self, text: str, language_code: str) -> None:
        self.text = text
        self.tokens = tokenise(text, language_code)
        self.words = [token.word for token in self.tokens]
        self.whole = range(len(self.words))
        self.explained = {n for n, word in enumerate(self.words) if word in PUNCTUATION}

    def original(self, span: range) -> str:
        """A span as the user wrote it."""
        return self.text[self.tokens[span.start].start : self.tokens[span.stop - 1].end] if span else ""

    def phrase(self, span: range) -> str:
        return " ".join(self.words[span.start : span.stop])

    def free(self, span: range) -> bool:
        return self.explained.isdisjoint(span)

    def explain(self, span: Iterable[int]) -> None:
        self.explained.update(span)

    def spans(self, longest: int, within: range | None = None) -> Iterator[range]:
        """Every span of up to `longest` words, longest first."""
        within = self.whole if within is None else within
        for length in range(min(longest, len(within)), 0, -1):
            for start in range(within.start, within.stop - length + 1):
                yield range(start, start + length)

    def find(self, phrases: Iterable[str], within: range | None = None) -> list[range]:
        """Where any of the phrases stands, longest first."""
        wanted = set(phrases)
        longest = max((phrase.count(" ") + 1 for phrase in wanted), default=0)
        return [span for span in self.spans(longest, within) if self.phrase(span) in wanted]

    def search(self, pattern: re.Pattern[str]) -> Iterator[tuple[range, re.Match[str]]]:
        joined = " ".join(self.words)
        for match in pattern.finditer(joined):
            start = joined.count(" ", 0, match.start())
            yield range(start, start + match[0].count(" ") + 1), match

    def capitalised(self, position: int) -> bool:
        written = self.text[self.tokens[position].start : self.tokens[position].end]
        return written[0].isupper() and not self.text.isupper()

    def clauses(self, conjunctions: frozenset[str], unbroken: set[int]) -> list[range]:
        """The stretches between punctuation and conjunctions, except those at `unbroken` positions."""
        breaks = [
            n
            for n, word in enumerate(self.words)
            if (word in PUNCTUATION or word in conjunctions) and n not in unbroken
        ]
        edges = zip([-1, *breaks], [*breaks, len(self.words)], strict=True)
        return [range(before + 1, after) for before, after in edges if after > before + 1]
