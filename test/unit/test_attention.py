"""Which speech is a turn. The clock is the test's own."""

import pytest
from helpers import understander

from dybbt_ros import assemble
from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.attention import Attention
from dybbt_ros.dialog.exchange import Exchange
from dybbt_ros.language.address import is_urgent
from dybbt_ros.language.context import Context
from dybbt_ros.language.resource import read_language
from dybbt_ros.policies.rules import Rules

READ_BACK = "I will bring the towel to the gym. Is that right?"


class Room:
    def __init__(self, hotel, **settings):
        self.now, self._understander = 100.0, understander(hotel)
        self.attention = Attention(Settings(**settings), read_language(), lambda: self.now)

    def robot_says(self, text, seconds=3.0):
        self.attention.replying(text, reported=True)
        self.attention.speaking(seconds)

    def hears(self, text, after=0.0, timing=(0.0, False), talking=True):
        self.now += after
        self.turn = self.attention.admit(
            [Hypothesis(text)], timing, talking, lambda t: self._understander.stops.interrupts(t, Context())
        )
        return self.turn and self.turn.hypotheses[0].text


@pytest.mark.parametrize(
    ("echo", "after"), [("I will bring the towel", 1.0), ("that's right", 3.2), ("to the Jim, is that right", 4.0)]
)
def test_the_robot_s_own_sentence_is_ignored_and_the_answer_counts(hotel, echo, after):
    room = Room(hotel)
    room.robot_says(READ_BACK)
    assert room.hears(echo, after) is None
    room.attention.spoken(READ_BACK)
    assert (room.hears("yes", 3.5), room.turn.asked) == ("yes", True)


def test_an_answer_is_cut_from_the_echo_before_it_and_may_repeat_a_choice(hotel):
    room = Room(hotel)
    room.robot_says("Which would you like: tea or coffee?")
    assert room.hears("would you like tea or coffee? Tea, please", 4.0) == "Tea, please"
    assert room.hears("coffee") == "coffee"


def test_stop_interrupts_the_robot_unless_it_is_the_robot_s_own_word(hotel):
    room = Room(hotel)
    room.robot_says(READ_BACK)
    assert (room.hears("the towel stop to the", 1.0), room.turn.interrupts) == ("stop", True)
    room.robot_says("Sorry, I can't stop that now.")
    assert room.hears("stop that now", 1.0) is None


def test_listening_resumes_if_the_voice_dies_but_its_question_was_never_asked(hotel):
    room = Room(hotel)
    room.robot_says(READ_BACK)
    assert (room.hears("yes", 10.0), room.turn.asked) == ("yes", False)


def test_a_yes_from_before_the_read_back_was_spoken_does_not_accept_it(talk):
    talk("a desk in the attic, two seats, at 3pm")
    talk.conversation.unask()
    assert Act("confirm", "reserve_desk") in talk("yes").acts
    assert talk("yes").commands


def test_a_wake_phrase_opens_a_conversation_and_stop_needs_none(hotel):
    room = Room(hotel, listen="wake_phrase", wake_phrase="hey Marvin")
    assert room.hears("bring me a towel", talking=False) is None
    assert room.hears("Hey, Marvyn, bring me a towel.", talking=False) == "bring me a towel."
    assert room.hears("hey Marvin", talking=False) == "hello"
    assert room.hears("the gym", talking=True) == "the gym"
    assert room.hears("stop", talking=False) == "stop"


def test_push_to_talk_admits_what_was_begun_while_it_was_held(hotel):
    room = Room(hotel, listen="push_to_talk")
    assert room.hears("bring me a towel", timing=(1.0, False)) is None
    room.attention.gate(True)
    room.now += 2
    room.attention.gate(False)
    assert room.hears("bring me a towel", 1.0, (2.5, False))
    assert room.hears("bring me a towel", 5.0, (2.5, False)) is None


@pytest.mark.parametrize(
    "text",
    ["she said she'd bring a towel to the gym", "yeah, sure", "what a game that was", "I booked a taxi yesterday"],
)
def test_talk_among_people_starts_nothing(text):
    watch = assemble.watch(Settings())
    exchange = Exchange(watch, assemble.conversation(watch.domain, Rules()), understander)
    decision = exchange.hear([Hypothesis(text)], spoken=True, addressed=False)
    assert (decision.say, decision.heard, exchange.conversation.tracker.frames) == ("", "", {})
    assert exchange.hear([Hypothesis("bring me a towel")], spoken=True, addressed=False).say


def handed_to_stop(replies, text):
    attention, handed = Attention(Settings(), read_language(), lambda: 0.0), []
    for reply in replies:
        attention.replying(reply, reported=True)
        attention.speaking(3.0)
    attention.admit([Hypothesis(text)], (0.5, True), True, handed.append)
    return "".join(handed)


@pytest.mark.parametrize(
    ("replies", "text", "left"),
    [
        (["Stopping. Shall I go on?"], "Stop.", ""),
        (["I could not stop."], "could not stop.", ""),
        (["There is nothing that I can stop."], "nothing that I can't stop", ""),
        (["There is nothing that I can stop.", "Goodbye!"], "I can stop. Good", ""),
        ([READ_BACK], "the towel to the Jim. Is that", ""),
        (["I will take you to the kitchen."], "take you to the kid.", ""),
        ([READ_BACK], "I will bring the, whoa, stop, to the gym", "whoa stop"),
        ([READ_BACK], "Stop! Stop! Stop!", "stop"),
        (["Follow me to the spa."], "me to the stop", "stop"),
        (["There is nothing that I can stop."], "Stop!", "stop"),
        (["There is nothing that I can stop."], "Stop! There is nothing", "stop"),
        (["Sorry, I can't stop that now."], "can't stop that now. Stop!", "stop"),
        (["The towel is on its way."], "The towel is, watch out", "watch out"),
        (["Your table is on hold."], "Hold on!", "hold on"),
    ],
)
def test_only_the_person_s_words_are_tested_for_a_stop(replies, text, left):
    assert handed_to_stop(replies, text) == left


def test_an_earlier_reply_counts_as_the_robot_s_words_only_while_it_may_be_heard(hotel):
    room = Room(hotel)
    room.robot_says("Stopping.")
    room.robot_says(READ_BACK, 10.0)
    assert room.hears("Stop.", 1.0, (0.5, True)) is None
    room.attention.spoken("Stopping.")
    assert room.hears("Stop.", 4.0, (0.5, True)) == "stop"


def test_a_stop_that_overlapping_windows_repeat_counts_once(hotel):
    room = Room(hotel)
    room.robot_says(READ_BACK, 10.0)
    assert [room.hears("Stop!", 0.25, (0.3, True)) for _ in range(4)] == ["stop", None, None, None]
    assert room.hears("Top.", 0.0, (1.0, False)) is None
    assert room.hears("Stop!", 2.0, (0.3, True)) == "stop"


@pytest.mark.parametrize(
    ("text", "urgent"),
    [("Whoa, stop!", True), ("Stop, there is a", True), ("Stop stop", True), ("Stop at the", False), ("", False)],
)
def test_a_stop_by_itself_is_urgent(text, urgent):
    assert is_urgent(read_language(), text) == urgent


@pytest.mark.parametrize(
    ("text", "confidence", "heard"), [("Wait", 0.2, False), ("Wait", 0.7, True), ("Stop", 0.2, True)]
)
def test_over_the_robot_s_voice_only_a_word_for_stop_may_be_doubtful(text, confidence, heard):
    attention = Attention(Settings(), read_language(), lambda: 0.0)
    assert bool(attention.admit([Hypothesis(text, confidence)], (0.5, True), True, lambda _: True)) == heard
