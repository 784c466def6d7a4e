"""The turn loop. The nodes, `chat`, the trainer and the benchmarks all run this one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Decision, Outcome, Turn
from dybbt_ros.core.protocols import Sight
from dybbt_ros.dialog.activation import ActivationManager, Observation, Policy, Reply
from dybbt_ros.dialog.commands import Commands
from dybbt_ros.dialog.dispatch import Dispatch, Errand
from dybbt_ros.dialog.draft import Draft
from dybbt_ros.dialog.interventions import call_a_person, for_a_guest, intervene
from dybbt_ros.dialog.pointing import resolve
from dybbt_ros.dialog.stopping import Stopping
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.dialog.trouble import Trouble
from dybbt_ros.dialog.trust import Trust
from dybbt_ros.language.context import Context
from dybbt_ros.language.phraser import Phraser
from dybbt_ros.language.reading.situation import Situation, asked_in
from dybbt_ros.language.resource import Language

TOP = "top"
SILENCE: Observation = (Heard(Act("silence")),)
UNKNOWN: Observation = (Heard(Act("unknown")),)
TIMEOUT: Observation = (Heard(Act("timeout")),)
AGREEABLE = frozenset({"confirm", "offerbook", "offerhuman", "offerresume", "instead"})
NOTHING = Reply((), "guard", awaits=False)


@dataclass(frozen=True)
class Parts:
    """What a conversation is assembled from."""

    domain: Domain
    policies: Callable[[Tracker], Mapping[str, Policy[Any]]]
    language: Language
    commands: Commands
    clock: Callable[[], float]
    new_id: Callable[[], str]
    trust: Trust
    sight: Sight
    control: type[ActivationManager]


class Conversation:
    """Owns the state of one conversation after another."""

    def __init__(self, parts: Parts) -> None:
        self.parts, self.commands, self._phraser = parts, parts.commands, Phraser(parts.domain, parts.language)
        self._start()

    def reset(self) -> None:
        self.parts.trust.learn(self.tracker.trials.results())
        self.dispatch.close()
        self._start()

    def adopt(self, domain: Domain) -> None:
        """Go on with new tables, or a new domain file."""
        reshaped = domain.outline != self.parts.domain.outline
        self.parts, self._phraser = replace(self.parts, domain=domain), Phraser(domain, self.parts.language)
        self.tracker.adopt(domain)
        if reshaped:
            self.manager.adopt(self.parts.policies(self.tracker))
            self.dispatch.follow_errand()

    def _start(self) -> None:
        self.id, self.turn = self.parts.new_id(), 0
        self.bystander = False  # this speaker has halted the robot, and has not otherwise spoken to it
        self.tracker = Tracker(self.parts.domain, self.parts.trust)
        self.manager = self.parts.control(self.parts.policies(self.tracker), TOP)
        self.dispatch = Dispatch(self.commands, self.tracker)
        self._stopping = Stopping(self.commands, self.dispatch, self.tracker, self.manager)
        self._last_said, self._trouble = "", Trouble(bool(self.parts.domain.human_help))

    def context(self) -> Context:
        tracker, running = self.tracker, frozenset(command.task for command in self.commands.running)
        tasks = tuple(tracker.open_tasks()), tracker.focus, frozenset(tracker.frames)
        situation = Situation(asked_in(tracker.said, tracker.domain), self._last_said, bool(running))
        return Context(tracker.said, tracker.values(), *tasks, situation, running)

    def respond(
        self, heard: Sequence[Heard], text: str = "", since: float | None = None, spoken: bool = False
    ) -> Decision:
        """One user turn. `since` is when it arrived, if before now. A `spoken` one came through a recogniser."""
        draft = self._begin(since)
        observation = tuple(heard) or SILENCE
        if {act.intent for act, _ in observation} & {"repeat", "stop"} == {"repeat"} and self._last_said:
            draft.say(self.tracker.said, self._last_said)
            return self._decide(draft, Reply((), "guard"), TOP, observation, text)
        self.tracker.turns.extend([Turn("user", text)] if text.strip() else [])
        unused = [act for act, _ in observation if act.intent in ("unused", "unanswered")]
        rest = tuple(item for item in observation if item.act not in unused) or UNKNOWN
        rest = self._stopping.answer(draft, for_a_guest(rest, text, self.manager) or rest)
        rest = self._look(draft, call_a_person(self._restart(draft, rest), self.parts.domain, self.tracker))
        draft.say([act for act in unused if act != Act("unused")])
        intents, policy = {act.intent for act, _ in rest or observation}, TOP
        reply = intervene(intents, self.tracker, self.manager) if rest or not draft.acts else NOTHING
        if reply is None and rest:
            self.tracker.observe(rest, spoken, plain=not unused)
            reply, policy = self.manager.step(rest), self.manager.speaker.kind.policy
        reply = reply or Reply(self.dispatch.question, "guard", awaits=False)
        if (acts := self._trouble.answer(intents, reply.acts)) != reply.acts:
            reply = Reply(tuple(acts), "guard")
        return self._decide(draft, *self._carry_out(draft, reply, policy), observation, text)

    def overhear(self, since: float | None) -> Decision:
        """Talk that is not for the robot gets no reply, and nothing of it is kept."""
        return self._decide(self._begin(since), Reply((), "guard", trigger="not meant for the robot"), TOP, (), "")

    def shut_down(self) -> None:
        """Cancel every command. Nothing is said, as the manager is no longer active."""
        self._stopping.stop_all(self._draft(self.turn, None))

    def unask(self) -> None:
        """The user began before the robot's last reply had been spoken, so they are not agreeing to it."""
        self.tracker.said = tuple(act for act in self.tracker.said if act.intent not in AGREEABLE)

    @property
    def under_way(self) -> bool:
        """Whether the robot has said anything to this user."""
        return bool(self._last_said)

    def report(self, outcome: Outcome) -> Decision | None:
        """News of a command from the robot. None if it gives nothing to say."""
        draft = self._draft(self.turn + 1, None)
        if record := self.commands.find(outcome.command):
            self.dispatch.report(draft, record, outcome)
        if not draft.acts:
            return None
        self.turn += 1
        return self._decide(draft, *self._carry_out(draft, NOTHING, "task"), (), "")

    def progress(self) -> Decision | None:
        """Tell how the commands are faring, if there is news and no question is open."""
        draft = self._draft(self.turn + 1, None)
        self.dispatch.progress(draft, asked=False)
        asking = self.tracker.open_tasks() or self.dispatch.question or self._last_said.endswith("?")
        if asking or " ".join(filter(None, draft.sentences)) in ("", self._last_said):
            return None
        self.turn += 1
        return self._decide(draft, NOTHING, "task", (), "")

    def ask(self, errand: Errand, known: Sequence[Heard]) -> Decision:
        """Open a task that the user has not asked for, with the values that are `known` already."""
        task = self.parts.domain.tasks[errand.task]
        self.tracker.cancel(task.name)
        self.tracker.said, self.dispatch.errand = (), errand
        opening = [Act("inform", task.name), *[Act("book", task.name)] * (task.book is not None)]
        return self.respond([*map(Heard, opening), *known])._replace(understood=())

    def withdraw(self) -> Decision | None:
        """The program no longer wants its errand."""
        if not (errand := self.dispatch.errand):
            return None
        self.tracker.cancel(errand.task)
        draft, reply = self._begin(None), NOTHING._replace(acts=(Act("cancelled", errand.task),))
        return self._decide(draft, *self._carry_out(draft, reply, TOP), (), "")

    def _restart(self, draft: Draft, heard: Observation) -> Observation:
        """A restart that comes with a new request is done first."""
        if not (any(act.intent == "restart" for act, _ in heard) and any(act.task for act, _ in heard)):
            return heard
        if reply := intervene({"restart"}, self.tracker, self.manager):
            draft.say(reply.acts[:1])
        self.tracker.said = ()
        self.manager.settle()
        return tuple(item for item in heard if item.act.intent != "restart")

    def _look(self, draft: Draft, heard: Observation) -> Observation:
        """What the user points out in the scene becomes a value, or the robot first says that it does not see it."""
        if not any(act.intent == "point" and act.slot for act, _ in heard):
            return heard
        seen = [
            one
            for item in heard
            for one in (
                resolve(self.parts.domain, self.parts.sight(), item)
                if item.act.intent == "point" and item.act.slot
                else [item]
            )
        ]
        unseen = [item for item in seen if item.act.intent in ("see_absent", "blind")]
        draft.say([item.act for item in unseen[:1]])
        return tuple(item for item in seen if item not in unseen)

    def _begin(self, since: float | None) -> Draft:
        self.turn += 1
        return self._draft(self.turn, since)

    def _draft(self, turn: int, since: float | None) -> Draft:
        return Draft(self.id, turn, self.parts.clock() if since is None else since, self._phraser, self.tracker)

    def _carry_out(self, draft: Draft, reply: Reply, policy: str) -> tuple[Reply, str]:
        """Say a reply, run what it books, and let waiting tasks resume while nothing is being asked.

        Returns the reply and policy that the turn is credited to: the first that spoke, or else a fallback.
        """
        credited = reply, policy
        self._perform(draft, reply.acts)
        for _ in self.tracker.open_tasks():
            if reply.awaits or self.dispatch.question or not (waiting := self.tracker.open_tasks()):
                break
            reply = self.manager.step((Heard(Act("resume", waiting[-1])),))
            if not draft.acts or reply.decided_by == "fallback":
                credited = reply, self.manager.speaker.kind.policy
            self._perform(draft, reply.acts)
        if not (reply.awaits or Act("bye") in draft.acts):
            draft.say([act for act in self.dispatch.question if act not in draft.acts])
        return credited

    def _perform(self, draft: Draft, acts: Sequence[Act]) -> None:
        asking = self.tracker.open_tasks() or self.dispatch.question
        draft.say([act for act in acts if not (asking and act.intent == "reqmore")])
        for task in [act.task for act in acts if act.intent == "book"]:
            self.dispatch.book(draft, task)

    def _decide(self, draft: Draft, reply: Reply, policy: str, heard: Iterable[Heard], text: str) -> Decision:
        self.manager.settle()
        acts, say = tuple(draft.acts), " ".join(filter(None, draft.sentences))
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
            commands=tuple(draft.commands),
            cancelled=tuple(draft.cancelled),
            latency_ms=1000 * (self.parts.clock() - draft.since),
        )
        if Act("bye") in acts:
            self.reset()
        self.dispatch.follow_errand()
        return decision
