"""From the mentions in a stretch of a sentence to one task's acts."""

from collections.abc import Iterator, Sequence

from dybbt_ros.core.acts import NO, YES, Act, Heard
from dybbt_ros.core.domain import Task
from dybbt_ros.core.text import spoken
from dybbt_ros.language.context import Context
from dybbt_ros.language.mentions import Mention, Reading
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence, key


class Filler:
    def __init__(self, language: Language, sentence: Sentence, context: Context) -> None:
        self._language, self._sentence, self._context = language, sentence, context

    def values(self, task: Task, mentions: Sequence[Mention]) -> list[Heard]:
        """Of two values for one slot the later stands, as in "a coffee, no wait, a tea"."""
        stated: dict[str, list[Reading]] = {}
        excluded = []
        for mention in mentions:
            if not (readings := mention.of(task.name)):
                continue
            slot = self._slot(task, mention, stated)
            readings = [reading for reading in readings if reading.slot == slot]
            if not self._negated(task, mention, readings[0]):
                stated[slot] = readings
            elif task.slots[slot].type == "boolean":
                stated[slot] = [readings[0]._replace(value=NO if readings[0].value == YES else YES)]
            else:
                excluded += [Heard(Act("exclude", *reading[:3]), reading.confidence) for reading in readings]
        informs = [Heard(Act("inform", *found[:3]), found.confidence) for group in stated.values() for found in group]
        return excluded + informs

    def questions(self, task: Task, span: range) -> Iterator[Heard]:
        """The columns asked about."""
        for column, synonyms in task.answers.items():
            if self._take([spoken(column), *synonyms], span):
                yield Heard(Act("request", task.name, column))

    def named_slots(self, task: Task, span: range) -> list[str]:
        return [name for name, slot in task.slots.items() if self._take([slot.label], span)]

    def _take(self, phrases: Sequence[str], span: range) -> bool:
        """Whether any of the phrases is there, unexplained until now."""
        keys = [key(phrase, self._language.code) for phrase in phrases]
        found = [place for place in self._sentence.find(keys, span) if self._sentence.free(place)]
        self._sentence.explain(position for place in found for position in place)
        return bool(found)

    def _slot(self, task: Task, mention: Mention, stated: dict[str, list[Reading]]) -> str:
        """Among slots that take the same value: by a cue word, by being asked for, by range, then by order."""
        words, span = self._sentence.words, mention.span
        gap = self._language.words["negated_gap"] - {"to", "in", "at", "for"}
        before = [word for word in words[max(span.start - 3, 0) : span.start] if word not in gap]
        near, around = (
            set(before[-1:] + words[span.stop : span.stop + 1]),
            set(before + words[span.stop : span.stop + 2]),
        )
        known, awaited = self._context.values.get(task.name, {}), self._context.awaited(task)

        def merit(reading: Reading) -> tuple[bool, ...]:
            slot = task.slots[reading.slot]
            labels = {form for word in slot.label.split() for form in (word, word.removesuffix("s"))}
            labels |= self._language.usual_cues(slot.label)
            return (
                bool(set(before[-1:]) & {*slot.cues, *labels}) and slot.type != "number",
                bool(near & {*slot.cues, *labels}),
                bool(around & set(slot.cues)),
                slot.name not in stated and slot.name in awaited,
                slot.canonical(reading.value) is not None,
                slot.name not in stated,
                slot.name not in known,
            )

        return max(mention.of(task.name), key=merit).slot

    def _negated(self, task: Task, mention: Mention, reading: Reading) -> bool:
        sentence, words = self._sentence, self._language.words
        start = mention.span.start
        while start and sentence.words[start - 1] in words["negated_gap"] and start - 1 not in sentence.explained:
            start -= 1
        suffix = sentence.words[mention.span.stop : mention.span.stop + 1]
        if task.slots[reading.slot].type == "boolean" and words["negating_suffixes"] & set(suffix):
            sentence.explain([mention.span.stop])
            return True
        for negator in sentence.find(words["negators"], range(max(start - 2, 0), start)):
            if negator.stop == start and sentence.free(negator):
                # Speech has no commas: "no tea" to a read-back of coffee is "no, tea".
                held = self._context.values.get(task.name, {}).get(reading.slot, reading.value)
                answers = negator.start == 0 and sentence.phrase(negator) in self._language.phrases["negate"]
                if answers and held != reading.value and task.slots[reading.slot].type != "boolean":
                    return False
                sentence.explain(negator)
                return True
        return False
