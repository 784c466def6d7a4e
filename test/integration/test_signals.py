"""SIGINT and SIGTERM, to a node or a command that is idle, loading a model or blocked in a call."""

import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from unittest.mock import patch

import psutil
import pytest
from faulty_server import FaultyServer
from helpers import DYBBT, PORTER
from ros_helpers import Children

from dybbt_ros.core.settings import Settings

MODEL = Settings().verifier_model  # a server that has this name needs no calibration of the judge
PATIENCE_S = 120
SLOW_SERVER = """#!{python}
import os, signal, time
signal.signal(signal.SIGINT, signal.SIG_IGN)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
if os.fork():
    print("loading weights", flush=True)
time.sleep(300)
"""
SIGNALS = (signal.SIGINT, signal.SIGTERM)


@pytest.fixture(scope="module", autouse=True)
def named_model():
    with patch("faulty_server.MODEL", MODEL), patch.object(FaultyServer, "request_queue_size", 64):
        yield


def with_both_signals(*cases):
    """The quick run has each case with one of them."""
    return [
        pytest.param(case, number, id=f"{case}-{number.name}", marks=[] if row == column else pytest.mark.long)
        for row, case in enumerate(cases)
        for column, number in enumerate(SIGNALS)
    ]


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def ends_cleanly(process, log, number):
    """Returns the children that it had. Whatever it was doing would have outlasted the wait for its end."""
    children = psutil.Process(process.pid).children(recursive=True)
    try:
        process.send_signal(number)
        assert process.wait(30) in (0, 128 + number)
        assert "Traceback" not in log.read_text()
        wait_for(lambda: not any(map(alive, children)), "its children to end")
    finally:
        for child in filter(alive, children):
            child.kill()
    return children


@contextmanager
def chatting(log, *options):
    with log.open("w") as file:
        command = [*DYBBT, "chat", str(PORTER), "--json", *options]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=file, stderr=file, bufsize=0) as process:
            try:
                yield process
            finally:
                process.kill()


@pytest.mark.parametrize("number", SIGNALS, ids=lambda number: number.name)
def test_a_node_ends_while_its_server_stalls_at_the_start(tmp_path, number):
    with FaultyServer() as server, Children(tmp_path) as children:
        server.stalling = True
        node = children.node("verifier", domain=PORTER, server=server.url, server_model=MODEL)
        wait_for(lambda: server.requests, "the call")
        ends_cleanly(node.process, node.log, number)
        assert server.dropped.wait(PATIENCE_S)


@pytest.mark.parametrize(("verb", "number"), with_both_signals("up", "chat"))
def test_a_command_ends_while_its_own_server_loads_and_takes_it_along(tmp_path, verb, number):
    (program := tmp_path / "vllm").write_text(SLOW_SERVER.format(python=sys.executable))
    program.chmod(0o755)
    with socket.socket() as reserved, Children(tmp_path) as children:
        reserved.bind(("127.0.0.1", 0))  # and never listens
        own = {"profile": "gpu", "vllm": program, "server_port": reserved.getsockname()[1]}
        command = children.run(*DYBBT, verb, PORTER, "--policy", "rules", *(f"--set={k}={v}" for k, v in own.items()))
        wait_for(lambda: "loading weights" in command.log.read_text(), "the server")
        assert len(ends_cleanly(command.process, command.log, number)) == 2


@pytest.mark.parametrize(("state", "number"), with_both_signals("blocked", "idle"))
def test_chat_ends(tmp_path, state, number):
    log = tmp_path / "chat.log"
    with FaultyServer() as server:
        served = {"server": server.url, "server_model": MODEL, "server_deadline_s": 300}
        with chatting(log, "--policy", "rules", *(f"--set={k}={v}" for k, v in served.items())) as process:
            process.stdin.write(b'{"text": "hello"}\n')
            wait_for(lambda: '"say"' in log.read_text(), "the reply")
            if state == "blocked":
                server.requests.clear()
                server.stalling = True
                process.stdin.write(b'{"text": "bring me something that I can sip to wake up"}\n')
                wait_for(lambda: server.requests, "the call")
            assert ends_cleanly(process, log, number) == []
