"""The product as users run it: `dybbt chat --json`, and the nodes as processes."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import yaml

from dybbt_ros.core.children import running
from dybbt_ros.core.errors import MissingError, needs_extra
from dybbt_ros.core.settings import Settings

CORE = ("manager", "policy", "verifier")


class Timing(NamedTuple):
    whole_ms: float  # as the user's program sees it
    stages: dict[str, float]


class Chat:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process, self.pids = process, [process.pid]

    def send(self, line: dict[str, Any]) -> Timing:
        assert self._process.stdin and self._process.stdout
        started = time.perf_counter()
        print(json.dumps(line), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline() or '{"error": "dybbt chat has ended."}')
        if "error" in reply:
            raise MissingError(reply["error"])
        return Timing(1000 * (time.perf_counter() - started), reply["stages"])

    def say(self, text: str) -> Timing:
        return self.send({"text": text})


class Topics:
    def __init__(self, visitor: Any, pids: list[int]) -> None:
        self.visitor, self.pids = visitor, pids

    def say(self, text: str) -> Timing:
        started = time.perf_counter()
        self.visitor.type(text)
        decision = self.visitor.reply()
        return Timing(1000 * (time.perf_counter() - started), {part.stage: part.ms for part in decision.stages})


@contextmanager
def chat(settings: Settings) -> Iterator[Chat]:
    given = {name: value for name, value in settings if name not in ("domain", "policy", "data")}
    command = [sys.executable, "-m", "dybbt_ros", "chat", settings.domain, "--json", f"--data={settings.data}"]
    command += [f"--policy={settings.policy}", *(f"--set={name}={value}" for name, value in given.items())]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        (interface := Chat(process)).send({"reset": True})
        yield interface


@contextmanager
def topics(settings: Settings, names: Sequence[str] = CORE) -> Iterator[Topics]:
    """On this machine alone."""
    with needs_extra("ros"):
        from dybbt_ros.nodes.visitor import visiting

    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        parameters = Path(folder, "params.yaml")
        parameters.write_text(yaml.safe_dump({"/**": {"ros__parameters": settings.model_dump()}}), encoding="utf-8")
        arguments = ["--ros-args", "--params-file", str(parameters), "--log-level", "error"]
        programs = ([sys.executable, "-m", "dybbt_ros.nodes", name, *arguments] for name in names)
        pids = [stack.enter_context(running(program, {})).pid for program in programs]
        visitor = stack.enter_context(visiting())
        visitor.wait_for(lambda: visitor.active >= set(names), "the nodes")
        yield Topics(visitor, pids)


def megabytes(pids: Sequence[int]) -> float:
    """Proportional set size, in which a page that processes share counts once."""
    return float(sum(psutil.Process(pid).memory_full_info().pss for pid in pids) / 1e6)


def cpu_seconds(pids: Sequence[int]) -> float:
    return float(sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids))
