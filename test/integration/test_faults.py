"""A slow or failing model server, simulated time, floods and signals, on real processes."""

import signal
import time

import psutil
import pytest
from faulty_server import FAULTS, MODEL, FaultyServer
from helpers import PORTER
from ros_helpers import Children, probing
from rosgraph_msgs.msg import Clock
from std_msgs.msg import String

from dybbt_ros import msg

ALWAYS_SYSTEM_2 = {"tau": 1e6, "server_model": MODEL, "server_deadline_s": 60, "think_tokens": 0}


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    with FaultyServer() as server, Children(tmp_path_factory.mktemp("faults")) as children, probing() as probe:
        probe.record(String, "text_out")
        policy = children.node("policy", server=server.url, **ALWAYS_SYSTEM_2)
        manager = children.node("manager", domain=PORTER, use_sim_time=True, timeout_s=2, scene_lifetime_s=600)
        probe.wait_until_active("manager", "policy")
        yield probe, server, policy, manager


@pytest.fixture
def probe(system):
    probe, server, *_ = system
    server.fault, server.stalling = None, False
    said = probe.ask("goodbye").say
    probe.wait_for(lambda: [text.data for text in probe.received["text_out"][-1:]] == [said], "the text")
    probe.received["text_out"].clear()
    return probe


def test_a_slow_system_2_brings_a_filler_and_a_cancel_is_honoured(probe, system):
    system[1].stalling = True
    probe.type("a small tea")
    probe.wait_for(lambda: probe.received["text_out"], "the filler")
    assert probe.ask("cancel").say == "All right, I have cancelled that."
    assert probe.ask("yes").commands == []
    probe.wait_for(lambda: len(probe.received["text_out"]) == 3, "the replies")
    assert [text.data for text in probe.received["text_out"][:2]] == [
        "One moment, please.",
        "All right, I have cancelled that.",
    ]


def test_with_no_cancel_system_1_answers_at_the_deadline(probe, system):
    system[1].stalling = True
    decision = probe.ask("a small tea")
    assert (decision.decided_by, decision.say.endswith("Is that right?")) == ("system1", True)
    probe.wait_for(lambda: "System 2 missed" in probe.health["manager"], "diagnostics")


def test_another_speakers_stop_does_not_leave_a_turn_unanswered(probe, system):
    system[1].stalling = True
    voices = probe.create_publisher(msg.Utterance, "utterance", 5)
    probe.wait_for(voices.get_subscription_count, "the manager")
    probe.type("a small tea")
    probe.wait_for(lambda: probe.received["text_out"], "the filler")
    voices.publish(msg.Utterance(hypotheses=[msg.Hypothesis(text="stop", confidence=1.0)], speaker="b"))
    answer, overheard = probe.reply(), probe.reply()
    assert (answer.speaker, answer.say.endswith("Is that right?")) == ("", True)
    assert (overheard.speaker, overheard.say) == ("b", "")  # there was nothing to stop


def test_bad_replies_are_a_labelled_fallback_and_the_server_recovers_with_no_restart(probe, system):
    server = system[1]
    for server.fault in FAULTS.values():
        decision = probe.ask("a small tea")
        assert (decision.decided_by, "vault" in decision.say) == ("fallback", False)
        assert [value.value for value in probe.ask("yes").commands[0].slots] == ["tea", "small"]
    probe.wait_for(lambda: "status 500" in probe.health["policy"], "diagnostics")
    server.fault = None
    assert probe.ask("a small tea").decided_by == "system2"
    probe.wait_for(lambda: probe.health["policy"] == "Ready.", "diagnostics to clear")


def test_simulated_time_that_pauses_or_jumps_back_drops_the_scene_and_nobody(probe):
    clock, scenes = probe.create_publisher(Clock, "/clock", 1), probe.create_publisher(msg.Scene, "scene", 1)
    probe.wait_for(lambda: clock.get_subscription_count() and scenes.get_subscription_count(), "the manager")

    def at(seconds):
        now = Clock()
        now.clock.sec = seconds
        clock.publish(now)
        time.sleep(0.5)

    at(100)
    scenes.publish(msg.Scene())
    probe.wait_for(lambda: probe.ask("what do you see?").say == "I don't see any objects.", "the scene")
    at(10)
    assert probe.ask("what do you see?").say == "I can't see right now."
    asked = probe.ask("a tea")
    time.sleep(3)  # paused, for longer than the time-out
    assert probe.ask("small").conversation == asked.conversation
    at(20)
    assert probe.reply().say == "Goodbye!"
    assert (probe.ask("yes").commands, probe.ask("a coffee").say) == ([], "Which size?")


def test_a_flood_is_cut_down_and_stop_still_gets_through(probe, system):
    system[1].stalling = True
    probe.type("a small tea with ice")
    for _ in range(500):
        probe.type("thanks")
        time.sleep(0.001)
    probe.type("stop")
    heard = []
    while heard[-1:] != ["stop"]:
        heard.append(probe.reply().heard)
    assert len(heard) < 500
    assert "being dropped" in system[3].log.read_text()


def test_signals_end_the_nodes_in_a_blocked_call(probe, system):
    _, server, policy, manager = system
    server.stalling = True
    probe.type("a large coffee with ice")
    probe.wait_for(lambda: probe.received["text_out"], "the filler")
    for node, number in ((policy, signal.SIGTERM), (manager, signal.SIGINT)):
        children = psutil.Process(node.process.pid).children(recursive=True)
        status, log = node.stop(number)
        assert (status, "Traceback" in log, "coffee" in log, children) == (0, False, False, [])


def test_a_model_that_is_missing_offline_is_named_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with Children(tmp_path) as children:
        node = children.node("verifier", verifier_model="nobody/nothing")
        assert node.process.wait(120) == 2
    assert "nobody/nothing" in node.log.read_text() and "Traceback" not in node.log.read_text()
