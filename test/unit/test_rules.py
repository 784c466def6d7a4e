import pytest
from helpers import Talk
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dybbt_ros import assemble
from dybbt_ros.core.acts import Act
from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.settings import Settings

ROOMS = """
tables: {rooms: [{name: attic, seats: 2, note: cosy}, {name: hall, seats: 20, note: ""}]}
tasks:
  shuttle:
    description: Call the shuttle.
    examples: [I need the shuttle]
    slots: {pickup: {type: time}}
  meet:
    description: Book a room.
    examples: [I need a room]
    slots:
      room: {values_from: rooms.name}
      people: {type: number, min: 1, max: 20}
      start: {type: time}
      end: {type: time}
    rules:
      - start < end
      - {check: people <= room.seats, say: "The {room} seats only {room.seats}."}
      - end <= shuttle.pickup
"""
HALL = "book the hall for 5 people from 2 to 4pm"


def test_a_start_must_come_before_its_end(load):
    talk = Talk(load(ROOMS))
    said = talk("book the hall for 5 people from 4pm until 3pm")
    assert "the start, 16:00, must be before the end, 15:00" in said.say
    assert said.acts[-1] == Act("request", "meet", "end")


def test_a_change_that_breaks_a_rule_leaves_the_good_value(load):
    talk = Talk(load(ROOMS))
    assert talk(HALL, "make it the attic").say.startswith("The attic seats only 2.")
    talk("yes")
    assert talk.commands == [("meet", {"room": "hall", "people": "5", "start": "14:00", "end": "16:00"})]


def test_a_rule_across_tasks_binds_whichever_comes_second(load):
    talk = Talk(load(ROOMS))
    assert "must be no later than the pickup" in talk(HALL, "yes", "I need the shuttle at 3pm").say
    assert "shuttle" not in talk.state
    talk = Talk(load(ROOMS))
    assert "the shuttle's pickup, 15:00" in talk("I need the shuttle at 3pm", "yes", HALL).say


def test_a_rule_on_a_column_keeps_rows_out_of_a_search_and_says_why():
    trip = assemble.domain(Settings(domain="trip"))
    rooms = {row["name"]: int(row["largest room"]) for row in trip.tasks["hotel"].search.rows}
    talk = Talk(trip)
    talk("book a hotel in Rome for 5 people tomorrow, for 2 nights", "I don't mind", "yes")
    assert rooms[talk.commands[0][1]["name"]] >= 5
    small = next(row for row in trip.tasks["hotel"].search.rows if row["largest room"] == "2")
    values = {"city": small["city"], "price": small["price"], "parking": small["parking"], "travellers": "3"}
    said = Talk(trip).hear(*(["inform", "hotel", *pair] for pair in values.items()))
    assert "must be at most the largest room, 2" in said.say


@pytest.mark.parametrize(
    ("rule", "problem"),
    [
        ("start before end", "no comparison"),
        ("start < ned", "write 'end'"),
        ("start < people", "orders number and time"),
        ("people < room.note", "orders number and text"),
        ("shuttle.pickup > 09:00", "nothing of its own task"),
        ("{check: start < end, say: '{finish}'}", "no placeholder 'finish'"),
        ("{chek: start < end}", "write 'check'"),
    ],
)
def test_a_mistake_in_a_rule_gives_its_line(load, rule, problem):
    with pytest.raises(DomainError, match=rf"domain.yaml:17: .*{problem}"):
        load(ROOMS.replace("- start < end", f"- {rule}"))


SAYINGS = [HALL, "the attic", "the hall", "the moon", "9 people", "just me", "99 people", "from 5pm", "until 1pm"]
SAYINGS += ["until 6pm", "I need the shuttle", "at 3pm", "at 7pm", "I don't mind", "no", "no, the end", "yes but", ""]
SAYINGS += ["cancel", "start over", "say that again", "help", "skip", "goodbye", "not the hall", "the same time"]


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    (file := tmp_path_factory.mktemp("rules") / "rooms.yaml").write_text(ROOMS)
    return assemble.domain(Settings(domain=str(file)))


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(SAYINGS) | st.sampled_from(["yes", HALL]) | st.text(max_size=8), max_size=14))
def test_no_input_runs_a_task_that_is_invalid_incomplete_unaccepted_or_already_run(rooms, texts):
    talk, read_back = Talk(rooms), None
    for text in texts:
        decision = talk(text)
        for command in decision.commands:
            values, slots = {v.slot: v.value for v in command.slots}, rooms.tasks[command.task].slots
            assert values.keys() == slots.keys()
            assert all(slots[name].canonical(value) == value for name, value in values.items())
            assert (Act("affirm") in decision.understood, read_back) == (True, (command.task, values))
            if command.task == "meet":
                assert values["start"] < values["end"] <= talk.state.get("shuttle", {}).get("pickup", "24:00")
                assert int(values["people"]) <= {"attic": 2, "hall": 20}[values["room"]]
            read_back = None  # a read-back is good for one command
        if decision.acts:
            checks, last = (
                {a.slot: a.value for a in decision.acts if a.intent == "confirm" and a.slot},
                decision.acts[-1],
            )
            read_back = (last.task, checks) if last == Act("confirm", last.task) else None
