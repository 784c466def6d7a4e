"""Real sound on the `audio` topic, through the speech node to the manager's decisions."""

import io
import sys
import time
from array import array
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
import soxr
from helpers import DEMO
from ros_helpers import Children, probing
from std_msgs.msg import Float32, String, UInt8MultiArray

from dybbt_ros import assemble, msg
from dybbt_ros.core.settings import Settings
from dybbt_ros.models.audio import RATE, read_audio

REQUEST = read_audio(DEMO / "request.wav")
READ_BACK = "I will bring the towel to the gym. Is that right?"
HEAD_START_S = 2  # an answer reaches the topic faster than it was spoken, and must begin after its question
DOOMED_SYNTHESISER = """
import os, signal, time, rclpy
from std_msgs.msg import Float32, String

def speak(_):
    speaking.publish(Float32(data=1.0))
    time.sleep(0.3)
    os.kill(os.getpid(), signal.SIGKILL)

rclpy.init()
node = rclpy.create_node("synthesiser", namespace="dialog")
speaking = node.create_publisher(Float32, "speaking", 5)
node.create_publisher(String, "spoken", 5)
while speaking.get_subscription_count() < 3:  # the manager, the speech node and the test
    rclpy.spin_once(node, timeout_sec=0.05)
node.create_subscription(String, "text_out", speak, 5)
while not node.count_publishers("text_out"):
    rclpy.spin_once(node, timeout_sec=0.05)
print("listening", flush=True)
rclpy.spin(node)
"""


@pytest.fixture(scope="module")
def system(tmp_path_factory, hotel):
    with Children(tmp_path_factory.mktemp("microphone")) as children, probing() as probe:
        probe.record(Float32, "speaking")
        children.node("policy", policy="rules")
        children.node("manager", learn=False, timeout_s=600, filler_s=0)
        children.node("speech", audio_source="topic")
        raw = {"audio_type": "std_msgs/msg/UInt8MultiArray", "audio_rate": 48_000, "audio_channels": 2}
        children.node("speech", "-r", "__ns:=/raw", audio_source="topic", **raw)
        voice = assemble.synthesiser(Settings(), hotel)
        voice._voice.config.noise_scale = voice._voice.config.noise_w_scale = 0.0  # the same sound in every run
        probe.wait_until_active("manager", "policy", "speech", "/raw/speech")
        probe.microphone = connected(probe, msg.Audio, "audio")  # with a queue that holds the longest sound
        yield SimpleNamespace(probe=probe, children=children, voice=voice)


@pytest.fixture
def probe(system):
    system.probe.type("goodbye")
    while system.probe.reply().heard != "goodbye":
        pass
    return system.probe


@pytest.fixture
def spoken(system):
    def spoken(text):
        sound = soxr.resample(np.concatenate(list(system.voice.sentences(text))), system.voice.rate, RATE)
        loud = np.flatnonzero(np.abs(sound) > 0.02)
        return sound[loud[0] : loud[-1]]

    return spoken


def quiet(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def stream(probe, *sounds):
    """As a microphone would: in stretches, and with no mark at the end."""
    sound = np.concatenate(sounds).astype(np.float32)
    for start in range(0, len(sound), RATE // 2):
        probe.microphone.publish(msg.Audio(rate=RATE, samples=array("f", sound[start : start + RATE // 2].tobytes())))
        time.sleep(0.005)


def turns(probe, *sounds):
    """Every decision that the sound brings. A request that is spoken after it shows that no more will come."""
    stream(probe, *sounds, quiet(3), REQUEST, quiet(1))
    found = []
    while "towel to the gym" not in (decision := probe.reply()).heard:
        found.append(decision)
    return found


def connected(probe, kind, topic, listeners=1):
    publisher = probe.create_publisher(kind, topic, 200)
    probe.wait_for(lambda: publisher.get_subscription_count() >= listeners, f"those who take {topic}")
    return publisher


def test_silence_then_noise_then_thanks_is_one_turn(probe, spoken):
    probe.ask("hello")
    noise = np.random.default_rng(0).normal(0, 0.05, 30 * RATE)
    [turn] = turns(probe, quiet(30), noise, spoken("Thank you very much."))
    assert "thank you" in turn.heard.lower()


def test_a_pause_before_a_name_does_not_end_the_turn(probe, spoken):
    probe.ask("hello")
    [turn] = turns(probe, spoken("I'd like to see,"), quiet(1.5), spoken("Peter Johnson."))
    assert "like to see" in turn.heard.lower() and "peter" in turn.heard.lower()


def test_a_quarter_second_no_counts(probe, spoken):
    assert probe.ask("bring a towel to the gym").say == READ_BACK
    time.sleep(HEAD_START_S)
    stream(probe, quiet(0.5), spoken("No!")[: RATE // 4], quiet(1))
    answer = probe.reply()
    assert answer.say == "What should I change?", answer


def test_speech_with_no_text_is_asked_for_twice_more_and_then_a_person_is_offered(probe):
    recogniser, said = connected(probe, msg.Utterance, "utterance"), []
    question = probe.ask("I need a towel").say
    for _ in range(5):
        recogniser.publish(msg.Utterance())
        said.append(probe.reply().say)
    assert [question in text for text in said[:2]] == [True, True]
    assert ("member of staff" in said[2], said[3:]) == (True, ["", ""])


def test_a_clip_gives_the_same_text_in_mono_in_stereo_and_as_bytes(probe, spoken):
    probe.record(msg.Utterance, "/raw/utterance")
    probe.wait_for(lambda: probe.count_publishers("/raw/utterance"), "the second speech node")
    clip = np.concatenate([quiet(0.5), spoken("Please bring a towel to the gym."), quiet(1)])
    stereo = np.repeat(soxr.resample(clip, RATE, 48_000), 2)
    probe.sound(clip, last=True)
    texts = [probe.reply().heard]
    probe.microphone.publish(msg.Audio(rate=48_000, channels=2, samples=array("f", stereo.tobytes()), last=True))
    texts.append(probe.reply().heard)
    driver, whole = connected(probe, UInt8MultiArray, "/raw/audio"), (stereo.clip(-1, 1) * 32767).astype("<i2")
    for start in range(0, len(whole), 4800):
        driver.publish(UInt8MultiArray(data=array("B", whole[start : start + 4800].tobytes())))
        time.sleep(0.02)  # a driver's topic is taken at best effort
    probe.wait_for(lambda: probe.received["/raw/utterance"], "the text of the bytes")
    texts += [utterance.hypotheses[0].text for utterance in probe.received["/raw/utterance"]]
    assert texts == ["Please bring a towel to the gym."] * 3


def test_mp3_on_the_topic_is_refused_with_the_setting_to_change(probe):
    options = {"format": "MP3", "bitrate_mode": "CONSTANT", "compression_level": 0.5}
    soundfile.write(file := io.BytesIO(), soxr.resample(REQUEST, RATE, 48_000), 48_000, **options)
    data = file.getvalue()
    size = data.index(data[:3], 3)  # at this rate and a constant bit rate, every frame has the same size
    driver = connected(probe, UInt8MultiArray, "/raw/audio")
    frames = [UInt8MultiArray(data=array("B", data[start : start + size])) for start in range(0, 10 * size, size)]

    def refused():
        for frame in frames:
            driver.publish(frame)
        return "mp3" in probe.health["/raw/speech"]

    probe.wait_for(refused, "diagnostics")
    assert "format:=wave" in probe.health["/raw/speech"]


def test_the_robot_s_own_sentence_is_ignored_while_it_plays_and_just_after_and_the_answer_counts(probe, spoken):
    speaking, finished = connected(probe, Float32, "speaking", 3), connected(probe, String, "spoken")
    try:
        speaking.publish(Float32(data=600.0))
        asked = probe.ask("bring a towel to the gym")
        echo, answer, tail = spoken(asked.say), spoken("Yes, please."), int(0.3 * RATE)
        stream(probe, echo[:-tail])
        time.sleep(0.5)
        speaking.publish(Float32(data=0.0))
        stream(probe, echo[-tail:])  # the word "right", which would accept the read-back
        finished.publish(String(data=asked.say))
        time.sleep(HEAD_START_S)
        stream(probe, quiet(0.5), answer, quiet(1))
        done = probe.reply()
    finally:
        probe.destroy_publisher(finished)
    assert (done.heard.lower()[:3], done.turn) == ("yes", asked.turn + 1)
    assert [value.value for value in done.commands[0].slots] == ["towel", "gym"]


def test_listening_resumes_when_the_synthesiser_dies_in_mid_sentence(probe, system, spoken):
    probe.received["speaking"].clear()
    synthesiser = system.children.run(sys.executable, "-c", DOOMED_SYNTHESISER)
    probe.wait_for(lambda: "listening" in synthesiser.log.read_text(), "the synthesiser")
    probe.ask("bring a towel to the gym")
    probe.wait_for(lambda: probe.ask("say that again") and synthesiser.process.poll() is not None, "its death")
    probe.wait_for(lambda: probe.received["speaking"], "the start of its sentence")
    time.sleep(2)  # the sentence that it announced, and its echo
    stream(probe, spoken("No, bring me a blanket."), quiet(1))
    assert probe.reply().say == READ_BACK.replace("towel", "blanket")
