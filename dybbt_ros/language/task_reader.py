"""What one sentence says about tasks, once its mentions and set phrases are known."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.domain import Domain, Task
from dybbt_ros.language.advice import Consultation
from dybbt_ros.language.answers import Answers
from dybbt_ros.language.context import Context
from dybbt_ros.language.counts import parties
from dybbt_ros.language.filling import Filler
from dybbt_ros.language.leftovers import Leftover, Leftovers
from dybbt_ros.language.mentions import Mention, Reading, within
from dybbt_ros.language.phrases import Phrase
from dybbt_ros.language.pointers import named_tasks, points_back
from dybbt_ros.language.remarks import remarks
from dybbt_ros.language.roles import Roles
from dybbt_ros.language.routing import EXPLICIT, RELATED, Router
from dybbt_ros.language.segments import Segment, Segmenter
from dybbt_ros.language.sentence import Sentence

SAMPLE = 50  # of a slot's values, to tell whether another slot shares some


class Knowledge(NamedTuple):
    """What is worked out once for a domain."""

    domain: Domain
    router: Router
    leftovers: Leftovers
    roles: Roles


class TaskReader:
    def __init__(
        self, known: Knowledge, turn: tuple[Sentence, Context, Consultation], mentions: Sequence[Mention]
    ) -> None:
        self._known, self._turn, self._mentions = known, turn, list(mentions)
        self._sentence, self._context, _ = turn
        self._filler = Filler(known.roles, self._sentence, self._context)
        self._indifferent: list[range] = []

    def acts(self, clauses: Sequence[range], phrases: Sequence[Phrase], intents: list[str]) -> list[Heard]:
        """Those of `intents` that answer the robot's question become acts about its task, and are taken from it."""
        sentence, heard = self._sentence, list[Heard]()
        self._indifferent = [phrase.clause for phrase in phrases if phrase.intent == "dontcare"]
        if current := self._known.domain.tasks.get(self._context.current):
            answers = Answers(current, sentence, self._context, self._filler)
            if whole := [] if self._mentions else answers.slot_to_change(intents):
                intents.clear()
                return whole
            if not self._mentions:
                heard += self._filler.values(current, [], self._indifferent) or answers.short(intents)
            heard += answers.about_the_match(self._mentions)
        if heard and not self._mentions and not sentence.content(sentence.whole):
            return heard
        return heard + self._requests(clauses)

    def _requests(self, clauses: Sequence[range]) -> list[Heard]:
        (domain, router, leftovers, _), sentence = self._known, self._sentence
        self._set_sources_aside()
        self._add_strangers(clauses)
        wordy = {
            clause: router.wording(sentence, clause, self._mentions)
            for clause in clauses
            if sentence.content(clause)
            or self._points_back("", clause)
            or router.names_a_column(self._context.current, sentence, clause)
        }
        telling = [mention for mention in self._mentions if mention.telling or mention.of(self._context.current)]
        idle = [c for c, scores in wordy.items() if not within(telling, c) and max(scores.values()) < EXPLICIT]
        wishes = [clause for clause in idle if sentence.find(self._words("wishes"), clause)]
        asides = [clause for clause in idle if clause not in wishes and any(remarks(sentence, [clause]))]
        idle = [clause for clause in idle if clause not in wishes or max(wordy[clause].values()) < RELATED]
        found = [one for one in leftovers.find(sentence) if not any(one.span.start in clause for clause in asides)]
        only_remarks = 0 < len(asides) == len(wordy) and not self._mentions
        if len(asides) == len(wordy):
            wordy = {clause: scores for clause, scores in wordy.items() if max(scores.values()) >= RELATED}
        segmenter = Segmenter(domain, router, leftovers, self._turn, self._mentions)
        segments = segmenter.segments(wordy, found, asides, only_remarks)
        current = domain.tasks.get(self._context.current)
        if (
            not (segments or only_remarks)
            and current
            and (self._context.open_tasks or self._is_follow_up(current, sentence.whole))
        ):
            segments = [Segment(self._context.current, sentence.whole, 0.0)]
        heard = [item for segment in segments for item in self._about_a_task(segment, found)]
        idle = [clause for clause in idle if not (heard and within(self._mentions, clause))]
        said = list(remarks(sentence, idle))
        if not (heard or said) and any(parties(Sentence(sentence.text, sentence.language))):
            said = [sentence.text.strip(" .!")]  # "I'm on my own" may serve a later task
        return heard + [Heard(Act("remark", value=text)) for text in said]

    def _add_strangers(self, clauses: Sequence[range]) -> None:
        """A person whom no table lists counts as a value where the clause asks for a task that takes one."""
        sentence, context = self._sentence, self._context
        for one in self._known.leftovers.strangers(sentence):
            clause = next((clause for clause in clauses if one.span.start in clause), sentence.whole)
            mentions = sorted([*self._mentions, one], key=lambda mention: mention.span.start)
            wording = self._known.router.wording(sentence, clause, mentions)
            stated = {reading[:2] for mention in self._mentions for reading in mention.readings}
            wanted = (r for r in one.readings if wording[r.task] >= RELATED or r.slot in context.asked(r.task))
            if readings := tuple(reading for reading in wanted if reading[:2] not in stated):
                mentions[mentions.index(one)] = one._replace(readings=readings)
                self._mentions = mentions
                sentence.explain(one.span)

    def _words(self, name: str) -> frozenset[str]:
        return self._sentence.language.words[name]

    def _points_back(self, task: str, span: range) -> bool:
        return points_back(self._sentence, span, self._context.mentioned - {task})

    def _about_a_task(self, segment: Segment, found: Sequence[Leftover]) -> list[Heard]:
        name, span, wording = segment
        task, context, sentence = self._known.domain.tasks[name], self._context, self._sentence
        mentions = [self._as_refusal(task, mention) for mention in within(self._mentions, span)]
        filled = {reading.slot for mention in mentions for reading in mention.of(name)}
        points = [Heard(Act("point", *r[:3])) for m in mentions if m.seen for r in m.of(name)[:1]]
        mentions = [mention for mention in mentions if not mention.seen]
        left = [one for one in found if one.span.start in span and not self._points_back(name, one.span)]
        mentions += self._known.leftovers.mentions(task, left, filled, self._turn)
        mentions.sort(key=lambda mention: mention.span.start)
        heard = points + self._filler.values(task, mentions, [c for c in self._indifferent if c.start in span])
        stated = {act.slot for act, _ in heard if act.intent == "inform"}
        heard += [*self._filler.questions(task, span, stated), *self._intentions(task, span)]
        if self._is_follow_up(task, span) and not stated:
            return [item for item in heard if item.act.intent != "refer"] or [Heard(Act("request", name))]
        new_question = task.search and sentence.find(self._words("questions"), span) and wording
        if name not in context.open_tasks and (wording >= RELATED or new_question or name != context.current):
            return [Heard(Act("inform", name)), *heard]
        if not heard and (name != context.current or wording >= EXPLICIT):
            return [Heard(Act("inform", name))]
        return [*self._outdated(task, stated), *heard]

    def _is_follow_up(self, task: Task, span: range) -> bool:
        """As in "where does he sit?", of the match just given."""
        sentence, named = self._sentence, any(act[:2] == ("recommend", task.name) for act in self._context.said)
        return named and bool(
            sentence.find(self._words("third_person"), span) and sentence.find(self._words("questions"), span)
        )

    def _as_refusal(self, task: Task, mention: Mention) -> Mention:
        """The kitchen is a room, but not one that can be booked: a value of a like slot in another task is refused."""
        first, tasks = mention.readings[0], self._known.domain.tasks
        sample = (
            tasks[first.task].slots[first.slot].values[:SAMPLE] if not (mention.of(task.name) or mention.seen) else ()
        )
        like = [slot for slot in task.slots.values() if slot.type == "choice" and any(map(slot.listed, sample))]
        return mention._replace(readings=(Reading(task.name, like[0].name, first.value),)) if like else mention

    def _outdated(self, task: Task, stated: set[str]) -> Iterator[Heard]:
        """After an answer, a new name replaces the filters that led to the old one, and a new filter that name."""
        if task.search and task.name not in self._context.open_tasks:
            filters = {name for name, slot in task.slots.items() if slot.column and name not in (task.book or ())}
            keys = {name for name in filters if task.slots[name].column == task.key_column}
            stale = filters if stated & keys else keys if stated & filters else set()
            held = self._context.values.get(task.name, {})
            yield from (Heard(Act("forget", task.name, name)) for name in held if name in stale - stated)

    def _intentions(self, task: Task, span: range) -> Iterator[Heard]:
        if task.book is not None and self._sentence.find(self._sentence.language.phrases["book"], span):
            yield Heard(Act("book", task.name))
        if self._context.mentioned and (self._points_back(task.name, span) or self._names_a_match(task, span)):
            yield Heard(Act("refer", task.name, "", self._sentence.original(span)))

    def _names_a_match(self, task: Task, span: range) -> bool:
        """As "that desk" does after a task with such a slot, and "the museum" may once a search has found one."""
        sentence, tasks = self._sentence, self._known.domain.tasks
        labels = {slot.label for name in self._context.mentioned for slot in tasks[name].slots.values()}
        if {found.start for found in sentence.find(labels, span)} & {
            found.stop for found in sentence.places("same", span)
        }:
            return True
        searched = {tasks[name].search for name in self._context.mentioned - {task.name}}
        takes_one = any(table in searched for slot in task.slots.values() for table, _ in slot.sources)
        nouns = (range(one.stop, one.stop + 1) for one in sentence.find(self._words("definite"), span[:-1]))
        return takes_one and any(not within(self._mentions, noun) and sentence.content(noun) for noun in nouns)

    def _set_sources_aside(self) -> None:
        """In "the same day as the flight" and "a taxi to the hotel", the task that is pointed at is not asked for."""
        sentence, context = self._sentence, self._context
        if context.open_tasks:  # "it should go to the foyer" asks for no guide
            sentence.explain(n for span in sentence.places("its_way") for n in span)
        named = named_tasks(sentence, sentence.whole, context.mentioned - set(context.open_tasks[-1:]))
        others = set(self._known.router.keywords(sentence, sentence.whole)) - context.mentioned
        if others or context.open_tasks[-1:] or points_back(sentence, sentence.whole, ()):
            sentence.explain(
                n for span in named if sentence.word(span.start - 2) in self._words("relating") for n in span
            )
