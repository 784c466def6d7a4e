"""A robot that is driven, asked, restarted and shared, on real processes."""

import pytest
from action_msgs.msg import GoalStatus
from helpers import PORTER
from rcl_interfaces.srv import DescribeParameters, SetParameters
from rclpy.action import ActionClient
from rclpy.parameter import Parameter
from ros_helpers import Base, Children, probing
from std_msgs.msg import String

from dybbt_ros import msg
from dybbt_ros.action import Ask, GoTo


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("driving")
    (file := folder / "porter.yaml").write_text(PORTER.read_text())
    with Children(folder) as children, probing() as probe, Base(probe) as base:
        probe.record(msg.Command, "command")
        children.node("policy", policy="rules")
        nodes = {"manager": children.node("manager", domain=file, progress_s=0)}
        probe.wait_until_active("manager", "policy")
        yield probe, base, children, nodes, file


@pytest.fixture
def probe(system):
    system[0].ask("stop", "goodbye")
    system[1].goals.clear()
    system[1].cancelled.clear()
    return system[0]


def ask(probe, **goal):
    client = ActionClient(probe, Ask, "ask")
    assert client.wait_for_server(60)
    sent = client.send_goal_async(Ask.Goal(**goal))
    probe.wait_for(sent.done, "the goal to be accepted")
    ended = sent.result().get_result_async()
    return sent.result(), lambda: probe.wait_for(ended.done, "the result") or ended.result()


def test_it_reports_progress_and_a_request_waits_or_replaces(probe, system):
    base = system[1]
    assert probe.ask("go to the kitchen", "yes").say == "I'm on it."
    probe.wait_for(lambda: probe.ask("how far is it?").say == "It is 4 metres to the kitchen.", "feedback")
    probe.ask("go to the garden", "yes", "now")
    assert probe.reply().say == "Now I will go to a place."
    probe.wait_for(lambda: len(base.goals) == 2, "the second goal")
    probe.ask("go to the cellar", "yes", "afterwards")
    base.arrive()
    assert probe.reply().say == "Here is the garden. Now I will go to a place."
    probe.wait_for(lambda: len(base.goals) == 3, "the third goal")
    base.arrive()
    assert probe.reply().say == "Here is the cellar."
    assert ([goal.x for goal in base.goals], len(base.cancelled), base.overlapped) == ([1, 2, 3], 1, False)


def test_a_behaviour_tree_gets_the_slots(probe):
    commands = len(probe.received["command"])
    _, result = ask(probe, task="order", known=[msg.SlotValue(slot="size", value="small")])
    assert probe.reply().say == "Which drink?"
    probe.ask("tea", "yes")
    assert (result().status, result().result.outcome) == (GoalStatus.STATUS_SUCCEEDED, "filled")
    assert {value.slot: value.value for value in result().result.slots} == {"drink": "tea", "size": "small"}
    assert len(probe.received["command"]) == commands


def test_a_behaviour_tree_cancels_or_is_refused(probe):
    goal, result = ask(probe, task="order")
    probe.reply()
    goal.cancel_goal_async()
    assert (result().status, probe.reply().acts[0].intent) == (GoalStatus.STATUS_CANCELED, "cancelled")
    refused = ask(probe, task="ordr")[1]()
    assert (refused.status, "write 'order'" in refused.result.message) == (GoalStatus.STATUS_ABORTED, True)


def test_one_voice_is_confirming_and_another_says_no(probe):
    voices = probe.create_publisher(msg.Utterance, "utterance", 5)
    probe.wait_for(voices.get_subscription_count, "the manager")
    for speaker, text in (("a", "a small tea please"), ("b", "no, coffee"), ("a", "yes")):
        voices.publish(msg.Utterance(hypotheses=[msg.Hypothesis(text=text, confidence=1.0)], speaker=speaker))
        decision = probe.reply()
    assert (decision.speaker, decision.say) == ("a", "Your tea is ordered.")


def test_parameters_are_described_and_a_bad_value_is_refused(probe):
    describe = probe.create_client(DescribeParameters, "manager/describe_parameters")
    change = probe.create_client(SetParameters, "manager/set_parameters")
    assert describe.wait_for_service(60) and change.wait_for_service(60)
    [found] = describe.call(DescribeParameters.Request(names=["timeout_s"])).descriptors
    assert (bool(found.description), found.additional_constraints) == (True, "number, above 0")
    [answer] = change.call(
        SetParameters.Request(parameters=[Parameter("timeout_s", value=-1).to_parameter_msg()])
    ).results
    assert (answer.successful, "timeout_s" in answer.reason) == (False, True)


def test_the_domain_file_reloads_and_a_field_that_ros_lacks_leaves_the_old_one(probe, system):
    file = system[4]
    file.write_text(PORTER.read_text().replace("feedback.distance", "feedback.distanc"))
    probe.wait_for(lambda: "write 'feedback.distance'" in probe.health["manager"], "diagnostics")
    assert probe.ask("a small tea", "yes").say == "Your tea is ordered."
    file.write_text(PORTER.read_text().replace("is ordered", "is coming"))
    assert probe.ask("a small tea", "yes").say == "Your tea is coming."


def test_a_second_robot_in_another_namespace_hears_nothing_of_the_first(probe, system):
    system[2].node("manager", "-r", "__ns:=/second", domain=PORTER, startup_wait_s=0, filler_s=0)
    probe.record(String, "/second/text_out")
    other = probe.create_publisher(String, "/second/text_in", 5)
    probe.wait_for(lambda: other.get_subscription_count() and probe.count_publishers("/second/text_out"), "the second")
    probe.wait_until_active("/second/manager")
    probe.ask("a small tea")
    other.publish(String(data="yes"))
    probe.wait_for(lambda: probe.received["/second/text_out"], "its reply")
    assert [text.data for text in probe.received["/second/text_out"]] == ["How may I help you?"]


def test_a_restarted_manager_repeats_nothing_and_cancels_only_its_own_orphan(probe, system):
    _, base, children, nodes, file = system
    probe.ask("go to the garden", "yes", "a small tea")
    probe.wait_for(lambda: base.goals, "the goal")
    stranger = ActionClient(probe, GoTo, "/go_to")
    assert stranger.wait_for_server(60)
    stranger.send_goal_async(GoTo.Goal(x=9.0))
    commands = len(probe.received["command"])
    nodes["manager"].kill()
    probe.active.clear()
    children.node("manager", domain=file)
    probe.wait_for(lambda: base.cancelled and "manager" in probe.active, "the orphan to be cancelled")
    assert (probe.ask("yes").turn, len(probe.received["command"])) == (1, commands)
    assert ([goal.x for goal in base.goals], [goal.x for goal in base.cancelled]) == ([2, 9], [2])
