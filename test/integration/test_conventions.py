"""Nav2's and ROS4HRI's own messages, wherever they are installed."""

import json
import re
import time

import pytest
from helpers import PORTER, ROOT
from rclpy.action import ActionServer
from ros_helpers import Base, Children, probing
from std_msgs.msg import Float32, String


def need(module):
    return pytest.importorskip(module, reason=f"{module.split('.')[0]} comes with a ROS install, and is not here")


def test_the_documented_nav2_task_drives(tmp_path):
    navigate = need("nav2_msgs.action").NavigateToPose
    (file := tmp_path / "d.yaml").write_text(
        re.search(r"```yaml\n(.*?)```", (ROOT / "docs/robot.md").read_text(), re.S)[1]
    )
    news = navigate.Feedback(distance_remaining=12.4)
    with Children(tmp_path) as children, probing() as probe, Base(probe, navigate, "/navigate_to_pose", news) as base:
        children.node("manager", domain=file, startup_wait_s=0, progress_s=1)
        probe.wait_until_active("manager")
        assert probe.ask("take me to the kitchen", "yes").say == "I'm on it."
        assert probe.reply().say == "12 metres to go."
        base.arrive()
        assert probe.reply().say == "Here is the kitchen."
    [goal] = base.goals
    assert (goal.pose.header.frame_id, goal.pose.pose.position.x, goal.pose.pose.orientation.w) == ("map", 4.2, 1.0)


def test_each_voice_has_a_conversation_and_a_command_is_an_intent(tmp_path):
    hri, intent = need("hri_msgs.msg"), need("hri_actions_msgs.msg").Intent
    with Children(tmp_path) as children, probing() as probe:
        children.node("policy", policy="rules")
        children.node("manager", domain=PORTER)
        probe.record(intent, "/intents")
        tracked = probe.create_publisher(hri.IdsList, "/humans/voices/tracked", 1)
        names = ("a", "anonymous_speaker")
        voices = {name: probe.create_publisher(hri.LiveSpeech, f"/humans/voices/{name}/speech", 5) for name in names}
        probe.wait_for(lambda: tracked.publish(hri.IdsList(ids=["a"])) or voices["a"].get_subscription_count(), "a")
        probe.wait_until_active("manager")
        for name, text in zip((*names, "a"), ("a small tea please", "no, coffee", "yes"), strict=True):
            voices[name].publish(hri.LiveSpeech(incremental=text[:2]))
            voices[name].publish(hri.LiveSpeech(final=text, confidence=1.0))
            probe.reply()
        probe.wait_for(lambda: probe.received["/intents"], "the intent")
    [found] = probe.received["/intents"]
    assert (found.intent, found.source, json.loads(found.data)) == ("order", "a", {"drink": "tea", "size": "small"})


def test_an_outside_action_speaks_and_gets_no_markup(tmp_path):
    say = need("communication_skills.action").Say

    def speak(goal):
        probe.received["said"].append(goal.request.input)
        time.sleep(0.6)
        goal.succeed()
        return say.Result()

    with Children(tmp_path) as children, probing() as probe:
        server, text = ActionServer(probe, say, "/skill/say", speak), probe.create_publisher(String, "text_out", 5)
        probe.record(Float32, "speaking")
        probe.record(String, "spoken")
        children.node("voice", say_action="/skill/say")
        probe.wait_until_active("voice")
        text.publish(String(data="Hello <do motion(wave)>"))
        probe.wait_for(
            lambda: probe.received["spoken"] and not probe.received["speaking"][-1].data, "the speech to end"
        )
        server.destroy()
    assert (probe.received["said"], probe.received["speaking"][0].data) == (["Hello  do motion(wave) "], 0.5)
