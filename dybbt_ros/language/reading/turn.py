"""A turn's reading, laid over its words."""

from dataclasses import dataclass
from typing import NamedTuple

from dybbt_ros.language.context import Context
from dybbt_ros.language.reading.clauses import Kind, Reading
from dybbt_ros.language.sentence import PUNCTUATION, Sentence

SURE = 0.8  # the chance that a clause is of its kind


class Part(NamedTuple):
    """A clause, with its span in words."""

    kind: Kind
    span: range
    confidence: float


@dataclass
class ReadTurn:
    sentence: Sentence
    context: Context
    parts: list[Part]
    agrees: float

    @classmethod
    def of(cls, sentence: Sentence, context: Context, reading: Reading) -> "ReadTurn":
        parts = []
        for kind, start, end, confidence in reading.clauses:
            inside = [n for n, token in enumerate(sentence.tokens) if start <= token.start < end]
            if words := [n for n in inside if sentence.words[n] not in PUNCTUATION]:
                parts.append(Part(kind, range(words[0], words[-1] + 1), confidence))
        return cls(sentence, context, parts, reading.agrees)

    @property
    def kinds(self) -> set[Kind]:
        return {part.kind for part in self.parts}

    def spans(self, *kinds: Kind) -> list[range]:
        return [part.span for part in self.parts if part.kind in kinds]

    def surely(self, *kinds: Kind) -> list[Part]:
        return [part for part in self.parts if part.kind in kinds and part.confidence >= SURE]

    def positions(self, *kinds: Kind) -> set[int]:
        return {position for span in self.spans(*kinds) for position in span}

    def only(self, *kinds: Kind) -> bool:
        """Whether it has clauses of these kinds, and no others but courtesies."""
        return bool(self.spans(*kinds)) and self.kinds <= {*kinds, Kind.COURTESY}

    def quote(self, span: range) -> str:
        """A span as the user said it, without the conjunction that may open it."""
        joined = len(span) > 1 and self.sentence.words[span.start] in self.sentence.language.words["conjunctions"]
        return self.sentence.original(span[joined:])
