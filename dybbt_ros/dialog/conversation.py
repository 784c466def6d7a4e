"""The turn loop. The nodes, `chat`, the trainer and the benchmarks all run this one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Command, Decision, Outcome, Turn
from dybbt_ros.core.protocols import Robot, Sight
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.activation import ActivationManager, Observation, Policy, Reply
from dybbt_ros.dialog.commands import Commands
from dybbt_ros.dialog.interventions import call_a_person, for_a_guest, intervene
from dybbt_ros.dialog.pointing import resolve
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.dialog.trouble import Trouble
from dybbt_ros.dialog.trust import Trust
from dybbt_ros.language.context import Context
from dybbt_ros.language.phraser import Phraser
from dybbt_ros.language.resource import Language

TOP = "top"
SILENCE: Observation = (Heard(Act("silence")),)
TIMEOUT: Observation = (Heard(Act("timeout")),)
AGREEABLE = frozenset({"confirm", "offerbook", "offerhuman", "instead"})


@dataclass(frozen=True)
class Parts:
    """What a conversation is assembled from."""

    domain: Domain
    policies: Callable[[Tracker], Mapping[str, Policy[Any]]]
    language: Language
    robot: Robot
    clock: Callable[[], float]
    new_id: Callable[[], str]
    trust: Trust
    sight: Sight
    control: type[ActivationManager]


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
        self._parts, self._phraser = parts, Phraser(parts.domain, parts.language)
        self.commands = Commands(parts.robot)
        self._start()

    def reset(self) -> None:
        self._parts.trust.learn(self.tracker.trials.results())
        self._start()

    def adopt(self, domain: Domain) -> None:
        """Go on with new tables."""
        self._parts, self._phraser = replace(self._parts, domain=domain), Phraser(domain, self._parts.language)
        self.tracker.adopt(domain)

    def _start(self) -> None:
        self.id, self.turn = self._parts.new_id(), 0
        self.tracker = Tracker(self._parts.domain, self._parts.trust)
        self.manager = self._parts.control(self._parts.policies(self.tracker), TOP)
        self._last_said, self._trouble = "", Trouble(bool(self._parts.domain.human_help))

    def context(self) -> Context:
        tracker = self.tracker
        return Context(
            tracker.said, tracker.values(), tuple(tracker.open_tasks()), tracker.focus, frozenset(tracker.frames)
        )

    def respond(
        self, heard: Sequence[Heard], text: str = "", since: float | None = None, spoken: bool = False
    ) -> Decision:
        """One user turn. `since` is when it arrived, if before now. A `spoken` one came through a recogniser."""
        turn = self._begin(since)
        observation = tuple(heard) or SILENCE
        if any(act.intent == "repeat" for act, _ in observation) and self._last_said:
            turn.acts, turn.sentences = list(self.tracker.said), [self._last_said]
            return self._decide(turn, Reply((), "guard"), TOP, observation, text)
        self.tracker.turns.extend([Turn("user", text)] if text.strip() else [])
        rest = for_a_guest(observation, text, self.manager) or self._look(
            turn, call_a_person(self._make_way(turn, observation), self._parts.domain, self.tracker)
        )
        intents = {act.intent for act, _ in rest}
        reply, policy = intervene(intents, self.tracker, self.commands, self.manager), TOP
        if reply is None:
            self.tracker.observe(rest, spoken)
            reply, policy = self.manager.step(rest), self.manager.speaker.kind.policy
        if (acts := self._trouble.answer(intents, reply.acts)) != reply.acts:
            reply = Reply(tuple(acts), "guard")
        return self._decide(turn, *self._carry_out(turn, reply, policy), observation, text)

    def overhear(self, heard: Sequence[Heard], since: float | None) -> Decision:
        """Talk that is not for the robot gets no reply. A remark in it may yet bear on a request."""
        self.tracker.observe([item for item in heard if item.act.intent == "remark"])
        return self._decide(self._begin(since), Reply((), "guard", trigger="not meant for the robot"), TOP, (), "")

    def unask(self) -> None:
        """The user began before the robot's last reply had been spoken, so they are not agreeing to it."""
        self.tracker.said = tuple(act for act in self.tracker.said if act.intent not in AGREEABLE)

    @property
    def under_way(self) -> bool:
        """Whether the robot has said anything to this user."""
        return bool(self._last_said)

    def _make_way(self, turn: _Turn, heard: Observation) -> Observation:
        """A cancel or a restart that comes with a new request is done first."""
        endings = {act.intent for act, _ in heard} & {"cancel", "restart"}
        if not endings or not any(act.task for act, _ in heard):
            return heard
        if reply := intervene(endings, self.tracker, self.commands, self.manager):
            self._say(turn, reply.acts[:1])
        elif waiting := self.tracker.open_tasks():
            self.tracker.cancel(waiting[-1])
            self._say(turn, [Act("cancelled", waiting[-1])])
        self.tracker.said = ()
        self.manager.settle()
        return tuple(item for item in heard if item.act.intent not in endings)

    def _look(self, turn: _Turn, heard: Observation) -> Observation:
        """What the user points out in the scene becomes a value, or the robot first says that it does not see it."""
        seen = [
            one
            for item in heard
            for one in (
                resolve(self._parts.domain, self._parts.sight(), item)
                if item.act.intent == "point" and item.act.slot
                else [item]
            )
        ]
        unseen = [item for item in seen if item.act.intent in ("see_absent", "blind")]
        self._say(turn, [item.act for item in unseen[:1]])
        return tuple(item for item in seen if item not in unseen)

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
        turn.sentences.append(self._phraser.outcome(outcome))
        if outcome.succeeded and (columns := self._parts.domain.tasks[command.task].tell):
            self._say(turn, [Act("inform", command.task, column, command.facts[fold(column)]) for column in columns])

    def _say(self, turn: _Turn, acts: Sequence[Act]) -> None:
        turn.acts += acts
        turn.sentences.append(self._phraser.phrase(acts, self.tracker))

    def _decide(self, turn: _Turn, reply: Reply, policy: str, heard: Iterable[Heard], text: str) -> Decision:
        self.manager.settle()
        acts, say = tuple(turn.acts), " ".join(filter(None, turn.sentences))
        if acts:
            self.tracker.said, self._last_said = acts, say
            self.tracker.turns.append(Turn("robot", say))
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
