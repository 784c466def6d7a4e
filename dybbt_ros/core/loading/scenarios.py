"""A file of scripted conversations, checked against its domain."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, JsonValue, RootModel

from dybbt_ros.core.acts import NO, YES
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.loading.document import Document, Where
from dybbt_ros.core.loading.schema import Spec, Text, Texts, validate


class Wording(Spec):
    says: Texts = ()
    never: Texts = ()


class Finish(Spec):
    """How a held command ends."""

    ok: bool = True
    result: dict[str, JsonValue] = Field(default_factory=dict)

    @property
    def fields(self) -> dict[str, str]:
        return dict(_flat(self.result))


def _flat(fields: dict[str, JsonValue], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        elif value is not None and not isinstance(value, list):
            yield prefix + name, (YES if value else NO) if isinstance(value, bool) else str(value)


class Step(Wording):
    text: str | None = Field(None, max_length=1000)
    audio: Text | None = None
    image: Text | None = None
    finish: Finish | None = None


class Scenario(Wording):
    name: Text
    turns: tuple[Annotated[Step, BeforeValidator(lambda t: {"text": t} if isinstance(t, str) else t)], ...]
    agree: bool = False
    hold: bool = False
    state: dict[str, dict[str, str]] = Field(default_factory=dict)
    unset: Texts = ()
    commands: Texts | None = None
    cancelled: Texts | None = None


def read_scenarios(file: Path, domain: Domain) -> tuple[Scenario, ...]:
    document = Document(file)
    scenarios = validate(document, RootModel[tuple[Scenario, ...]]).root
    if not scenarios:
        document.fail((), "there is no scenario", "add one, starting '- name:'")
    for number, scenario in enumerate(scenarios):
        _check(document, (number,), scenario, domain)
    return scenarios


def _check(document: Document, where: Where, scenario: Scenario, domain: Domain) -> None:
    """A misspelt name, or a scenario that expects nothing, would pass whatever the robot did."""
    for number, step in enumerate(scenario.turns):
        if sum(part is not None for part in (step.text, step.audio, step.image, step.finish)) != 1:
            document.fail(
                (*where, "turns", number), "a turn needs exactly one of text, audio, image and finish", "give one"
            )
        if (name := step.audio or step.image) and not (document.file.parent / name).is_file():
            document.fail((*where, "turns", number), f"there is no file {name}", "give a path relative to this file")
    if all(step.image or step.finish for step in scenario.turns):
        document.fail((*where, "turns"), "nothing is said", "add a turn of text")
    expected = (scenario.state, scenario.unset, scenario.commands is not None, scenario.cancelled is not None)
    if not any((*expected, *(part.says + part.never for part in (scenario, *scenario.turns)))):
        document.fail(where, "this scenario expects nothing", "add state, unset, commands, cancelled, says or never")
    slots = [f"{name}.{slot}" for name, task in domain.tasks.items() for slot in task.slots]
    for key, tasks in (("commands", scenario.commands), ("cancelled", scenario.cancelled)):
        for task in tasks or ():
            document.require((*where, key), "task", task, domain.tasks)
    for slot in scenario.unset:
        document.require((*where, "unset"), "slot", slot, slots)
    for task, values in scenario.state.items():
        document.require((*where, "state", task), "task", task, domain.tasks)
        for slot in values:
            document.require((*where, "state", task, slot), "slot", slot, domain.tasks[task].slots)
