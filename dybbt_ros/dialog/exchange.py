"""Events in, decisions out: understanding and the turn loop, for each speaker, on a domain that is up to date."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Decision, Hypothesis, Outcome, StageTime
from dybbt_ros.core.loading.watch import DomainWatch
from dybbt_ros.core.pacing import OvertakenError, Stage, timed_turn
from dybbt_ros.core.text import suggest
from dybbt_ros.dialog.conversation import TIMEOUT, Conversation
from dybbt_ros.dialog.dispatch import Errand
from dybbt_ros.language.context import Context
from dybbt_ros.language.reading.reader import LONGEST_UTTERANCE
from dybbt_ros.language.understanding import Understander

OPENING = frozenset({"greet", "help", "human"})
WHILE_BUSY = frozenset({"cancel", "status", "go_on"})
ANSWERS = frozenset({"affirm", "negate"})
WORDLESS = (Act("stop"), Act("cancel"), Act("human"))
MOST_SPEAKERS, LONGEST_SPEAKER = 32, 100  # at once, and characters in a name


@dataclass(frozen=True)
class Event:
    """All that can move a conversation on. Traces store these."""

    kind: Literal["words", "acts", "outcome", "progress", "ask", "withdraw", "leave", "reset", "shut_down"]
    speaker: str = ""
    hypotheses: tuple[Hypothesis, ...] = ()  # of `words`
    heard: tuple[Heard, ...] = ()  # of `acts`, or the values known to `ask`
    spoken: bool = False  # it came through a recogniser
    addressed: bool = True  # it is surely meant for the robot
    asked: bool = True  # the user had heard the robot's last reply
    task: str = ""  # of `ask`
    outcome: Outcome | None = None
    halted: bool = False  # these words have already made the robot cancel its goals


class Exchange:
    """`conversation` is the one that the last event went to."""

    def __init__(
        self, watch: DomainWatch, conversation: Conversation, understander: Callable[[Domain], Understander]
    ) -> None:
        self.watch, self.conversation, self._make_understander = watch, conversation, understander
        self.conversations, self.commands = {"": conversation}, conversation.commands
        self.understander = understander(watch.domain)
        self.witness: Callable[[Event, Decision | None], None] = lambda *_: None
        self.errand = Errand("")  # of the last `ask`

    def refresh(self) -> None:
        """A command under way is seen through by the domain file that started it."""
        if self.watch.changed(tables_only=bool(self.commands.records)):
            self.understander = self._make_understander(self.watch.domain)
            for conversation in self.conversations.values():
                conversation.adopt(self.watch.domain)

    def hear(
        self, hypotheses: Sequence[Hypothesis], since: float | None = None, spoken: bool = False, addressed: bool = True
    ) -> Decision:
        return self.turn(Event("words", "", tuple(hypotheses), spoken=spoken, addressed=addressed), since)

    def turn(self, event: Event, since: float | None = None) -> Decision:
        """`handle`, for an event that always brings a decision."""
        decision = self.handle(event, since)
        assert decision
        return decision

    def handle(self, event: Event, since: float | None = None) -> Decision | None:
        if len(event.speaker) > LONGEST_SPEAKER:
            raise InputError(f"A speaker's name may have at most {LONGEST_SPEAKER} characters.")
        self.refresh()
        speaker = self._speaker_of(event)
        self.conversation = self._conversation_of(speaker, adopting=event.kind in ("words", "acts"))
        try:
            with timed_turn() as stages:
                decision = self._pass_on(event, since)
        except OvertakenError:
            self.witness(event, None)  # it has had its effect on the state
            raise
        if decision:
            stages["dialog"] = max(decision.latency_ms - sum(stages.values()), 0.0)
            decision = decision._replace(speaker=speaker, stages=tuple(StageTime(*pair) for pair in stages.items()))
        if speaker and not self.conversation.turn:
            del self.conversations[speaker]
        self.witness(event, decision)
        return decision

    def _speaker_of(self, event: Event) -> str:
        """News of a command goes to whoever gave it, if they are still there."""
        about = event.outcome.command if event.outcome else next(iter(self.commands.running), None)
        if not (about and event.kind in ("outcome", "progress")):
            return event.speaker
        return next((name for name, talk in self.conversations.items() if talk.id == about.conversation), "")

    def _conversation_of(self, speaker: str, adopting: bool) -> Conversation:
        """A question that a program put to nobody in particular belongs to the first newcomer who answers it."""
        conversations, anonymous = self.conversations, self.conversations[""]
        if speaker not in conversations:
            conversations[speaker] = Conversation(anonymous.parts)
            errand, answered = anonymous.dispatch.errand, any(t.speaker == "user" for t in anonymous.tracker.turns)
            if adopting and errand and not answered:
                errand.speaker = speaker
                conversations[speaker], conversations[""] = anonymous, conversations[speaker]
        conversations[speaker] = conversations.pop(speaker)
        if len(conversations) > MOST_SPEAKERS + 1:
            conversations.pop(next(filter(None, conversations))).reset()
        return conversations[speaker]

    def _pass_on(self, event: Event, since: float | None) -> Decision | None:
        conversation = self.conversation
        if not event.asked:
            conversation.unask()
        if event.kind == "words":
            return self._words(event, since)
        if event.kind == "acts":
            return conversation.respond(event.heard, "", since, event.spoken)
        if event.kind == "ask":
            self._check(event)
            self.errand = Errand(event.task, event.speaker)
            return conversation.ask(self.errand, event.heard)
        if event.outcome:
            return conversation.report(event.outcome)
        if event.kind in ("progress", "withdraw"):
            return conversation.progress() if event.kind == "progress" else conversation.withdraw()
        if event.kind == "leave" and conversation.under_way:
            return conversation.respond(TIMEOUT)
        if event.kind == "shut_down":
            conversation.shut_down()
        conversation.reset()
        return None

    def _words(self, event: Event, since: float | None) -> Decision:
        """Words that may be private talk halt the robot if they must, but are neither kept nor published."""
        conversation, text = self.conversation, event.hypotheses[0].text[:LONGEST_UTTERANCE] if event.hypotheses else ""
        context, engaged = conversation.context(), conversation.under_way and not conversation.bystander
        with Stage("understanding"):
            stop = self.understander.stop(event.hypotheses, context, event.halted)
            stop = stop if event.addressed or engaged or self.commands.records else None
            bare = stop and self.understander.stops.is_bare(text)
            private = not (event.addressed or bare) and (not engaged or self.understander.is_aside(text, context))
            if private and not stop and (engaged or not self._opens(event, context)):
                return conversation.overhear(since)
            heard, by = stop or self.understander.understand(event.hypotheses, context)
        if stop and private:
            heard, text = [item for item in heard if item.act in WORDLESS], ""
        conversation.bystander = bool(stop) and not (engaged or event.addressed)
        return conversation.respond(heard, text, since, event.spoken)._replace(understood_by=by)

    def _opens(self, event: Event, context: Context) -> bool:
        """Only a greeting or a request opens a conversation. No other node is asked, as it may be private talk."""
        heard = self.understander.understand(event.hypotheses, context, consult=False).heard
        opening = OPENING | WHILE_BUSY if self.commands.records else OPENING
        opening |= ANSWERS if self.conversation.dispatch.question else frozenset()
        asks = any(act.task or act.intent in opening for act, _ in heard)
        return asks and not self.understander.is_about_others(event.hypotheses[0].text)

    def _check(self, event: Event) -> None:
        tasks = {name: task for name, task in self.watch.domain.tasks.items() if not task.policy}
        if event.task not in tasks:
            raise InputError(f"There is no task '{event.task[:80]}' to ask about: {suggest(event.task, tasks)}.")
        if self.conversation.dispatch.errand:
            raise InputError("Another goal is asking this speaker. Cancel it first.")
        slots = tasks[event.task].slots
        for _, _, name, value in (act for act, _ in event.heard):
            if name not in slots:
                raise InputError(f"There is no slot '{name[:80]}': {suggest(name, slots)}.")
            if not slots[name].canonical(value):
                raise InputError(f"The slot {name} cannot hold '{value[:80]}'.")


def known_values(task: str, values: Sequence[tuple[str, str]]) -> tuple[Heard, ...]:
    return tuple(Heard(Act("inform", task, slot, value)) for slot, value in values)
