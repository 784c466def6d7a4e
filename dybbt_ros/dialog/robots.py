"""Robots that need no ROS: one for which all succeeds at once, and one to rehearse stopping and failure with."""

from collections.abc import Callable

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Command, Outcome


class NoRobot:
    """Every command succeeds at once."""

    def start(self, command: Command) -> Outcome | None:
        return Outcome(command, True, {})

    def cancel(self, command: Command) -> Outcome | None:
        return Outcome(command, False, {}, "stopped")

    def has_strays(self) -> bool:
        return False

    def feedback(self, command: Command) -> dict[str, str]:
        return {}


class RehearsalRobot(NoRobot):
    """While it `holds`, a command stays under way until it is given an outcome. As on a robot, only actions stop."""

    def __init__(self, domain: Callable[[], Domain]) -> None:
        self._domain, self.holds = domain, False

    def start(self, command: Command) -> Outcome | None:
        return None if self.holds else super().start(command)

    def cancel(self, command: Command) -> Outcome | None:
        run = self._domain().tasks[command.task].run
        return Outcome(command, False, {}, "unstoppable") if run and run.kind != "action" else super().cancel(command)
