"""A name that the robot has asked for or read back. It is whatever is left of a short answer, so no list is needed."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.text import spoken
from dybbt_ros.language.mentions import Mention
from dybbt_ros.language.names import LIKE, LONGEST_PARTICLE, NOT_UNLIKE, Names, written
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import PUNCTUATION, Sentence, key
from dybbt_ros.language.spotting.spelling import nearness, respelt, spelling, with_letter

LONGEST = 7  # words, with particles
UNLIKE = -0.12  # a word that is less like a name than this is none
PADDING_INTENTS = ("affirm", "negate", "greet", "thank")


class NameAnswers:
    def __init__(self, domain: Domain, language: Language, names: Names) -> None:
        self._language, self._names, self._likeness, words = language, names, names.likeness, language.words
        polite = {key(phrase, language) for intent in PADDING_INTENTS for phrase in language.phrases[intent]}
        self._trailing = polite | words["name_padding"] | words["spelling_cues"]
        self._leading = self._trailing | words["introductions"] | words["name_cues"] | words["corrections"]
        self._leading |= words["name_leads"]
        self._leading |= {f"{article} {cue}" for article in words["articles"] for cue in words["name_cues"]}
        self._leading |= {f"{owner} {cue}" for owner in words["owners"] for cue in words["name_cues"]}
        self._acts = language.set_phrases | words["puzzled"] | words["right_now"] | words["hedges"] | words["faulting"]
        self._grammar = frozenset().union(
            *(words[kind] for kind in ("telling", "questions", "negators", "pronouns", "third_person", "determiners")),
            *(words[kind] for kind in ("prepositions", "conjunctions", "pointers", "asking_why")),
        )
        # Of the words with no content, the auxiliaries include names: Will, May.
        self._common = (words["fillers"] | words["light"]) - words["asking"]
        tasks = domain.tasks.values()
        texts = [text for task in tasks for text in (spoken(task.name), task.description, *task.examples)]
        texts += [slot.label for task in tasks for slot in task.slots.values()]
        texts += [phrase for way in language.ways for phrase in way]
        self._asking = {word for text in texts for word in key(text, language).split()} - words["asking"]

    def plain(self, sentence: Sentence, asked: bool) -> Iterator[Mention]:
        """At a read-back, where it was not `asked` for, a name needs a "no" or the like before it."""
        parts, padding = self._parts(sentence, range(0))
        corrects = sentence.find(self._language.words["corrections"] | set(self._language.phrases["negate"]))
        figures = all(any(sentence.words[n][0].isdigit() for n in part) for part in parts[1:])
        if parts and figures and (asked or corrects) and self._is_name(sentence, parts[0]):
            sentence.explain([*parts[0], *padding])
            yield self._names.mention(parts[0], written(sentence, parts[0]))

    def lettered(self, sentence: Sentence, held: Mapping[str, str]) -> Iterator[Mention]:
        """As in "Sarah with an H". With no name before it, the letter mends the only one that is `held`."""
        for letter, match in list(sentence.search("with_letter"))[:1]:
            parts, padding = self._parts(sentence, letter)
            names = [written(sentence, part) for part in parts] or list(held.values())
            fitting = len(names) == 1 and all(self._is_name(sentence, part) for part in parts)
            if fitting and (name := with_letter(names[0], match["letter"])):
                span = range(min(part.start for part in (letter, *parts)), letter.stop)
                sentence.explain([*span, *padding])
                yield self._names.mention(span, name)

    def spelt(self, sentence: Sentence, held: Mapping[str, str], asked: bool) -> Iterator[Mention]:
        """The letters mend the name that is said with them, or one that is `held` in a slot of the task."""
        if not (found := spelling(sentence)):
            return
        parts, padding = self._parts(sentence, found.span)
        initials = parts and parts[-1].start in (found.span.stop, found.span.stop + 1) and len(found.span) <= 4
        initials = initials and len("".join(found.words)) < 3
        if initials or parts[1:] or not all(self._is_name(sentence, part) for part in parts):
            return
        if not (asked or parts or held):
            return
        slot, name = "", written(sentence, parts[0]) if parts else ""
        if held and not asked:
            slot = max(held, key=lambda slot: max(nearness(word, found.words[0]) for word in held[slot].split()))
            name = name if len(name.split()) >= len(held[slot].split()) or not parts else respelt(held[slot], [name])
            name = name or held[slot]
        letters = "".join(found.words).lower()
        begun = parts and any(w.startswith(letters) and len(w) > len(letters) + 1 for w in name.lower().split())
        span = range(min(part.start for part in (found.span, *parts)), max(part.stop for part in (found.span, *parts)))
        sentence.explain([*span, *padding])
        mention = self._names.mention(span, name if begun else respelt(name, found.words))
        yield mention._replace(readings=tuple(r for r in mention.readings if slot in ("", r.slot)))

    def _parts(self, sentence: Sentence, letters: range) -> tuple[list[range], set[int]]:
        """The stretches between punctuation without the words around a name, and those of them that say nothing."""

        def inside(n: int) -> bool:
            after_initial = len(sentence.word(n - 1)) == 1 or sentence.word(n - 1) in self._language.words["titles"]
            stop = sentence.words[n] == "." and after_initial and n + 1 < len(sentence.words) and n - 1 not in letters
            return n not in letters and (stop or sentence.words[n] not in PUNCTUATION)

        parts, padding = [], set[int]()
        for stretch in (list(run) for within, run in groupby(sentence.whole, inside) if within):
            part = range(stretch[0], stretch[-1] + 1)
            while edge := self._edge(sentence, part):
                part = range(edge.stop, part.stop) if edge.start == part.start else range(part.start, edge.start)
                padding.update(() if sentence.phrase(edge) in self._language.set_phrases else edge)
            parts += [part] * bool(part)
        return parts, padding

    def _edge(self, sentence: Sentence, part: range) -> range | None:
        """The "Good" of "Tom Good" is none."""
        for span in sentence.find(self._leading, part):
            marked = len(span) == 1 and span != part and sentence.capitalised(span.start)
            trails = span.stop == part.stop and sentence.phrase(span) in self._trailing and not marked
            if (span.start == part.start or trails) and not (_hyphenated(sentence, span.start) and len(span) == 1):
                return span
        return None

    def _is_name(self, sentence: Sentence, span: range) -> bool:
        """By its capitals if it has any, or else by not being unlike one."""
        positions = [n for n in span if sentence.words[n] not in PUNCTUATION]
        words, lists = [sentence.words[n] for n in positions], self._language.words
        if len(words) > LONGEST or any(n in sentence.explained or sentence.words[n][0].isdigit() for n in positions):
            return False
        if sentence.phrase(span) in self._acts | lists["afterwards"]:
            return False
        if any(word.endswith(self._language.possessive) for word in words):
            return False
        likeness = {word: self._likeness.of(word) for word in words}
        marked = [n for n in positions if _is_marked(sentence, n) and sentence.words[n] not in lists["telling"]]
        titled = len(words) > 1 and sentence.capitalised(span.start) and span[-1] in marked
        named = any(likeness[w] > 0 and w not in self._asking | self._common | self._grammar for w in words)
        acts = {n for act in sentence.find(self._acts, span) for n in act}

        def fits(n: int) -> bool:
            word = sentence.words[n]
            if word in self._grammar or word in self._common:
                particle = titled and named and span.start < n < span[-1] and len(word) <= LONGEST_PARTICLE
                return (n in marked and (named or len(words) == 1)) or (particle and word not in self._grammar)
            of_a_task = word in self._asking and (likeness[word] <= LIKE or word in lists["titles"])
            return n in marked or not (n in acts or of_a_task)

        questioning = sentence.word(span.stop) == "?" or len(words) > 2
        if not all(fits(n) or (named and _hyphenated(sentence, n)) for n in positions):
            return False
        if titled or (words[0] in lists["asking"] and questioning):
            return titled
        if marked:  # "de Vries", but not "visiting Peter"
            small = (sentence.words[n] for n in positions if not (sentence.capitalised(n) or _hyphenated(sentence, n)))
            return all(len(word) <= LONGEST_PARTICLE and likeness[word] > NOT_UNLIKE for word in small)
        return min(likeness.values()) > (NOT_UNLIKE if questioning else UNLIKE) and (named or not words[2:])


def _is_marked(sentence: Sentence, position: int) -> bool:
    """It has a capital that no sentence's start accounts for."""
    initial = len(sentence.word(position - 2)) == 1
    return sentence.capitalised(position) and (sentence.word(position - 1) not in ("", ".", "!", "?") or initial)


def _hyphenated(sentence: Sentence, position: int) -> bool:
    token = sentence.tokens[position]
    return "-" in (sentence.text[token.start - 1 : token.start], sentence.text[token.end : token.end + 1])
