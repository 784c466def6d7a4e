"""Running nodes in a process, alone or together."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NoReturn

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from dybbt_ros.core.settings import Settings
from dybbt_ros.nodes.base import DialogNode

NODES = ("policy", "verifier", "manager", "speech", "voice", "vision")  # in the order that they start together
BAD_SETUP = 2  # the exit status when a node cannot start


class Process:
    def __init__(self, names: Sequence[str], settings: Settings, ros_arguments: Sequence[str] = ()) -> None:
        # A sourced ROS sets this. Where nobody has chosen, what people say stays on this machine.
        os.environ.setdefault("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
        rclpy.init(args=list(ros_arguments), signal_handler_options=SignalHandlerOptions.NO)
        self._executor = SingleThreadedExecutor()
        self._status: int | None = None
        self.nodes: list[DialogNode] = [self.add(_node_class(name)(settings)) for name in names]

    def add(self, node: Any) -> Any:
        self._executor.add_node(node)
        return node

    def run(self, then: Callable[[], int] | None = None, last: Callable[[], object] | None = None) -> NoReturn:
        """Spin until a signal comes or `then`, which runs once the nodes have started, returns an exit status.

        `last` runs just before the process ends.
        """
        threading.Thread(target=self._start, args=[then], daemon=True).start()
        try:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, _interrupt)
            while self._status is None:
                self._executor.spin_once(timeout_sec=0.2)
        except KeyboardInterrupt:
            self._status = 0
        for node in self.nodes:
            node.closing = True
            if node.active:
                node.pause()
        for node in self._executor.get_nodes():
            node.destroy_node()
        rclpy.try_shutdown()
        if last:
            last()
        sys.stdout.flush()
        os._exit(self._status)  # a model that is loading or running cannot be interrupted, and holds nothing to save

    def _start(self, then: Callable[[], int] | None) -> None:
        try:
            for node in self.nodes:
                node.autostart()
                if node.failure and node.essential:
                    self._status = BAD_SETUP
                    return
            if then:
                self._status = then()
        except Exception:
            if self._status is None:
                sys.excepthook(*sys.exc_info())
                self._status = 1


def _node_class(name: str) -> Any:
    return getattr(import_module(f"dybbt_ros.nodes.{name}"), f"{name.title()}Node")


def _interrupt(*_: object) -> NoReturn:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def main(name: str) -> NoReturn:
    Process([name], Settings(), sys.argv).run()
