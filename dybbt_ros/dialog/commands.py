"""The record of each command: its one state, which is published as it changes."""

from collections.abc import Callable
from dataclasses import dataclass

from dybbt_ros.core.events import Command, CommandState, CommandStatus, Outcome
from dybbt_ros.core.protocols import Robot

UNDER_WAY = (CommandState.RUNNING, CommandState.STOPPING)
LIVE = (*UNDER_WAY, CommandState.WAITING, CommandState.PAUSED)


@dataclass(eq=False)
class Record:
    command: Command
    state: CommandState = CommandState.WAITING
    once_stopped: CommandState = CommandState.PAUSED  # or cancelled, or waiting to be sent again

    @property
    def resumable(self) -> bool:
        return (self.once_stopped if self.state == CommandState.STOPPING else self.state) == CommandState.PAUSED


class Commands:
    """They outlast their conversation and are shared by all speakers, so that anyone can say "stop"."""

    def __init__(self, robot: Robot, publish: Callable[[CommandStatus], None] = lambda _: None) -> None:
        self.robot, self.publish = robot, publish
        self.records: tuple[Record, ...] = ()  # those that have not ended, in the order that they are to run

    def having(self, *states: CommandState) -> list[Record]:
        return [record for record in self.records if record.state in states]

    @property
    def running(self) -> list[Command]:
        return [record.command for record in self.having(*UNDER_WAY)]

    @property
    def blocking(self) -> list[Record]:
        """Those that an exclusive command must wait for. One that is stopping counts: Nav2 would drop both."""
        return [record for record in self.having(*UNDER_WAY) if record.command.exclusive]

    def find(self, command: Command) -> Record | None:
        return next((record for record in self.records if record.command.key == command.key), None)

    def queue(self, record: Record, first: bool = False) -> None:
        """Make a new or stopped command wait its turn. One that is still stopping will wait once it has stopped."""
        if first:
            self.records = (record, *(other for other in self.records if other is not record))
        elif record.state == CommandState.STOPPING:
            record.once_stopped = CommandState.WAITING
        else:
            self._set(record, CommandState.WAITING)

    def start(self, record: Record) -> Outcome | None:
        """The outcome, if it is known at once. It is still to be settled."""
        record.once_stopped = CommandState.PAUSED
        if not (outcome := self.robot.start(record.command)):
            self._set(record, CommandState.RUNNING)
        return outcome

    def stop(self, record: Record, then: CommandState) -> Outcome | None:
        """Stop a command, after which it is paused or cancelled. The outcome, as for `start`."""
        record.once_stopped = then
        if record.state not in UNDER_WAY:
            self._set(record, then)
            return None
        if not (outcome := self.robot.cancel(record.command)):
            self._set(record, CommandState.STOPPING)
        return outcome

    def settle(self, record: Record, outcome: Outcome) -> None:
        states = {
            "": CommandState.SUCCEEDED if outcome.succeeded else CommandState.FAILED,
            "stopped": record.once_stopped,
            "lost": CommandState.LOST,
            "unstopped": CommandState.RUNNING,
            "unstoppable": CommandState.RUNNING,
        }
        self._set(record, states[outcome.instead], outcome.reason)

    def _set(self, record: Record, state: CommandState, reason: str = "") -> None:
        known = record in self.records
        if not known or state != record.state or reason:
            self.publish(CommandStatus(record.command, state.value, reason))
        record.state = state
        self.records = tuple(one for one in (*self.records, *[record] * (not known)) if one.state in LIVE)
