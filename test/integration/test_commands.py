"""`dybbt up` and `dybbt demo`."""

import os
import re
import signal

from helpers import DEMO, DYBBT, LIBRARY, dybbt
from ros_helpers import Children, probing


def test_the_demo_plays_a_visit_in_which_all_three_systems_decide():
    status, out, err = dybbt("demo", "--set", "speaker=false")
    assert status == 0, out + err
    assert {"system1", "system2", "pomdp", "finite_state"} <= set(re.findall(r"\[\w+: (\w+),", out))
    assert "fallback" not in out
    assert re.search(r"heard .*towel to the gym", out)
    assert "deliver: item=blanket, place=gym" in out
    assert "It is red." in out
    assert 'step_free=yes (inferred from "I use a wheelchair")' in out
    assert "got a goal at x=11.5, y=15" in out


def test_the_demo_does_not_command_a_robot_that_is_already_up(tmp_path):
    with Children(tmp_path) as children, probing() as probe:
        children.node("manager", startup_wait_s=0)
        probe.wait_until_active("manager")
        status, out, _ = dybbt("demo")
        assert (status, probe.decisions.empty()) == (1, True)
    assert "Another dialog manager is running" in out


def test_up_answers_a_file_and_a_string_though_a_model_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    options = ["--set", f"audio_source={DEMO}/request.wav", "--set", "voice_model=xx_XX-nobody-low"]
    with Children(tmp_path) as children, probing() as probe:
        up = children.run(*DYBBT, "up", LIBRARY, *options, "--set", "timeout_s=600")
        assert probe.reply().trigger == "not meant for the robot"  # a library has no towels
        probe.wait_until_active("voice")
        assert probe.ask("cancel", "which shelf is Cosmos on?").say == "For Cosmos, the shelf is 11."
        assert "xx_XX-nobody-low" in probe.health["voice"]
        status, log = up.stop()
    assert (status, "Traceback" in log) == (0, False)


def test_up_ends_cleanly_while_models_load(tmp_path):
    """The manager's reader is a pipe that nobody writes to, so it is loading however late the signal comes."""
    os.mkfifo(tmp_path / "reader.json")
    with Children(tmp_path) as children, probing() as probe:
        up = children.run(*DYBBT, "up", "hotel", "--set", f"reader={tmp_path}")
        probe.wait_for(lambda: "manager" in probe.health, "the nodes")
        assert probe.health["manager"] == "Not active."
        status, log = up.stop(signal.SIGTERM)
    assert (status, [line for line in log.splitlines() if not line.endswith("Ready.")]) == (0, [])
