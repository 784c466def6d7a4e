"""The turn loop. The nodes, `chat`, the trainer and the benchmarks all run this one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Command, Decision, Outcome, Scene
from dybbt_ros.core.protocols import Robot
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.activation import ActivationManager, Observation, Policy, Reply
from dybbt_ros.dialog.commands import Commands
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.dialog.trust import Trust
from dybbt_ros.language.context import Context
from dybbt_ros.language.phraser import Phraser

TOP = "top"
SILENCE: Observation = (Heard(Act("silence")),)
TIMEOUT: Observation = (Heard(Act("timeout")),)

Sight = Callable[[], Scene | None]  # None when the robot cannot see


@dataclass(frozen=True)
class Parts:
    """What a conversation is assembled from."""

    domain: Domain
    policies: Callable[[Tracker], Mapping[str, Policy[Any]]]
    phraser: Phraser
    robot: Robot
    clock: Callable[[], float]
    new_id: Callable[[], str]
    trust: Trust


@dataclass
class _Turn:
    """A reply as it is put together."""

    since: float
    acts: list[Act] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)


class Conversation:
    """Owns the state of one conversation after another."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self.commands = Commands(parts.robot)
        self._start()

    def reset(self) -> None:
        self._parts.trust.learn(self.tracker.trials.results())
        self._start()

    def _start(self) -> None:
        self.id, self.turn = self._parts.new_id(), 0
        self.tracker = Tracker(self._parts.domain, self._parts.trust)
        self.manager = ActivationManager(self._parts.policies(self.tracker), TOP)
        self._last_said = ""

    def context(self) -> Context:
        tracker = self.tracker
        return Context(tracker.said, tracker.values(), tuple(tracker.open_tasks()), tracker.focus)

    def respond(
        self, heard: Sequence[Heard], text: str = "", since: float | None = None, spoken: bool = False
    ) -> Decision:
        """One user turn. `since` is when it arrived, if before now. A `spoken` one came through a recogniser."""
        turn = self._begin(since)
        observation = tuple(heard) or SILENCE
        intents = {act.intent for act, _ in observation}
        if "repeat" in intents and self._last_said:
            turn.acts, turn.sentences = list(self.tracker.said), [self._last_said]
            return self._decide(turn, Reply((), "guard"), TOP, observation, text)
        reply, policy = self._intervene(intents), TOP
        if reply is None:
            self.tracker.observe(observation, spoken)
            reply, policy = self.manager.step(observation), self.manager.speaker.kind.policy
        return self._decide(turn, *self._carry_out(turn, reply, policy), observation, text)

    def report(self, outcome: Outcome) -> Decision | None:
        """The robot has finished a command. None if the user had stopped it."""
        if outcome.command not in self.commands.running:
            return None
        turn = self._begin(None)
        self._announce(turn, outcome)
        return self._decide(turn, *self._carry_out(turn, Reply((), "guard", awaits=False), "task"), (), "")

    def _begin(self, since: float | None) -> _Turn:
        self.turn += 1
        return _Turn(self._parts.clock() if since is None else since)

    def _intervene(self, intents: set[str]) -> Reply | None:
        """What is answered whoever has the floor, and with no model."""
        waiting = self.tracker.open_tasks()
        if "stop" in intents or ("cancel" in intents and self.commands.running and not waiting):
            stopped = [command.task for command in self.commands.stop()]
            for task in waiting + stopped:
                self.tracker.cancel(task)
            said = {"stopped": stopped, "unstoppable": self.commands.running, "cancelled": waiting}
            return Reply(tuple(Act(intent) for intent in said if said[intent]) or (Act("idle"),), "guard")
        if "restart" in intents:
            self.tracker.frames.clear()
            self.tracker.remarks.clear()
            return Reply((Act("cancelled"), Act("reqmore")), "guard")
        if intents & {"help", "repeat"}:
            return Reply((Act("help"),), "guard")
        return None

    def _carry_out(self, turn: _Turn, reply: Reply, policy: str) -> tuple[Reply, str]:
        """Say a reply, run what it books, and let waiting tasks resume while nothing is being asked.

        Returns the reply and policy that the turn is credited to: the first that spoke, or else a fallback.
        """
        credited = reply, policy
        self._perform(turn, reply.acts)
        for _ in self.tracker.open_tasks():
            if reply.awaits or not (waiting := self.tracker.open_tasks()):
                break
            reply = self.manager.step((Heard(Act("resume", waiting[-1])),))
            if not turn.acts or reply.decided_by == "fallback":
                credited = reply, self.manager.speaker.kind.policy
            self._perform(turn, reply.acts)
        return credited

    def _perform(self, turn: _Turn, acts: Sequence[Act]) -> None:
        if self.tracker.open_tasks():
            acts = [act for act in acts if act.intent != "reqmore"]
        self._say(turn, acts)
        for task in [act.task for act in acts if act.intent == "book"]:
            command, outcome = self.commands.start(self.tracker, task, self.id, self.turn)
            turn.commands.append(command)
            if outcome:
                self._announce(turn, outcome)
            else:
                self._say(turn, [Act("started", task)])

    def _announce(self, turn: _Turn, outcome: Outcome) -> None:
        command = outcome.command
        self.commands.end(command)
        frame = self.tracker.frames.get(command.task)
        if frame and frame.booked and command.conversation == self.id:
            frame.succeeded = outcome.succeeded
            if not outcome.succeeded:
                self.tracker.cancel(command.task)
        turn.acts.append(Act("done" if outcome.succeeded else "nobook", command.task))
        turn.sentences.append(self._parts.phraser.outcome(outcome))
        if outcome.succeeded and (columns := self._parts.domain.tasks[command.task].tell):
            self._say(turn, [Act("inform", command.task, column, command.facts[fold(column)]) for column in columns])

    def _say(self, turn: _Turn, acts: Sequence[Act]) -> None:
        turn.acts += acts
        turn.sentences.append(self._parts.phraser.phrase(acts, self.tracker.state().values, self.tracker.facts))

    def _decide(self, turn: _Turn, reply: Reply, policy: str, heard: Iterable[Heard], text: str) -> Decision:
        self.manager.settle()
        acts, say = tuple(turn.acts), " ".join(filter(None, turn.sentences))
        if acts:
            self.tracker.said, self._last_said = acts, say
        decision = Decision(
            conversation=self.id,
            turn=self.turn,
            heard=text,
            understood=tuple(act for act, _ in heard),
            acts=acts,
            say=say,
            policy=policy,
            decided_by=reply.decided_by,
            confidence=reply.confidence,
            cognitive=reply.cognitive,
            trigger=reply.trigger,
            plans=reply.plans,
            commands=tuple(turn.commands),
            latency_ms=1000 * (self._parts.clock() - turn.since),
        )
        if Act("bye") in turn.acts:
            self.reset()
        return decision
