from random import Random

from helpers import Talk
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.core.events import Outcome
from dybbt_ros.core.options import options
from dybbt_ros.core.view import Choice
from dybbt_ros.dialog.robots import NoRobot

DESK = [["inform", "reserve_desk", *pair] for pair in (("area", "attic"), ("seats", "2"), ("start", "15:00"))]
VALUES = {"area": ["attic", "Quiet wing", "moon"], "seats": ["2", "3", "99", "dontcare"], "start": ["15:00", "25:00"]}
ACTS = [Act(i, "reserve_desk", s, v) for i in ("inform", "exclude") for s, values in VALUES.items() for v in values]
ACTS += [Act(i) for i in ("affirm", "negate", "cancel", "stop", "repeat", "bye", "thank", "help", "unknown", "restart")]
ACTS += [Act("inform", "join"), Act("inform", "leave_note"), Act("request", "find_book", "shelf")]
ACTS += [Act("request", "vision", "colour"), Act("forget", "reserve_desk", "area"), Act("book", "reserve_desk")]
TURNS = st.one_of(
    st.just([Heard(Act(*act)) for act in DESK]),
    st.just([Heard(Act("affirm"))]),
    st.lists(st.builds(Heard, st.sampled_from(ACTS), st.floats(0, 1)), max_size=3),
)


class Erratic:
    def __init__(self, seed):
        self.rng = Random(seed)

    def decide(self, view):
        return Choice(self.rng.choice([*options(view).values(), ("book",), ("dance",)]), "system1")


class SlowRobot(NoRobot):
    def __init__(self, stoppable=True):
        self.started, self.stoppable = [], stoppable

    def start(self, command):
        self.started.append(command)

    def cancel(self, command):
        return None if self.stoppable else Outcome(command, False, {}, "unstoppable")


@settings(derandomize=True, max_examples=300, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(TURNS, max_size=20), st.integers())
def test_whatever_is_said_or_decided_only_an_accepted_read_back_runs(library, turns, seed):
    talk, said = Talk(library, Erratic(seed)), ()
    for turn in turns:
        decision = talk.hear(*turn)
        for command in decision.commands:
            values = {value.slot: value.value for value in command.slots}
            assert {"area", "seats", "start"} == values.keys()
            assert not {"moon", "99", "25:00", "dontcare"} & set(values.values())
            assert Act("affirm") in [act for act, _ in turn]
            assert Act("confirm", command.task) in said
            assert values == {act.slot: act.value for act in said if act.intent == "confirm" and act.slot}
        said = decision.acts


def test_an_illegal_plan_becomes_a_labelled_fallback(library):
    class Reckless:
        def decide(self, view):
            return Choice(("book",), "system1")

    decision = Talk(library, Reckless()).hear(*DESK)
    assert (decision.decided_by, decision.commands) == ("fallback", ())
    assert "not legal" in decision.trigger


def test_a_second_yes_runs_nothing_and_asking_again_starts_empty(talk):
    for turn in (DESK, [["affirm"]], [["affirm"]], [["inform", "reserve_desk", "seats", "3"]]):
        talk.hear(*turn)
    assert len(talk.commands) == 1
    assert talk.state == {"reserve_desk": {"seats": "3"}}


def test_confirm_unsure_reads_back_only_what_is_in_doubt(talk):
    move = [Act("inform", "move_trolley", "origin", "attic"), Act("inform", "move_trolley", "destination", "basement")]
    assert talk.hear(*map(Heard, move)).commands
    assert not talk.hear(Heard(move[0]), Heard(move[1], 0.6)).commands


def test_success_is_claimed_only_once_the_robot_reports_it(library):
    talk = Talk(library, robot=(robot := SlowRobot()))
    talk.hear(*DESK)
    assert talk.hear(["affirm"]).say == "I'm on it."
    assert talk.conversation.report(Outcome(robot.started[0], False, {})).say.startswith("Sorry, I could not")


def test_a_command_that_succeeds_before_it_stops_is_announced(library):
    talk = Talk(library, robot=(robot := SlowRobot()))
    talk.hear(*DESK)
    talk.hear(["affirm"])
    talk.hear(["bye"])
    assert talk.hear(["stop"]).say == "Stopping. Shall I go on?"
    assert Act("done", "reserve_desk") in talk.conversation.report(Outcome(robot.started[0], True, {})).acts
    assert not talk.hear(["affirm"]).commands


def test_it_does_not_claim_to_stop_what_it_cannot(library):
    talk = Talk(library, robot=SlowRobot(stoppable=False))
    assert talk.hear(["stop"]).say == "There is nothing that I can stop."
    talk.hear(*DESK)
    talk.hear(["affirm"])
    assert talk.hear(["stop"]).say == "Sorry, I can't stop that now."


def test_a_search_that_ends_in_a_booking(hotel):
    talk = Talk(hotel)
    assert Act("recommend", "dine", "name", "Piccolo") in talk("is there an Italian restaurant?").acts
    decision = talk("yes", "for six people at 7pm")
    assert Act("recommend", "dine", "name", "Fornello") in decision.acts  # Piccolo's largest table seats four
    assert talk("yes").say == "Your table at Fornello is booked for 19:00."
    assert talk.commands == [("dine", {"cuisine": "Italian", "people": "6", "time": "19:00", "name": "Fornello"})]
