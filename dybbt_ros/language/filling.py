"""From the mentions in a stretch of a sentence to one task's acts."""

from collections.abc import Iterator, Sequence

from dybbt_ros.core.acts import DONTCARE, NO, YES, Act, Heard
from dybbt_ros.core.domain import Slot, Task
from dybbt_ros.core.text import spoken
from dybbt_ros.language.context import Context
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.negation import continues, negating_suffix, negator
from dybbt_ros.language.resource import Language
from dybbt_ros.language.roles import Roles
from dybbt_ros.language.sentence import Sentence, key


def column_words(task: Task, language: Language) -> dict[str, set[str]]:
    """The roots of the words that ask about each column. A column's own name asks for no other."""
    own = {column: {spoken(column), *words} for column, words in task.answers.items()}
    taken = {word for words in own.values() for word in words}
    found = {column: words | (language.nouns(column) - taken) for column, words in own.items()}
    return {column: {language.root(key(word, language)) for word in words} for column, words in found.items()}


class Filler:
    def __init__(self, roles: Roles, sentence: Sentence, context: Context) -> None:
        self._roles, self._sentence, self._context, self._language = roles, sentence, context, sentence.language

    def values(self, task: Task, mentions: Sequence[Mention], indifferent: Sequence[range]) -> list[Heard]:
        """Of two values for one slot the later stands, as in "a coffee, no wait, a tea".

        `indifferent` are the clauses in which the user does not mind.
        """
        stated: dict[str, list[Reading]] = {}
        excluded, last = [], dict[str, range]()
        denied: range | None = None
        for mention, slot in self._assign(task, mentions):
            readings = [reading for reading in mention.of(task.name) if reading.slot == slot.name]
            reached = denied and continues(self._sentence, denied, mention.span)
            denied = mention.span if reached or self._negated(task, slot, mention.span, readings[0].value) else None
            if slot.type == "boolean" and any(mention.span.start in clause for clause in indifferent):
                stated[slot.name] = [readings[0]._replace(value=DONTCARE)]
            elif not denied:
                undecided = self._is_listed(last.get(slot.name), mention.span) and stated.get(slot.name) != readings
                stated[slot.name], last[slot.name] = [] if undecided else readings, mention.span
            elif slot.type == "boolean":
                stated[slot.name] = [readings[0]._replace(value=NO if readings[0].value == YES else YES)]
            else:
                excluded += [Heard(Act("exclude", *reading[:3]), reading.confidence) for reading in readings]
                stated = {name: kept for name, kept in stated.items() if kept != readings}
        for name in (name for clause in indifferent for name in self.named_slots(task, clause)):
            stated.setdefault(name, [Reading(task.name, name, DONTCARE)])
        informs = [Heard(Act("inform", *found[:3]), found.confidence) for group in stated.values() for found in group]
        return excluded + informs

    def _is_listed(self, earlier: range | None, span: range) -> bool:
        """ "A tea and a coffee" corrects nothing, so the robot has to ask which."""
        words, between = self._language.words, set(self._sentence.words[earlier.stop : span.start] if earlier else ())
        return not between.isdisjoint(words["listing"]) and between <= words["listing"] | words["determiners"]

    def questions(self, task: Task, span: range, stated: set[str]) -> Iterator[Heard]:
        """The columns asked about. In "Thai food", the word "food" asks nothing."""
        given = {task.slots[name].column for name in stated}
        asking = self._sentence.find(self._language.words["questions"], span) or "?" in self._sentence.words
        for column, roots in column_words(task, self._language).items():
            own = {self._language.root(spoken(column))}
            if self._take(roots if asking else own, span) and column not in given:
                yield Heard(Act("request", task.name, column))

    def named_slots(self, task: Task, span: range) -> list[str]:
        language = self._language
        return [
            name
            for name, slot in task.slots.items()
            if self._take({language.root(noun) for noun in language.nouns(name, slot.type) | {slot.type}}, span)
        ]

    def _take(self, roots: set[str], span: range) -> bool:
        """Whether any of the words is there, unexplained until now."""
        found = [place for place in self._sentence.find_roots(roots, span) if self._sentence.free(place)]
        self._sentence.explain(position for place in found for position in place)
        return bool(found)

    def _assign(self, task: Task, mentions: Sequence[Mention]) -> Iterator[tuple[Mention, Slot]]:
        """Among slots that take the same value: by a cue, by being asked for, by range, then by order."""
        known, awaited = self._context.values.get(task.name, {}), self._context.awaited(task)
        options = []
        for mention in mentions:
            slots = [task.slots[name] for name in dict.fromkeys(reading.slot for reading in mention.of(task.name))]
            cues = {slot: self._roles.cued(self._sentence, mention.span, slot, slots) for slot in slots}
            if cues := {
                slot: cue for slot, cue in cues.items() if cue or self._needs_no_cue(task, slot, mention, cues)
            }:
                options.append((mention, cues))
        taken = {max(cues, key=cues.__getitem__) for _, cues in options if any(cues.values())}
        for mention, cues in options:
            valid = {r.slot for r in mention.of(task.name) if task.slots[r.slot].canonical(r.value)}
            merits = {
                slot: (
                    cue,
                    slot not in taken and slot.name in awaited,
                    slot.name in valid,
                    slot not in taken,
                    slot.name not in known,
                )
                for slot, cue in cues.items()
            }
            taken.add(slot := max(merits, key=merits.__getitem__))
            yield mention, slot

    def _needs_no_cue(self, task: Task, slot: Slot, mention: Mention, rivals: dict[Slot, float]) -> bool:
        """Some words are too common to be a value on their own, unless the robot has just asked for it."""
        sentence, phrase = self._sentence, self._sentence.phrase(mention.span)
        if slot.name in self._context.asked(task.name):
            return True
        if self._language.root(phrase) == self._language.root(spoken(task.name)):
            return False  # "a hotel" asks for the task, whatever types of hotel there are
        if slot.type == "choice" and phrase.isdigit():
            return not slot.cues and len(rivals) == 1
        staying = sentence.word(mention.span.start - 1) in self._language.words["staying"]
        return not (staying and slot.type == "choice" and len(rivals) > 1 and self._language.role(slot))

    def _negated(self, task: Task, slot: Slot, span: range, value: str) -> bool:
        sentence = self._sentence
        if span.start in sentence.ruled_out:
            return True
        found = (slot.type == "boolean" and negating_suffix(sentence, span)) or negator(sentence, span)
        if not found:
            return False
        # Speech has no commas: "no tea" to a read-back of coffee is "no, tea".
        if sentence.phrase(found) in self._language.phrases["negate"] and slot.type != "boolean":
            held = self._context.values.get(task.name, {}).get(slot.name, value)
            opening = not sentence.content(range(found.start))
            if slot.type != "choice" or (opening and held != value):
                return False
        sentence.explain(found)
        return True
