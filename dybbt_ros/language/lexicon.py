"""Finding a domain's listed values in a sentence: exactly, by part of a name, or misspelt."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import jellyfish
from rapidfuzz import fuzz, process

from dybbt_ros.core.acts import NO, YES
from dybbt_ros.core.domain import Domain, Slot
from dybbt_ros.core.text import spoken
from dybbt_ros.language.mentions import Entry, Mention, Owners, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence, key
from dybbt_ros.language.spotting.codes import Codes

PART_OF_A_NAME = 0.99
MOST_NAMESAKES = 3
MISSPELT, SOUND_ALIKE, WORD_ALIKE = 88, 70, 60  # least similarity out of 100
SHORTEST_GUESS, LONGEST_GUESS = 4, 3  # in letters, and in words


class Lexicon:
    def __init__(self, domain: Domain, language: Language) -> None:
        self._language, self._fillers = language, language.words["fillers"]
        self._exact: dict[str, list[Entry]] = defaultdict(list)
        self._parts: dict[str, list[Entry]] = defaultdict(list)
        self.codes = Codes(domain, language)
        tasks = domain.tasks.values()
        self._labels = {word for task in tasks for slot in task.slots.values() for word in slot.label.split()}
        # The domain's own ordinary words are never taken for a misspelt value.
        texts = [
            text for task in tasks for text in (spoken(task.name), task.description, *task.examples, *task.answers)
        ]
        texts += [*language.set_phrases, *(phrase for way in language.ways for phrase in way)]
        self._common = self._fillers | language.words["light"]
        self.ordinary = self._common | self._labels | {word for text in texts for word in key(text, language).split()}
        alike: dict[int, tuple[dict[str, str], Owners]] = {}  # a long column is read once, however many slots take it
        for task in tasks:
            for slot in task.slots.values():
                spellings = self._switches(slot) if slot.type == "boolean" else slot.spellings
                alike.setdefault(id(spellings), (spellings, []))[1].append((task.name, slot.name))
        self._order = {owner: n for n, owner in enumerate((t.name, name) for t in tasks for name in t.slots)}
        for spellings, owners in alike.values():
            self._add(spellings, owners)
        self._longest = max((phrase.count(" ") + 1 for phrase in self._exact), default=0)
        self._openers = self._fillers & {phrase.partition(" ")[0] for phrase in self._exact}
        self._guessable: dict[str, list[str]] = defaultdict(list)
        for phrase in (*self._exact, *self._parts):
            self._guessable[_sound(phrase)[:1]].append(phrase)

    def _add(self, spellings: dict[str, str], owners: Owners) -> None:
        for spelling, value in spellings.items():
            words, entry = key(spelling, self._language).split(), (owners, value)
            self.codes.add(spelling, words, entry)
            bare = words[1:] if words[2:] and words[0] in self._language.words["articles"] else words
            for phrase in {" ".join(words), " ".join(bare)} - {""}:
                if entry not in self._exact[phrase]:
                    self._exact[phrase].append(entry)
            if words[1:] and not value.islower():
                for word in set(words) - self._fillers - self._labels:
                    if word.isalpha() and len(word) > 2:
                        self._parts[word].append(entry)

    def _readings(self, entries: Sequence[Entry], confidence: float | None = None) -> list[Reading]:
        """In the order of the domain file."""
        found = [Reading(*owner, value) for owners, value in entries for owner in owners]
        found.sort(key=lambda reading: self._order[reading[:2]])
        return found if confidence is None else [reading._replace(confidence=confidence) for reading in found]

    def _switches(self, slot: Slot) -> dict[str, str]:
        """A boolean's synonyms, its name, and the one word of its name that has content."""
        content = [word for word in slot.label.split() if word not in self._common]
        suffixed = not self._language.words["negating_suffixes"].isdisjoint(slot.label.split())
        names = [slot.label, *content] if len(content) == 1 and not suffixed else [slot.label]
        denied = {prefix + name: NO for name in names for prefix in self._language.words["negating_prefixes"]}
        return denied | {w: value for value, words in slot.synonyms.items() for w in words} | dict.fromkeys(names, YES)

    def exact(self, sentence: Sentence, shortest: int = 1) -> Iterator[Mention]:
        """Longest first. A slip in a phrase beats a shorter value inside it: "ice tea" is iced tea, not tea."""
        for span in sentence.spans(self._longest + 1):
            inner = [n for n in span if sentence.words[n] not in PUNCTUATION or n in (span.start, span.stop - 1)]
            if len(inner) < shortest or not sentence.explained.isdisjoint(inner):
                continue
            phrase = " ".join(sentence.words[n] for n in inner)
            readings = self._readings(self._lookup(self._exact, phrase))
            whole, telling = bool(readings), phrase not in self._fillers and not phrase.isdigit()
            if readings := readings or (self._guess(sentence, span, MISSPELT) if len(inner) == len(span) > 1 else []):
                mention = Mention(span, tuple(readings), telling)
                mention = self.codes.checked(sentence, mention, whole) if telling else mention
                sentence.explain(mention.span)
                yield mention

    def inexact(self, sentence: Sentence, shortest: int = 1) -> Iterator[Mention]:
        """Longest first, so that a misspelt full name beats a first name."""
        for span in sentence.spans(LONGEST_GUESS):
            if (
                len(span) >= shortest
                and sentence.free(span)
                and (readings := self._part(sentence, span) or self._guess(sentence, span, SOUND_ALIKE))
            ):
                mention = self.codes.checked(sentence, Mention(span, tuple(readings)), False)
                if mention.span == span and (wider := self._another_name(sentence, span)):
                    mention = Mention(wider, tuple(r._replace(value=sentence.original(wider)) for r in readings))
                sentence.explain(mention.span)
                yield mention._replace(readings=_shared(mention.readings))

    def _another_name(self, sentence: Sentence, span: range) -> range | None:
        """The span of a name such as "Jane Eyre", which only begins like Jane Austen and so is a value to refuse."""
        wider = range(span.start, span.stop + 1)
        if span.stop == len(sentence.words) or not sentence.free(wider) or sentence.phrase(span) not in self._parts:
            return None
        word = sentence.words[span.stop]
        values = [key(value, self._language).split() for _, value in self._parts[sentence.phrase(span)]]
        goes_on = all(words[-1] != sentence.phrase(span) and word not in words for words in values)
        return wider if goes_on and sentence.capitalised(span.stop) and word not in self._fillers else None

    def _lookup(self, index: dict[str, list[Entry]], phrase: str) -> list[Entry]:
        """A phrase as it is, without an ending, or in the plural."""
        if phrase in index or phrase in self._common:
            return index.get(phrase, [])
        forms = [phrase.removesuffix(ending) for ending in self._language.inflections]
        forms += [phrase + self._language.plural, phrase.replace("'", "")]
        return next((index[form] for form in forms if form in index and len(form) > 2), [])

    def _part(self, sentence: Sentence, span: range) -> list[Reading]:
        word = sentence.phrase(span)
        ordinary = word in self.ordinary and not (span.start and sentence.capitalised(span.start))
        entries = [] if ordinary else self._parts.get(word.removesuffix(self._language.possessive), [])
        return self._readings(entries, PART_OF_A_NAME) if len({value for _, value in entries}) <= MOST_NAMESAKES else []

    def _guess(self, sentence: Sentence, span: range, least: int) -> list[Reading]:
        words = sentence.words[span.start : span.stop]
        phrase = sentence.phrase(span).removesuffix(self._language.possessive)
        if len(phrase) < SHORTEST_GUESS or self.ordinary.issuperset(words) or words[-1] in self._fillers:
            return []
        opening = f"{words[0]} " * (words[0] in self._fillers)  # such a word counts only as a value's own
        if opening and (least != MISSPELT or words[0] not in self._openers):
            return []
        if any(character.isdigit() for character in phrase):
            return []  # room 101 is no slip for room 102
        sound = _sound(phrase)
        for other, similarity, _ in process.extract(
            phrase, self._guessable.get(sound[:1], []), scorer=fuzz.ratio, score_cutoff=least
        ):
            if other.startswith(opening) and _is_slip(
                words, other.split(), similarity >= MISSPELT, _sound(other) == sound
            ):
                found = self._exact.get(other) or self._parts[other]
                return self._readings(found, min(0.05 + similarity / 100, 0.97))
        return []


def _sound(phrase: str) -> str:
    return jellyfish.metaphone(phrase.replace(" ", ""))


def _is_slip(words: list[str], meant: list[str], looks_alike: bool, sounds_alike: bool) -> bool:
    """Each word must be near its own, or "hall B" would pass for "hall A". Words may also be split or joined."""
    if len(words) != len(meant):
        return sounds_alike and looks_alike
    near = all(fuzz.ratio(word, other) >= WORD_ALIKE for word, other in zip(words, meant, strict=True))
    short = len("".join(words)) <= SHORTEST_GUESS  # too many real words are one letter from a short one
    swapped = sorted("".join(words)) == sorted("".join(meant))
    return near and ((looks_alike and sounds_alike) if short else (looks_alike or sounds_alike or swapped))


def _shared(readings: Sequence[Reading]) -> tuple[Reading, ...]:
    """Namesakes in one slot share the confidence."""
    distinct = list(dict.fromkeys(readings))
    namesakes = Counter(reading[:2] for reading in distinct)
    return tuple(reading._replace(confidence=reading.confidence / namesakes[reading[:2]]) for reading in distinct)
