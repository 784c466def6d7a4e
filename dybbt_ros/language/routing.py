"""Which task a stretch of a sentence is about."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from rapidfuzz import fuzz, process

from dybbt_ros.core.domain import Domain, Task
from dybbt_ros.core.protocols import Embedder
from dybbt_ros.core.text import spoken
from dybbt_ros.language.context import Context
from dybbt_ros.language.filling import column_words
from dybbt_ros.language.mentions import Mention, within
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence, key

RELATED, EXPLICIT = 0.42, 0.6  # how near the wording must be to a task's: to open it, and to open it beside another
KEYWORD, ASKS_FOR_AN_ANSWER = 0.3, 0.35
VALUE_FITS, VALUE_LEFT_OVER, SLOT_LEFT_EMPTY, UNDER_WAY = 0.2, 0.25, 0.03, 0.15
MISSPELT_KEYWORD = 85  # least similarity out of 100

Scores = dict[str, float]


def keywords_of(task: Task, language: Language) -> set[str]:
    """The words of its name, and every way to ask for the kind of task that it is first described as."""
    plain = language.words["fillers"] | language.words["light"]
    words = {word for word in key(spoken(task.name), language).split() if word not in plain}
    for text in (f"{spoken(task.name)}. {task.description}", "" if task.search else ". ".join(task.examples)):
        sentence = Sentence(text, language)
        if ways := [way for way in language.ways if sentence.find_roots({language.root(word) for word in way})]:
            return words.union(*ways)
    return words


class Router:
    def __init__(self, domain: Domain, language: Language, embedder: Embedder) -> None:
        self._domain, self._language, self._embedder = domain, language, embedder
        tasks = list(domain.tasks.values())
        examples = [(task.description, *(task.examples or [spoken(task.name)])) for task in tasks]
        self._starts = np.cumsum([0, *map(len, examples)])[:-1]
        self._vectors = embedder.embed([text for texts in examples for text in texts])
        self._answers = {task.name: set().union(*column_words(task, language).values()) for task in tasks}
        self._keywords: dict[str, set[str]] = defaultdict(set)
        for task in tasks:
            for word in keywords_of(task, language):
                self._keywords[language.root(word)].add(task.name)

    def wording(self, sentence: Sentence, span: range, mentions: Sequence[Mention]) -> Scores:
        """How like each task's own words a stretch is, whatever values it holds."""
        scores = self._similarities(sentence, span, mentions)
        for name, weight in self.keywords(sentence, span).items():
            scores[name] += KEYWORD * weight
        asking = "?" in sentence.words or sentence.find(self._language.words["questions"])
        for name, roots in self._answers.items():
            columns = [found for found in sentence.find_roots(roots, span) if sentence.free(found)]
            if columns and (asking or any(mention.of(name) for mention in within(mentions, span))):
                own = self._language.words["light"].isdisjoint(map(sentence.phrase, columns))
                scores[name] = max(scores[name] + ASKS_FOR_AN_ANSWER * own, RELATED * own)
        return scores

    def names_a_column(self, task: str, sentence: Sentence, span: range) -> bool:
        """As "how much is it?" does, though none of its words has content."""
        return bool(sentence.find_roots(self._answers.get(task, ()), span))

    def keywords(self, sentence: Sentence, span: range) -> Scores:
        """A word that several tasks share counts less for each."""
        found = [s for s in sentence.find_roots(self._keywords, span) if s.start not in sentence.explained]
        found = [s for s in found if not any(s != other and s.start in other and s[-1] in other for other in found)]
        roots = [self._language.root(sentence.phrase(place)) for place in found]
        for word in sentence.content(span):
            root = self._language.root(word)
            slip = len(root) > 4 and process.extractOne(
                root, self._keywords.keys(), scorer=fuzz.ratio, score_cutoff=MISSPELT_KEYWORD
            )
            roots += [slip[0]] if slip else []
        weights: Scores = {}
        for tasks in (self._keywords[root] for root in roots):
            weights |= {name: max(weights.get(name, 0), 1 / len(tasks)) for name in tasks}
        return weights

    def _similarities(self, sentence: Sentence, span: range, mentions: Sequence[Mention]) -> Scores:
        """To each task's nearest example: the mean of the words as said and with slots' names for their values."""
        parts, end = [], span.start
        for mention in within(mentions, span):
            slot = self._domain.tasks[mention.readings[0].task].slots[mention.readings[0].slot]
            if slot.type == "choice" and mention.telling:
                parts += [sentence.original(range(end, mention.span.start)), slot.label]
                end = mention.span.stop
        blanked = " ".join(filter(None, [*parts, sentence.original(range(end, span.stop))]))
        vectors = self._embedder.embed(list(dict.fromkeys([sentence.original(span), blanked])))
        nearest = np.maximum.reduceat(vectors @ self._vectors.T, self._starts, axis=1).mean(0)
        return dict(zip(self._domain.tasks, nearest.tolist(), strict=True))

    def candidates(self, wording: Mapping[str, float], mentions: Sequence[Mention], context: Context) -> Scores:
        """The tasks that a stretch may be about, scored by wording, by the values that fit, and by context."""
        scores = {}
        for name, task in self._domain.tasks.items():
            fitting = [mention for mention in mentions if mention.of(name)]
            slots = {reading.slot for mention in fitting for reading in mention.of(name)}
            telling = any(mention.tells_of(name) for mention in fitting)
            named = not wording and any(task.slots[slot].type == "name" for slot in slots)
            answering = name in context.open_tasks or (name == context.current and task.search is not None)
            if (
                wording.get(name, 0) >= RELATED
                or telling
                or named
                or len(slots) > 1 < len(fitting)
                or (fitting and answering)
            ):
                left_over = sum(1 if mention.tells_of() else 0.6 for mention in mentions if not mention.of(name))
                empty = sum(not (slot.optional or slot.name in slots) for slot in task.slots.values())
                under_way = ((name in context.open_tasks) + (name == context.current)) / 2
                scores[name] = wording.get(name, 0) + VALUE_FITS * telling - VALUE_LEFT_OVER * left_over
                scores[name] += UNDER_WAY * under_way - SLOT_LEFT_EMPTY * empty * (not under_way)
        return scores
