"""Talking while a command runs, several speakers, and a program's questions."""

import pytest
from helpers import PORTER, Desk

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Constraint, DialogState
from dybbt_ros.dialog.exchange import MOST_SPEAKERS, Event, known_values
from dybbt_ros.dialog.presence import Presence
from dybbt_ros.verifier.sharing import Share, SharedVerifier

QUESTION = "I still have to go to a place. Shall I do this afterwards, or now instead?"


@pytest.fixture
def desk():
    return Desk(PORTER)


@pytest.fixture
def busy(desk):
    assert desk("go to the kitchen", "yes", "go to the garden", "yes").say == QUESTION
    return desk


@pytest.mark.parametrize(
    "answer", ["afterwards", "it can wait", "no, later", "finish that first", "not now", "when you're done please"]
)
def test_a_request_that_waits_starts_when_the_first_has_ended(busy, answer):
    assert (busy(answer).say, busy.robot.places) == ("All right, I will do that afterwards.", ["kitchen"])
    busy("goodbye")
    assert busy.finish().say == "Here is the kitchen. Now I will go to a place."
    assert (busy.finish().say, busy.robot.places) == ("Here is the garden.", ["kitchen", "garden"])


@pytest.mark.parametrize("answer", ["now", "instead", "stop that and do this now", "it can't wait", "replace it"])
def test_a_request_that_replaces_cancels_the_first(busy, answer):
    assert (busy(answer).say, busy.robot.places) == ("Stopping. Now I will go to a place.", ["kitchen", "garden"])
    assert (len(busy.robot.cancelled), busy.finish().say) == (1, "Here is the garden.")


@pytest.mark.parametrize("answer", ["yes", "no", "", "now or later"])
def test_an_unclear_answer_gets_the_question_again(busy, answer):
    assert (busy(answer).say, busy.robot.places, busy.robot.cancelled) == (QUESTION, ["kitchen"], [])


@pytest.mark.parametrize(
    ("answer", "cancelled"), [("never mind", 1), ("goodbye", 0), ("stop", 1), ("stop now!", 1), ("stop that", 1)]
)
def test_a_request_that_is_given_up_never_runs(busy, answer, cancelled):
    busy(answer)
    kept = [record.command.slots[0].value for record in busy.exchange.commands.records]
    assert (kept, len(busy.robot.cancelled)) == (["kitchen"], cancelled)


def test_other_talk_goes_on_meanwhile_and_the_question_comes_back(busy):
    assert busy("a small tea", "yes").say == f"Your tea is ordered. {QUESTION}"


def test_progress_is_told_when_asked_and_unasked_only_as_news(desk):
    desk("go to the kitchen", "yes")
    assert desk("are we there yet?").say == "I still have to go to a place."
    assert desk.exchange.handle(Event("progress")) is None
    desk.robot.news = {"distance": "4"}
    assert desk.exchange.handle(Event("progress")).say == "It is 4 metres to the kitchen."
    assert desk.exchange.handle(Event("progress")) is None
    desk("a tea")
    desk.robot.news = {"distance": "2"}
    assert desk.exchange.handle(Event("progress")) is None
    assert desk("how far is it?").say == "It is 2 metres to the kitchen. Which size?"


def test_another_voice_cannot_change_or_accept_an_order(desk):
    desk("a small tea", speaker="a")
    assert desk("no, coffee", "yes", speaker="b").commands == ()
    [command] = desk("yes", speaker="a").commands
    assert [value.value for value in command.slots] == ["tea", "small"]


def test_anyone_can_stop_the_robot_and_its_news_goes_to_who_asked(desk):
    desk("go to the cellar", "yes", speaker="a")
    assert desk.finish().speaker == "a"
    desk("go to the cellar", "yes", speaker="a")
    assert desk("stop", speaker="b").say == "Stopping. Shall I go on?"


def test_conversations_are_bounded(desk):
    for number in range(2 * MOST_SPEAKERS):
        desk("a tea", speaker=f"voice{number}")
    assert len(desk.exchange.conversations) == MOST_SPEAKERS + 1


def test_one_speaker_never_gets_what_was_inferred_for_another():
    class Echo:
        def ask(self, state):
            self.found = (Constraint(state.task, "", "", 1, ""),)

        def answer(self, wait):
            return self.found

    shared = SharedVerifier(Echo())
    first, second = Share(shared), Share(shared)
    first.ask(DialogState("mine", (), (), ""))
    second.ask(DialogState("theirs", (), (), ""))
    assert [share.answer(True)[0].task for share in (first, second)] == ["mine", "theirs"]


def test_a_program_gets_the_values_from_whoever_answers_and_nothing_runs(desk):
    asked = desk.exchange.handle(Event("ask", task="order", heard=known_values("order", [("size", "large")])))
    done = desk("juice", "yes", speaker="b")
    errand = desk.exchange.errand
    assert (asked.say, done.say, done.commands) == ("Which drink?", "Thanks.", ())
    assert (errand.outcome, [value.value for value in errand.slots]) == ("filled", ["juice", "large"])


@pytest.mark.parametrize(("answer", "outcome"), [("cancel", "cancelled"), ("stop", "cancelled"), ("bye", "left")])
def test_a_program_hears_that_the_user_would_not_answer(desk, answer, outcome):
    desk.exchange.handle(Event("ask", task="go"))
    desk(answer)
    assert desk.exchange.errand.outcome == outcome


@pytest.mark.parametrize(
    ("task", "known", "message"),
    [("ordr", [], "write 'order'"), ("order", [("sise", "x")], "write 'size'"), ("order", [("size", "x")], "hold")],
)
def test_a_bad_question_is_refused(desk, task, known, message):
    with pytest.raises(InputError, match=message):
        desk.exchange.handle(Event("ask", task=task, heard=known_values(task, known)))


def test_nobody_leaves_by_one_clock_alone():
    clocks = {"steady": 0.0, "robot": 100.0}
    presence = Presence(10, lambda: clocks["steady"], lambda: clocks["robot"])
    presence.heard("a")
    found = []
    for clocks["steady"], clocks["robot"] in ((1, 500), (60, 100), (61, 5), (70, 16)):
        found.append(presence.gone())
    assert found == [[], [], [], ["a"]]
