"""Every placeholder in a task's templates must stand for something."""

from collections.abc import Iterator, Mapping

from dybbt_ros.core.domain import Task
from dybbt_ros.core.loading.document import Document, Where
from dybbt_ros.core.text import PLACEHOLDER, fold


def check_templates(document: Document, task: Task, tasks: Mapping[str, Task]) -> None:
    where = ("tasks", task.name)
    known = [*task.slots, *(task.search.columns if task.search else ())]
    known += [f"{s.name}.{column}" for s in task.slots.values() if s.source for column in s.source[0].columns]
    known += [f"{needed}.{slot}" for needed in task.needs for slot in tasks[needed].slots]
    folded = {fold(name): name for name in known}
    templates: list[tuple[Where, str]] = [((*where, "read_back"), task.read_back), ((*where, "done"), task.done)]
    templates += _field_templates(document, (*where, "run", "fields"), dict(task.run.fields) if task.run else {})
    for place, template in templates:
        for name in PLACEHOLDER.findall(template):
            if not (place[-1] == "done" and task.run and name.startswith("result.")):
                document.require(place, "placeholder", folded.get(fold(name), name), known)


def _field_templates(document: Document, where: Where, value: object) -> Iterator[tuple[Where, str]]:
    if isinstance(value, str):
        yield where, value
    elif isinstance(value, dict) and list(value.values()) == [""]:
        document.fail(where, "YAML reads a bare {...} as a mapping", f'write "{{{next(iter(value))}}}", in quotes')
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _field_templates(document, (*where, key), inner)
