"""Running nodes in a process, alone or together."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.util import find_spec
from itertools import takewhile
from typing import Any, NoReturn

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions

from dybbt_ros.core.children import supervisor
from dybbt_ros.core.settings import NODES, Settings
from dybbt_ros.nodes.base import TRANSITIONS, DialogNode

BAD_SETUP = 2  # the exit status when a node cannot start


def start_ros(arguments: Sequence[str] = ()) -> Any:
    # A sourced ROS sets this. Where nobody has chosen, what people say stays on this machine.
    os.environ.setdefault("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
    rclpy.init(args=list(arguments), signal_handler_options=SignalHandlerOptions.NO)
    return rclpy


def new_executor() -> Any:
    """The events executor, from Jazzy 7.1.4 on, spares each message the milliseconds of building a wait set."""
    return (
        import_module("rclpy.experimental").EventsExecutor()
        if find_spec("rclpy.experimental")
        else SingleThreadedExecutor()
    )


class Process:
    def __init__(self, names: Sequence[str], settings: Settings, ros_arguments: Sequence[str] = ()) -> None:
        start_ros(ros_arguments)
        self._executor = new_executor()
        self._status: int | None = None
        self.nodes: list[DialogNode] = [self.add(_node_class(name)(settings)) for name in names]

    def add(self, node: Any) -> Any:
        self._executor.add_node(node)
        return node

    def run(self, then: Callable[[], int] | None = None) -> NoReturn:
        """Spin until a signal comes or `then`, which runs once the nodes have started, returns an exit status."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stop(0))
        threading.Thread(target=self._start, args=[then], daemon=True).start()
        while self._status is None:
            self._executor.spin_once(timeout_sec=0.2)
        TRANSITIONS.acquire()
        for node in self.nodes:
            node.closing = True
            if node.active:
                node.pause()
        paused_at = time.monotonic()
        while not all(node.may_exit(time.monotonic() - paused_at) for node in self.nodes):
            self._executor.spin_once(timeout_sec=0.02)
        for node in self._executor.get_nodes():
            node.destroy_node()
        rclpy.try_shutdown()
        supervisor.close()
        sys.stdout.flush()
        os._exit(self._status)  # a model that is loading or running cannot be interrupted, and holds nothing to save

    def stop(self, status: int) -> None:
        self._status = status if self._status is None else self._status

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


def main(name: str = "") -> NoReturn:
    """With no name, the nodes that the program's first arguments name, together."""
    named = [name] if name else list(takewhile(lambda argument: argument != "--ros-args", sys.argv[1:]))
    known = ("inspector", *NODES)
    if not named or not set(named) <= set(known):
        sys.exit(f"Name one or more of: {', '.join(known)}.")
    Process(sorted(set(named), key=known.index), Settings(), sys.argv).run()
