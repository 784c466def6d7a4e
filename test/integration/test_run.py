"""A task's `run`, against real action, service and topic servers."""

import time

import pytest
from geometry_msgs.msg import PointStamped
from helpers import ROOT
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from ros_helpers import Children, probing
from std_srvs.srv import SetBool
from test_msgs.action import Fibonacci

REJECTED, ABORTED, ENDLESS = 13, 14, 15


def count(goal, cancelled):
    deadline = time.monotonic() + 60
    while goal.request.order == ENDLESS and not goal.is_cancel_requested and time.monotonic() < deadline:
        time.sleep(0.02)
    if goal.is_cancel_requested:
        cancelled.append(goal)
        goal.canceled()
    else:
        goal.abort() if goal.request.order == ABORTED else goal.succeed()
    return Fibonacci.Result(sequence=list(range(goal.request.order)))


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    with Children(tmp_path_factory.mktemp("run")) as children, probing() as probe:
        server = ActionServer(
            probe,
            Fibonacci,
            "/count",
            lambda goal: count(goal, probe.received["cancelled"]),
            goal_callback=lambda goal: GoalResponse.REJECT if goal.order == REJECTED else GoalResponse.ACCEPT,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )
        probe.create_service(
            SetBool, "/lamp", lambda request, _: SetBool.Response(success=request.data, message="hello")
        )
        probe.record(PointStamped, "/goal")
        children.node("policy", policy="rules")
        children.node("manager", domain=ROOT / "test/data/runs.yaml", timeout_s=8)
        probe.wait_until_active("manager", "policy")
        yield probe
        server.destroy()


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("count rabbits for 3 months", "The counts are 0, 1, 2."),
        (f"count rabbits for {REJECTED} months", "Sorry, I could not count rabbits."),
        (f"count rabbits for {ABORTED} months", "Sorry, I could not count rabbits."),
        ("switch on the lamp", "The lamp says hello."),
        ("switch to no lamp", "Sorry, I could not switch the lamp."),
        (f"count rabbits for {ENDLESS} months", "Sorry, I could not count rabbits."),
    ],
)
def test_the_robot_says_how_an_action_or_service_ended(probe, text, ending):
    assert probe.ask(text).say == "I'm on it."
    assert probe.reply().say == ending


def test_stop_cancels_the_goal(probe):
    probe.wait_for(lambda: probe.received["cancelled"], "the goal that timed out to be cancelled")
    assert probe.ask(f"count rabbits for {ENDLESS} months", "stop").say == "Stopping. Shall I go on?"
    probe.wait_for(lambda: len(probe.received["cancelled"]) == 2, "the goal to be cancelled")
    assert probe.ask("no").acts[0].intent == "cancelled"


def test_a_topic_gets_slots_and_table_columns_but_never_a_blank_cell_as_zero(probe):
    assert probe.ask("drive to the south dock").say == "Sorry, I could not drive to a dock."
    assert probe.ask("drive to the north dock").say == "Done."
    probe.wait_for(lambda: probe.received["/goal"], "the goal")
    [goal] = probe.received["/goal"]
    assert (goal.header.frame_id, goal.point.x) == ("north dock", 2.5)


def test_a_missing_server_is_a_failure_that_diagnostics_explain(probe):
    assert probe.ask("sing a song").say == "Sorry, I could not sing a song."
    probe.wait_for(lambda: "/nobody" in probe.health["manager"], "diagnostics")


def test_a_user_who_walks_off_leaves_nothing_behind(probe):
    asked = probe.ask("drive to a dock")
    assert probe.reply().say == "Goodbye!"
    assert probe.ask("yes").conversation != asked.conversation


def test_a_field_that_the_type_lacks_is_found_at_the_start(tmp_path):
    text = "tasks:\n  t:\n    description: Talk.\n    run: {topic: t, type: std_msgs/String, fields: {dta: x}}\n"
    (tmp_path / "d.yaml").write_text(text)
    with Children(tmp_path) as children:
        manager = children.node("manager", domain=tmp_path / "d.yaml")
        assert manager.process.wait(120) == 2
    [message] = manager.log.read_text().splitlines()
    assert message.endswith("d.yaml:4: run: String has no field 'dta'. Fix: write 'data'.")
