"""Dividing a sentence among tasks."""

from collections.abc import Sequence
from typing import NamedTuple

from dybbt_ros.core.domain import Domain
from dybbt_ros.language.advice import Consultation
from dybbt_ros.language.context import Context
from dybbt_ros.language.leftovers import AKIN, Leftover, Leftovers
from dybbt_ros.language.mentions import Mention, within
from dybbt_ros.language.pointers import points_back
from dybbt_ros.language.routing import EXPLICIT, RELATED, Router, Scores
from dybbt_ros.language.sentence import Sentence

FAINT, TIE = 0.3, 0.06  # the model is asked about wording this near to a task's, and about scores this close
AGREED, ADVICE = 0.5, 0.05  # in log-odds; and the score that one of those is worth


class Segment(NamedTuple):
    task: str
    span: range
    wording: float  # 0 if it has only values


class Segmenter:
    def __init__(
        self,
        domain: Domain,
        router: Router,
        leftovers: Leftovers,
        turn: tuple[Sentence, Context, Consultation],
        mentions: Sequence[Mention],
    ) -> None:
        self._domain, self._router, self._leftovers, self._mentions = domain, router, leftovers, mentions
        self._sentence, self._context, self._model = turn

    def segments(
        self, wordy: dict[range, Scores], found: Sequence[Leftover], asides: Sequence[range], remarks: bool
    ) -> list[Segment]:
        """`wordy` has the wording of each clause that says more than values. `remarks`: all of them are `asides`."""
        starts = self._starts({clause: wording for clause, wording in wordy.items() if clause not in asides})
        segments = []
        for span in map(range, starts, [*starts[1:], len(self._sentence.words)]):
            clauses = [scores for clause, scores in wordy.items() if clause.start in span]
            wording = {name: max(scores[name] for scores in clauses) for name in self._domain.tasks if clauses}
            if task := self._choose(span, wording, [one for one in found if one.span.start in span], remarks):
                segments.append(Segment(task, span, wording.get(task, 0.0)))
        return segments

    def _starts(self, wordy: dict[range, Scores]) -> list[int]:
        """A clause starts a segment if it plainly asks for another task, or has a value that only another can take."""
        starts, last = [0], ""
        for clause, wording in wordy.items():
            mentions = within(self._mentions, clause)
            scores = self._router.candidates(wording, mentions, self._context)
            task = max(scores, key=scores.__getitem__, default="")
            if not task or task == last:
                continue
            named = self._router.keywords(self._sentence, clause).get(task) == 1 and wording[task] >= EXPLICIT
            so_far = within(self._mentions, range(starts[-1], clause.stop))
            leaves_values = any(mention.tells_of() and not mention.of(task) for mention in so_far)
            takes_over = named or any(mention.tells_of() and not mention.of(last) for mention in mentions)
            if takes_over and (leaves_values or (last and self._stands_alone(last, wordy, starts[-1], clause))):
                starts += [clause.start] * bool(last or named)
            if takes_over or (not last and (wording[task] >= RELATED or any(m.telling for m in mentions))):
                last = task
        return starts

    def _stands_alone(self, task: str, wordy: dict[range, Scores], start: int, following: range) -> bool:
        """Whether what came before a clause asks for a task of its own, and is no mere lead-in."""
        earlier = [clause for clause in wordy if start <= clause.start < following.start]
        named = any(self._router.keywords(self._sentence, clause).get(task) == 1 for clause in earlier)
        values = [m for m in within(self._mentions, range(start, following.start)) if m.tells_of(task)]
        return max(wordy[clause][task] for clause in earlier) >= (RELATED if named or values else EXPLICIT)

    def _choose(self, span: range, wording: Scores, found: Sequence[Leftover], remarks: bool) -> str:
        mentions, context = within(self._mentions, span), self._context
        answers = all(m.of(context.current) for m in mentions) or not any(m.telling for m in mentions)
        if not wording and not answers:
            wording = self._router.wording(self._sentence, span, mentions)
        pointing = points_back(self._sentence, span, context.mentioned - {context.current})
        answering = mentions or pointing or context.asked(context.current)
        if answering and context.current in context.open_tasks and all(m.of(context.current) for m in mentions):
            named = {name for name, weight in self._router.keywords(self._sentence, span).items() if weight == 1}
            if not named and not self._asks(span) and (pointing or max(wording.values(), default=0) < EXPLICIT):
                return context.current
        wording = {name: score + self._kinship(name, found, mentions) for name, score in wording.items()}
        scores = self._router.candidates(wording, mentions, context)
        ranked = sorted(scores or wording, key=(scores or wording).__getitem__, reverse=True)[:2]
        if scores and not (ranked[1:] and wording and scores[ranked[0]] - scores[ranked[1]] < TIE):
            return ranked[0]
        if not scores:
            ranked = [name for name in ranked if wording[name] >= FAINT and not remarks]
        titles = [self._domain.tasks[name].title for name in ranked]
        odds = self._model.ask(self._sentence.language.doubts.task, self._sentence.original(span), titles)
        advice = dict(zip(ranked, odds, strict=False))
        if scores:
            return max(ranked, key=lambda name: scores[name] + ADVICE * advice.get(name, 0))
        return max((name for name in advice if advice[name] > AGREED), key=advice.__getitem__, default="")

    def _asks(self, span: range) -> bool:
        return bool(self._sentence.find(self._sentence.language.words["questions"], span))

    def _kinship(self, name: str, found: Sequence[Leftover], mentions: Sequence[Mention]) -> float:
        """A word that is like a slot's values speaks for its task: "a cupcake" for snacks, though there is none."""
        task, stated = self._domain.tasks[name], {r.slot for m in mentions for r in m.of(name)}
        near = [c for one in found for s, c in self._leftovers.nearness(task, one, stated).items() if not s.optional]
        return max(max(near, default=0) - AKIN, 0) * bool(stated)
