"""A person's stop and the robot's voice in one synthetic room, through the real recogniser."""

import numpy as np
import pytest
import soxr

from dybbt_ros import assemble
from dybbt_ros.bench.room import Room, trimmed
from dybbt_ros.core.settings import Settings
from dybbt_ros.models.audio import RATE
from dybbt_ros.models.barge_in import HISTORY
from dybbt_ros.models.echo import EchoCanceller

BLOCK, BEGIN, DELAY = 512, 32 * 512, 1900


def speech(hotel, text, **settings):
    voice = assemble.synthesiser(Settings(**settings), hotel)
    voice._voice.config.noise_scale = voice._voice.config.noise_w_scale = 0.0  # the same sound in every run
    return soxr.resample(np.concatenate(list(voice.sentences(text))), voice.rate, RATE)


@pytest.fixture(scope="module")
def reply(hotel):
    return speech(hotel, "There is nothing that I can stop, but I will take you to the kitchen.")


@pytest.fixture(scope="module")
def stop(hotel):
    return trimmed(speech(hotel, "Stop!", voice_model="en_US-john-medium"))


@pytest.fixture
def listener(hotel):
    return assemble.listener(Settings(), hotel)


def microphone(reply, person=None, at=0, decibels=0.0):
    room = Room(0)
    sound = room.noise(BEGIN + len(reply) + 3 * RATE)
    echo = room.echo(reply)
    sound[BEGIN + DELAY :][: len(echo)] += echo
    if person is not None:
        heard = room.person(person, decibels)
        sound[at:][: len(heard)] += heard
    return sound


def audible_until(reply):
    return BEGIN + len(reply) + round(0.3 * RATE)


def hear(listener, sound, reply, known=True):
    """Each turn, with the position in the sound at which it came."""
    found = []
    for start in range(0, len(sound), BLOCK):
        if start == BEGIN and known:
            listener.expect(reply, RATE)
        over_robot = BEGIN <= start < audible_until(reply)
        turns = [*listener.stream(sound[start : start + BLOCK], RATE, over_robot=over_robot)]
        found += [(start + BLOCK, turn) for turn in (*turns, *listener.use_spare_time())]
    return found


def words(turn):
    return "".join(hypothesis.text.lower() for hypothesis in turn.hypotheses[:1])


def test_the_echo_of_a_known_sentence_is_taken_out_and_other_sound_is_left_alone(reply):
    sound, canceller = microphone(reply)[:HISTORY], EchoCanceller()
    canceller.expect(reply, BEGIN)
    assert np.std(canceller.split(sound, HISTORY)[0]) < np.std(sound) / 10
    (canceller := EchoCanceller()).expect(reply[::-1], BEGIN)
    assert np.array_equal(canceller.split(sound, HISTORY)[0], sound)


def test_the_robot_s_own_stop_is_not_heard(listener, reply):
    assert not any("stop" in words(turn) for _, turn in hear(listener, microphone(reply), reply))


@pytest.mark.parametrize(
    ("place", "decibels"), [("middle", 6), ("middle", 0), ("middle", -6), ("start", 0), ("end", 0)]
)
def test_a_stop_is_heard_within_half_a_second_of_sound(listener, reply, stop, place, decibels):
    middle = {"start": BEGIN, "middle": BEGIN + RATE, "end": audible_until(reply)}[place]
    heard = hear(listener, microphone(reply, stop, middle - len(stop) // 2, decibels), reply)
    first = min(position for position, turn in heard if turn.over_robot and "stop" in words(turn))
    assert middle < first < middle + len(stop) // 2 + RATE // 2
    assert place == "end" or all(turn.over_robot for _, turn in heard)


def test_a_recogniser_that_falls_behind_skips_windows_but_no_sound(listener, reply, stop):
    listener.expect(reply, RATE)
    turns = list(listener.stream(microphone(reply, stop, BEGIN + RATE), RATE, last=True, over_robot=True))
    assert len(turns) <= 3 and any("stop" in words(turn) for turn in turns)


def test_with_the_echo_cancelled_a_turn_that_outlasts_the_robot_stays_whole(hotel):
    request = trimmed(speech(hotel, "Please bring a blanket and a pillow to the gym, as soon as you can."))
    listener, sound = assemble.listener(Settings(echo_cancelled=True), hotel), np.pad(request, (RATE // 2, RATE))
    [(_, turn), (_, later)] = hear(listener, np.tile(sound, 2), np.zeros(2 * RATE), known=False)
    assert ("blanket" in words(turn), "you can" in words(turn)) == (True, True)
    assert (turn.over_robot, later.over_robot) == (True, False)


def test_a_stop_ends_its_turn_at_a_short_pause_though_talk_follows(listener, reply, stop):
    sound = np.concatenate([np.zeros(RATE), stop, np.zeros(RATE // 2), reply, np.zeros(RATE)]).astype(np.float32)
    turns = [
        turn
        for block in np.array_split(sound, len(sound) // BLOCK)
        for turn in (*listener.stream(block, RATE), *listener.use_spare_time())
    ]
    assert (words(turns[0]).strip(".!"), "kitchen" in words(turns[-1])) == ("stop", True)
