"""Every placeholder in a task's templates must stand for something."""

from collections.abc import Iterator, Mapping, Sequence

from dybbt_ros.core.domain import Task
from dybbt_ros.core.loading.document import Document, Where
from dybbt_ros.core.loading.rules import operands
from dybbt_ros.core.rules import Rule
from dybbt_ros.core.text import PLACEHOLDER, fold

FROM_THE_ROBOT = {"done": "result.", "progress": "feedback."}  # only ROS knows these fields


def check_templates(document: Document, task: Task, rules: Sequence[Rule], tasks: Mapping[str, Task]) -> None:
    where = ("tasks", task.name)
    own = [*operands(task), *(f"{needed}.{slot}" for needed in task.needs for slot in tasks[needed].slots)]
    others = [f"{name}.{operand}" for name in tasks for operand in operands(tasks[name])] if rules else []
    templates: list[tuple[Where, str]] = [((*where, key), getattr(task, key)) for key in ("read_back", *FROM_THE_ROBOT)]
    templates += _field_templates(document, (*where, "run", "fields"), dict(task.run.fields) if task.run else {})
    templates += [((*where, "rules", number, "say"), rule.say) for number, rule in enumerate(rules)]
    for place, template in templates:
        known = own + others if place[2] == "rules" else own
        folded = {fold(name): name for name in known}
        for name in PLACEHOLDER.findall(template):
            if not (task.run and place[2] in FROM_THE_ROBOT and name.startswith(FROM_THE_ROBOT[str(place[2])])):
                document.require(place, "placeholder", folded.get(fold(name), name), known)


def _field_templates(document: Document, where: Where, value: object) -> Iterator[tuple[Where, str]]:
    if isinstance(value, str):
        yield where, value
    elif isinstance(value, dict) and list(value.values()) == [""]:
        document.fail(where, "YAML reads a bare {...} as a mapping", f'write "{{{next(iter(value))}}}", in quotes')
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _field_templates(document, (*where, key), inner)
