import json
from math import log

import pytest
from helpers import ROOT, Talk

from dybbt_ros import assemble
from dybbt_ros.core.events import DialogState, SlotValue, Turn
from dybbt_ros.core.loading.multiwoz_dialogs import read_dialogs
from dybbt_ros.core.settings import Settings
from dybbt_ros.evaluation import carried
from dybbt_ros.language.resource import read_language
from dybbt_ros.verifier.calibration import Calibration, calibrate, fingerprint, labelled_claims
from dybbt_ros.verifier.judge import Judge
from dybbt_ros.verifier.witness import Witness


@pytest.fixture(scope="module")
def verifier(hotel):
    return assemble.verifier(Settings(), hotel)


@pytest.fixture
def guest(hotel, verifier):
    return Talk(hotel, verifier=verifier)


def test_an_implied_need_is_inferred_and_spoken_in_the_read_back(guest):
    assert "I assume the route must avoid stairs" in guest("I use a wheelchair", "take me to the spa").say
    [command] = guest("yes").commands
    assert {(s.slot, s.value, s.evidence) for s in command.slots} == {
        ("place", "spa", ""),
        ("step_free", "yes", "I use a wheelchair"),
    }


@pytest.mark.parametrize("remark", ["I have a blue hat", "I love climbing stairs", "I don't use a wheelchair"])
def test_other_remarks_do_not_imply_it(guest, remark):
    guest(remark, "take me to the spa")
    assert guest.state["guide"].get("step_free") != "yes"


def test_a_place_is_carried_across_tasks(guest):
    guest("take me to the lounge", "yes", "and bring a tea there")
    assert guest.state["deliver"] == {"item": "tea", "place": "lounge"}


def test_nothing_is_carried_unless_the_user_points_back(guest):
    guest("take me to the lounge", "yes", "is there a towel that you could bring?")
    assert guest.state["deliver"] == {"item": "towel"}


def test_what_the_user_says_replaces_what_was_inferred(guest):
    guest("take me to the lounge", "yes", "and bring a tea there", "no, to the bar", "yes")
    assert guest.commands[-1] == ("deliver", {"item": "tea", "place": "bar"})


def test_an_inference_is_withdrawn_when_its_source_changes(guest):
    guest("I have a blue hat", "take me to the lounge", "bring a tea there")
    assert guest.state["deliver"]["place"] == "lounge"
    guest.hear(["inform", "guide", "place", "spa"])
    guest.hear(["inform", "deliver"])
    assert guest.state["deliver"] == {"item": "tea"}


def test_a_later_remark_overturns_an_inference(guest):
    guest("I use a wheelchair", "take me to the spa", "no, I can manage the stairs")
    assert guest.state["guide"]["step_free"] == "no"


@pytest.fixture(scope="module")
def trip():
    domain = assemble.domain(Settings(domain="trip"))
    return domain, assemble.verifier(Settings(), domain)


@pytest.mark.parametrize(
    ("sentence", "values"),
    [
        ("I need a hotel there", {"city": "Rome"}),
        ("a hotel in the same city, from the same day as the flight", {"city": "Rome", "day": "2030-05-05"}),
        ("a hotel for all of us", {"travellers": "2"}),
        ("I need a hotel, but not in the same city", {}),
        ("is there a cheap hotel?", {}),
    ],
)
def test_values_are_carried_only_where_the_user_points(trip, sentence, values):
    talk = Talk(trip[0], verifier=trip[1])
    talk("book a flight from London to Rome on the 5th of May for two people", "yes", sentence)
    assert {name: value for name, value in talk.state.get("hotel", {}).items() if name != "price"} == values
    assert talk.conversation.tracker.frames["flight"].booked


def test_travelling_alone_implies_a_party_of_one(trip):
    [found] = trip[1].verify(DialogState("hotel", (), ("I'll be on my own",), ""))
    assert (found.slot, found.value, found.evidence) == ("travellers", "1", "I'll be on my own")


def test_a_row_that_only_the_robot_named_is_a_source(verifier):
    def inferred(said):
        state = DialogState(
            "taxi", (SlotValue("dine", "price", "cheap"),), (), "a taxi to the dine", (Turn("robot", said),)
        )
        return [found.value for found in verifier.verify(state)]

    assert inferred("There is Banyan.") == ["Banyan"]
    assert inferred("There are Banyan and Piccolo.") == []


def test_recorded_dialogs_are_scored_on_what_they_carry(trip, tmp_path):
    def dialog(sentence, city):
        flight, hotel = {"flight": {"semi": {"city": "Rome"}}}, {"hotel": {"semi": {"city": city}}}
        lines = [("a flight to Rome", "Flight", flight), (sentence, "Hotel", flight | hotel)]
        pairs = (({"text": t, "dialog_act": {f"{a}-Inform": []}}, {"text": "OK", "metadata": m}) for t, a, m in lines)
        return {"log": [line for pair in pairs for line in pair]}

    cases = [("a hotel there", "Rome"), ("a hotel there", "Oslo"), ("a hotel too", "Rome"), ("a hotel in Rome", "Rome")]
    (file := tmp_path / "d.json").write_text(json.dumps({str(n): dialog(*case) for n, case in enumerate(cases)}))
    figures = carried.score(trip[0], read_dialogs(file, trip[0]), trip[1].verify, print)
    assert [figures[name] for name in ("carried", "inferred", "precision", "recall")] == [2, 2, 0.5, 0.5]


def test_the_shipped_calibration_is_for_the_default_model_and_questions():
    shipped = Calibration.model_validate_json((ROOT / "config/judge.json").read_bytes())
    assert shipped.fingerprint == fingerprint(Settings().verifier_model, read_language())


def test_the_judge_is_calibrated_to_a_model_that_leans_to_yes_and_stops_once_sure():
    language = read_language()
    labelled = labelled_claims(language.claims.labelled, language)
    true = {claim.evidence: claim.denial for claim, follows in labelled if follows}

    class Flatterer:
        def log_chances(self, questions, answers):
            """It knows, but says yes to everything."""
            leaning = [next((-3 if true[e] else 3 for e in true if e in question), 0) for question in questions]
            return [[4 + lean, *[log(0.5)] * (len(answers) - 1)] for lean in leaning]

    witness = Witness(Flatterer(), language)
    claims = [(claim, follows) for claim, follows in labelled if not claim.denial]
    verdicts = Judge(witness, language, calibrate("flatterer", witness, language)).examine([c for c, _ in claims])
    assert not any(verdict.confidence for verdict, (_, follows) in zip(verdicts, claims, strict=True) if not follows)
    assert sum(bool(verdict.confidence) for verdict in verdicts) > 0.8 * sum(follows for _, follows in claims)
    assert {len(verdict.chances) for verdict in verdicts} <= {1, 2, 3, 4, 5} and min(
        len(v.chances) for v in verdicts
    ) < 5


@pytest.mark.parametrize(
    ("topic", "text", "grounded"),
    [
        ("area", "LOFT", ("area", "attic")),
        ("area", "the quiet wing", ("area", "Quiet wing")),
        ("seat", "me and two friends", ("seats", "3")),
        ("start", "half past two", ("start", "14:30")),
        ("area", "East wing", None),
        ("seats", "40", None),
        ("weather", "attic", None),
    ],
)
def test_the_mapper_grounds_what_is_close_and_discards_the_rest(library, topic, text, grounded):
    assert assemble.verifier(Settings(), library).ground(library.tasks["reserve_desk"], topic, text) == grounded
