"""One conversation's dealings with the robot: starting commands, making them wait, and telling how they fare."""

from dataclasses import dataclass

from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import CommandState, Outcome, SlotValue
from dybbt_ros.core.text import fold
from dybbt_ros.dialog.commands import Commands, Record
from dybbt_ros.dialog.draft import Draft
from dybbt_ros.dialog.orders import accept, brought_up_to_date
from dybbt_ros.dialog.tracker import Tracker

MOST_WAITING = 8  # commands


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
        self._undecided: Record | None = None
        self.halted: set[Record] = set()  # this user is the one to ask whether these shall go on
        self.errand: Errand | None = None

    @property
    def undecided(self) -> Record | None:
        """This user's command, until they have said whether it shall wait or replace the one under way."""
        waits = self._undecided in self._commands.having(CommandState.WAITING) and self._commands.blocking
        return self._undecided if waits else None

    @property
    def question(self) -> tuple[Act, ...]:
        """What this user has yet to decide about commands."""
        blocking = self._commands.blocking
        if self.undecided:
            return (Act("busy", blocking[0].command.task),)
        halted = any(record.resumable for record in self.halted) and all(record.resumable for record in blocking)
        return (Act("offerresume"),) * halted

    def book(self, draft: Draft, task: str) -> None:
        record, commands = Record(accept(self._tracker, task, draft.conversation, draft.turn)), self._commands
        if self.errand and self.errand.task == task:
            self._tracker.frames[task].succeeded = True
            self._end_errand("filled", record.command.slots)
            draft.say([Act("thank")])
            return
        replaced = [one for one in commands.records if one.command.exclusive and record.command.exclusive]
        for earlier in [one for one in replaced if one.resumable or one is self.undecided]:
            self.drop(earlier, draft)
            draft.say([Act("cancelled", earlier.command.task)], draft.phraser.dropped(*earlier.command.request))
        if not (record.command.exclusive and commands.blocking):
            self._start(draft, record, "started")
        elif len(commands.having(CommandState.WAITING)) >= MOST_WAITING:
            self.settle(draft, record, Outcome(record.command, False, {}, reason="too many commands are waiting"))
        else:
            commands.queue(record)
            stopping = all(one.state == CommandState.STOPPING for one in commands.blocking)
            self._undecided = None if stopping else record
            draft.say([Act("queued", task)] if stopping else self.question)

    def decided(self) -> None:
        self._undecided = None

    def drop(self, record: Record, draft: Draft | None = None) -> None:
        """Give up a command that is not running, or is stopping already. Its task's values go with it."""
        if record.state == CommandState.STOPPING:
            record.once_stopped = CommandState.CANCELLED
            return
        if draft and record.state == CommandState.WAITING:
            draft.cancelled.append(record.command)
        self._commands.stop(record, CommandState.CANCELLED)
        self._note_ending(record)

    def progress(self, draft: Draft, asked: bool) -> None:
        """Unasked, only a task's own `progress` is worth saying."""
        commands = self._commands
        for command in (record.command for record in commands.having(CommandState.RUNNING)):
            if words := draft.phraser.progress(command, commands.robot.feedback(command)):
                draft.say([Act("progress", command.task)], words)
            elif asked:
                draft.say([Act("progress", command.task)])
        if asked and not commands.having(CommandState.RUNNING):
            draft.say([Act("stopped") if commands.running else self.standstill("unoccupied")])

    def standstill(self, otherwise: str) -> Act:
        """What is true to say when no command is under way."""
        paused = self._commands.having(CommandState.PAUSED)
        return Act("unstopped" if self._commands.robot.has_strays() else "halted" if paused else otherwise)

    def report(self, draft: Draft, record: Record, outcome: Outcome) -> None:
        """That it has stopped is news only if the robot had said that it could not."""
        late = outcome.instead == "stopped" and record.state == CommandState.RUNNING
        self.settle(draft, record, outcome)
        if late:
            self.halted.add(record)
            draft.say([Act("halted")])
        self.start_next(draft)

    def settle(self, draft: Draft, record: Record, outcome: Outcome) -> None:
        """Enter an outcome in the record, and say what the record now holds."""
        self._commands.settle(record, outcome)
        self._note_ending(record)
        command, outcome = record.command, outcome._replace(command=record.command)
        if record.state == CommandState.RUNNING:
            draft.say([Act(outcome.instead)])
        elif record.state == CommandState.LOST:
            draft.say([Act("nobook", command.task), Act("lost", command.task)], draft.phraser.outcome(outcome))
        elif record.state in (CommandState.SUCCEEDED, CommandState.FAILED):
            draft.say([Act("done" if outcome.succeeded else "nobook", command.task)], draft.phraser.outcome(outcome))
        if outcome.succeeded and (columns := self._tracker.domain.tasks[command.task].tell):
            draft.say([Act("inform", command.task, column, command.facts[fold(column)]) for column in columns])

    def start_next(self, draft: Draft) -> None:
        for record in self._commands.having(CommandState.WAITING):
            if record.command.exclusive and self._commands.blocking:
                continue
            if command := brought_up_to_date(record.command, self._tracker.domain.tasks[record.command.task]):
                record.command = command
                self._start(draft, record, "resumed")
            else:
                self.settle(draft, record, Outcome(record.command, False, {}, reason="its row has left the table"))

    def follow_errand(self) -> None:
        """It also ends when its task is cancelled, or is a search that has been answered."""
        frame = self._tracker.frames.get(self.errand.task) if self.errand else None
        if not (frame and frame.open):
            self._end_errand("filled" if frame else "cancelled", tuple(frame.known(with_row=True)) if frame else ())

    def close(self) -> None:
        """The user has gone. What they had yet to decide on never runs."""
        for record in self._commands.records:
            if record is self.undecided or (record in self.halted and record.resumable):
                self.drop(record)
        self._end_errand("left")

    def _end_errand(self, outcome: str, slots: tuple[SlotValue, ...] = ()) -> None:
        if self.errand:
            self.errand.outcome, self.errand.slots = outcome, slots
        self.errand = None

    def _start(self, draft: Draft, record: Record, intent: str) -> None:
        draft.commands.append(record.command)
        self.halted.discard(record)
        if outcome := self._commands.start(record):
            self.settle(draft, record, outcome)
        else:
            draft.say([Act(intent, record.command.task)])

    def _note_ending(self, record: Record) -> None:
        """Once a command has ended, so has its task, unless the task has been asked for again."""
        frame = self._tracker.frames.get(record.command.task)
        if record in self._commands.records:
            return
        self.halted.discard(record)
        if frame and frame.command == record.command.key:
            frame.succeeded = record.state == CommandState.SUCCEEDED
            if not frame.succeeded:
                self._tracker.cancel(record.command.task)
