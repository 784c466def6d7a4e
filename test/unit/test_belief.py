import pytest
from hypothesis import given
from hypothesis import strategies as st

from dybbt_ros.dialog.belief import Motive, SlotBelief


def heard(*turns, size=10, change=0.05):
    belief = SlotBelief(size)
    for turn in turns:
        belief.hear(turn, Motive(change=change))
    return belief


@pytest.mark.parametrize("size", [2, 10, 500, 0])
def test_one_hearing_is_believed_as_far_as_its_chance(size):
    assert heard({"tea": 0.6}, size=size).probabilities["tea"] == pytest.approx(0.6)


def test_repeated_evidence_adds_up():
    assert heard({"tea": 0.6}, {"tea": 0.6}).probabilities["tea"] > 0.94


def test_a_faint_rival_does_not_displace_a_clear_value():
    assert heard({"tea": 0.95}, {"coffee": 0.4}).value == "tea"


def test_a_clear_change_of_mind_does():
    assert heard({"tea": 1.0}, {"tea": 1.0}, {"coffee": 1.0}).value == "coffee"


def test_a_value_barely_heard_is_kept_as_a_doubt():
    assert heard({"tea": 0.0}).ranked() == [("tea", 0.001)]


def test_an_n_best_list_keeps_its_runner_up():
    belief = heard({"tea": 0.5, "toast": 0.3})
    assert [value for value, _ in belief.ranked()] == ["tea", "toast"]
    belief.exclude("tea")
    assert belief.value == "toast"


def test_a_displaced_value_does_not_come_back():
    belief = heard({"tea": 1.0}, {"coffee": 1.0})
    belief.exclude("coffee")
    assert belief.value == ""


@given(st.lists(st.dictionaries(st.sampled_from("abcde"), st.floats(0, 1), min_size=1), max_size=12), st.integers(0, 5))
def test_it_stays_a_distribution(turns, size):
    chances = heard(*turns, size=size).probabilities.values()
    assert all(chance >= 0 for chance in chances)
    assert sum(chances) <= 1 + 1e-9
