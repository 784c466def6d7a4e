"""The task policy as the activation manager sees it: one process a task, with a decider choosing its moves."""

from typing import NamedTuple

from dybbt_ros.core.acts import Act
from dybbt_ros.core.protocols import Decider, Verifier
from dybbt_ros.core.view import OFFER, QUESTIONS, is_legal
from dybbt_ros.dialog import guard
from dybbt_ros.dialog.activation import Fork, Observation, Reply
from dybbt_ros.dialog.frame import Frame
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.policies.dybbt.cognition import Cooccurrence
from dybbt_ros.policies.finite_state import TASK
from dybbt_ros.policies.moves import acts_for, view_of
from dybbt_ros.policies.rules import fallback

ABOUT_IT, IN_CONTEXT, ELSEWHERE = 0.95, 0.6, 0.02
ACTIVE = 0.9
ASKING = frozenset({"request", "confirm", "select", "recommend"})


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
        if "cancel" in intents:
            self._tracker.cancel(state.task)
            return Reply((Act("cancelled", state.task),), "guard", awaits=False)
        frame = self._tracker.frame(state.task)
        if not frame.open:
            return Reply((Act("okay"),), "guard", awaits=False)
        return self._prerequisite(frame) or self._repair(frame, state.heard, intents) or self._decide(frame)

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

    def _repair(self, frame: Frame, heard: Observation, intents: set[str]) -> Reply | None:
        """Answers to the robot's last question that leave nothing to decide."""
        task = frame.task.name
        if guard.accepted(frame, self._tracker.said, heard):
            return Reply((Act("book", task),), "guard", awaits=False)
        question = tuple(act for act in self._tracker.said if act.task == task and act.intent in ASKING)
        if not question or any(act.task for act, _ in heard):
            return None
        if "negate" in intents and Act("confirm", task) in question:
            return Reply((Act("request", task),), "guard")
        if intents <= {"silence", "unknown"}:
            asked = [act.slot for act in question if act.intent == "request" and act.slot]
            asked = [slot for slot in asked if frame.task.slots[slot].type == "choice"]
            puzzled = Act("reject", task, asked[0]) if asked else Act("sorry")
            return Reply((puzzled, *question) if "unknown" in intents else question, "guard")
        return None

    def _decide(self, frame: Frame) -> Reply:
        self._infer(frame)
        view = view_of(frame, self._tracker, self._cooccurrence)
        choice = self._decider.decide(view)
        if not is_legal(view, choice.moves):
            choice = fallback(view, f"{choice.decided_by} chose moves that are not legal")
        acts = (*self._preface(frame), *acts_for(frame, view, choice.moves))
        if not frame.acting and OFFER in choice.moves and QUESTIONS.isdisjoint(choice.moves):
            frame.open = False
        awaits = (frame.open and acts[-1].intent != "book") or acts[-1].intent == "offerbook"
        return Reply(acts, choice.decided_by, awaits, choice.confidence, view.cognitive, choice.trigger, choice.plans)

    def _preface(self, frame: Frame) -> list[Act]:
        task, tasks = frame.task.name, self._tracker.domain.tasks
        acts = [Act("reject", task, act.slot) for act in frame.refused]
        if not frame.turns and any(task in tasks[name].needs for name in self._tracker.open_tasks()):
            acts.append(Act("first", task))
        return list(dict.fromkeys(acts))

    def _infer(self, frame: Frame) -> None:
        """Consult the verifier when there is something to infer. Wait for it only if the next move hangs on it."""
        state, frame.reference = self._tracker.state(frame.task.name), ""
        empty = [slot for name, slot in frame.task.slots.items() if not frame.beliefs[name].value]
        if not (self._verifier and empty and (state.remarks or state.reference)):
            return
        if state.reference or self._inquiry != (frame, state.remarks):
            self._inquiry = (frame, state.remarks)
            self._verifier.ask(state)
        wait = bool(state.reference) or not any(map(frame.needed, empty))
        self._tracker.infer(self._verifier.answer(wait))
