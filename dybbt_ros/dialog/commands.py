"""Commands that have been handed to the robot, and those that wait their turn."""

from dybbt_ros.core.acts import DONTCARE
from dybbt_ros.core.events import Command, Outcome, SlotValue
from dybbt_ros.core.protocols import Robot
from dybbt_ros.dialog import guard
from dybbt_ros.dialog.tracker import Tracker


class NoRobot:
    """With no robot, every command succeeds at once."""

    def start(self, command: Command) -> Outcome:
        return Outcome(command, True, {})

    def cancel(self, command: Command) -> bool:
        return False

    def feedback(self, command: Command) -> dict[str, str]:
        return {}


def accept(tracker: Tracker, task: str, conversation: str, turn: int) -> Command:
    """Close a task that the user has agreed to."""
    frame = tracker.frames[task]
    if not guard.complete(frame) or tracker.broken(task, frame.matches()[0] if frame.task.search else None):
        raise AssertionError(f"a policy tried to run {task} while it was incomplete or broke a rule")
    values = {slot: value for slot, value in frame.effective_values().items() if value != DONTCARE}
    if frame.task.search:
        frame.row = frame.matches()[0]
        values.setdefault(frame.task.key_column, frame.row[frame.task.key_column])
    stated = {value.slot: value for value in frame.known()}
    slots = tuple(stated.get(slot) or SlotValue(task, slot, value) for slot, value in values.items())
    run = frame.task.run
    command = Command(conversation, turn, task, slots, tracker.facts(task), bool(run and run.exclusive))
    frame.open, frame.booked = False, True
    return command


class Commands:
    """They outlast their conversation and are shared by all speakers, so that anyone can say "stop"."""

    def __init__(self, robot: Robot) -> None:
        self.robot = robot
        self.running: list[Command] = []
        self.waiting: list[Command] = []

    @property
    def blocking(self) -> list[Command]:
        """Those that an exclusive command must wait for."""
        return [command for command in self.running if command.exclusive]

    def start(self, command: Command) -> Outcome | None:
        self.running.append(command)
        return self.robot.start(command)

    def end(self, command: Command) -> None:
        self.running.remove(command)

    def stop(self) -> list[Command]:
        """Stop what can be stopped, drop what waits, and return both."""
        dropped, self.waiting = self.waiting, []
        return self.cancel(self.running) + dropped

    def cancel(self, commands: list[Command]) -> list[Command]:
        stopped = [command for command in commands if self.robot.cancel(command)]
        self.running = [command for command in self.running if command not in stopped]
        return stopped
