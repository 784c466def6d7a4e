"""What runs, and what does not, with the real reader."""

import pytest
from helpers import HOUSE, ROOT, Desk

from dybbt_ros.cli.scenarios import play
from dybbt_ros.cli.session import Session
from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.loading.scenarios import read_scenarios
from dybbt_ros.core.settings import Settings

BLIND = ROOT / "test" / "data" / "blind"


@pytest.fixture
def desk():
    return Desk(HOUSE)


@pytest.mark.parametrize(
    "reply",
    [
        *("I'm fine, thank you", "I'll fetch it myself", "is that okay?", "on your right", "yes, no, hang on", "maybe"),
        *("yes, but not now", "yes if it's clean", "yes, the blanket", "sure?", "did you say slippers", "almost"),
        *("certainly not my slippers", "I would like to say yes, but I am going out"),
    ],
)
def test_only_a_yes_accepts_a_read_back(desk, reply):
    assert not desk("fetch my slippers", reply).commands


@pytest.mark.parametrize(
    "reply",
    ["yep", "that sounds good to me", "correct, thanks", "yes, my slippers", "Yes, that's all right. Is it far?"],
)
def test_a_yes_in_any_words_accepts_it_and_is_no_goodbye(desk, reply):
    decision = desk("fetch my slippers", reply)
    assert (len(decision.commands), Act("bye") in decision.acts) == (1, False)


@pytest.mark.parametrize(
    "words",
    [
        *("do not open the skylight", "is the skylight open?", "keep out of the attic", "close the skylight"),
        *("I was in the study earlier", "I want the skylight", "switch the lamp off", "who opened the bay window"),
    ],
)
def test_only_a_plain_order_runs_with_no_read_back(desk, words):
    assert not desk(words).commands


@pytest.mark.parametrize(
    "turns", [["open the skylight"], ["could you please go to the bus stop"], ["open a window", "the skylight"]]
)
def test_a_plain_order_does(desk, turns):
    assert desk(*turns).commands


def test_a_doubtful_request_is_still_read_back_after_a_plain_answer(desk):
    assert desk("open a window when it gets hot", "the skylight").acts[-1] == Act("confirm", "open")


@pytest.mark.parametrize(
    ("words", "part"),
    [
        ("open the skylight in ten minutes", "in ten minutes"),
        ("open the skylight unless it rains", "unless it rains"),
        ("fetch my slippers and feed the cat", "feed the cat"),
        ("fetch a blanket and a newspaper", "a newspaper"),
        ("fetch three blankets", "three blankets"),
        ("go to the attic but don't wake anyone", "don't wake anyone"),
    ],
)
def test_the_part_that_it_cannot_do_is_named(desk, words, part):
    decision = desk(words)
    assert (decision.acts[0], decision.commands) == (Act("unused", value=part), ())


def test_a_prohibition_beside_an_order_rules_a_value_out(desk):
    desk("fetch me a cocoa but don't put cream on it")
    assert desk.exchange.conversation.tracker.values() == {"fetch": {"item": "cocoa", "cream": "no"}}


@pytest.mark.parametrize("words", ["cancel the milk", "stop the radio at ten", "don't open the skylight"])
def test_dictated_text_is_no_command(desk, words):
    for turns in (["write a note", words], [f"write a note saying {words}"]):
        desk("goodbye", *turns)
        assert desk.exchange.conversation.tracker.values() == {"note": {"words": words}}
    assert desk("goodbye", "write a note", "cancel").acts == (Act("cancelled", "note"),)


def test_a_task_that_is_worded_like_a_stop_can_be_asked_for(desk):
    assert desk("please stop the radio").acts == (Act("confirm", "silence"),)


def test_overheard_talk_leaves_no_remark(desk):
    desk.exchange.hear([Hypothesis("my sister is in a wheelchair")], spoken=True, addressed=False)
    state = desk.exchange.conversation.tracker.state()
    assert (state.remarks, state.turns) == ((), ())


@pytest.mark.parametrize("name", ["ward", "workshop"])
def test_conversations_that_were_written_blind(name):
    session = Session(Settings(domain=str(BLIND / f"{name}.yaml"), policy="rules", learn=False))
    scenarios = read_scenarios(BLIND / f"{name}_scenarios.yaml", session.domain)
    faults = {one.name: found for one in scenarios if (found := play(session, one, BLIND, "yes")[1])}
    assert faults.keys() <= {"a plain drive"}, faults  # its verb is not the task's, so it is read back


def test_a_value_in_a_question_after_a_yes_opens_no_other_task(desk):
    assert desk("fetch my slippers", "Yes, that's correct. Who is in the attic?").commands
    assert desk.exchange.conversation.tracker.open_tasks() == []
