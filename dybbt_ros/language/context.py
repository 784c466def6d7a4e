"""What understanding knows of the conversation."""

from collections.abc import Mapping
from typing import NamedTuple

from dybbt_ros.core.acts import VISION, Act
from dybbt_ros.core.domain import Task
from dybbt_ros.language.reading.situation import Situation


class Context(NamedTuple):
    said: tuple[Act, ...] = ()  # the robot's last acts
    values: Mapping[str, Mapping[str, str]] = {}
    open_tasks: tuple[str, ...] = ()  # the latest comes last
    focus: str = ""  # the task mentioned last, open or not
    mentioned: frozenset[str] = frozenset()  # every task of the conversation
    situation: Situation = Situation()
    running: frozenset[str] = frozenset()  # the tasks whose commands are under way

    @property
    def current(self) -> str:
        offering = any(act.intent in ("offerbook", "nearest") for act in self.said)
        return self.open_tasks[-1] if self.open_tasks and not offering else self.focus

    @property
    def visual(self) -> bool:
        return any(act.task == VISION for act in self.said)

    def asked(self, task: str) -> list[str]:
        return [act.slot for act in self.said if act.task == task and act.slot and act.intent in ("request", "select")]

    def awaited(self, task: Task) -> list[str]:
        """The slots asked for or, after an interruption, the first that an open task still needs."""
        known = self.values.get(task.name, {})
        missing = [name for name, slot in task.slots.items() if not (slot.optional or slot.default or name in known)]
        return self.asked(task.name) or (missing[:1] if task.name in self.open_tasks else [])

    def checking(self, task: str) -> bool:
        """Whether the robot has just said values back, or asked what to change."""
        return Act("request", task) in self.said or any(a.task == task and a.intent == "confirm" for a in self.said)
