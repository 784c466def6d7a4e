"""What in a valid domain is likely to be misunderstood."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import combinations

from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Embedder
from dybbt_ros.core.text import fold
from dybbt_ros.language.context import Context
from dybbt_ros.language.reading.reader import LONGEST_UTTERANCE
from dybbt_ros.language.resource import Language
from dybbt_ros.language.sentence import key
from dybbt_ros.language.understanding import Models, Understander

ALIKE = 0.75  # the cosine at which two tasks' wording is easy to confuse


def pitfalls(domain: Domain, language: Language, models: Models) -> Iterator[str]:
    """Each says where, what and how to mend it."""
    yield from domain.warnings
    yield from _confusable(domain, models.embedder)
    understander = Understander(domain, language, models, datetime.now)
    for task in domain.tasks.values():
        if not task.examples:
            yield f"{task.name} has no examples. Add two or three ways to ask for it."
        for example in task.examples:
            heard = understander.understand([Hypothesis(example[:LONGEST_UTTERANCE])], Context()).heard
            if all(act.task != task.name for act, _ in heard):
                taken = next((act.task for act, _ in heard if act.task), heard[0].act.intent)
                yield f"{task.name}: its example '{example}' is understood as {taken}. Reword one of them."
        yield from _table(task)
        yield from _twins(task, language)
        for slot in task.slots.values():
            yield from _values(f"{task.name}.{slot.name}", slot, language)


def _confusable(domain: Domain, embedder: Embedder) -> Iterator[str]:
    texts = {name: (task.description, *task.examples) for name, task in domain.tasks.items()}
    vectors = {name: embedder.embed(found) for name, found in texts.items()}
    for first, second in combinations(texts, 2):
        cosines = vectors[first] @ vectors[second].T
        row, column = divmod(int(cosines.argmax()), cosines.shape[1])
        if cosines[row, column] >= ALIKE:
            pair = f"'{texts[first][row]}' is much like '{texts[second][column]}'"
            yield f"{first} and {second} are easy to confuse: {pair}. Reword one, or make them one task with a slot."


def _table(task: Task) -> Iterator[str]:
    if task.search and task.book is not None and not any(s.namesakes and s.column for s in task.slots.values()):
        name, count = Counter(fold(row[task.key_column]) for row in task.search.rows).most_common(1)[0]
        if count > 1:
            yield f"{task.name}: {count} rows are named '{name}', so a booking does not say which. Set 'key'."


def _twins(task: Task, language: Language) -> Iterator[str]:
    for first, second in combinations(task.slots.values(), 2):
        alike = first.type == second.type in ("time", "date", "name") or (
            first.type == second.type == "choice" and not set(first.values).isdisjoint(second.values)
        )
        if alike and not any(slot.cues or language.role(slot) for slot in (first, second)):
            yield f"{task.name}: only order tells a value of {first.name} from one of {second.name}. Add 'cues'."


def _values(where: str, slot: Slot, language: Language) -> Iterator[str]:
    meanings: dict[str, set[str]] = defaultdict(set)
    for value in slot.values if slot.type == "choice" else ():
        for said in (value, *slot.synonyms.get(value, ())):
            meanings[key(said, language)].add(value)
    for said, values in meanings.items():
        if not said:
            yield f"{where}: '{min(values)}' has no letters or digits, so it cannot be said. Give it a synonym."
        elif len(values) > 1:
            yield f"{where}: '{said}' may mean {' or '.join(sorted(values))}. Keep it for one."
        elif any(said in language.phrases[intent] for intent in ("affirm", "negate", "stop", "bye")):
            yield f"{where}: the value '{said}' hides what that word otherwise means. Rename it, or use type: boolean."
