"""What one sentence says about tasks, once its mentions and set phrases are known."""

from collections.abc import Iterator, Sequence

from dybbt_ros.core.acts import DONTCARE, NO, YES, Act, Heard
from dybbt_ros.core.domain import Domain, Task
from dybbt_ros.language.context import Context
from dybbt_ros.language.filling import Filler
from dybbt_ros.language.mentions import Mention
from dybbt_ros.language.resource import Language
from dybbt_ros.language.routing import EXPLICIT, RELATED, Router
from dybbt_ros.language.sentence import Sentence


class TaskReader:
    def __init__(
        self,
        domain: Domain,
        language: Language,
        router: Router,
        sentence: Sentence,
        context: Context,
        mentions: Sequence[Mention],
    ) -> None:
        self._domain, self._language, self._router = domain, language, router
        self._sentence, self._context, self._mentions = sentence, context, mentions
        self._filler = Filler(language, sentence, context)
        self._current = domain.tasks.get(context.current)

    def acts(self, clauses: Sequence[range], intents: list[str]) -> list[Heard]:
        if answer := self._free_text(intents) or self._slot_to_change(intents):
            return answer
        heard = [*self._short_answers(intents), *self._bare_booking()]
        wordy = {
            clause: self._router.similarities(self._sentence, clause, self._mentions)
            for clause in clauses
            if self._content(clause) or self._points_back(clause)
        }
        for span in self._segments(wordy):
            heard += self._about_a_task(span, [found for clause, found in wordy.items() if clause.start in span])
        heard += [
            Heard(Act("remark", value=self._sentence.original(clause)))
            for clause, found in wordy.items()
            if self._is_remark(clause) and max(found.values()) < EXPLICIT
        ]
        return [Heard(Act(intent)) for intent in self._general(intents, heard)] + heard

    def _content(self, span: range) -> list[str]:
        """The words that mean something and are not yet explained."""
        unexplained = (self._sentence.words[n] for n in span if n not in self._sentence.explained)
        return [word for word in unexplained if word not in self._language.words["fillers"]]

    def _within(self, span: range) -> list[Mention]:
        return [mention for mention in self._mentions if mention.span.start in span]

    def _points_back(self, span: range) -> bool:
        return any(found.start in span for found, _ in self._sentence.search(self._language.expressions["reference"]))

    def _is_remark(self, clause: range) -> bool:
        words = self._language.words
        openers = words["fillers"] - words["first_person"] - words["questions"]
        subject = next((self._sentence.words[n] for n in clause if self._sentence.words[n] not in openers), "")
        return (
            subject in words["first_person"]
            and "?" not in self._sentence.words[clause.stop : clause.stop + 1]
            and bool(self._content(clause))
            and not self._within(clause)
        )

    def _free_text(self, intents: list[str]) -> list[Heard]:
        """Asked for free text, the whole utterance is the answer unless it is only a set phrase."""
        task, sentence = self._current, self._sentence
        slots = [task.slots[name] for name in self._context.asked(task.name)] if task else []
        if task and slots and slots[0].type == "text" and (self._content(sentence.whole) or not intents):
            return [Heard(Act("inform", task.name, slots[0].name, sentence.text.strip()))]
        return []

    def _slot_to_change(self, intents: list[str]) -> list[Heard]:
        """A slot named with no value after a read-back, as in "no, the room"."""
        task, whole = self._current, self._sentence.whole
        if not task or not self._context.checking(task.name) or self._mentions or "affirm" in intents:
            return []
        if not {word for slot in task.slots.values() for word in slot.label.split()}.issuperset(self._content(whole)):
            return []
        return [Heard(Act("forget", task.name, slot)) for slot in self._filler.named_slots(task, whole)]

    def _short_answers(self, intents: list[str]) -> Iterator[Heard]:
        """Yes, no and "I don't mind", where they answer a question about a slot or a booking."""
        task = self._current
        if task is None or self._mentions:
            return
        for slot in self._context.asked(task.name)[:1]:
            answers = {"dontcare": DONTCARE}
            answers |= {"affirm": YES, "negate": NO} if task.slots[slot].type == "boolean" else {}
            for intent in [intent for intent in intents if intent in answers][:1]:
                intents.remove(intent)
                yield Heard(Act("inform", task.name, slot, answers[intent]))
        if "affirm" in intents and Act("offerbook", task.name) in self._context.said:
            yield Heard(Act("book", task.name))

    def _bare_booking(self) -> Iterator[Heard]:
        """In "book it", the task is the one under way."""
        task, sentence, words = self._current, self._sentence, self._language.phrases["book"]
        content = self._content(sentence.whole)
        if not task or (task.book is None and task.name not in self._context.open_tasks):
            return
        if content and set(content) <= set(words) and all(mention.of(task.name) for mention in self._mentions):
            sentence.explain(span.start for span in sentence.find(words))
            yield Heard(Act("book", task.name))

    def _segments(self, wordy: dict[range, dict[str, float]]) -> list[range]:
        """Stretches that are each about one task. A new one starts at a clause that asks for another."""
        starts, last = [0], ""
        for clause, similarities in wordy.items():
            task = self._router.choose(similarities, self._within(clause), self._context)
            foreign = last and any(mention.telling and not mention.of(last) for mention in self._within(clause))
            if task and task != last and (similarities[task] >= EXPLICIT or foreign):
                starts += [clause.start] if last else []
                last = task
        return list(map(range, starts, [*starts[1:], len(self._sentence.words)]))

    def _about_a_task(self, span: range, clauses: list[dict[str, float]]) -> list[Heard]:
        mentions = self._within(span)
        similarities = {name: max(found[name] for found in clauses) for name in self._domain.tasks if clauses}
        worded = bool(similarities)
        answers = all(m.of(self._context.current) for m in mentions) or not any(m.telling for m in mentions)
        if not worded and not answers:
            similarities = self._router.similarities(self._sentence, span, mentions)
        name = self._router.choose(similarities, mentions, self._context)
        if not name and self._points_back(span) and self._context.open_tasks:
            name = self._context.current
        if not name:
            return []
        task = self._domain.tasks[name]
        heard = self._filler.values(task, mentions) + list(self._filler.questions(task, span))
        heard += self._intentions(task, span)
        new_question = task.search and self._sentence.find(self._language.words["questions"], span)
        opens = worded and (similarities[name] >= RELATED or new_question) and name not in self._context.open_tasks
        return [Heard(Act("inform", name)), *heard] if opens or (not heard and name != self._context.current) else heard

    def _intentions(self, task: Task, span: range) -> Iterator[Heard]:
        if task.book is not None and self._sentence.find(self._language.phrases["book"], span):
            yield Heard(Act("book", task.name))
        if self._points_back(span):
            yield Heard(Act("refer", task.name, "", self._sentence.original(span)))

    def _general(self, intents: list[str], heard: Sequence[Heard]) -> list[str]:
        """Only a clear yes is a yes, and words such as "actually" before a value are a no."""
        sentence, words = self._sentence, self._language.words
        hedged = any(sentence.free(span) for span in sentence.find(words["hedges"])) or "?" in sentence.words
        unclear = hedged or "negate" in intents or bool(self._content(sentence.whole))
        kept = [intent for intent in intents if intent != "dontcare" and not (intent == "affirm" and unclear)]
        states = any(act.intent == "inform" and act.slot for act, _ in heard)
        if (
            states
            and "negate" not in kept
            and (sentence.find(words["corrections"]) or ("affirm" in intents and hedged))
        ):
            kept.append("negate")
        return kept
