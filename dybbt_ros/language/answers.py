"""Words that mean something only as an answer to what the robot has just said."""

from collections.abc import Iterator, Sequence

from dybbt_ros.core.acts import CERTAIN, DONTCARE, NO, YES, Act, Heard
from dybbt_ros.core.domain import Task
from dybbt_ros.core.text import spoken
from dybbt_ros.language.context import Context
from dybbt_ros.language.filling import Filler
from dybbt_ros.language.mentions import GUESSED, Mention, Reading
from dybbt_ros.language.sentence import Sentence

MOST_SPOKEN = 4  # values that a slot's default question lists


def picks(sentence: Sentence, task: Task, context: Context) -> Iterator[Mention]:
    """ "The second one", of the values or matches just listed."""
    listed = _listed(task, context)
    for span, match in sentence.search("ordinal") if listed[1:] else ():
        word = match["rank"] or match["number"]
        rank = sentence.language.ranks.get(word) or int("".join(filter(str.isdigit, word))[:9])
        dated = any(span[-1] in date for date in sentence.places("date"))
        if not (dated or _is_a_cell(sentence, span, rank, task, listed)) and -1 <= rank <= len(listed) and rank:
            sentence.explain(span)
            yield Mention(span, (listed[rank - (rank > 0)],))


def _is_a_cell(sentence: Sentence, span: range, rank: int, task: Task, listed: Sequence[Reading]) -> bool:
    """Among namesakes, "the second floor" and "number 2" say what tells a row apart, and not its place in the list."""
    namesakes = filter(None, (task.slots[reading.slot].namesake(reading.value) for reading in listed))
    marks = {mark for namesake in namesakes for mark in namesake.marks}
    labels = {word for column, _ in marks for word in spoken(column).split()}
    counted = len(span) > 2  # "the second one"
    return not counted and (sentence.word(span.stop) in labels or str(rank) in {cell for _, cell in marks})


def _listed(task: Task, context: Context) -> list[Reading]:
    said = [act for act in context.said if act.task == task.name]
    slots = {slot.column: slot.name for slot in task.slots.values()}
    listed = [Reading(task.name, act.slot, act.value) for act in said if act.intent == "select"]
    listed += [Reading(task.name, slots[a.slot], a.value) for a in said if a.intent == "recommend" and a.slot in slots]
    asked = [task.slots[name] for name in context.asked(task.name)]
    if not listed and len(asked) == 1 and not asked[0].ask and len(asked[0].values) <= MOST_SPOKEN:
        return [Reading(task.name, asked[0].name, value) for value in asked[0].values]
    return listed


class Answers:
    def __init__(self, task: Task, sentence: Sentence, context: Context, filler: Filler) -> None:
        self._task, self._sentence, self._context, self._filler = task, sentence, context, filler
        self._asked = [task.slots[name] for name in context.asked(task.name)]

    def slot_to_change(self, intents: Sequence[str]) -> list[Heard]:
        """A slot named with no value after a read-back, as in "no, the room is wrong"."""
        task, sentence = self._task, self._sentence
        if not self._context.checking(task.name) or {"affirm", "dontcare"} & set(intents):
            return []
        explained = set(sentence.explained)
        slots = self._filler.named_slots(task, sentence.whole)
        if set(sentence.content(sentence.whole)) <= sentence.language.words["faulting"]:
            return [Heard(Act("forget", task.name, slot)) for slot in slots]
        sentence.explained = explained
        return []

    def short(self, intents: list[str]) -> Iterator[Heard]:
        """Yes, no, "skip" and "I don't mind", where they answer a question. They are taken from `intents`."""
        name, said = self._task.name, self._context.said
        choices = [
            act for act in said if act[:2] == ("select", name) and self._task.slots[act.slot].namesake(act.value)
        ]
        if choices and ("dontcare" in intents or ("affirm" in intents and not choices[1:])):
            intents[:] = [other for other in intents if other not in ("dontcare", "affirm")]
            yield Heard(Act("inform", *choices[0][1:]), GUESSED if choices[1:] else CERTAIN)
        for slot in self._asked[:1]:
            answers = {"dontcare": DONTCARE} | ({"skip": DONTCARE} if slot.optional else {})
            answers |= {"affirm": YES, "negate": NO} if slot.type == "boolean" else {}
            answers |= {"negate": DONTCARE} if slot.optional and slot.type != "boolean" else {}
            for intent in [intent for intent in intents if intent in answers][:1]:
                intents[:] = [other for other in intents if other not in answers]
                yield Heard(Act("inform", name, slot.name, answers[intent]))
        if "affirm" in intents and Act("offerbook", name) in said:
            yield Heard(Act("book", name))
        if "affirm" in intents:
            yield from (Heard(Act("inform", *act[1:])) for act in said if act.intent == "instead")

    def about_the_match(self, mentions: Sequence[Mention]) -> Iterator[Heard]:
        """In "book it" and "is there another one?", the task is the one under way."""
        task, sentence = self._task, self._sentence
        if (others := sentence.places("another")) and any(act.intent == "recommend" for act in self._context.said):
            sentence.explain(others[0])
            yield Heard(Act("another", task.name))
        words, content = sentence.language.phrases["book"], sentence.content(sentence.whole)
        if task.book is None and task.name not in self._context.open_tasks:
            return
        if content and set(content) <= set(words) and all(mention.of(task.name) for mention in mentions):
            sentence.explain(span.start for span in sentence.find(words))
            yield Heard(Act("book", task.name))
