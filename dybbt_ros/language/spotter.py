"""Every mention in a sentence. Earlier kinds take words from later ones."""

from collections.abc import Callable
from datetime import datetime
from math import inf

from dybbt_ros.core.acts import Act
from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.protocols import Embedder
from dybbt_ros.language.context import Context
from dybbt_ros.language.counts import Counts
from dybbt_ros.language.lexicon import Lexicon
from dybbt_ros.language.mentions import Mention
from dybbt_ros.language.names import LIKE, NOT_UNLIKE, NameLikeness, Names
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import Sentence
from dybbt_ros.language.spotting.name_answers import NameAnswers
from dybbt_ros.language.spotting.namesakes import Namesakes
from dybbt_ros.language.spotting.people import People
from dybbt_ros.language.times import Times

LONG_NAME = 4  # words; a value this long may hold what looks like a time or a date


class Spotter:
    def __init__(self, domain: Domain, language: Language, embedder: Embedder, now: Callable[[], datetime]) -> None:
        self._domain, self._language = domain, language
        self.lexicon, self.likeness = Lexicon(domain, language), NameLikeness(language, embedder)
        self._times, self._counts = Times(domain, language, now), Counts(domain, language)
        self._names = Names(domain, language, self.lexicon.ordinary, self.likeness)
        self._answers = NameAnswers(domain, language, self._names)
        self._namesakes = Namesakes(domain, language, self.lexicon)
        self._people = People(domain, language, self.lexicon.ordinary, self.likeness)

    def mentions(self, sentence: Sentence, context: Context) -> list[Mention]:
        task = self._domain.tasks.get(context.current)
        awaited = [task.slots[slot].type for slot in context.awaited(task)] if task else []
        asked = [(task.name, slot) for slot in context.asked(task.name)] if task else []
        found = self._name_answers(sentence, task, context) if task else []
        found += self._names.cued(sentence, "name_cues", -inf)
        wants_name = awaited[:1] == ["name"] and not found
        found += self._namesakes.mentions(sentence, context)
        says_who = sentence.find(self._language.words["oneself"], sentence.whole[:2])
        held = context.values.get(task.name, {}).items() if task and task.name in context.open_tasks else ()
        hours = [int(value[:2]) for slot, value in held if task and task.slots[slot].type == "time" and ":" in value]
        found += self.lexicon.exact(sentence, LONG_NAME)
        found += self._times.dates(sentence)
        found += self._times.times(sentence, "time" in awaited, next(iter(hours), None))
        # Asked for their own name, a visitor may well share it with someone in a table.
        found += self._names.bare(sentence, NOT_UNLIKE) if wants_name else ()
        found += self._with_counts(sentence, [*self.lexicon.exact(sentence)])
        found += self.lexicon.codes.mentions(sentence, asked)
        found += self.lexicon.inexact(sentence) if awaited[:1] == ["choice"] and not says_who else ()
        found += self._names.cued(sentence, "introductions", NOT_UNLIKE if wants_name else LIKE)
        found += self.lexicon.inexact(sentence)
        found += self._names.cued(sentence, "name_prepositions", None)
        found += self._counts.mentions(sentence)
        if task and context.checking(task.name) and any(slot.type == "name" for slot in task.slots.values()):
            found += self._names.bare(sentence, 0.0)
        return self._people.checked(sentence, found, awaited[:1] == ["choice"])

    def _name_answers(self, sentence: Sentence, task: Task, context: Context) -> list[Mention]:
        """A name that was asked for comes first. One that mends a read-back yields to its task's other values."""
        slots = [name for name, slot in task.slots.items() if slot.type == "name"]
        awaited = context.awaited(task)[:1]
        if not slots or task.name not in context.open_tasks or any(task.slots[s].type == "text" for s in awaited):
            return []
        asked = not set(awaited).isdisjoint(slots)
        if self._has_other_values(sentence, task, asked):
            return []
        held = {name: value for name, value in context.values.get(task.name, {}).items() if name in slots}
        lettered = [*self._answers.lettered(sentence, held)] if asked or held else []
        if spelt := lettered or [*self._answers.spelt(sentence, held, asked)]:
            return spelt
        return [*self._answers.plain(sentence, asked)] if asked or context.checking(task.name) else []

    def _has_other_values(self, sentence: Sentence, task: Task, asked: bool) -> bool:
        """For the task's other slots. Where a name was asked for, those that may as well be one do not count."""
        trial = Sentence(sentence.text, self._language)
        found = [*self._times.dates(trial), *self._times.times(trial, False, None), *self.lexicon.exact(trial)]
        found += () if asked else self.lexicon.inexact(trial)
        ours = [trial.original(mention.span) for mention in found if mention.of(task.name)]
        return any(not asked or self.likeness.of(text) < LIKE for text in ours)

    def value(self, task: Task, slot: Slot, text: str) -> str | None:
        """What a slot's own parser makes of some words, as if they answered its question."""
        context = Context((Act("request", task.name, slot.name),), {}, (task.name,), task.name)
        found = self.mentions(Sentence(text, self._language), context)
        values = {slot.canonical(r.value) for mention in found for r in mention.of(task.name) if r.slot == slot.name}
        return values.pop() if len(values) == 1 else None

    def _with_counts(self, sentence: Sentence, listed: list[Mention]) -> list[Mention]:
        """A listed value that is only a number, such as a star rating, may as well be a count."""
        return [
            m._replace(readings=m.readings + self._counts.readings(sentence.phrase(m.span)))
            if sentence.phrase(m.span).isdigit()
            else m
            for m in listed
            if not sentence.phrase(m.span).isdigit() or self._counts.counts(sentence, m.span)
        ]
