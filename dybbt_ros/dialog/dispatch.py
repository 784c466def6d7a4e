"""One conversation's dealings with the robot: starting commands, making them wait, and telling how they fare."""

from dataclasses import dataclass

from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import Command, Outcome, SlotValue
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.activation import Observation, Reply
from dybbt_ros.dialog.commands import Commands, accept
from dybbt_ros.dialog.draft import Draft
from dybbt_ros.dialog.tracker import Tracker

MOST_WAITING = 8  # commands
UNDECIDED = frozenset({"affirm", "negate", "unknown", "silence", "skip", "thank"})  # these answer no either-or


@dataclass
class Errand:
    """A task that a program has asked for. It gets the values, and the robot does not run the task."""

    task: str
    speaker: str = ""
    outcome: str = ""  # filled, cancelled or left, once it has ended
    slots: tuple[SlotValue, ...] = ()


class Dispatch:
    def __init__(self, commands: Commands, tracker: Tracker) -> None:
        self._commands, self._tracker = commands, tracker
        self._held: Command | None = None
        self.errand: Errand | None = None

    @property
    def question(self) -> tuple[Act, ...]:
        """Whether this user's command shall wait or replace the one under way, until they have said."""
        blocking = self._commands.blocking
        return (Act("busy", blocking[0].task),) if blocking and self._held in self._commands.waiting else ()

    def book(self, draft: Draft, task: str) -> None:
        command = accept(self._tracker, task, draft.conversation, draft.turn)
        if self.errand and self.errand.task == task:
            self._tracker.frames[task].succeeded = True
            self._end_errand("filled", command.slots)
            draft.say([Act("thank")])
        elif not (command.exclusive and self._commands.blocking):
            self._start(draft, command, "started")
        elif len(self._commands.waiting) >= MOST_WAITING:
            self._tell(draft, Outcome(command, False, {}))
        else:
            draft.say([Act("cancelled", earlier.task) for earlier in self._withdraw()])
            self._commands.waiting.append(command)
            self._held = command
            draft.say(self.question)

    def answer(self, draft: Draft, heard: Observation) -> Reply | None:
        """Deal with a turn that is about commands under way, if it is one."""
        intents, commands = {act.intent for act, _ in heard}, self._commands
        if "status" in intents:
            self.progress(draft, asked=True)
        elif not (self._held and self.question):
            return Reply((Act("okay"),), "guard", awaits=False) if intents & {"afterwards", "replace"} else None
        elif any(act.task == self._held.task for act, _ in heard):
            self._withdraw()  # the user is asking for it anew
            return None
        elif "afterwards" in intents:
            draft.say([Act("queued", self._held.task)])
            self._held = None
        elif "replace" in intents:
            commands.waiting.sort(key=lambda command: command != self._held)
            commands.cancel(commands.blocking)
            self._held = None
            draft.say([Act("unstoppable" if commands.blocking else "stopped")])
            self._start_next(draft)
        elif not any(act.intent == "busy" for act in self._tracker.said):
            return None
        elif "cancel" in intents:
            draft.say([Act("cancelled", command.task) for command in self._withdraw()])
        else:
            return Reply(self.question, "guard") if intents <= UNDECIDED else None
        return Reply((), "guard", awaits=False)

    def progress(self, draft: Draft, asked: bool) -> None:
        """Unasked, only a task's own `progress` is worth saying."""
        for command in self._commands.running:
            if words := draft.phraser.progress(command, self._commands.robot.feedback(command)):
                draft.say([Act("progress", command.task)], words)
            elif asked:
                draft.say([Act("progress", command.task)])
        draft.say([Act("unoccupied")] * (asked and not self._commands.running))

    def report(self, draft: Draft, outcome: Outcome) -> None:
        self._commands.end(outcome.command)
        self._tell(draft, outcome)
        self._start_next(draft)

    def follow_errand(self) -> None:
        """It also ends when its task is cancelled, or is a search that has been answered."""
        frame = self._tracker.frames.get(self.errand.task) if self.errand else None
        if not (frame and frame.open):
            self._end_errand("filled" if frame else "cancelled", tuple(frame.known(with_row=True)) if frame else ())

    def close(self) -> None:
        """The user has gone, without saying what should become of their last command."""
        self._withdraw()
        self._end_errand("left")

    def _end_errand(self, outcome: str, slots: tuple[SlotValue, ...] = ()) -> None:
        if self.errand:
            self.errand.outcome, self.errand.slots = outcome, slots
        self.errand = None

    def _withdraw(self) -> list[Command]:
        withdrawn, self._held = [command for command in self._commands.waiting if command == self._held], None
        for command in withdrawn:
            self._commands.waiting.remove(command)
            self._tracker.cancel(command.task)
        return withdrawn

    def _start_next(self, draft: Draft) -> None:
        while self._commands.waiting and not self._commands.blocking:
            self._start(draft, self._commands.waiting.pop(0), "resumed")

    def _start(self, draft: Draft, command: Command, intent: str) -> None:
        draft.commands.append(command)
        if outcome := self._commands.start(command):
            self._commands.end(command)
            self._tell(draft, outcome)
        else:
            draft.say([Act(intent, command.task)])

    def _tell(self, draft: Draft, outcome: Outcome) -> None:
        command = outcome.command
        frame = self._tracker.frames.get(command.task)
        again = [other for other in (*self._commands.running, *self._commands.waiting) if other.task == command.task]
        superseded = any(other.conversation == command.conversation for other in again)  # the frame is that one's
        if frame and frame.booked and command.conversation == draft.conversation and not superseded:
            frame.succeeded = outcome.succeeded
            if not outcome.succeeded:
                self._tracker.cancel(command.task)
        draft.say([Act("done" if outcome.succeeded else "nobook", command.task)], draft.phraser.outcome(outcome))
        if outcome.succeeded and (columns := self._tracker.domain.tasks[command.task].tell):
            draft.say([Act("inform", command.task, column, command.facts[fold(column)]) for column in columns])
