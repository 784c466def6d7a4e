import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from helpers import RELEASED, Talk, view

from dybbt_ros import assemble, backends
from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.options import Option
from dybbt_ros.core.settings import Settings
from dybbt_ros.policies.dybbt import memory as module
from dybbt_ros.policies.dybbt.cognition import Visits
from dybbt_ros.policies.dybbt.memory import Memory
from dybbt_ros.policies.dybbt.meta import MetaController, Trigger
from dybbt_ros.policies.dybbt.system2 import System2
from dybbt_ros.policies.rules import Rules

SLOW = System2(lambda view, strategy, choices: choices[0])


def deliberate(memory, state):
    memory.witness(state, SLOW.decide(state))


def test_counts_lessons_and_trust_outlast_the_process_and_hold_nothing_said(hotel, tmp_path):
    memory = Memory(str(tmp_path))
    decider = MetaController(Rules(), SLOW, Visits(), Trigger(tau=100), memory.witness)
    talk = Talk(hotel, decider, trust=assemble.trust(memory))
    said = [Heard(Act("inform", "identify", *pair), 0.85) for pair in (("guest", "Zebedee"), ("room", "417"))]
    talk.conversation.respond(said, spoken=True)
    talk.hear(["affirm"])
    talk.hear(["bye"])
    later = Memory(str(tmp_path))
    assert sum(later.visits().values()) == len(later.lessons()) > 0
    assert assemble.trust(later).chance(0.85) > 0.87
    assert [
        word for word in (b"Zebedee", b"identify", b"guest") if word in (tmp_path / "learned.db").read_bytes()
    ] == []


def test_the_buffer_is_gated_and_first_in_first_out(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "BUFFER_SIZE", 3)
    memory = Memory(str(tmp_path))
    for belief in (0.5, 0.6, 0.7, 0.8):
        deliberate(memory, view(belief, reliability=0.8))
    memory.witness(view(0.9), SLOW.decide(view(0.9))._replace(confidence=0.9))
    memory.witness(view(0.9), Rules().decide(view(0.9)))
    assert [lesson.view.slots[0].belief for lesson in memory.lessons()] == [0.6, 0.7, 0.8]
    assert sum(memory.visits().values()) == 6


def test_a_kill_in_mid_write_leaves_it_whole(tmp_path):
    code = f"""
from helpers import view
from dybbt_ros.policies.dybbt.memory import Memory
from dybbt_ros.policies.dybbt.system2 import System2
memory, choice = Memory({str(tmp_path)!r}), System2(lambda *all: all[-1][0]).decide(view(0.6))
while True:
    memory.witness(view(0.6), choice)
    print(flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", code], cwd=RELEASED.parents[1], stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        time.sleep(0.2)
        writer.kill()
    memory = Memory(str(tmp_path))
    assert sum(memory.visits().values()) == len(memory.lessons()) > 0


@pytest.mark.parametrize("fault", ["garbage", "later", "folder"])
def test_a_memory_that_cannot_be_used_is_named_and_left_alone(tmp_path, fault):
    file = tmp_path / "learned.db"
    if fault == "later":
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA user_version = 2")
    else:
        file.write_text("no database " * 100)
    before, memory = file.read_bytes(), Memory(str(file if fault == "folder" else tmp_path))
    deliberate(memory, view(0.6))
    assert (memory.visits(), file.read_bytes()) == ({}, before)
    assert str(tmp_path) in memory.problem
    assert ("later release" in memory.problem) is (fault == "later")


def test_promotions_roll_back_one_at_a_time_and_a_set_adapter_wins(tmp_path):
    memory = Memory(str(tmp_path))
    for name in "ab":
        memory.promote(tmp_path / name)
    assert backends.adapter(Settings(adapter="mine"), memory).name == "mine"
    used = []
    for _ in range(3):
        used.append(backends.adapter(Settings(), memory).name)
        memory.roll_back()
    assert used == ["b", "a", "adapter"]


def test_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "learned.db")) as database:
        database.executescript((RELEASED / "learned-1.sql").read_text())
    memory = Memory(str(tmp_path))
    assert (memory.visits(), memory.hearings(), memory.adapter()) == (
        {"0,0,0": 1},
        {11: (7, 10)},
        tmp_path / "adapter-x",
    )
    [lesson] = memory.lessons()
    assert (lesson.view.slots[0].belief, dict(lesson.regrets)[Option(False, 1, False)]) == (0.6, 0)
