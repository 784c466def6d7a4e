"""What the lifecycle nodes share: parameters, transitions, a worker, a heartbeat and diagnostics."""

import threading
import time
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import Any, ClassVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn

import dybbt_ros.msg as msg
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import DomainError, DybbtError
from dybbt_ros.core.loading.watch import DomainWatch
from dybbt_ros.core.machine import give_way
from dybbt_ros.core.settings import Settings
from dybbt_ros.nodes.parameters import declare, read
from dybbt_ros.nodes.worker import Worker

NAMESPACE = "dialog"
DEPTH = 32  # of reliable, volatile topics: a restart replays nothing
TICKS = 4  # a second
QUIET_S = 30.0  # a problem that comes and goes is logged no more often
LOADING_S = 0.02
DISCOVERY_S = 7.0  # Fast DDS announces a process every 3 s, and its first announcements may be lost
# A node that starts holds this, except while its models load. A process that ends takes it for good, so that no node
# is destroyed in mid-transition, and none goes on with one afterwards.
TRANSITIONS = threading.Condition()


class DialogNode(LifecycleNode):
    """A subclass loads its models in `load` and subscribes in `listen`."""

    name: ClassVar[str]
    uses: ClassVar[tuple[str, ...]]  # the settings that are its parameters
    essential: ClassVar[bool] = False  # its process ends if it cannot start
    serves_manager: ClassVar[bool] = False
    niceness: ClassVar[int] = 0  # its models give way to those of a node with less

    def __init__(self, defaults: Settings) -> None:
        super().__init__(self.name, namespace=NAMESPACE)
        self._names = tuple(dict.fromkeys((*self.uses, "autostart")))
        declare(self, self._names, defaults)
        self.settings = defaults
        self.worker = Worker(self.job_done, self.niceness)
        self.active = self.closing = False
        self.failure: Exception | None = None
        self._problems: Mapping[str, str] = {}
        self._logged: dict[str, tuple[str, float]] = {}
        self._listeners: list[Any] = []
        self._discovered_by = time.monotonic() + DISCOVERY_S
        self._ticks, self._lock = count(), threading.Lock()
        self._reported: list[tuple[bytes, str, str]] = []
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 5)
        self._heartbeat = self.create_publisher(msg.Heartbeat, "heartbeat", 1)
        self.create_timer(1 / TICKS, self._tick, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def load(self) -> None:
        raise NotImplementedError

    def listen(self) -> None:
        raise NotImplementedError

    def pause(self) -> None:
        """Undo what `listen` did besides subscribing."""

    def may_exit(self, waited_s: float) -> bool:
        """Whether all that `pause` began has gone far enough for the process to end."""
        return True

    def tick(self) -> None:
        """A few times a second while active, on a steady clock."""

    def missing(self) -> list[str]:
        """The other nodes that this one knows to have died."""
        return []

    def subscribe(self, kind: type, topic: str, callback: Callable[[Any], None], qos: Any = DEPTH, **how: Any) -> Any:
        """A subscription that lasts while the node is active."""
        self._listeners.append(subscription := self.create_subscription(kind, topic, callback, qos, **how))
        return subscription

    def unsubscribe(self, subscription: Any) -> None:
        self._listeners.remove(subscription)
        self.destroy_subscription(subscription)

    def follow(self, watch: DomainWatch, adopt: Callable[[Domain], object]) -> None:
        """For `tick`: take up a changed domain on the worker."""
        if watch.stale() and self.worker.backlog < 2:
            self.worker.submit(lambda: adopt(watch.domain) if watch.changed() else None)

    def problem(self, subject: str, message: str) -> None:
        """Show a problem in the log, once, and in diagnostics until it is cleared with ""."""
        with self._lock:
            if self._problems.get(subject, "") == message:
                return
            self._problems = {key: text for key, text in {**self._problems, subject: message}.items() if text}
            repeated = self._logged.get(subject, ("", 0.0))
            if not message or (message == repeated[0] and time.monotonic() < repeated[1]):
                return
            self._logged[subject] = message, time.monotonic() + QUIET_S
        self.get_logger().warning(message)

    def autostart(self) -> None:
        with TRANSITIONS:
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
            self.unsubscribe(self._listeners[-1])
        self.worker.clear()
        self.pause()
        self._beat()
        return super().on_deactivate(state)

    def on_shutdown(self, state: Any) -> Any:
        return self.on_deactivate(state) if self.active else super().on_shutdown(state)

    def _configure(self) -> None:
        self.settings = read(self, self._names)
        # A model's threads take their priority from the one that makes them.
        with ThreadPoolExecutor(1, initializer=give_way, initargs=(self.niceness,)) as thread:
            loading = thread.submit(self._load)
            with TRANSITIONS:
                while not loading.done():
                    TRANSITIONS.wait(LOADING_S)
            loading.result()

    def _load(self) -> None:
        """Once a node that the manager asks is active, it must be used. So it waits until the two have met."""
        self.load()
        while self.serves_manager and time.monotonic() < self._discovered_by and not self._manager_listens():
            time.sleep(LOADING_S)

    def _manager_listens(self) -> bool:
        listeners = self.get_subscriptions_info_by_topic(self._heartbeat.topic_name)
        return any(listener.node_name == "manager" for listener in listeners)

    def _activate(self) -> None:
        self.listen()
        self.active = True
        self.worker.start()
        self._beat()
        self.get_logger().info("Ready.")

    def _transition(self, step: Callable[[], None]) -> Any:
        """rclpy swallows what a transition raises, so it is logged here."""
        try:
            step()
        except Exception as error:
            # Every node that reads a broken domain file fails alike; the manager speaks for them.
            if not self.closing and (self.name == "manager" or not isinstance(error, DomainError)):
                note = "" if self.essential else " Typed dialog still works."
                self.get_logger().error(_describe(error, error) + note)
            self.failure = error
            return TransitionCallbackReturn.FAILURE
        self.failure = None
        return TransitionCallbackReturn.SUCCESS

    def job_done(self, error: Exception | None) -> None:
        if not self.closing:  # what a bug's exception says may be what a user said
            self.problem("work", _describe(error, type(error).__name__) if error else "")

    def _beat(self) -> None:
        with self._lock:  # or a tick's "not active" could follow the beat of the activation
            self._heartbeat.publish(msg.Heartbeat(node=self.name, active=self.active))

    def _tick(self) -> None:
        self._beat()
        if self.active:
            self.tick()
        if self.failure:
            level, message = DiagnosticStatus.ERROR, str(self.failure)
        elif self._problems or not self.active:
            level, message = DiagnosticStatus.WARN, " ".join(self._problems.values()) or "Not active."
        else:
            level, message = DiagnosticStatus.OK, "Ready."
        found, space = [(level, self.get_fully_qualified_name(), message)], self.get_namespace().rstrip("/")
        found += [(DiagnosticStatus.ERROR, f"{space}/{name}", "Not running.") for name in self.missing()]
        if found != self._reported or found[1:] or not next(self._ticks) % TICKS:  # a lost report must not hide a death
            self._reported = found
            report = DiagnosticArray(status=[DiagnosticStatus(level=a, name=b, message=c) for a, b, c in found])
            report.header.stamp = self.get_clock().now().to_msg()
            self._diagnostics.publish(report)


def _describe(error: Exception, ending: object) -> str:
    return (
        str(error)
        if isinstance(error, DybbtError)
        else f"{''.join(traceback.format_tb(error.__traceback__))}{ending!r}"
    )
