"""The task policy as the activation manager sees it: one process a task, with a decider choosing its moves."""

from typing import NamedTuple

from dybbt_ros.core.acts import DONTCARE, Act
from dybbt_ros.core.pacing import Stage
from dybbt_ros.core.protocols import Decider, Verifier
from dybbt_ros.core.view import OFFER, QUESTIONS, is_legal
from dybbt_ros.dialog import guard
from dybbt_ros.dialog.activation import HOSTED, Fork, Observation, Reply
from dybbt_ros.dialog.frame import Frame
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.policies.dybbt.cognition import Cooccurrence
from dybbt_ros.policies.finite_state import TASK
from dybbt_ros.policies.moves import acts_for, view_of
from dybbt_ros.policies.rules import fallback

ABOUT_IT, IN_CONTEXT, ELSEWHERE = 0.95, 0.6, 0.02
ACTIVE = 0.9


class Serving(NamedTuple):
    task: str
    heard: Observation = ()


class TaskPolicy:
    def __init__(
        self, tracker: Tracker, decider: Decider, cooccurrence: Cooccurrence, verifier: Verifier | None
    ) -> None:
        self._tracker, self._decider, self._cooccurrence, self._verifier = tracker, decider, cooccurrence, verifier
        self._inquiry: object = None

    def start(self, subject: str) -> Serving:
        return Serving(subject)

    def likelihood(self, state: Serving, observation: Observation) -> float:
        if not self.activation(state) or any(act.intent in ("bye", "timeout") for act, _ in observation):
            return 0.0
        subject = next((act.task for act, _ in observation if act.task), "")
        return ABOUT_IT if subject == state.task else ELSEWHERE if subject else IN_CONTEXT

    def obs_update(self, state: Serving, observation: Observation) -> Serving:
        return Serving(state.task, observation)

    def select(self, state: Serving) -> Reply | Fork:
        intents = {act.intent for act, _ in state.heard}
        frame = self._tracker.frame(state.task)
        if not frame.open:
            return Reply((Act("okay"),), "guard", awaits=False)
        if frame.task.policy and not self._prerequisite(frame):
            frame.open, frame.succeeded = False, True
            return Fork(HOSTED + state.task, state.task)
        self._tracker.enforce(state.task)  # another task may have changed since this one's last turn
        reply = self._prerequisite(frame) or self._dead_end(frame) or self._repair(frame, state.heard, intents)
        return reply or self._decide(frame)

    def act_update(self, state: Serving, action: Reply | Fork) -> Serving:
        if isinstance(action, Reply) and (frame := self._tracker.frames.get(state.task)):
            frame.turns += 1
            frame.refused.clear()
        return Serving(state.task)

    def activation(self, state: Serving) -> float:
        frame = self._tracker.frames.get(state.task)
        return ACTIVE if frame and frame.open else 0.0

    def _prerequisite(self, frame: Frame) -> Reply | Fork | None:
        for name in frame.task.needs:
            needed = self._tracker.frames.get(name)
            if needed and needed.booked and not needed.done:
                return Reply((Act("wait", name),), "guard")
            if not (needed and needed.done):
                return Fork(TASK, name)
        return None

    def _dead_end(self, frame: Frame) -> Reply | None:
        """A search that can give no honest answer: about a value that is not known, or beyond its last match."""
        task = frame.task
        unknown = [act.slot for act in frame.refused if task.slots[act.slot].column and task.slots[act.slot].values]
        if unknown:
            return Reply((*self._preface(frame), Act("request", task.name, unknown[0])), "guard")
        if frame.passed and not frame.matches():
            frame.passed, frame.open = [], frame.acting
            return Reply((Act("nomore", task.name),), "guard", awaits=False)
        return None

    def _repair(self, frame: Frame, heard: Observation, intents: set[str]) -> Reply | None:
        """Answers to the robot's last question that leave nothing to decide."""
        task = frame.task.name
        if {"affirm", "remark"} <= intents:
            self._infer(frame)  # if the remark changes a value, the yes was to something else
        if guard.accepted(frame, self._tracker.said, heard) and not (frame.violations or frame.refused):
            answers = [Act("inform", task, column, frame.matches()[0][column]) for column in frame.questions]
            frame.questions = []
            return Reply((*answers, Act("book", task)), "guard", awaits=False)
        question = self._tracker.question(task)
        if not question or frame.violations or any(act.task for act, _ in heard):
            return None
        assumed = any(belief.inference for belief in frame.beliefs.values())  # a remark may overturn that
        if "negate" in intents and Act("confirm", task) in question and not (assumed and "remark" in intents):
            return Reply((Act("request", task),), "guard")
        if intents <= {"silence", "unknown", "skip"}:
            needed = "skip" in intents and question[-1].intent == "request" and question[-1].slot
            preface = [Act("needed", task)] if needed else [Act("sorry")] * ("unknown" in intents)
            return Reply((*preface, *question), "guard")
        return None

    def _decide(self, frame: Frame) -> Reply:
        self._infer(frame)
        if frame.limits and not frame.matches() and (rows := frame.fitting(ruled=False)):
            frame.violations += filter(None, [self._tracker.broken(frame.task.name, rows[0])])
        view = view_of(frame, self._tracker, self._cooccurrence)
        with Stage("policy"):
            choice = self._decider.decide(view)
        if not is_legal(view, choice.moves):
            choice = fallback(view, f"{choice.decided_by} chose moves that are not legal")
        acts = (*self._preface(frame), *acts_for(frame, view, choice.moves))
        if not frame.acting and OFFER in choice.moves and QUESTIONS.isdisjoint(choice.moves):
            frame.open = False
        awaits = (frame.open and acts[-1].intent != "book") or acts[-1].intent in ("offerbook", "instead")
        return Reply(acts, choice.decided_by, awaits, choice.confidence, view.cognitive, choice.trigger, choice.plans)

    def _preface(self, frame: Frame) -> list[Act]:
        task, tasks = frame.task.name, self._tracker.domain.tasks
        acts = []
        for intent, _, slot, value in frame.refused:
            named = intent == "inform" and frame.task.slots[slot].type == "choice" and value not in ("", DONTCARE)
            acts += [Act("unknown", task, slot, value)] * named
            acts.append(Act("needed", task) if value == DONTCARE else Act("reject", task, slot))
        acts += [Act("violation", task, "", violation.rule.text) for violation in frame.violations]
        if not frame.turns and any(task in tasks[name].needs for name in self._tracker.open_tasks()):
            acts.append(Act("first", task))
        return list(dict.fromkeys(acts))

    def _infer(self, frame: Frame) -> None:
        """Consult the verifier when there is something to infer. Wait for it only if the next move hangs on it."""
        beliefs = frame.beliefs
        empty = [slot for name, slot in frame.task.slots.items() if beliefs[name].inference or not beliefs[name].value]
        if not (self._verifier and empty and (self._tracker.remarks or frame.reference)):
            frame.reference = ""
            return
        state, frame.reference = self._tracker.state(frame.task.name), ""
        wait = bool(state.reference) or not any(frame.needed(slot) and not beliefs[slot.name].value for slot in empty)
        with Stage("verifier"):
            if state.reference or self._inquiry != (frame, state.remarks):
                self._inquiry = (frame, state.remarks)
                self._verifier.ask(state)
            found = self._verifier.answer(wait)
        self._tracker.infer(found or ())
