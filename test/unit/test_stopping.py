"""Stopping, going on and cancelling, with the real reader and a robot that answers as the test says."""

import pytest
from helpers import HOUSE, NOW, Desk, embedder

from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.dialog.exchange import Event
from dybbt_ros.language.reading.reader import Reader
from dybbt_ros.language.resource import read_language
from dybbt_ros.language.understanding import Models, Understander

OFFER = "Stopping. Shall I go on?"


@pytest.fixture
def driving():
    desk = Desk(HOUSE)
    assert desk("go to the attic").say == "I'm on it."
    return desk


@pytest.mark.parametrize(
    "words",
    [
        *("STOP", "halt, halt", "could you stand still for a second", "hang on hang on", "no no no", "mind the baby"),
        *("do not come any nearer", "ouch, my foot", "stop driving", "this is the wrong corridor", "bla " * 300),
    ],
)
def test_it_halts_and_keeps_the_request(driving, words):
    decision = driving(words)
    assert (decision.say, len(decision.cancelled), driving.states) == (OFFER, 1, ["running", "paused"])


@pytest.mark.parametrize(
    "words", ["don't stop", "keep going", "stop the radio", "how far is it?", "what a lovely house", "thank you"]
)
def test_other_talk_does_not_halt_it(driving, words):
    driving(words)
    assert driving.states == ["running"]


def test_a_stop_in_the_recogniser_s_second_guess_halts_it(driving):
    heard = Hypothesis("nice shop", 0.5), Hypothesis("stop", 0.3)
    assert driving.exchange.hear(heard, spoken=True, addressed=False).say == OFFER


def test_a_bare_stop_needs_no_model(driving):
    class Broken:
        def tag(self, prompt, text):
            raise RuntimeError

    models = Models(embedder(), Reader(Broken()))
    driving.exchange.understander = Understander(driving.watch.domain, read_language(), models, lambda: NOW)
    assert driving("Stop!").say == OFFER


@pytest.mark.parametrize("answer", ["go on", "yes", "okay, carry on"])
def test_it_goes_on_when_told(driving, answer):
    assert driving("stop", answer).commands
    assert (driving.robot.places, driving.states[-1]) == (["attic", "attic"], "running")


@pytest.mark.parametrize(("answer", "state"), [("no", "cancelled"), ("forget it", "cancelled"), ("wait", "paused")])
def test_it_stays_where_it_is_unless_told(driving, answer, state):
    driving("stop", answer)
    assert (driving.robot.places, driving.states[-1]) == (["attic"], state)


def test_what_a_user_who_has_left_halted_never_goes_on(driving):
    assert not driving("stop", "goodbye", "go on").commands
    assert driving.states[-1] == "cancelled"


def test_an_order_that_comes_with_a_stop_is_read_back_and_replaces_the_halted_one(driving):
    decision = driving("stop and go to the study")
    assert (decision.commands, decision.acts[-1], driving.states[-1]) == ((), Act("confirm", "go"), "paused")
    driving("yes")
    assert (driving.robot.places, driving.states[-2:]) == (["attic", "study"], ["cancelled", "running"])


def test_a_refused_cancel_is_reported_and_the_next_stop_tries_again(driving):
    driving.robot.answer = "unstopped"
    assert driving("stop").say == "I could not stop."
    driving.robot.answer = "stopped"
    assert (driving("stop").say, len(driving.robot.cancelled)) == (OFFER, 2)


def test_a_goal_that_stops_late_is_told_each_time_as_it_is(driving):
    driving.robot.answer = None
    driving("stop")
    assert driving.finish(instead="unstopped").say == "I could not stop."
    assert driving.finish(instead="stopped").say == "I have stopped. Shall I go on?"
    assert driving.states == ["running", "stopping", "running", "paused"]


def test_a_goal_is_sent_again_only_once_it_has_stopped(driving):
    driving.robot.answer = None
    assert not driving("stop", "go on").commands
    assert driving.finish(instead="stopped").commands


def test_a_lost_goal_is_no_success(driving):
    assert ("lost contact" in driving.finish(instead="lost").say, driving.states[-1]) == (True, "lost")


def test_a_plain_cancel_halts_and_says_which_of_two_things_has_ended(driving):
    said = driving("fetch my slippers", "cancel that").say
    assert said == "Stopping. All right, I will not fetch the slippers. Shall I go on?"


def test_a_cancel_that_names_the_drive_ends_that_and_leaves_the_other_task_open(driving):
    driving("fetch my slippers", "cancel the trip to the attic")
    assert (driving.states[-1], driving.exchange.conversation.tracker.open_tasks()) == ("cancelled", ["fetch"])


def test_what_is_done_is_not_said_to_be_cancelled():
    assert Desk(HOUSE)("fetch my slippers", "yes", "cancel my slippers").acts == (Act("irrevocable"),)


@pytest.mark.parametrize(("row", "sent"), [("study,7", ["7"]), ("cellar,7", [])])
def test_a_goal_that_has_waited_is_built_from_the_table_as_it_is_then(tmp_path, row, sent):
    (table := tmp_path / "rooms.csv").write_text("name,x\nattic,2\nstudy,1\n")
    lines = HOUSE.read_text().splitlines()
    (file := tmp_path / "house.yaml").write_text("\n".join([lines[0], "  rooms: rooms.csv", *lines[2:]]))
    (desk := Desk(file))("go to the attic", "go to the study", "afterwards")
    table.write_text(f"name,x\nattic,2.0\n{row}\n")
    desk.exchange.handle(Event("progress"))
    decision = desk.finish()
    assert [command.facts["room.x"] for command in decision.commands] == sent
    assert (Act("nobook", "go") in decision.acts) == (not sent)
