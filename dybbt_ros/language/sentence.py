"""A user's words as tokens, with a record of which have been explained."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from dybbt_ros.core.text import fold
from dybbt_ros.language.resource import Language
from dybbt_ros.language.spotting.numerals import Token, with_numbers

PUNCTUATION = frozenset(",.;!?")
_SEPARATORS = re.compile(r"(?<=.)[, ]")
LONGEST_PHRASE = 6  # words, of those that `find` looks for
LOOK_BACK = 9  # words, that `before` looks at


def tokenise(text: str, language: Language) -> list[Token]:
    tokens = []
    for match in language.tokens.finditer(text):
        word = _SEPARATORS.sub("", fold(match[0]))
        spelling = word if word in language.multipliers else language.spellings.get(word, word)
        tokens.append(Token(spelling, *match.span()))
    return with_numbers(tokens, text, language)


def key(text: str, language: Language) -> str:
    """The form in which phrases are compared."""
    return " ".join(token.word for token in tokenise(text, language) if token.word not in PUNCTUATION)


class Sentence:
    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.tokens = tokenise(text, language)
        self.words = [token.word for token in self.tokens]
        self.whole = range(len(self.words))
        self.explained = {n for n, word in enumerate(self.words) if word in PUNCTUATION}
        self.ruled_out: set[int] = set()  # the positions of what the user forbids

    def original(self, span: range) -> str:
        """A span as the user wrote it."""
        return self.text[self.tokens[span.start].start : self.tokens[span.stop - 1].end] if span else ""

    def phrase(self, span: range) -> str:
        return " ".join(self.words[span.start : span.stop])

    def word(self, position: int) -> str:
        """The word there, or "" beyond either end."""
        return self.words[position] if position in self.whole else ""

    def free(self, span: range) -> bool:
        return self.explained.isdisjoint(span)

    def explain(self, span: Iterable[int]) -> None:
        self.explained.update(span)

    def content(self, span: range) -> list[str]:
        """The words that mean something and are not yet explained."""
        unexplained = (self.words[n] for n in span if n not in self.explained)
        return [word for word in unexplained if word not in self.language.words["fillers"]]

    def has_content(self, position: int) -> bool:
        """Whether a word there could be what a number before it counts."""
        return self.word(position)[:1].isalpha() and self.words[position] not in self.language.plain_words

    def spans(self, longest: int) -> Iterator[range]:
        """Every span of up to `longest` words, longest first."""
        for length in range(min(longest, len(self.words)), 0, -1):
            for start in range(len(self.words) - length + 1):
                yield range(start, start + length)

    def find(self, phrases: Collection[str], within: range | None = None) -> list[range]:
        """Where any of the phrases stands, longest first."""
        return _inside([span for span, phrase in self._phrases if phrase in phrases], within)

    def find_roots(self, roots: Collection[str], within: range | None = None) -> list[range]:
        """`find`, whatever the words' endings."""
        return _inside([span for span, root in self._roots if root in roots], within)

    @cached_property
    def _phrases(self) -> list[tuple[range, str]]:
        return [(span, self.phrase(span)) for span in self.spans(LONGEST_PHRASE)]

    @cached_property
    def _roots(self) -> list[tuple[range, str]]:
        roots = [self.language.root(word) for word in self.words]
        return [(span, " ".join(roots[span.start : span.stop])) for span, _ in self._phrases]

    def search(self, pattern: str) -> Iterator[tuple[range, re.Match[str]]]:
        """The matches of one of the language's patterns."""
        joined = " ".join(self.words)
        for match in self.language.expressions[pattern].finditer(joined):
            start = joined.count(" ", 0, match.start())
            yield range(start, start + match[0].count(" ") + 1), match

    def places(self, pattern: str, within: range | None = None) -> list[range]:
        return _inside([span for span, _ in self.search(pattern)], within)

    def before(self, pattern: str, position: int) -> range | None:
        """The words just before a position that match one of the language's patterns."""
        text = self.phrase(range(position))
        skipped = len(self.phrase(range(max(position - LOOK_BACK, 0))))
        match = self.language.ending(pattern).search(text, skipped)
        return range(position - match[0].count(" ") - 1, position) if match else None

    def after(self, pattern: str, position: int) -> range | None:
        """The words from a position on that match one."""
        match = self.language.expressions[pattern].match(self.phrase(self.whole[position:]))
        return range(position, position + match[0].count(" ") + 1) if match else None

    def capitalised(self, position: int) -> bool:
        return self.text[self.tokens[position].start].isupper() and not self.text.isupper()

    def clauses(self, values: set[int]) -> list[range]:
        """The stretches between punctuation, conjunctions and new subjects. `values` are never broken."""
        words = self.language.words
        unbroken = values | {n for span in self.find(words["negators"]) for n in span}
        breaks = [
            n
            for n, w in enumerate(self.words)
            if (w in PUNCTUATION or w in words["conjunctions"]) and n not in unbroken
        ]
        starts = {span.start for span in self.find(words["starters"]) if span.start not in values}
        starts = {n for n in starts if n and self.words[n - 1] not in words["fillers"] | words["questions"]}
        edges = sorted({0, len(self.words), *starts, *breaks, *(n + 1 for n in breaks)})
        return [clause for clause in map(range, edges, edges[1:]) if clause.start not in breaks]


def _inside(spans: list[range], within: range | None) -> list[range]:
    return spans if within is None else [span for span in spans if span.start in within and span.stop <= within.stop]
