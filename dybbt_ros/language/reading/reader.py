"""From a turn's words to its reading, with a trained tagger."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from dybbt_ros.core.protocols import Floats, Tagger, Tags
from dybbt_ros.language.reading.clauses import TAKING_BACK, Clause, Kind, Reading
from dybbt_ros.language.reading.situation import Situation

KINDS = tuple(Kind)
WORD_OUTPUTS = (*(kind.value for kind in KINDS), "starts")  # a softmax over the kinds, and whether a clause starts
TURN_OUTPUTS = ("halts", "agrees")
OUTPUTS = WORD_OUTPUTS, TURN_OUTPUTS
LONGEST_UTTERANCE = 1000  # characters
WINDOW = 32  # words: the tagger learnt on turns no longer than this
OVERLAP = 4  # words before a window that it reads again, so that "do not | stop" is not cut in two


class Reader:
    def __init__(self, tagger: Tagger) -> None:
        self._tagger = tagger
        self.read = lru_cache(64)(self._read)  # the stop path and the turn read the same words

    def _read(self, text: str, situation: Situation) -> Reading:
        """A long turn is read in windows. It halts if any does, and agrees only if no later one takes that back."""
        starts = [word.start() for word in re.finditer(r"\S+", text)]
        clauses, turns = list[Clause](), []
        for first in range(0, len(starts), WINDOW):
            offset = starts[max(first - OVERLAP, 0)]
            end = starts[first + WINDOW] if first + WINDOW < len(starts) else len(text)
            tags = self._tagger.tag(situation.prompt, text[offset:end])
            found = (c._replace(start=c.start + offset, end=c.end + offset) for c in _clauses(tags))
            clauses += [c._replace(start=max(c.start, starts[first])) for c in found if c.end > starts[first]]
            turns.append(_sigmoid(tags.turn))
        if not clauses:
            return Reading(())
        taken_back = turns[1:] and any(clause.kind in TAKING_BACK for clause in clauses)
        return Reading(tuple(clauses), float(max(t[0] for t in turns)), 0.0 if taken_back else float(turns[0][1]))


def _clauses(tags: Tags) -> Iterator[Clause]:
    """Cut where a clause is likely to start, or where one kind clearly gives way to another."""
    if not tags.words:
        return
    scores = tags.scores[:, : len(KINDS)]
    logs = scores - np.logaddexp.reduce(scores, 1, keepdims=True)
    cuts = _best_cuts(logs, tags.scores[:, -1])
    for first, stop in zip(cuts, [*cuts[1:], len(logs)], strict=True):
        chances = np.exp(logs[first:stop]).mean(0)
        yield Clause(KINDS[int(chances.argmax())], tags.words[first][0], tags.words[stop - 1][1], float(chances.max()))


def _best_cuts(logs: Floats, starts: Floats) -> list[int]:
    """Viterbi's algorithm. A word goes on with the clause before it, or starts one at the log-odds in `starts`."""
    best, paths = logs[0], [[0]] * len(KINDS)
    for position in range(1, len(logs)):
        anew, cut = best.max() + starts[position], [*paths[int(best.argmax())], position]
        paths = [cut if anew > score else path for score, path in zip(best, paths, strict=True)]
        best = np.maximum(best, anew) + logs[position]
    return paths[int(best.argmax())]


def _sigmoid(logits: Floats) -> Floats:
    chances: Floats = np.exp(-np.logaddexp(0, -logits))
    return chances
