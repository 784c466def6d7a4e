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
from rclpy.executors import MultiThreadedExecutor

from dybbt_ros.nodes.visitor import Visitor


class Probe(Visitor):
    def __init__(self, **options):
        super().__init__(**options)
        self.received = defaultdict(list)
        self.health = {}
        self.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, 10)

    def _on_diagnostics(self, report):
        self.health.update({status.name.split("/")[-1]: status.message for status in report.status})

    def record(self, kind, topic):
        self.create_subscription(kind, topic, self.received[topic].append, 50)

    def stop_showing(self):
        self._frame = None

    def wait_until_active(self, *names):
        self.wait_for(lambda: all(self.health.get(name, "Not active.") != "Not active." for name in names), str(names))

    def ask(self, *texts):
        for text in texts:
            self.type(text)
            decision = self.reply()
        return decision


@contextmanager
def probing():
    context = rclpy.Context()
    context.init()
    probe, executor = Probe(context=context), MultiThreadedExecutor(4, context=context)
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

    def node(self, name, **parameters):
        arguments = [part for key, value in parameters.items() for part in ("-p", f"{key}:={value}")]
        program = f"from dybbt_ros.nodes.process import main; main('{name}')"
        return self.run(sys.executable, "-c", program, "--ros-args", *arguments)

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
