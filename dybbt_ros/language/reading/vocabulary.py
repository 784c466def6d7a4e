"""The words in which the domain file speaks of each task."""

from functools import cache

from dybbt_ros.core.domain import Domain, Task
from dybbt_ros.language.context import Context
from dybbt_ros.language.reading.clauses import Kind
from dybbt_ros.language.reading.reader import Reader
from dybbt_ros.language.reading.situation import Situation
from dybbt_ros.language.resource import Language
from dybbt_ros.language.routing import keywords_of
from dybbt_ros.language.sentence import Sentence, key


class Vocabulary:
    def __init__(self, domain: Domain, language: Language, reader: Reader) -> None:
        self._domain, self._language, self._reader = domain, language, reader
        self._roots = {name: self._roots_in(*_texts(task, language)) for name, task in domain.tasks.items()}
        self.kinds = cache(self._kinds)

    def _kinds(self, task: str) -> set[Kind]:
        """What a task's own examples do. Those of "Stop the music" end something, and yet ask for the task."""
        texts = self._domain.tasks[task].description, *self._domain.tasks[task].examples
        return {kind for text in texts for kind in self._reader.read(text, Situation()).kinds}

    def has(self, task: str, word: str) -> bool:
        return self._language.root(word) in self._roots[task]

    def asks_for(self, task: str, word: str) -> bool:
        """Whether it is one of the task's words that says something, as "the" and "please" do not."""
        words = self._language.words
        return self.has(task, word) and (word not in words["courteous"] or word in words["wanting"])

    def is_foreign(self, task: str, word: str) -> bool:
        return not (self.has(task, word) or word in self._language.words["courteous"])

    def named(self, sentence: Sentence, span: range, context: Context) -> str:
        """The task that shares most words with a span, or "". Of equals, one that runs, and then one that is open."""
        plain = self._language.words["fillers"] | set(self._language.phrases["stop"])
        roots = self._roots_in(*(sentence.words[n] for n in span if sentence.words[n] not in plain))
        merits = {
            name: (
                len(roots & (own | self._roots_in(*context.values.get(name, {}).values()))),
                name in context.running,
                name in context.open_tasks,
                name in context.mentioned,
            )
            for name, own in self._roots.items()
        }
        best = max(merits, key=merits.__getitem__)
        return best if merits[best][0] else ""

    def _roots_in(self, *texts: str) -> set[str]:
        return {self._language.root(word) for word in key(" , ".join(texts), self._language).split()}


def _texts(task: Task, language: Language) -> list[str]:
    slots = [text for slot in task.slots.values() for text in (slot.label, *slot.cues)]
    roles = filter(None, map(language.role, task.slots.values()))
    slots += [cue for role in roles for cue in language.roles[role].cues if cue in language.words["prepositions"]]
    return [task.description, *task.examples, *keywords_of(task, language), *slots]
