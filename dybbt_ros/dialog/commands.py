"""Commands that have been handed to the robot."""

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


class Commands:
    """Running commands outlast their conversation, so that anyone can say "stop"."""

    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self.running: list[Command] = []

    def start(self, tracker: Tracker, task: str, conversation: str, turn: int) -> tuple[Command, Outcome | None]:
        frame = tracker.frames[task]
        if not guard.complete(frame) or tracker.broken(task, frame.matches()[0] if frame.task.search else None):
            raise AssertionError(f"a policy tried to run {task} while it was incomplete or broke a rule")
        values = {slot: value for slot, value in frame.effective_values().items() if value != DONTCARE}
        if frame.task.search:
            frame.row = frame.matches()[0]
            values.setdefault(frame.task.key_column, frame.row[frame.task.key_column])
        stated = {value.slot: value for value in frame.known()}
        slots = tuple(stated.get(slot) or SlotValue(task, slot, value) for slot, value in values.items())
        command = Command(conversation, turn, task, slots, tracker.facts(task))
        frame.open, frame.booked = False, True
        self.running.append(command)
        return command, self._robot.start(command)

    def end(self, command: Command) -> None:
        self.running.remove(command)

    def stop(self) -> list[Command]:
        """Stop what can be stopped, and return it."""
        stopped = [command for command in self.running if self._robot.cancel(command)]
        self.running = [command for command in self.running if command not in stopped]
        return stopped
