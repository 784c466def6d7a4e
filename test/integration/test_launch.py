"""The launch file, wherever `launch` is installed."""

import os
import sys
from pathlib import Path

import psutil
import pytest
from helpers import LIBRARY, ROOT
from ros_helpers import probing

REASON = "launch, launch_ros and launch_pytest come with a ROS install, and are not installed here"
launch, launch_pytest, _ = (
    pytest.importorskip(name, reason=REASON) for name in ("launch", "launch_pytest", "launch_ros")
)


def describe(**arguments):
    from launch.actions import IncludeLaunchDescription, SetEnvironmentVariable
    from launch.launch_description_sources import PythonLaunchDescriptionSource

    source = PythonLaunchDescriptionSource(str(ROOT / "launch" / "dialog.launch.py"))
    return launch.LaunchDescription(
        [
            SetEnvironmentVariable("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"),
            IncludeLaunchDescription(source, launch_arguments=arguments.items()),
            launch_pytest.actions.ReadyToTest(),
        ]
    )


def descendants(program):
    children = psutil.Process().children(recursive=True)
    return [child for child in children if any(part.endswith(f"dybbt_ros/{program}") for part in child.cmdline())]


@launch_pytest.fixture
def everything():
    return describe(domain=str(LIBRARY), audio_source="topic")


@launch_pytest.fixture
def typed_only(tmp_path):
    (tmp_path / "params.yaml").write_text("/**:\n  ros__parameters:\n    policy: rules\n")
    return describe(speech="false", vision="false", voice="false", params_file=str(tmp_path / "params.yaml"))


@pytest.mark.launch(fixture=everything)
def test_it_starts_six_nodes_that_answer():
    with probing() as probe:
        probe.wait_until_active("speech", "vision", "manager", "policy", "verifier", "voice")
        decision = probe.ask("I need a desk in the attic")
    assert decision.say == "How many seats?"
    assert decision.decided_by in ("system1", "system2")


@pytest.mark.launch(fixture=typed_only)
def test_arguments_switch_nodes_off_and_pass_parameters():
    with probing() as probe:
        probe.wait_until_active("manager", "policy", "verifier")
        assert probe.ask("take me to the bar").decided_by == "rules"
        assert probe.health.keys() == {"manager", "policy", "verifier"}


@launch_pytest.fixture
def composed():
    return describe(speech="false", vision="false", voice="false", use_composition="true", namespace="second")


@pytest.mark.launch(fixture=composed)
def test_the_nodes_run_in_one_process_and_another_namespace():
    with probing() as probe:
        probe.wait_until_active("/second/manager", "/second/policy", "/second/verifier")
        assert len(descendants("composed")) == 1 and not probe.count_subscribers("text_in")


@launch_pytest.fixture
def respawning():
    return describe(speech="false", vision="false", voice="false", use_respawn="true", log_level="warn")


@pytest.mark.launch(fixture=respawning)
def test_a_killed_node_is_started_again():
    with probing() as probe:
        probe.wait_until_active("manager", "policy", "verifier")
        descendants("policy")[0].kill()
        probe.wait_for(lambda: probe.health["policy"] == "Not running.", "diagnostics")
        probe.wait_until_active("policy")
        assert probe.ask("take me to the bar").decided_by in ("system1", "system2")
