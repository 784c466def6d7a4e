"""Words that stand where a value might, but match none: another way to say one, or a value that is not known."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.protocols import Embedder, Floats
from dybbt_ros.core.text import spoken
from dybbt_ros.language.advice import Consultation
from dybbt_ros.language.context import Context
from dybbt_ros.language.filling import column_words
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.names import LIKE
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.spotter import Spotter

MOST_VALUES = 128  # of a slot, that are embedded
LONGEST, MOST_LEFTOVERS = 3, 8  # in words, and in a sentence
FAINT, WORTH_ASKING, AKIN, CLOSE = 0.25, 0.33, 0.36, 0.5  # cosines with a slot's nearest value
AGREED = 0.5  # log-odds
PARAPHRASED, UNLISTED = 0.8, 0.85  # confidences, low enough that `confirm: unsure` reads back


class Leftover(NamedTuple):
    span: range
    vector: Floats
    core: Floats  # without its last word, which may only say what kind of thing it is


class Leftovers:
    def __init__(self, domain: Domain, language: Language, embedder: Embedder, spotter: Spotter) -> None:
        self._language, self._embedder, self._spotter = language, embedder, spotter
        slots = [slot for task in domain.tasks.values() for slot in task.slots.values() if slot.type == "choice"]
        slots = [slot for slot in slots if not slot.values[0].isdigit()]
        vectors = {values: embedder.embed(values) for values in {slot.values[:MOST_VALUES] for slot in slots}}
        self._vectors = {slot: vectors[slot.values[:MOST_VALUES]] for slot in slots}
        self._people = {
            slot: (task.name, slot.name)
            for task in domain.tasks.values()
            for slot in task.slots.values()
            if slot in self._vectors and spotter.likeness.of_vectors(self._vectors[slot]) > LIKE
        }
        verbs = {phrase for way in language.ways for phrase in way}
        self._plain = {language.root(w) for w in language.words["fillers"] | language.words["light"] | verbs}
        self._plain |= language.words["negators"] | language.words["questions"]
        self._ordinary = {language.root(word) for word in spotter.lexicon.ordinary}
        asking = (roots for task in domain.tasks.values() for roots in column_words(task, language).values())
        self._ordinary |= {word for roots in asking for root in roots for word in root.split()}
        self._heads = {language.root(word) for name in domain.tasks for word in spoken(name).split()[-1:]}

    def strangers(self, sentence: Sentence) -> Iterator[Mention]:
        """Full names, marked by their capitals, that no slot of people lists."""
        if not self._people:
            return
        free = (n for n in sentence.whole[1:] if n not in sentence.explained and sentence.words[n] not in self._plain)
        marked = set(filter(sentence.capitalised, free))
        for is_marked, run in groupby(sentence.whole, lambda n: n in marked):
            positions = list(run)
            span = range(positions[0], positions[-1] + 1)
            said = sentence.original(span).removesuffix(self._language.possessive)
            if is_marked and 1 < len(span) <= LONGEST and self._spotter.likeness.of(said) > LIKE:
                yield Mention(span, tuple(Reading(*place, said) for place in self._people.values()))

    def find(self, sentence: Sentence) -> list[Leftover]:
        spans = list(self._spans(sentence))[:MOST_LEFTOVERS] if self._vectors else []
        texts = [sentence.original(part) for span in spans for part in (span, span[:-1] or span)]
        vectors = (
            dict(zip(distinct, self._embedder.embed(distinct), strict=True)) if (distinct := list(set(texts))) else {}
        )
        return [Leftover(span, vectors[texts[2 * n]], vectors[texts[2 * n + 1]]) for n, span in enumerate(spans)]

    def _spans(self, sentence: Sentence) -> Iterator[range]:
        described = [span for span in sentence.places("description") if sentence.free(span)]
        run: list[int] = []
        for n in range(len(sentence.words) + 1):
            word = sentence.word(n)
            plain = self._language.root(word) in self._plain or word in self._plain or not word[:1].isalpha()
            if plain or n in sentence.explained or any(n in span for span in described):
                if not self._ordinary.issuperset(self._language.root(sentence.words[m]) for m in run):
                    yield range(run[-LONGEST:][0], n)
                run = []
            else:
                run.append(n)
        for span in described:
            if not self._ordinary.issuperset(self._language.root(sentence.phrase(span)).split()):
                yield span

    def nearness(self, task: Task, leftover: Leftover, stated: set[str]) -> dict[Slot, float]:
        """To the nearest value of each slot that the sentence leaves open."""
        slots = [slot for slot in task.slots.values() if slot in self._vectors and slot.name not in stated]
        both = np.stack([leftover.vector, leftover.core], 1)
        near = {slot: (self._vectors[slot] @ both).max(0) for slot in slots}
        return {slot: float(near[slot][int(slot.optional)]) for slot in slots}

    def mentions(
        self, task: Task, found: Sequence[Leftover], stated: set[str], turn: tuple[Sentence, Context, Consultation]
    ) -> Iterator[Mention]:
        """A value is taken only if the model agrees that it is what was said. An unknown one is kept as it was said."""
        sentence, context, model = turn
        for leftover in sorted(found, key=lambda one: -max(self.nearness(task, one, stated).values(), default=0)):
            near = self.nearness(task, leftover, stated)
            placed = {slot: self._placed(task, slot, leftover, near[slot], sentence, context) for slot in near}
            slot = max(near, key=lambda slot: near[slot] + placed[slot], default=None)
            if slot is None or not sentence.free(leftover.span):
                continue
            span = self._without_head(task, slot, sentence, leftover.span)
            said = sentence.original(span)
            vector = leftover.vector if span == leftover.span else leftover.core
            value = "" if task.names_its_row(slot) else self._paraphrased(slot, said, vector, model)
            if value or placed[slot]:
                confidence = PARAPHRASED if value else UNLISTED if slot.open else CERTAIN
                stated = stated | {slot.name}
                sentence.explain(leftover.span)
                yield Mention(span, (Reading(task.name, slot.name, value or said, confidence),))

    def _paraphrased(self, slot: Slot, said: str, vector: Floats, model: Consultation) -> str:
        """A person's name and a code have no other wording. Opposites embed alike, so two values are tried."""
        cosines = self._vectors[slot] @ vector
        if slot in self._people or len(slot.values) > MOST_VALUES or cosines.max() < WORTH_ASKING:
            return ""
        nearest = [slot.values[n] for n in np.argsort(-cosines)[:2] if cosines[n] > cosines.max() - 0.1]
        codes = self._spotter.lexicon.codes
        nearest = [value for value in nearest if codes.of(value) == codes.of(said)]
        odds = model.ask(self._language.doubts.same, said, nearest) if nearest else []
        return nearest[int(np.argmax(odds))] if odds and max(odds) > AGREED else ""

    def _without_head(self, task: Task, slot: Slot, sentence: Sentence, span: range) -> range:
        """The "Afghan" of "Afghan food" and of "an Afghan restaurant"."""
        last = self._language.root(sentence.words[span.stop - 1])
        named = last in self._heads or last in map(self._language.root, self._language.nouns(slot.name))
        shorter = named and len(span) > 1 and (slot.open or slot.column)
        return self._without_head(task, slot, sentence, span[:-1]) if shorter else span

    def _placed(
        self, task: Task, slot: Slot, found: Leftover, near: float, sentence: Sentence, context: Context
    ) -> bool:
        """Whether the words stand where a value of the slot would."""
        language, span = self._language, found.span
        before, root = sentence.word(span.start - 1), language.root(sentence.words[span.stop - 1])
        if slot in self._people:
            marked = all(map(sentence.capitalised, span)) and span.start
            return bool(self._spotter.likeness.of_vectors(found.vector) > (0 if marked else 2 * LIKE))
        if len(span) > 1 and root in map(language.root, language.nouns(slot.name) if slot.open else [slot.label]):
            return True
        if slot.name in context.asked(task.name) and len(sentence.content(sentence.whole)) == len(span):
            return "?" not in sentence.words and len(sentence.words) <= len(span) + LONGEST
        introduced = before in language.words["determiners"] | language.words["prepositions"]
        if slot.optional:
            cued = (len(span) > 1 and root in self._heads) or (slot.column and before in language.words["staying"])
            return bool(cued) and near >= CLOSE and not (task.names_its_row(slot) or (slot.open and len(span) == 1))
        empty = slot.name not in context.values.get(task.name, {}) or task.name not in context.open_tasks
        heading = sentence.word(span.start - 2) in language.roles["goal"].cues[:1] and language.is_place(slot)
        corrects = context.checking(task.name) and sentence.find(language.words["corrections"])
        return introduced and (
            (bool(corrects) and near >= FAINT) or near >= (AKIN if empty else CLOSE) or (empty and heading)
        )
