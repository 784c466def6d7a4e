"""The six nodes as separate processes, over DDS."""

import os
import signal
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import DEMO, ROOT
from lifecycle_msgs.msg import State, Transition
from lifecycle_msgs.srv import GetState
from rclpy.qos import qos_profile_sensor_data
from ros_helpers import Children, change_state, probing
from sensor_msgs.msg import Image
from std_msgs.msg import Empty, Float32, String

from dybbt_ros import msg
from dybbt_ros.policies.dybbt.memory import Memory

PATIENT = {"verifier_deadline_s": 60, "advice_deadline_s": 60}


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    with Children(tmp_path_factory.mktemp("nodes")) as children, probing() as probe:
        for kind, topic in ((msg.Command, "command"), (msg.Activations, "activations"), (msg.Audio, "voice_audio")):
            probe.record(kind, topic)
        probe.record(String, "text_out")
        nodes = {"manager": children.node("manager", startup_wait_s=300, policy_deadline_s=15, **PATIENT)}
        probe.type("take me to the bar")  # before any node is ready
        nodes |= {name: children.node(name) for name in ("policy", "verifier", "vision")}
        nodes |= {
            "speech": children.node("speech", audio_source="topic"),
            "voice": children.node("voice", speaker=False),
        }
        probe.wait_until_active(*nodes)
        yield probe, nodes, children, probe.reply()


@pytest.fixture
def probe(system):
    system[0].ask("goodbye")
    return system[0]


def test_an_utterance_from_before_the_start_is_answered_once_and_by_a_model(system):
    probe, _, _, first = system
    assert (first.turn, first.decided_by) == (1, "system1")
    assert probe.ask("thanks").turn == 2


def test_all_six_are_active_lifecycle_nodes(probe, system):
    for name in system[1]:
        client = probe.create_client(GetState, f"/dialog/{name}/get_state")
        assert client.wait_for_service(30)
        assert client.call(GetState.Request()).current_state.id == State.PRIMARY_STATE_ACTIVE


def test_the_sros2_policy_allows_all_that_the_nodes_use(probe, system):
    profile = ElementTree.parse(ROOT / "config/sros2_policy.xml").find(".//enclave[@path='/dialog']//profile")
    uses = {"topics[@publish]": probe.get_publisher_names_and_types_by_node}
    uses["topics[@subscribe]"] = probe.get_subscriber_names_and_types_by_node
    uses["services[@reply]"] = probe.get_service_names_and_types_by_node
    for rule, find in uses.items():
        names = {name for node in system[1] for name, _ in find(node, "/dialog")}
        allowed = [entry.text for entry in profile.findall(f"{rule}/*")]
        assert names and [name for name in names if not any(fnmatchcase(name, one) for one in allowed)] == []


def test_a_spoken_request_ends_in_a_typed_command_and_a_spoken_reply(probe):
    probe.received["voice_audio"].clear()
    probe.speak(DEMO / "request.wav")
    assert "towel" in probe.reply().heard
    done = probe.ask("no, a pillow to the spa", "yes")
    probe.wait_for(lambda: probe.received["command"], "the command")
    [command] = probe.received["command"]
    assert (command.conversation, command.turn) == (done.conversation, done.turn)
    assert {value.slot: value.value for value in command.slots} == {"item": "pillow", "place": "spa"}
    probe.wait_for(lambda: probe.received["text_out"][-1].data == done.say, "the text of the reply")
    probe.wait_for(lambda: any(max(audio.samples, default=0) > 0.1 for audio in probe.received["voice_audio"]), "sound")


def test_the_nodes_keep_their_visits_and_what_the_recogniser_is_worth(probe):
    memory = Memory()
    visits, hearings = sum(memory.visits().values()), memory.hearings()
    probe.speak(DEMO / "request.wav")
    probe.reply()
    probe.ask("yes", "goodbye")
    probe.wait_for(lambda: sum(memory.visits().values()) > visits, "the policy's visit")
    assert memory.hearings() != hearings


def test_a_question_about_the_camera_interrupts_a_task(probe):
    assert probe.ask("I need a towel", "what colour is the ball?").say.startswith("I can't see")
    probe.wait_for(lambda: "/dialog/image" in probe.health["vision"], "diagnostics to name the silent topic")
    probe.show(DEMO / "table.png")
    answer = probe.ask("what colour is the ball?")
    assert (answer.say, answer.decided_by) == ("It is red.", "pomdp")
    probe.wait_for(lambda: probe.received["activations"][-1].turn == answer.turn, "the activations")
    assert [a.policy for a in probe.received["activations"][-1].activations] == ["top", "visual", "task"]
    assert probe.ask("thanks").say == "Where shall I bring it?"


def test_a_reliable_or_best_effort_camera_works_and_a_bad_frame_gets_one_warning(probe, system):
    probe.record(Image, "annotated")
    takers = partial(probe.get_subscriptions_info_by_topic, "/dialog/image")
    probe.wait_for(lambda: [end.qos_profile.reliability.name for end in takers()] == ["RELIABLE"], "lossless frames")
    camera = probe.create_publisher(Image, "image", qos_profile_sensor_data)
    probe.stop_showing()
    probe.wait_for(camera.get_subscription_count, "the vision node")
    for _ in range(3):
        camera.publish(Image(width=64, height=64, step=192, encoding="rgb8", data=[0] * 100))
        probe.wait_for(lambda: "frame was dropped" in probe.health["vision"], "diagnostics")
    assert system[1]["vision"].log.read_text().count("frame was dropped") == 1
    blank = Image(width=8, height=8, step=24, encoding="rgb8", data=[128] * 192)
    probe.wait_for(lambda: camera.publish(blank) or any(i.width == 8 for i in probe.received["annotated"]), "a picture")
    assert probe.ask("is there a ball on the table?").say == "I don't see any objects."


def test_over_the_robot_s_voice_only_stop_is_heard(probe):
    speaking, transcript = (
        probe.create_publisher(Float32, "speaking", 1),
        probe.create_publisher(String, "transcript", 5),
    )
    probe.record(Empty, "hush")
    probe.wait_for(lambda: speaking.get_subscription_count() == 2 and transcript.get_subscription_count(), "the nodes")
    read_back = probe.ask("bring a towel to the gym")
    speaking.publish(Float32(data=60.0))
    probe.ask("say that again")  # by its answer, the manager has heard that the robot is speaking
    probe.speak(DEMO / "request.wav")
    for text in (read_back.say, "that's right", "is that stop"):
        transcript.publish(String(data=text))
    assert probe.reply().heard == "stop"
    probe.wait_for(lambda: probe.received["hush"], "the voice to be hushed")
    probe.record(msg.Utterance, "utterance")
    probe.speak(DEMO / "request.wav")
    probe.wait_for(lambda: probe.received["utterance"], "the echo")
    assert all(utterance.over_robot for utterance in probe.received["utterance"])
    speaking.publish(Float32(data=0.0))
    assert probe.ask("help").heard == "help"


def test_the_verifier_feeds_the_state(probe):
    assert "avoid stairs" in probe.ask("I use a wheelchair", "take me to the gym").say


def test_a_hard_sentence_goes_to_the_verifier_s_model(probe):
    decision = probe.ask("bring me something to dry myself with, to the gym")
    assert (decision.understood_by, decision.say) == ("model", "I will bring the towel to the gym. Is that right?")


def test_with_no_verifier_nothing_is_inferred(probe):
    change_state(probe, "verifier", Transition.TRANSITION_DEACTIVATE)
    probe.wait_for(lambda: not probe.count_subscribers("state"), "the verifier to leave")
    assert probe.ask("I use a wheelchair", "take me to the gym").say == "I will take you to the gym. Is that right?"
    probe.wait_for(lambda: "verifier is down" in probe.health["manager"], "diagnostics")
    assert probe.ask("goodbye", "bring me something to dry myself with").understood_by == "fallback"
    change_state(probe, "verifier", Transition.TRANSITION_ACTIVATE)


def test_stop_does_not_wait_for_a_policy_that_hangs(probe, system):
    policy = system[1]["policy"].process
    policy.send_signal(signal.SIGSTOP)
    try:
        probe.type("bring a tea to the bar")
        assert probe.ask("stop").heard == "stop"
    finally:
        policy.send_signal(signal.SIGCONT)
    assert probe.ask("yes").heard == "yes"  # the late answer is never spoken


def test_a_dead_policy_is_a_labelled_fallback_that_loses_no_slot(probe, system):
    _, nodes, children, _ = system
    probe.ask("I need a towel")
    nodes["policy"].kill()
    decision = probe.ask("the lounge")
    assert (decision.decided_by, decision.say) == ("fallback", "I will bring the towel to the lounge. Is that right?")
    probe.wait_for(lambda: "fallback" in probe.health["manager"], "diagnostics")
    del probe.health["policy"]
    nodes["policy"] = children.node("policy")
    probe.wait_until_active("policy")
    assert probe.ask("no, the spa").decided_by in ("system1", "system2")


def test_every_node_ends_cleanly_and_logs_nothing_that_was_said(system):
    for number, node in enumerate(system[1].values()):
        status, log = node.stop(signal.SIGINT if number % 2 else signal.SIGTERM)
        assert status == 0
        assert not any(word in log for word in ("Traceback", "wheelchair", "towel"))
    kept = b"".join(file.read_bytes() for file in Path(os.environ["ROS_HOME"]).rglob("*") if file.is_file())
    assert kept and not any(word in kept for word in (b"wheelchair", b"towel"))
