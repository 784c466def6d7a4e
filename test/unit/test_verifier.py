import pytest
from helpers import Talk, embedder

from dybbt_ros import assemble
from dybbt_ros.core.settings import Settings
from dybbt_ros.language.resource import english
from dybbt_ros.verifier.judge import Judge
from dybbt_ros.verifier.mapper import Mapper
from dybbt_ros.verifier.respondent import Claim, Respondent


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


def test_a_judge_rejects_a_model_that_says_yes_to_everything(hotel):
    class Flatterer:
        def yes_probabilities(self, questions):
            return [0.99] * len(questions)

    judge = Judge(Respondent(hotel, english(), Flatterer()), english())
    assert judge.examine(Claim("urgent", "yes", "the delivery is urgent", "I like jazz")) == 0


@pytest.mark.parametrize(
    ("topic", "text", "grounded"),
    [
        ("area", "LOFT", ("area", "attic")),
        ("area", "the quiet wing", ("area", "Quiet wing")),
        ("seat", "4", ("seats", "4")),
        ("area", "East wing", None),
        ("seats", "40", None),
        ("weather", "attic", None),
    ],
)
def test_the_mapper_grounds_what_is_close_and_discards_the_rest(library, topic, text, grounded):
    assert Mapper(embedder()).ground(library.tasks["reserve_desk"], topic, text) == grounded
