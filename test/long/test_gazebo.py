"""Against real Gazebo, which is installed from conda-forge if the system has none."""

import json
from math import dist

import pytest
from geometry_msgs.msg import Pose
from helpers import DYBBT, dybbt
from ros_helpers import Children, probing

from dybbt_ros import msg
from dybbt_ros.gazebo.installation import find_gazebo
from dybbt_ros.gazebo.server import World
from dybbt_ros.nodes.bridge import POSE

pytestmark = pytest.mark.long
PATIENT = [
    "--set",
    "audio_source=topic",
    "--set",
    "speaker=false",
    "--set",
    "timeout_s=600",
    "--set",
    "scene_lifetime_s=120",
]


def test_the_robot_answers_notices_a_move_and_drives(tmp_path):
    world = World(find_gazebo())
    with Children(tmp_path) as children, probing() as probe:
        probe.record(msg.Scene, "scene")
        probe.record(Pose, POSE)
        sim, scenes = children.run(*DYBBT, "sim", *PATIENT), probe.received["scene"]
        probe.wait_for(lambda: scenes and len(scenes[-1].objects) == 3, "the table")
        assert probe.ask("what colour is the ball?").say == "It is blue."
        assert probe.ask("what shape is the first object?").say == "It is square."
        box = scenes[-1].objects[0].id

        world.move({"red_box": (1.3, -0.62, 0.57, 0.0)})
        probe.wait_for(lambda: scenes[-1].objects[-1].id == box, "the box to be seen on the right")
        assert probe.ask("where is the red box?").say == "It is on the right."

        assert probe.ask("take me to the kitchen", "yes").say == "I'm on it."
        assert probe.reply().say == "Here is the kitchen."
        there = probe.received[POSE][-1].position
        assert dist((there.x, there.y), (-2.5, 0.0)) < 0.2

        assert probe.ask("take me to the lift", "yes", "stop").say == "Stopping. Shall I go on?"
        status, log = sim.stop()
    assert (status, "Traceback" in log) == (0, False)


def test_questions_about_random_tables_are_answered_rightly():
    status, out, err = dybbt("evaluate-vision", "--scenes", 8, "--seed", 5, timeout=900)
    assert status == 0, err
    assert json.loads(out)["right"] >= 0.9
