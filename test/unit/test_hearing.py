"""Real sound, from the real voice, through the real recogniser."""

from array import array
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
import soxr
from helpers import DEMO, Talk
from std_msgs.msg import UInt8MultiArray

from dybbt_ros import assemble, msg
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.settings import Settings
from dybbt_ros.models.audio import RATE, read_audio
from dybbt_ros.nodes.sound import SoundReader

REQUEST = read_audio(DEMO / "request.wav")


@pytest.fixture(scope="module")
def listener(hotel):
    return assemble.listener(Settings(), hotel)


@pytest.fixture(scope="module")
def voice(hotel):
    voice = assemble.synthesiser(Settings(), hotel)
    voice._voice.config.noise_scale = voice._voice.config.noise_w_scale = 0.0  # the same sound in every run
    return voice


def spoken(voice, text):
    sound = soxr.resample(np.concatenate(list(voice.sentences(text))), voice.rate, RATE)
    loud = np.flatnonzero(np.abs(sound) > 0.02)
    return sound[loud[0] : loud[-1]]


def quiet(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def turns(listener, *sounds, **options):
    sound = np.concatenate(sounds).astype(np.float32)
    return [
        turn for chunk in np.array_split(sound, len(sound) // 1000) for turn in listener.stream(chunk, RATE, **options)
    ]


def words(turn):
    return turn.hypotheses[0].text.lower()


def test_silence_then_noise_then_thanks_is_one_turn(listener, voice):
    noise = np.random.default_rng(0).normal(0, 0.05, 30 * RATE)
    [turn] = turns(listener, quiet(30), noise, spoken(voice, "Thank you very much."), quiet(2))
    assert "thank you" in words(turn)
    assert 0.5 < sum(hypothesis.confidence for hypothesis in turn.hypotheses) <= 1


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 16_000, 1, "PCM_16"),
        ("a.flac", 48_000, 2, None),
        ("b.wav", 44_100, 1, "FLOAT"),
        ("a.mp3", 44_100, 2, None),
    ],
)
def test_a_clip_reads_the_same_in_any_format(listener, tmp_path, name, rate, channels, subtype):
    soundfile.write(tmp_path / name, np.stack([soxr.resample(REQUEST, RATE, rate)] * channels, 1), rate, subtype)
    assert "towel to the gym" in listener.recording(tmp_path / name)[0].text


def test_every_kind_of_audio_message_gives_the_same_sound():
    stereo, whole = np.repeat(REQUEST, 2), (np.repeat(REQUEST, 2) * 32767).astype("<i2")
    described = SimpleNamespace(
        audio_data=SimpleNamespace(int16_data=whole), info=SimpleNamespace(rate=RATE, channels=2)
    )
    for message in (
        msg.Audio(rate=RATE, channels=2, samples=array("f", stereo.tobytes())),
        UInt8MultiArray(data=array("B", whole.tobytes())),
        SimpleNamespace(audio=described),
    ):
        samples, rate, _ = SoundReader(Settings(audio_channels=2)).read(message)
        assert (rate, np.abs(samples - REQUEST).max() < 1e-3) == (RATE, True)


def test_mp3_on_the_topic_is_refused_with_the_setting_to_change():
    reader, frame = SoundReader(Settings()), UInt8MultiArray(data=array("B", b"\xff\xfb\x90\x00" * 100))
    with pytest.raises(InputError, match="format:=wave"):
        [reader.read(frame) for _ in range(3)]


def test_a_pause_in_an_unfinished_sentence_does_not_end_the_turn(listener, voice):
    [turn] = turns(
        listener, spoken(voice, "I would like to see,"), quiet(1.5), spoken(voice, "Peter Johnson."), quiet(1)
    )
    assert "would like to" in words(turn) and "peter" in words(turn)
    assert len(turns(listener, REQUEST, quiet(1.5), REQUEST, quiet(1))) == 2


def test_a_quarter_second_no_counts(listener, voice, library):
    no = spoken(voice, "No!")
    [turn] = turns(listener, quiet(0.5), no[: RATE // 4], quiet(1))
    assert Talk(library)("sign me up", "Jane", dict(turn.hypotheses)).say == "What should I change?"


def test_speech_with_no_words_is_a_turn_with_no_text(listener, monkeypatch):
    monkeypatch.setattr(listener.recogniser, "recognise", lambda _: [])
    assert [turn.hypotheses for turn in turns(listener, REQUEST, quiet(1))] == [[]]


def test_the_robot_s_voice_is_never_joined_to_the_answer_that_follows(listener, voice):
    echoes = turns(listener, spoken(voice, "Is that right?"), quiet(0.3), over_robot=True)
    *others, answer = turns(listener, spoken(voice, "Yes, please."), quiet(1))
    assert [turn.over_robot for turn in (*echoes, *others, answer)][-2:] == [True, False]
    assert words(answer).startswith("yes")


def test_fixed_sentences_are_made_once_and_a_user_s_words_are_not_kept(voice):
    first, second = (list(voice.sentences("Hello, Zebedee. Is that right?")) for _ in range(2))
    assert (first[0] is second[0], first[1] is second[1]) == (False, True)
