"""Real nodes in their own processes, and a real node to talk to them with."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import contextmanager

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import MultiThreadedExecutor

from dybbt_ros.action import GoTo
from dybbt_ros.nodes.visitor import Visitor

DOWN = ("Not active.", "Not running.")


class Probe(Visitor):
    def __init__(self, **options):
        super().__init__(**options)
        self.received = defaultdict(list)
        self.health = {}
        self.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, 10)

    def _on_diagnostics(self, report):
        self.health.update({status.name.removeprefix("/dialog/"): status.message for status in report.status})

    def record(self, kind, topic):
        self.create_subscription(kind, topic, self.received[topic].append, 50)

    def stop_showing(self):
        self._frame = None

    def wait_until_active(self, *names):
        self.wait_for(lambda: all(self.health.get(name, DOWN[0]) not in DOWN for name in names), str(names))

    def ask(self, *texts):
        for text in texts:
            self.type(text)
            decision = self.reply()
        return decision


@contextmanager
def probing():
    context = rclpy.Context()
    context.init()
    probe, executor = Probe(context=context), MultiThreadedExecutor(6, context=context)
    executor.add_node(probe)
    spinning = threading.Event()

    def spin():
        while not spinning.is_set():
            executor.spin_once(0.05)

    thread = threading.Thread(target=spin)
    thread.start()
    try:
        yield probe
    finally:
        spinning.set()
        thread.join()
        executor.shutdown()
        probe.destroy_node()
        context.shutdown()


def change_state(probe, node, transition):
    client = probe.create_client(ChangeState, f"{node}/change_state")
    assert client.wait_for_service(30)
    assert client.call(ChangeState.Request(transition=Transition(id=transition))).success


class Child:
    def __init__(self, command, log):
        self.log = log
        with log.open("w") as file:
            self.process = subprocess.Popen(
                command, stdout=file, stderr=subprocess.STDOUT, stdin=subprocess.DEVNULL, start_new_session=True
            )

    def stop(self, number=signal.SIGINT):
        """Its exit status and output."""
        self.process.send_signal(number)
        return self.process.wait(30), self.log.read_text()

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


class Children:
    def __init__(self, folder):
        self._folder, self._started = folder, []

    def run(self, *command):
        self._started.append(Child(list(map(str, command)), self._folder / f"{time.monotonic_ns()}.log"))
        return self._started[-1]

    def node(self, name, *more, **parameters):
        arguments = [part for key, value in parameters.items() for part in ("-p", f"{key}:={value}")]
        return self.run(sys.executable, "-m", "dybbt_ros.nodes", name, "--ros-args", *more, *arguments)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for child in self._started:
            if child.process.poll() is None:
                child.process.terminate()  # leaves the ROS graph at once, where a kill would linger in it
        for child in self._started:
            try:
                child.process.wait(10)
            finally:
                child.kill()
            print(child.log.read_text())


class Base:
    """A real action server, whose goals go on until `arrive` or a cancel. Like Nav2's, it takes a moment to stop."""

    def __init__(self, probe, kind=GoTo, name="/go_to", feedback=None):
        self.goals, self.cancelled, self.overlapped, self._active = [], [], False, 0
        self._kind, self._feedback, self._arrived = kind, feedback or GoTo.Feedback(distance=4.26), threading.Event()
        options = {"cancel_callback": lambda _: CancelResponse.ACCEPT, "callback_group": ReentrantCallbackGroup()}
        self._server = ActionServer(probe, kind, name, self._drive, **options)

    def arrive(self):
        self._arrived.set()

    def _drive(self, goal):
        self.overlapped |= self._active > 0
        self._active += 1
        self.goals.append(goal.request)
        while not (goal.is_cancel_requested or self._arrived.wait(0.05)):
            goal.publish_feedback(self._feedback)
        self._arrived.clear()
        if goal.is_cancel_requested:
            time.sleep(0.2)
            self.cancelled.append(goal.request)
        self._active -= 1
        goal.canceled() if goal.is_cancel_requested else goal.succeed()
        return self._kind.Result(**{"success": True} if self._kind is GoTo else {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        while self._active:
            self.arrive()
            time.sleep(0.1)
        time.sleep(0.1)
        self._server.destroy()
