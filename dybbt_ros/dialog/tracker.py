"""The belief tracker: user acts, weighed against what the robot last said."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from dybbt_ros.core.acts import CERTAIN, TASK_INTENTS, Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Constraint, DialogState, SlotValue
from dybbt_ros.dialog.frame import Frame

# The chance that a value now heard replaces the old one, by what led to it.
CHANGE_UNPROMPTED, CHANGE_WHEN_ASKED, CHANGE_WHEN_CORRECTING = 0.2, 0.03, 0.98
# How a value's odds move when the robot says it back.
AFFIRMED, LEFT_STANDING = 30.0, 10.0
MOST_REMARKS = 6


class Tracker:
    """One conversation's frames. The one mentioned last comes last."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.frames: dict[str, Frame] = {}
        self.said: tuple[Act, ...] = ()  # the robot's last acts
        self.remarks: list[str] = []
        self._confidences: list[float] = []

    @property
    def reliability(self) -> float:
        """The mean confidence of the values heard lately."""
        recent = self._confidences[-8:]
        return sum(recent) / len(recent) if recent else CERTAIN

    @property
    def focus(self) -> str:
        return next(reversed(self.frames), "")

    def frame(self, task: str) -> Frame:
        """A task's frame, brought into focus."""
        self.frames[task] = self.frames.pop(task) if task in self.frames else Frame(self.domain.tasks[task])
        return self.frames[task]

    def open_tasks(self) -> list[str]:
        return [name for name, frame in self.frames.items() if frame.open]

    def facts(self, task: str) -> dict[str, str]:
        frame = self.frames[task]
        return frame.facts(self.frames[name] for name in frame.task.needs if name in self.frames)

    def cancel(self, task: str) -> None:
        """Forget a task, and the open tasks that were waiting for it."""
        self.frames.pop(task, None)
        for name in self.open_tasks():
            if task in self.domain.tasks[name].needs:
                self.cancel(name)

    def values(self) -> dict[str, dict[str, str]]:
        return {name: values for name, frame in self.frames.items() if (values := frame.values())}

    def state(self, task: str = "") -> DialogState:
        """Every value, and the name of each row that a search has settled on."""
        values = tuple(
            SlotValue(name, slot, *belief.ranked()[0], belief.inference.evidence if belief.inference else "")
            for name, frame in self.frames.items()
            for slot, belief in frame.beliefs.items()
            if belief.value
        )
        values += tuple(
            SlotValue(name, column, frame.row[column])
            for name, frame in self.frames.items()
            if frame.row and (column := frame.task.key_column) not in frame.values()
        )
        task = task or self.focus
        return DialogState(task, values, tuple(self.remarks), self.frames[task].reference if task else "")

    def observe(self, heard: Sequence[Heard]) -> None:
        intents = {act.intent for act, _ in heard}
        self.remarks = [*self.remarks, *(act.value for act, _ in heard if act.intent == "remark")][-MOST_REMARKS:]
        by_task: dict[str, list[Heard]] = defaultdict(list)
        for item in heard:
            if item.act.task in self.domain.tasks and item.act.intent in TASK_INTENTS:
                by_task[item.act.task].append(item)
        self._weigh_checks(heard)
        for task, items in reversed(by_task.items()):  # the first one named ends up in focus
            self._update(self._reopen(task, [item.act for item in items]), items, correcting="negate" in intents)
        self._withdraw_stale_inferences()

    def infer(self, constraints: Iterable[Constraint]) -> None:
        """VLK-RL's s' = s + v. An inferred value fills only an empty slot, and never with a value ruled out."""
        for constraint in constraints:
            frame = self.frames.get(constraint.task)
            if frame and frame.open and (belief := frame.beliefs.get(constraint.slot)):
                valid = frame.task.slots[constraint.slot].canonical(constraint.value) == constraint.value
                valid = valid and self._source_stands(constraint)
                if valid and not belief.value and constraint.value not in belief.excluded:
                    belief.infer(constraint)

    def _reopen(self, task: str, acts: Sequence[Act]) -> Frame:
        """Asking again for a finished task starts it empty. A follow-up to a search keeps its values."""
        if (frame := self.frames.get(task)) and not frame.open:
            opening = any(act.intent == "inform" and not act.slot for act in acts)
            asking = any(act.intent == "request" for act in acts)
            stating = any(act.intent == "inform" and act.slot for act in acts)
            booking = any(act.intent == "book" or act.slot in (frame.task.book or ()) for act in acts)
            if (stating or not asking) and (frame.booked or (opening and not booking)):
                del self.frames[task]
        frame = self.frame(task)
        frame.open = True
        return frame

    def _update(self, frame: Frame, heard: Sequence[Heard], correcting: bool) -> None:
        task = frame.task
        stated: dict[str, dict[str, float]] = defaultdict(dict)
        for act, confidence in heard:
            if act.intent == "request":
                frame.questions += [] if act.slot in frame.questions or not act.slot else [act.slot]
            elif act.intent == "refer":
                frame.reference = act.value
            elif slot := task.slots.get(act.slot):
                value = slot.canonical(act.value)
                if act.intent == "exclude":
                    frame.beliefs[slot.name].exclude(value or frame.beliefs[slot.name].value)
                elif act.intent == "forget":
                    frame.beliefs[slot.name].forget()
                elif value is None:
                    frame.refused.append(act)
                else:
                    stated[slot.name][value] = max(confidence, stated[slot.name].get(value, 0))
            if task.book is not None and (act.intent == "book" or (act.intent == "inform" and act.slot in task.book)):
                frame.wants_booking = True
        asked = {act.slot for act in self.said if act.task == task.name and act.intent in ("request", "select")}
        for name, confidences in stated.items():
            checked = Act("confirm", task.name, name, frame.beliefs[name].value) in self.said
            change = CHANGE_WHEN_ASKED if name in asked else CHANGE_UNPROMPTED
            frame.beliefs[name].hear(confidences, CHANGE_WHEN_CORRECTING if correcting or checked else change)
            self._confidences = [*self._confidences[-8:], max(confidences.values())]

    def _weigh_checks(self, heard: Sequence[Heard]) -> None:
        """What the reply says about the values that the robot has just said back."""
        checks = [act for act in self.said if act.intent == "confirm" and act.slot and act.task in self.frames]
        intents = {act.intent for act, _ in heard}
        touched = {(act.task, act.slot) for act, _ in heard if act.slot}
        answered = any(act.task == check.task for act, _ in heard for check in checks)
        in_read_back = any(act.intent == "confirm" and not act.slot for act in self.said)
        for check in checks:
            frame = self.frames[check.task]
            belief = frame.beliefs[check.slot]
            if (check.task, check.slot) in touched:
                continue
            if "negate" in intents and not touched:
                frame.open = not frame.booked
                if len(checks) == 1 and not in_read_back:
                    belief.exclude(check.value)
                elif not in_read_back:
                    belief.weigh(check.value, 1 / LEFT_STANDING)
            elif "affirm" in intents or answered:
                belief.weigh(check.value, AFFIRMED if "affirm" in intents else LEFT_STANDING)

    def _withdraw_stale_inferences(self) -> None:
        for frame in self.frames.values():
            for belief in frame.beliefs.values():
                if frame.open and belief.inference and not self._source_stands(belief.inference):
                    belief.clear()

    def _source_stands(self, constraint: Constraint) -> bool:
        source = self.frames.get(constraint.source_task)
        return constraint.source_value in source.facts().values() if source else not constraint.source_task
