"""One call of a service or an action, from its sending to its end. Each reports what becomes of it."""

import threading
import time
from collections.abc import Callable
from math import inf
from typing import Any

from action_msgs.msg import GoalStatus
from action_msgs.srv import CancelGoal

from dybbt_ros.core.domain import Run
from dybbt_ros.core.events import Command, Instead, Outcome
from dybbt_ros.nodes.fields import as_text
from dybbt_ros.nodes.ports import Port

STOPPING_S = 3.0  # after this, a goal that goes on has not stopped
ACCEPTING_S = 10.0  # after this, a goal that has no answer is lost


class ServiceCall:
    def __init__(
        self,
        command: Command,
        target: tuple[Run, Port, Any],
        lock: threading.Condition,
        report: Callable[[Outcome], None],
    ) -> None:
        """`target` has the message. Every method is called with `lock` held, and the callbacks take it."""
        (self._run, self.port, self._message), self._lock, self._report = target, lock, report
        self.command, self.sent_at, self.ended = command, inf, False

    @property
    def sent(self) -> bool:
        return self.sent_at < inf

    def send(self) -> None:
        self.sent_at = time.monotonic()
        self.port.client.call_async(self._message).add_done_callback(lambda done: self._answered(done.result()))

    def stop(self) -> None:
        if self.sent:
            self._tell("unstoppable")
        else:
            self._end("stopped")

    def watch(self) -> None:
        if not self.port.served():
            self._end("lost", "has gone away")
        elif self._is_late():
            self._end("lost", f"did not answer in {self._run.timeout_s:g} s")

    def _is_late(self) -> bool:
        return time.monotonic() - self.sent_at > self._run.timeout_s

    def _answered(self, result: Any) -> None:
        with self._lock:
            if getattr(result, "success", True) is False:
                self._end("", "answered success: false")
            elif not self.ended:
                self.ended = True
                self._report(Outcome(self.command, True, dict(as_text(result))))

    def _tell(self, instead: Instead, fault: str = "") -> None:
        self._report(Outcome(self.command, False, {}, instead, fault and f"{self._run.name} {fault}"))

    def _end(self, instead: Instead, fault: str = "") -> None:
        if not self.ended:
            self.ended = True
            self._tell(instead, fault)


class Goal(ServiceCall):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._client = self.port.client
        self.id: bytes = self._client.new_id()
        self._servers: set[bytes] = set()
        self._stop_by = inf  # finite while it is stopping
        self.accepted = self.acknowledged = False  # the goal, and the latest request to cancel it
        self._asked_to_stop = self._timed_out = False

    @property
    def stopping(self) -> bool:
        return self._stop_by < inf

    def send(self) -> None:
        self.sent_at, self._servers = time.monotonic(), self._client.servers()
        self._client.send(self.id, self._message, self._on_answer)

    def stop(self) -> None:
        """A goal that is not yet accepted is cancelled now, as its answer may be on the way, and again then."""
        if not self.sent:
            self._end("stopped")
            return
        accepted = self.accepted
        self._client.cancel(self.id, lambda code: self._on_cancel(code) if accepted else None)
        self._stop_by = min(self._stop_by, time.monotonic() + STOPPING_S)
        self._asked_to_stop, self.acknowledged = True, False

    def watch(self) -> None:
        if self._client.knows(self.id):
            self._on_answer(True)  # DDS may lose the answer itself, from a server that has only just started
        if not self.port.served():
            self._lose("has gone away")
        elif self._servers and self._client.servers() - self._servers:
            self._lose("has restarted")
        elif not self.accepted:
            if time.monotonic() - self.sent_at > min(ACCEPTING_S, self._run.timeout_s):
                self._lose("did not answer the goal")
        elif time.monotonic() > self._stop_by:
            self._goes_on(f"did not stop in {STOPPING_S:g} s")
        elif self._is_late() and not (self._timed_out or self.stopping):
            self._timed_out = True
            self.stop()

    def _lose(self, fault: str) -> None:
        """It is cancelled, in case it does still run."""
        self._client.cancel(self.id)
        self._client.forget(self.id)
        self._end("lost", fault)

    def _on_answer(self, accepted: bool) -> None:
        with self._lock:
            if not accepted:
                self._end("stopped" if self.stopping else "", "rejected the goal")
            elif not (self.accepted or self.ended):
                self.accepted, self._servers = True, self._client.servers()
                if self.stopping:
                    self._stop_by = inf
                    self.stop()
                self._client.await_result(self.id, self._on_end)

    def _on_cancel(self, code: int) -> None:
        with self._lock:
            self.acknowledged = True
            self._lock.notify_all()
            if code == CancelGoal.Response.ERROR_UNKNOWN_GOAL_ID:
                self._end("lost", "does not know the goal")
            elif code == CancelGoal.Response.ERROR_REJECTED and self.stopping:
                self._goes_on("refused to cancel")

    def _goes_on(self, fault: str) -> None:
        self._stop_by = inf
        if not self.ended:
            self._tell("unstopped", fault)

    def _on_end(self, status: int, result: Any) -> None:
        with self._lock:
            if status == GoalStatus.STATUS_SUCCEEDED:
                self._answered(result)
            elif status == GoalStatus.STATUS_UNKNOWN:
                self._end("lost", "does not know the goal")
            elif self._timed_out:
                self._end("", f"did not finish in {self._run.timeout_s:g} s")
            elif self.stopping or (self._asked_to_stop and status == GoalStatus.STATUS_CANCELED):
                self._end("stopped")
            else:
                self._end("", "did not succeed")
