"""What the six lifecycle nodes share: parameters, transitions, a worker and diagnostics."""

import traceback
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn

from dybbt_ros.core.errors import DomainError, DybbtError
from dybbt_ros.core.settings import Settings, parse_settings
from dybbt_ros.nodes.worker import Worker

NAMESPACE = "dialog"
DEPTH = 32  # of reliable, volatile topics: a restart replays nothing


class DialogNode(LifecycleNode):
    """A subclass loads its models in `load` and subscribes in `listen`."""

    name: ClassVar[str]
    uses: ClassVar[tuple[str, ...]]  # the settings that are its parameters
    essential: ClassVar[bool] = False  # its process ends if it cannot start

    def __init__(self, defaults: Settings) -> None:
        super().__init__(self.name, namespace=NAMESPACE)
        self._names = (*self.uses, "autostart")
        for name in self._names:
            descriptor = ParameterDescriptor(description=Settings.model_fields[name].description, dynamic_typing=True)
            self.declare_parameter(name, getattr(defaults, name), descriptor)
        self.settings = defaults
        self.worker = Worker(self._job_done)
        self.active = self.closing = False
        self.failure: Exception | None = None
        self._problems: Mapping[str, str] = {}
        self._listeners: list[Any] = []
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 1)
        self.create_timer(1.0, self._tick, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def load(self) -> None:
        raise NotImplementedError

    def listen(self) -> None:
        raise NotImplementedError

    def pause(self) -> None:
        """Undo what `listen` did besides subscribing."""

    def tick(self) -> None:
        """Once a second while active, on a steady clock."""

    def subscribe(self, kind: type, topic: str, callback: Callable[[Any], None], qos: Any = DEPTH) -> None:
        """A subscription that lasts while the node is active."""
        self._listeners.append(self.create_subscription(kind, topic, callback, qos))

    def problem(self, subject: str, message: str) -> None:
        """Show a problem in the log, once, and in diagnostics until it is cleared with ""."""
        if message and self._problems.get(subject) != message:
            self.get_logger().warning(message)
        self._problems = {key: text for key, text in {**self._problems, subject: message}.items() if text}

    def autostart(self) -> None:
        if self.get_parameter("autostart").value and self.trigger_configure() == TransitionCallbackReturn.SUCCESS:
            self.trigger_activate()

    def on_configure(self, state: Any) -> Any:
        return self._transition(self._configure)

    def on_activate(self, state: Any) -> Any:
        super().on_activate(state)
        return self._transition(self._activate)

    def on_deactivate(self, state: Any) -> Any:
        self.active = False
        while self._listeners:
            self.destroy_subscription(self._listeners.pop())
        self.worker.clear()
        self.pause()
        return super().on_deactivate(state)

    def on_shutdown(self, state: Any) -> Any:
        return self.on_deactivate(state) if self.active else super().on_shutdown(state)

    def _configure(self) -> None:
        self.settings = parse_settings(**{name: self.get_parameter(name).value for name in self._names})
        self.load()

    def _activate(self) -> None:
        self.listen()
        self.active = True
        self.worker.start()
        self.get_logger().info("Ready.")

    def _transition(self, step: Callable[[], None]) -> Any:
        """rclpy swallows what a transition raises, so it is logged here."""
        try:
            step()
        except Exception as error:
            # Every node that reads a broken domain file fails alike; the manager speaks for them.
            if not self.closing and (self.name == "manager" or not isinstance(error, DomainError)):
                note = "" if self.essential else " Typed dialog still works."
                self.get_logger().error(_describe(error) + note)
            self.failure = error
            return TransitionCallbackReturn.FAILURE
        self.failure = None
        return TransitionCallbackReturn.SUCCESS

    def _job_done(self, error: Exception | None) -> None:
        if not self.closing:
            self.problem("work", _describe(error) if error else "")

    def _tick(self) -> None:
        if self.active:
            self.tick()
        if self.failure:
            level, message = DiagnosticStatus.ERROR, str(self.failure)
        elif self._problems or not self.active:
            level, message = DiagnosticStatus.WARN, " ".join(self._problems.values()) or "Not active."
        else:
            level, message = DiagnosticStatus.OK, "Ready."
        report = DiagnosticArray(
            status=[DiagnosticStatus(level=level, name=self.get_fully_qualified_name(), message=message)]
        )
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)


def _describe(error: Exception) -> str:
    return str(error) if isinstance(error, DybbtError) else "".join(traceback.format_exception(error))
