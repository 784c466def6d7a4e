"""The belief tracker: user acts, weighed against what the robot last said."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy

from dybbt_ros.core.acts import DONTCARE, TASK_INTENTS, Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Constraint, DialogState, SlotValue, Turn
from dybbt_ros.core.rules import Violation
from dybbt_ros.core.tables import Row
from dybbt_ros.dialog.belief import Hearing, SlotBelief
from dybbt_ros.dialog.enforcement import enforce, violations
from dybbt_ros.dialog.evidence import AFFIRMED, LEFT_STANDING, catch_ratio, weigh_statements
from dybbt_ros.dialog.frame import Frame
from dybbt_ros.dialog.references import carry_over
from dybbt_ros.dialog.trials import Trials
from dybbt_ros.dialog.trust import Trust

STATING = ("inform", "same")
PUTTING = ("confirm", "request", "select")
MOST_REMARKS, MOST_TURNS = 6, 40


class Tracker:
    """One conversation's frames. The one mentioned last comes last."""

    def __init__(self, domain: Domain, trust: Trust) -> None:
        self.domain = domain
        self.frames: dict[str, Frame] = {}
        self.said: tuple[Act, ...] = ()  # the robot's last acts
        self.remarks: list[str] = []
        self.turns: deque[Turn] = deque(maxlen=MOST_TURNS)
        self.trials = Trials(trust)
        self._replaced: dict[str, Frame] = {}  # of each task that was asked for again, its last command's frame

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

    def question(self, task: str) -> tuple[Act, ...]:
        """What the robot has just asked about a task, if that still stands."""
        frame = self.frames[task]
        acts = tuple(act for act in self.said if act.task == task and act.intent in (*PUTTING, "recommend"))
        return () if frame.refused or not any(act.intent in PUTTING for act in acts) else acts

    def violations(self, task: str) -> list[Violation]:
        return self.frames[task].violations

    def adopt(self, domain: Domain) -> None:
        """Go on with new tables. A task that has gone, or has other slots now, is forgotten."""
        shapes = {name: task.shape for name, task in domain.tasks.items()}
        if changed := {name for name, task in self.domain.tasks.items() if task.shape != shapes.get(name)}:
            for name in changed:
                self.cancel(name)
                self._replaced.pop(name, None)
            self.said = tuple(act for act in self.said if act.task not in changed)
        self.domain = domain
        for name, frame in self.frames.items():
            frame.adopt(domain.tasks[name])

    def restart(self) -> None:
        self.frames.clear()
        self.remarks.clear()
        self.turns.clear()
        self._replaced.clear()

    def cancel(self, task: str) -> None:
        """Forget a task, and the open tasks that were waiting for it."""
        self.frames.pop(task, None)
        for name in self.open_tasks():
            if task in self.domain.tasks[name].needs:
                self.cancel(name)

    def values(self) -> dict[str, dict[str, str]]:
        return {name: values for name, frame in self.frames.items() if (values := frame.values())}

    def known(self, task: str) -> list[SlotValue]:
        return self.frames[task].known() if task in self.frames else []

    def state(self, task: str = "") -> DialogState:
        """Every value, with the name of each row that a search has settled on."""
        task = task or self.focus
        values = tuple(value for frame in self.frames.values() for value in frame.known(with_row=True))
        earlier = tuple(self._replaced[task].known(with_row=True)) if task in self._replaced else ()
        reference = self.frames[task].reference if task else ""
        return DialogState(task, values, tuple(self.remarks), reference, tuple(self.turns), earlier)

    def observe(self, heard: Sequence[Heard], spoken: bool = False, plain: bool = True) -> None:
        """`spoken`: the confidences are a recogniser's. After a turn that is not `plain`, its tasks are read back."""
        intents = {act.intent for act, _ in heard}
        self.remarks = [*self.remarks, *(act.value for act, _ in heard if act.intent == "remark")][-MOST_REMARKS:]
        by_task: dict[str, list[Heard]] = defaultdict(list)
        for item in heard:
            if item.act.task in self.domain.tasks and item.act.intent in TASK_INTENTS:
                by_task[item.act.task].append(item)
        self._weigh_checks(heard)
        for frame in self.frames.values():
            frame.violations = []
        for task, items in reversed(by_task.items()):  # the first one named ends up in focus
            frame = self._reopen(task, [item.act for item in items])
            touched = {act.slot for act, _ in items} & frame.beliefs.keys() if self.domain.rules else ()
            before = {slot: deepcopy(frame.beliefs[slot]) for slot in touched}
            self._update(frame, items, "negate" in intents, spoken)
            self.enforce(task, {slot: old for slot, old in before.items() if old.value != frame.beliefs[slot].value})
        self._withdraw_stale_inferences()
        for task in () if plain else by_task or self.open_tasks()[-1:]:
            self.frames[task].plain = False
        for task in by_task.keys() | {act.task for act in self.said if act.task in self.frames}:
            self.frames[task].consult_table()

    def enforce(self, task: str, before: Mapping[str, SlotBelief] | None = None) -> None:
        if self.domain.rules and not self.frames[task].booked:
            enforce(self.domain.rules, self.frames, task, before or {})

    def broken(self, task: str, row: Row | None = None) -> Violation | None:
        return next(violations(self.domain.rules, self.frames, task, row), None)

    def infer(self, constraints: Iterable[Constraint]) -> None:
        """VLK-RL's s' = s + v. An inferred value never replaces a stated one, one ruled out, or breaks a rule."""
        for constraint in constraints:
            frame = self.frames.get(constraint.task)
            if frame and frame.open and (belief := frame.beliefs.get(constraint.slot)):
                valid = frame.task.slots[constraint.slot].canonical(constraint.value) == constraint.value
                early = constraint.slot in (frame.task.book or ()) and not (frame.acting or constraint.source_task)
                valid = valid and self._source_stands(constraint) and not early
                new = constraint.value != belief.value and constraint.value not in belief.excluded
                if valid and new and (belief.inference or not belief.value):
                    belief.infer(constraint)
                    if self.broken(constraint.task):
                        belief.clear()
                    self.enforce(constraint.task)

    def _reopen(self, task: str, acts: Sequence[Act]) -> Frame:
        """Asking again for a finished task starts it empty. A follow-up to a search keeps its values."""
        if (frame := self.frames.get(task)) and not frame.open:
            opening = any(act.intent == "inform" and not act.slot for act in acts)
            asking = any(act.intent == "request" for act in acts)
            stating = any(act.intent in STATING and act.slot for act in acts)
            booking = any(act.intent == "book" or act.slot in (frame.task.book or ()) for act in acts)
            if (stating or not asking) and (frame.booked or (opening and not booking)):
                self._replaced |= {task: frame} if frame.booked else {}
                del self.frames[task]
        frame = self.frame(task)
        frame.open = True
        return frame

    def _update(self, frame: Frame, heard: Sequence[Heard], negated: bool, spoken: bool) -> None:
        task = frame.task
        stated: dict[str, dict[str, float]] = defaultdict(dict)
        carried: dict[str, Hearing] = {}
        for act, confidence in heard:
            slot = task.slots.get(act.slot)
            if slot and act.intent == "same" and (found := carry_over(self.frames, act, confidence)):
                carried[slot.name] = found
            elif slot and act.intent == "inform" and (value := slot.canonical(act.value)):
                stated[slot.name][value] = max(confidence, stated[slot.name].get(value, 0))
            else:
                frame.note(act)
            if task.book is not None and (act.intent == "book" or _states_one(act, task.book)):
                frame.wants_booking = True
        if any(task.slots[name].column for name in stated):
            frame.passed = []
        if frame.questions and not stated:
            frame.waived |= {name for name in task.slots if Act("request", task.name, name) in self.said}
        for name in stated:
            if Act("nooffer", task.name) in self.said or (negated and not self._was_put(task.name, name)):
                self.trials.close(frame.beliefs[name])
        hearings = {name: self.trials.take(frame.beliefs[name], told, spoken) for name, told in stated.items()}
        weigh_statements(frame, carried | hearings, self.said, negated)

    def _was_put(self, task: str, slot: str) -> bool:
        return any(act.intent in PUTTING and act[1:3] == (task, slot) for act in self.said)

    def _weigh_checks(self, heard: Sequence[Heard]) -> None:
        """What the reply says about values that the robot has just said back, and that it does not state again."""
        put = [act for act in self.said if act.intent in PUTTING and act.slot and act.task in self.frames]
        checks = [act for act in put if act.intent == "confirm"]
        intents = {act.intent for act, _ in heard}
        touched = {(act.task, act.slot) for act, _ in heard if act.slot and act.intent != "request"}
        went_on = any(act.task in self.domain.tasks for act, _ in heard)
        in_read_back = any(act.intent == "confirm" and not act.slot for act in self.said)
        for intent, task, slot, value in put:
            frame = self.frames[task]
            belief = frame.beliefs[slot]
            if (task, slot) in touched or intent != "confirm":
                tested = (task, slot) in touched and bool(belief.value)
            elif "negate" in intents and not touched:
                frame.open, tested = not frame.booked, len(checks) == 1 and not in_read_back
                if tested:
                    frame.deny(slot, value)
                elif not in_read_back:
                    belief.weigh(value, 1 / LEFT_STANDING)
            elif tested := "affirm" in intents or went_on:
                belief.weigh(value, AFFIRMED if "affirm" in intents else catch_ratio(self.said, task))
            if tested:
                self.trials.test(belief)

    def _withdraw_stale_inferences(self) -> None:
        for frame in self.frames.values():
            for belief in frame.beliefs.values():
                if frame.open and belief.inference and not self._source_stands(belief.inference):
                    belief.clear()

    def _source_stands(self, constraint: Constraint) -> bool:
        source = (self._replaced if constraint.source_task == constraint.task else self.frames).get(
            constraint.source_task
        )
        return source.holds(constraint.source_value) if source else not constraint.source_task


def _states_one(act: Act, slots: Sequence[str]) -> bool:
    return act.intent in STATING and act.slot in slots and act.value != DONTCARE
