"""Stopping a real action server through a real manager, whatever either of them does."""

import random
import signal
import sys
import time
from contextlib import contextmanager
from queue import Empty

import pytest
from faulty_base import FaultyBase
from helpers import PORTER, ROOT
from lifecycle_msgs.msg import Transition
from ros_helpers import Children, change_state, probing
from std_msgs.msg import Float32

from dybbt_ros import msg

PLACES = {"kitchen": 1.0, "garden": 2.0, "cellar": 3.0}
OFFER = "Stopping. Shall I go on?"
FAULTY_MANAGER = """
import os, sys, time
from dybbt_ros.dialog.exchange import Exchange
from dybbt_ros.models.tagger import BertTagger
from dybbt_ros.nodes.process import main

flag, refresh, tag = sys.argv[1], Exchange.refresh, BertTagger.tag

def slow_refresh(self):
    while os.path.exists(flag):
        time.sleep(0.02)
    refresh(self)

Exchange.refresh = slow_refresh
BertTagger.tag = lambda self, prompt, text: 1 / 0 if "kaboom" in text else tag(self, prompt, text)
main("manager")
"""


class Scene:
    def __init__(self, children, probe, program=(), **parameters):
        self.probe, self.children, self.base = probe, children, None
        probe.record(msg.CommandStatus, "command_status")
        children.node("policy", policy="rules")
        parameters = {"domain": PORTER, "progress_s": 0, "filler_s": 0, **parameters}
        arguments = [part for name, value in parameters.items() for part in ("-p", f"{name}:={value}")]
        program = program or ("-m", "dybbt_ros.nodes", "manager")
        self.manager = children.run(sys.executable, *program, "--ros-args", *arguments)
        probe.wait_until_active("manager", "policy")

    def commands(self, *states):
        """The places of the commands that were last published in one of these states."""
        latest = {(s.command.conversation, s.command.turn): s for s in list(self.probe.received["command_status"])}
        return sorted(PLACES[s.command.slots[0].value] for s in latest.values() if s.state in states)

    def say(self, *texts):
        """The reply to the last, past any news."""
        for text in texts:
            self.probe.type(text)
            while (decision := self.probe.reply()).heard != text[:1000]:
                pass
        return decision

    def set_off(self):
        """A server that has just started may not have been discovered yet."""
        self.probe.wait_for(lambda: self.say("go to the kitchen", "yes").say == "I'm on it.", "the server")
        self.probe.wait_for(lambda: not self.base or self.base.live or self.base.goals == "stall", "the goal")

    def rest(self):
        self.base.goals = self.base.cancels = "accept"
        while self.commands("running", "stopping", "waiting", "paused") or self.base.live:
            self.say("stop", "cancel")
            time.sleep(0.3)
        self.say("goodbye")
        self.base.history.clear()


@contextmanager
def staged(folder, **parameters):
    with Children(folder) as children, probing() as probe, FaultyBase() as base:
        (scene := Scene(children, probe, **parameters)).base = base
        yield scene


class TestOneManager:
    @pytest.fixture(scope="class")
    def shared(self, tmp_path_factory):
        with staged(tmp_path_factory.mktemp("stopping"), listen="wake_phrase") as scene:
            yield scene

    @pytest.fixture
    def scene(self, shared):
        shared.rest()
        return shared

    @pytest.mark.parametrize("words", ["stop", "hang on a second!", "careful, the cat!", "la " * 400])
    def test_it_halts_keeps_the_request_and_goes_on_when_told(self, scene, words):
        scene.set_off()
        assert scene.say(words).say == OFFER
        scene.probe.wait_for(lambda: scene.commands("paused") and not scene.base.live, "the halt")
        assert scene.say("go on").say == "Now I will go to a place."
        scene.probe.wait_for(lambda: scene.base.places == [1.0], "the same goal again")

    @pytest.mark.parametrize(
        ("words", "over_robot"), [("Stop! We went past it yesterday", False), ("whoa, stop", True)]
    )
    def test_a_spoken_stop_passes_the_gate_and_the_robot_s_voice(self, scene, words, over_robot):
        voices = scene.probe.create_publisher(msg.Utterance, "utterance", 5)
        speaking = scene.probe.create_publisher(Float32, "speaking", 5)
        scene.probe.wait_for(lambda: voices.get_subscription_count() and speaking.get_subscription_count(), "it")
        scene.set_off()
        speaking.publish(Float32(data=1.0 * over_robot))
        said = [msg.Hypothesis(text=words, confidence=0.6)]
        voices.publish(msg.Utterance(hypotheses=said, speaker="stranger", age_s=0.2, over_robot=over_robot))
        scene.probe.wait_for(lambda: not scene.base.live, "the halt")
        assert scene.probe.reply().say == OFFER

    def test_a_stop_behind_a_flood_halts_and_no_earlier_yes_undoes_it(self, scene):
        scene.set_off()
        for number in range(100):
            scene.probe.type("yes" if number % 2 else "what do you see?")
            time.sleep(0.002)
        assert scene.say("please don't move").say == OFFER
        scene.probe.wait_for(lambda: scene.commands("paused"), "the halt")
        assert (scene.base.live, scene.base.history) == ([], [("canceled", 1.0)])

    @pytest.mark.parametrize("fault", ["refuse", "ignore"])
    def test_a_cancel_that_fails_is_reported_and_the_next_stop_tries_again(self, scene, fault):
        scene.set_off()
        scene.base.cancels = fault
        said = [scene.say("stop").say]
        said += [scene.probe.reply().say] if said == [OFFER] else []
        assert (said[-1], scene.base.places) == ("I could not stop.", [1.0])
        scene.probe.wait_for(lambda: scene.commands("running"), "its state")
        scene.base.cancels = "accept"
        assert "Shall I go on?" in scene.say("stop").say
        scene.probe.wait_for(lambda: scene.commands("paused") and not scene.base.live, "the halt")

    def test_a_goal_is_lost_when_its_server_restarts(self, scene):
        scene.set_off()
        scene.base.restart()
        assert ("lost contact" in scene.probe.reply().say, scene.commands("running")) == (True, [])

    def test_a_goal_that_is_accepted_after_the_manager_is_deactivated_is_cancelled(self, scene):
        scene.base.goals = "stall"
        scene.set_off()
        change_state(scene.probe, "manager", Transition.TRANSITION_DEACTIVATE)
        scene.probe.wait_for(lambda: ("canceled", 1.0) in scene.base.history, "the cancel")
        scene.probe.wait_for(lambda: not scene.commands("running", "stopping", "paused"), "its state")
        change_state(scene.probe, "manager", Transition.TRANSITION_ACTIVATE)
        assert not scene.say("go on").commands

    @pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 12))])
    def test_whatever_the_server_does_the_robot_knows_its_goals_and_tells_the_truth(self, scene, seed):
        rng, base, probe, told = random.Random(seed), scene.base, scene.probe, []
        listener = probe.create_subscription(
            msg.Decision, "decision", lambda d: told.append((d, base.places, [how for how, _ in base.history])), 50
        )
        probe.wait_for(lambda: scene.say("hello") and told, "the subscription")
        base.stall_s, restarts = 0.5, 0
        for _ in range(40):
            base.goals = rng.choice(["accept"] * 4 + ["reject", "stall", "stall"])
            base.cancels = rng.choice(["accept"] * 3 + ["refuse", "ignore"])
            step = rng.choice(["order"] * 5 + ["stop"] * 4 + ["go on"] * 2 + ["cancel", "succeed", "abort", "restart"])
            if step == "order":
                said, answer = (
                    scene.say(f"go to the {rng.choice(list(PLACES))}", "yes").say,
                    rng.choice(["later", "now"]),
                )
                scene.say(answer) if "afterwards" in said else time.sleep(0.5 * ("Sorry" in said))
            elif step in ("succeed", "abort"):
                base.end(step)
            elif step == "restart":
                restarts += 1
                base.restart()
            else:
                scene.say(step)
            if rng.random() < 0.6:
                time.sleep(0.1)
                probe.wait_for(
                    lambda: scene.commands("running") == base.places and not scene.commands("stopping"), "truth"
                )
                assert len(base.live) <= 1
        probe.destroy_subscription(listener)
        successes = 0
        for decision, places, history in told:
            intents = {act.intent for act in decision.acts}
            successes += "done" in intents
            assert successes <= history.count("succeed"), decision.say
            assert not (intents & {"idle", "halted", "unoccupied"} and places and not decision.commands), decision.say
            assert "unstopped" not in intents or "defied" in history or places, decision.say
            assert "lost" not in intents or restarts, decision.say
        assert {"started", "stopped"} <= {act.intent for decision, *_ in told for act in decision.acts}


def test_it_halts_while_a_reload_holds_the_turn_loop_up_and_when_the_reader_fails(tmp_path):
    with staged(tmp_path, program=("-c", FAULTY_MANAGER, flag := tmp_path / "reloading")) as scene:
        scene.set_off()
        flag.touch()
        scene.probe.type("hold on, please")
        scene.probe.wait_for(lambda: not scene.base.live, "the halt")
        assert scene.probe.decisions.empty()
        flag.unlink()
        assert scene.probe.reply().say == OFFER
        scene.say("go on")
        scene.probe.wait_for(lambda: scene.base.live, "the goal")
        scene.probe.type("kaboom")
        assert (scene.probe.reply().say, scene.base.live) == ("I have stopped. Shall I go on?", [])


def test_a_manager_that_is_interrupted_waits_to_cancel_a_goal_that_is_not_yet_accepted(tmp_path):
    with staged(tmp_path) as scene:
        scene.base.goals, scene.base.stall_s = "stall", 2.0
        scene.set_off()
        status, log = scene.manager.stop(signal.SIGINT)
        scene.probe.wait_for(lambda: ("canceled", 1.0) in scene.base.history, "the cancel")
    assert (status, "Traceback" in log) == (0, False)


def test_a_goal_is_lost_as_soon_as_a_killed_server_is_back(tmp_path):
    with Children(tmp_path) as children, probing() as probe:
        server, scene = children.run(sys.executable, ROOT / "test/faulty_base.py"), Scene(children, probe)
        scene.set_off()
        server.kill()
        children.run(sys.executable, ROOT / "test/faulty_base.py")
        assert "lost contact" in probe.reply().say
        assert probe.received["command_status"][-1].reason in ("/go_to has restarted", "/go_to has gone away")
        with pytest.raises(Empty):
            probe.decisions.get(timeout=1)
