"""The numbers and codes in names, such as ward 2A and gate B12. Unlike a word, a code is never nearly right."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from rapidfuzz import fuzz, process

from dybbt_ros.core.domain import Domain
from dybbt_ros.language.mentions import GUESSED, Entry, Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence, key

MATCHED = 0.99  # a confidence
LONGEST_PREFIX = 3  # letters, as in flight BAW204
STEM_ALIKE = 75  # least similarity out of 100
MAY_HOLD_ONE = re.compile(r"\d|[ -][^\W\d_]$")


def split_code(spelling: str, words: Sequence[str]) -> tuple[list[int], str]:
    """Which of a value's words are its code, and that code in the form in which codes are compared."""
    if not MAY_HOLD_ONE.search(spelling) and not any(word[0].isdigit() for word in words):
        return [], ""

    def is_code(n: int, word: str) -> bool:
        if word[0].isdigit() or len(word) > LONGEST_PREFIX:
            return word[0].isdigit()
        before, after = words[n - 1] if n else " ", words[n + 1] if words[n + 1 :] else ""
        glued = (before[0].isdigit() and before + word in spelling) or (
            after[:1].isdigit() and word + after in spelling
        )
        return glued or (
            len(word) == 1 and bool(words[1:]) and (not after or after[0].isdigit() or before[0].isdigit())
        )

    places = [n for n, word in enumerate(words) if is_code(n, word)]
    return places, _joined([words[n] for n in places])


def _joined(words: Sequence[str]) -> str:
    """As one code: "2nd" is 2, and "1 0 5" is 105."""
    return "".join(re.sub(r"(?<=\d)[a-z]+$", "", word) for word in words)


def _shape(code: str) -> str:
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]", "a", code))


class Codes:
    def __init__(self, domain: Domain, language: Language) -> None:
        self._domain, self._language, words = domain, language, language.words
        self._plain = words["fillers"] | words["light"] | words["prepositions"] | PUNCTUATION | {""}
        self._entries: dict[str, list[Entry]] = defaultdict(list)  # by code
        # Who takes the codes that follow a word, that lead one, and that have a shape.
        self._after: dict[str, set[tuple[str, str]]] = defaultdict(set)
        self._before: dict[str, set[tuple[str, str]]] = defaultdict(set)
        self._shapes: dict[str, set[tuple[str, str]]] = defaultdict(set)
        slots = [(task.name, slot) for task in domain.tasks.values() for slot in task.slots.values()]
        counts = [(task, s) for task, s in slots if s.type == "number" or (s.values and s.values[0].isdigit())]
        self._units = {language.root(w) for _, slot in counts for w in (*slot.label.split(), *slot.cues)}
        self._units |= set(map(language.root, language.kinds["people"])) if counts else set()
        self._units -= self._plain
        self._counting = {task for task, _ in counts} | {task for task, s in slots if s.type in ("time", "date")}

    def add(self, spelling: str, words: Sequence[str], entry: Entry) -> None:
        places, code = split_code(spelling, words)
        if not places or (len(words) == 1 and code.isdigit()):
            return
        self._entries[code].append(entry)
        if places[0] and words[places[0] - 1] not in self._language.words["fillers"]:
            self._after[words[places[0] - 1]].update(entry[0])
        elif not places[0] and len(places) < len(words) and words[places[-1] + 1 :]:
            self._before[words[places[-1] + 1]].update(entry[0])
        if not (code.isdigit() or code.isalpha()):
            self._shapes[_shape(code)].update(entry[0])

    def of(self, value: str) -> str:
        return split_code(value.lower(), key(value, self._language).split())[1]

    def checked(self, sentence: Sentence, mention: Mention, whole: bool) -> Mention:
        """A mention with any code that belongs to it. `whole` says that it is a full name, and no part or slip."""
        span = mention.span
        owners = {reading[:2] for reading in mention.readings}
        article = sentence.words[span[-1]] in self._language.words["articles"] and not self._is_code(sentence, span[-1])
        if article and span[1:] and sentence.words[span[-2]][0].isdigit():  # "bring ward 2 a towel"
            return self._resolved(sentence, span[:-1], owners)
        after = self._run(sentence, span.stop)
        longer = [r for r in mention.readings if after and self._goes_on(sentence, span, after, r, whole)]
        if len(longer) == len(mention.readings):
            span = range(span.start, after.stop)
        elif longer:  # to another task it may be a count
            said = sentence.original(range(span.start, after.stop))
            return mention._replace(
                readings=tuple(r._replace(value=said) if r in longer else r for r in mention.readings)
            )
        elif whole or not all(self.of(reading.value) for reading in mention.readings):
            return mention
        elif self._is_ordinal(sentence, span.start - 1):
            span = range(span.start - 1, span.stop)
        elif not self._said(sentence, span):
            return mention
        kept = tuple(reading for reading in mention.readings if self.of(reading.value) == self._said(sentence, span))
        return Mention(span, kept) if kept else self._resolved(sentence, span, owners)

    def mentions(self, sentence: Sentence, asked: Collection[tuple[str, str]] = ()) -> Iterator[Mention]:
        """Codes that are told by the word beside them, by their shape, or by being the answer to a question."""
        for start in sentence.whole if self._entries else ():
            if run := self._run(sentence, start):
                span, owners = self._placed(sentence, run, asked)
                if owners:
                    sentence.explain(span)
                    yield self._resolved(sentence, span, owners)

    def _placed(
        self, sentence: Sentence, run: range, asked: Collection[tuple[str, str]]
    ) -> tuple[range, set[tuple[str, str]]]:
        code, before, after = self._said(sentence, run), run.start - 1, sentence.word(run.stop)
        ordinal = self._is_ordinal(sentence, run.start)
        if sentence.free(range(run.stop, run.stop + 1)):
            leading = self._before.get(after, set()) | (self._after.get(after, set()) if ordinal else set())
            if leading and (self._language.root(after) not in self._units or code in self._entries):
                return range(run.start, run.stop + 1), leading
        if self._language.root(after) in self._units and code.isdigit():
            return run, set()
        stem = sentence.word(before)
        if before not in sentence.explained and self._language.root(stem) not in self._units:
            slip = len(stem) > LONGEST_PREFIX and stem not in self._plain and stem not in self._after
            near = slip and process.extractOne(stem, self._after.keys(), scorer=fuzz.ratio, score_cutoff=STEM_ALIKE)
            if owners := self._after.get(near[0] if near and near[0][0] == stem[0] else stem):
                return range(before, run.stop), owners
        known = {owner for owners, _ in self._entries.get(code, ()) for owner in owners}
        if _shape(code) in self._shapes and (known or after in self._plain):
            return run, known or self._shapes[_shape(code)]
        alone = all(n in run or sentence.words[n] in self._plain for n in sentence.whole)
        coded = {owner for owners in self._after.values() for owner in owners} if alone and asked else set()
        pointed = sentence.word(before) in self._language.words["pointers"]
        return run, set() if pointed else coded.intersection(asked)

    def _resolved(self, sentence: Sentence, span: range, owners: Collection[tuple[str, str]]) -> Mention:
        """The values that have just this code, and the nearest words; or else the words as said, to be refused."""
        stems = [
            sentence.words[n]
            for n in span
            if not self._is_code(sentence, n) and sentence.words[n] not in self._language.words["numbering"]
        ]
        readings: list[Reading] = []
        for task in self._domain.tasks.values():
            for slot in (slot for slot in task.slots.values() if (task.name, slot.name) in owners):
                entries = self._entries.get(self._said(sentence, span), ())
                values = [v for them, v in entries if (task.name, slot.name) in them and self._has(v, stems)]
                found = [(value, MATCHED / len(set(values))) for value in dict.fromkeys(values)]
                found = found or [(sentence.original(span), GUESSED if slot.open else MATCHED)]
                readings += [Reading(task.name, slot.name, *one) for one in found]
        return Mention(span, tuple(readings))

    def _has(self, value: str, stems: Sequence[str]) -> bool:
        words = key(value, self._language).split()
        return all(any(fuzz.ratio(stem, word) >= STEM_ALIKE for word in words) for stem in stems)

    def _goes_on(self, sentence: Sentence, span: range, after: range, reading: Reading, whole: bool) -> bool:
        """Whether a code just after a mention is part of the name, and no count or time."""
        following, said = sentence.word(after.stop), self._said(sentence, after)
        if self._glued(sentence, after.start):
            return True
        if said.isdigit() and self._language.root(following) in self._units:
            return False
        if self.of(reading.value) and not self._is_code(sentence, span[-1]):
            return not whole or following in self._plain
        if self.of(reading.value):
            return said.isalpha() or following in self._plain
        slot = self._domain.tasks[reading.task].slots[reading.slot]
        spare = reading.task not in self._counting and slot.sources and not slot.choices(reading.value)
        pronoun = said == "1" and sentence.original(after).isalpha()
        return bool(spare) and following in self._plain and not pronoun

    def _said(self, sentence: Sentence, span: range) -> str:
        return _joined([sentence.words[n] for n in span if self._is_code(sentence, n)])

    def _run(self, sentence: Sentence, start: int) -> range:
        """The code that starts there, with any "number" before it."""
        first = start + (sentence.word(start) in self._language.words["numbering"])
        stop = first
        while stop not in sentence.explained and self._is_code(sentence, stop):
            counted = self._language.root(sentence.word(stop + 1)) in self._units and not self._glued(sentence, stop)
            if stop > first and counted and sentence.words[stop - 1][0].isdigit():
                break
            stop += 1
        return range(start, stop if stop > first and start not in sentence.explained else start)

    def _is_code(self, sentence: Sentence, position: int) -> bool:
        word = sentence.word(position)
        if not word.isalpha():
            return word[:1].isdigit() and ":" not in word
        beside = (n for n in (position - 1, position + 1) if sentence.word(n)[:1].isdigit())
        if len(word) <= LONGEST_PREFIX and any(self._glued(sentence, max(n, position)) for n in beside):
            return True
        if len(word) > 1 or word not in self._plain:
            return len(word) == 1
        following = sentence.word(position + 1)  # "a" and "I" are words too
        if word in self._language.words["articles"]:
            marked = position > 0 and sentence.capitalised(position)
            coded = following[:1].isdigit() and sentence.word(position - 1) in self._after
            return marked or coded or following in self._plain - self._language.words["light"]
        return following in PUNCTUATION | {""}

    def _is_ordinal(self, sentence: Sentence, position: int) -> bool:
        word = sentence.word(position)
        return position not in sentence.explained and word[:1].isdigit() and word[-1].isalpha()

    def _glued(self, sentence: Sentence, position: int) -> bool:
        """Whether a word is written together with the one before it."""
        return position > 0 and sentence.tokens[position - 1].end == sentence.tokens[position].start
