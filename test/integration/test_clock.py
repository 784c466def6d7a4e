"""Time that pauses, jumps and runs out, on `/clock` and a real manager."""

import signal
import time
from itertools import count

import pytest
from helpers import PORTER
from ros_helpers import Children, probing
from rosgraph_msgs.msg import Clock

from dybbt_ros import msg

SHORT_S = 2


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    with Children(tmp_path_factory.mktemp("clock")) as children, probing() as probe:
        for kind, topic in ((msg.Command, "command"), (msg.DialogState, "state")):
            probe.record(kind, topic)
        policy = children.node("policy", policy="rules")
        limits = dict.fromkeys(("timeout_s", "scene_lifetime_s", "policy_deadline_s"), SHORT_S)
        children.node("manager", domain=PORTER, use_sim_time=True, learn=False, **limits)
        probe.wait_until_active("manager", "policy")
        clock = probe.create_publisher(Clock, "/clock", 1)
        probe.wait_for(clock.get_subscription_count, "the manager")

        def at(seconds):
            now = Clock()
            now.clock.sec = seconds
            clock.publish(now)
            time.sleep(0.5)

        yield probe, at, policy


@pytest.fixture
def probe(system):
    probe, at, _ = system
    probe.ask("goodbye")
    at(1000)
    return probe


def test_a_scene_grows_old_while_time_is_paused(probe):
    scenes = probe.create_publisher(msg.Scene, "scene", 1)
    looking = "what do you see?"
    probe.wait_for(lambda: scenes.publish(msg.Scene()) or "any objects" in probe.ask(looking).say, "the scene")
    time.sleep(SHORT_S + 0.5)
    assert probe.ask(looking).say == "I can't see right now."


def test_a_jump_back_in_mid_turn_stops_no_deadline_and_sends_no_user_away(probe, system):
    _, at, policy = system
    asked = probe.ask("a tea")
    policy.process.send_signal(signal.SIGSTOP)
    try:
        probe.type("small")
        at(10)
        read_back = probe.reply()
    finally:
        policy.process.send_signal(signal.SIGCONT)
    assert (read_back.decided_by, read_back.conversation) == ("fallback", asked.conversation)
    at(1)
    time.sleep(SHORT_S + 0.5)
    assert probe.ask("yes").say == "Your tea is ordered."


def test_a_user_who_walks_off_at_the_read_back_leaves_nothing_for_the_next(probe, system):
    first = probe.ask("my sister Zebedee uses a wheelchair", "a large juice")
    assert first.say.endswith("Is that right?")
    probe.wait_for(lambda: "Zebedee" in str(probe.received["state"][-1:]), "the first user's state")
    commands = len(probe.received["command"])
    later = count(2000, 1000)
    probe.wait_for(lambda: system[1](next(later)) or not probe.decisions.empty(), "the time-out")
    assert probe.reply().say == "Goodbye!"
    yes, order = probe.ask("yes"), probe.ask("a coffee")
    assert (yes.commands, yes.conversation != first.conversation, order.say) == ([], True, "Which size?")
    probe.wait_for(lambda: "coffee" in str(probe.received["state"][-1]), "the next user's state")
    states = str([state for state in probe.received["state"] if state.conversation == yes.conversation])
    assert [word for word in ("Zebedee", "wheelchair", "juice", "large") if word in states] == []
    assert len(probe.received["command"]) == commands
