"""Which task a stretch of a sentence is about."""

from collections.abc import Sequence

import numpy as np

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.protocols import Embedder
from dybbt_ros.core.text import spoken
from dybbt_ros.language.context import Context
from dybbt_ros.language.mentions import Mention
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence, key

RELATED, EXPLICIT = 0.42, 0.55  # similarity to a task's examples: enough to open it, and to open it beside another
ASKS_FOR_AN_ANSWER, VALUE_FITS, VALUE_LEFT_OVER, UNDER_WAY = 0.35, 0.2, 0.2, 0.15


class Router:
    def __init__(self, domain: Domain, language: Language, embedder: Embedder) -> None:
        self._domain, self._embedder, self._questions = domain, embedder, language.words["questions"]
        examples = [(task.description, *(task.examples or [spoken(task.name)])) for task in domain.tasks.values()]
        self._starts = np.cumsum([0, *map(len, examples)])[:-1]
        self._vectors = embedder.embed([text for texts in examples for text in texts])
        self._answers = [
            {key(word, language.code) for column, words in task.answers.items() for word in (spoken(column), *words)}
            for task in domain.tasks.values()
        ]

    def similarities(self, sentence: Sentence, span: range, mentions: Sequence[Mention]) -> dict[str, float]:
        """To each task's nearest example: the mean of the words as said and with slots' names for their values."""
        parts, end = [], span.start
        for mention in mentions:
            slot = self._domain.tasks[mention.readings[0].task].slots[mention.readings[0].slot]
            if mention.span.start in span and slot.type == "choice":
                parts += [sentence.original(range(end, mention.span.start)), slot.label]
                end = mention.span.stop
        blanked = " ".join(filter(None, [*parts, sentence.original(range(end, span.stop))]))
        vectors = self._embedder.embed(list(dict.fromkeys([sentence.original(span), blanked])))
        nearest = np.maximum.reduceat(vectors @ self._vectors.T, self._starts, axis=1).mean(0)
        if "?" in sentence.words or sentence.find(self._questions, span):
            asked = [any(map(sentence.free, sentence.find(words, span))) for words in self._answers]
            nearest = np.where(asked, np.maximum(nearest + ASKS_FOR_AN_ANSWER, RELATED), nearest)
        return dict(zip(self._domain.tasks, nearest.tolist(), strict=True))

    def choose(self, similarities: dict[str, float], mentions: Sequence[Mention], context: Context) -> str:
        """The best task by wording, by the values that it can take, and by being under way. "" if none fits."""
        scores = {}
        for name, task in self._domain.tasks.items():
            fitting = [mention for mention in mentions if mention.of(name)]
            telling = any(mention.telling for mention in fitting)
            named = not similarities and any(task.slots[m.of(name)[0].slot].type == "name" for m in fitting)
            under_way = ((name in context.open_tasks) + (name == context.current)) / 2
            answering = name in context.open_tasks or (name == context.current and task.search is not None)
            if similarities.get(name, 0) >= RELATED or telling or named or (fitting and answering):
                left_over = sum(not mention.of(name) for mention in mentions)
                fit = VALUE_FITS * telling - VALUE_LEFT_OVER * left_over
                scores[name] = similarities.get(name, 0) + fit + UNDER_WAY * under_way
        return max(scores, key=scores.__getitem__, default="")
