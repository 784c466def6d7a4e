"""The bundled data set domains, on a few made-up rows in each data set's layout."""

import json

import pytest
from helpers import Talk

from dybbt_ros import assemble
from dybbt_ros.core.acts import Act
from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.settings import Settings
from dybbt_ros.evaluation.dialogs import measure
from dybbt_ros.policies.rules import Rules
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.world import World

PLACE = {"address": "1 High St", "phone": "01632960001", "postcode": "cb11aa", "area": "north"}
LODGING = PLACE | {"type": "guesthouse", "stars": "4", "parking": "yes", "internet": "no", "pricerange": "cheap"}
TRAIN = {"departure": "ely", "destination": "leeds", "day": "monday", "duration": "9 minutes", "price": "2 pounds"}
MULTIWOZ = {
    "attraction": [
        PLACE | {"name": kind, "type": kind, "entrance fee": "?", "openhours": "?", "area": "east"}
        for kind in ("swimmingpool", "concerthall", "nightclub", "multiple sports")
    ],
    "hospital": [PLACE | {"department": "eyes"}],
    "hotel": [LODGING | {"name": "elm"}, LODGING | {"name": "fir", "area": "east"}],
    "police": [PLACE | {"name": "station"}],
    "restaurant": [PLACE | {"name": "wok", "food": "thai", "pricerange": "cheap"}],
    "taxi": {"taxi_colors": ["red"], "taxi_types": ["van"], "taxi_phone": ["^[0-9]{10}$"]},
    "train": [TRAIN | {"trainID": f"TR000{h}", "leaveAt": f"0{h}:00", "arriveBy": f"0{h}:09"} for h in (7, 9)],
}


@pytest.fixture
def say(tmp_path):
    (tmp_path / "db").mkdir()
    for name, rows in MULTIWOZ.items():
        (tmp_path / "db" / f"{name}_db.json").write_text(json.dumps(rows))
    talk = Talk(assemble.domain(Settings(domain="multiwoz", data=str(tmp_path))))

    def say(task, *questions, **values):
        acts = [Act("inform", task, slot.replace("_", " "), value) for slot, value in values.items()]
        acts += [Act("request", task, column) for column in questions]
        return talk.hear(*map(talk.domain.dataset.heard, acts))

    return say


def test_a_multiwoz_booking_tells_its_rows_number(say):
    say("attraction", area="east")
    assert Act("recommend", "hotel", "name", "fir") in say("hotel", area="same area as the attraction").acts
    booked = say("hotel", book_day="monday", book_people="2", book_stay="3")
    assert {Act("book", "hotel"), Act("inform", "hotel", "ref", "00000001")} <= set(booked.acts)
    assert booked.say.endswith("You have a room at fir. The ref is 00000001.")


def test_a_train_is_found_by_its_times_and_named_only_when_asked(say):
    found = say("train", departure="ely", destination="leeds", day="monday", leave_at="08:00")
    assert found.acts == (Act("count", "train", "", "1"),)
    assert say("train", "train id").acts == (Act("inform", "train", "train id", "TR0009"),)


def test_a_question_is_answered_when_the_user_passes_over_the_robots_own(say):
    assert Act("request", "train", "day") in say("train", departure="ely", destination="leeds").acts
    assert say("train", "price").acts[-1] == Act("inform", "train", "price", "2 pounds")


def test_a_taxi_and_an_unknown_fee(say):
    assert say("taxi", "type", "phone", leave_at="09:00").say == "The type is red van and the phone is 07700900000."
    assert say("attraction", "entrance fee", type="nightclub").acts[-1].value == "unknown"


@pytest.mark.parametrize("name", ["multiwoz", "movie", "restaurant", "taxi"])
def test_missing_data_names_the_option(name):
    with pytest.raises(DomainError, match="give --data"):
        assemble.domain(Settings(domain=name))


def test_the_challenges_goals_succeed_only_where_the_knowledge_base_can_answer(tmp_path):
    rest = ("date", "starttime", "state", "zip", "genre", "critic_rating", "video_format", "theater_chain")
    rest += ("mpaa_rating", "numberofkids", "actor", "price", "actress")
    rows = [
        {"moviename": "Tide", "city": "Bath"},
        {"moviename": "Tide", "city": "Bath", "theater": "Ritz"},
        {"moviename": "Ash", "city": "York"} | dict.fromkeys(rest, "x"),
    ]
    wanted = [("tide", "bath"), ("Ash", "York"), ("Ash", "Bath")]  # the second has no theater; the third, no row
    goals = [
        {
            "inform_slots": {"moviename": film, "numberofpeople": "two", "city": city},
            "request_slots": {"theater": "UNK"},
        }
        for film, city in wanted
    ]
    (tmp_path / "movie").mkdir()
    (tmp_path / "movie/kb.json").write_text(json.dumps(dict(enumerate(rows))))
    (tmp_path / "movie/goals.json").write_text(json.dumps(goals))
    world = World([assemble.domain(Settings(domain="movie", data=str(tmp_path)))], assemble.conversation)
    episodes = list(world.play(Rules(), Channel(), world.recorded, "test"))
    [served] = [episode for episode in episodes if episode.user.succeeded]
    assert served.user.pursuits[0].values == {"moviename": "Tide", "numberofpeople": "2", "city": "Bath"}
    assert measure(episodes).figures()["success"].mean == pytest.approx(1 / 3, abs=1e-3)
