import numpy as np
import pytest
import soundfile
import soxr
from helpers import DEMO
from PIL import Image

from dybbt_ros import assemble
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.settings import Settings
from dybbt_ros.models.audio import RATE, read_audio
from dybbt_ros.models.images import decode_frame

REQUEST = read_audio(DEMO / "request.wav")


@pytest.fixture(scope="module")
def listener(hotel):
    return assemble.listener(Settings(), hotel)


def test_one_turn_comes_out_of_a_stream_of_silence_noise_and_speech(listener):
    noise = np.random.default_rng(0).normal(0, 0.05, 10 * RATE)
    sound = np.concatenate([np.zeros(10 * RATE), noise, REQUEST, np.zeros(2 * RATE)]).astype(np.float32)
    [turn] = [turn for chunk in np.array_split(sound, 333) for turn in listener.stream(chunk, RATE)]
    assert "towel to the gym" in turn.hypotheses[0].text
    assert 0.6 < sum(hypothesis.confidence for hypothesis in turn.hypotheses) <= 1


def test_a_48_khz_stereo_flac_reads_the_same(listener, tmp_path):
    soundfile.write(tmp_path / "a.flac", np.stack([soxr.resample(REQUEST, RATE, 48_000)] * 2, 1), 48_000)
    assert "towel to the gym" in listener.recording(tmp_path / "a.flac")[0].text


def test_what_the_voice_says_can_be_understood(listener, hotel):
    voice = assemble.synthesiser(Settings(), hotel)
    [turn] = listener.stream(np.concatenate(list(voice.sentences("Follow me to the garden."))), voice.rate, last=True)
    assert "garden" in turn.hypotheses[0].text.lower()


def test_a_picture_becomes_objects_from_left_to_right(hotel):
    perceiver = assemble.perceiver(Settings(), hotel)
    seen = [
        [o.chances(name)[0].value for name in ("colour", "kind")]
        for o in perceiver.scene_in(DEMO / "table.png").objects
    ]
    assert seen == [["blue", "cylinder"], ["yellow", "box"], ["red", "ball"]]
    assert perceiver.scene(Image.new("RGB", (640, 480), "grey")).objects == ()


@pytest.mark.parametrize(
    ("encoding", "pair"),
    [
        ("rgb8", [255, 0, 0] * 2),
        ("bgr8", [0, 0, 255] * 2),
        ("bgra8", [0, 0, 255, 255] * 2),
        ("yuv422_yuy2", [76, 85, 76, 255]),
        ("yuv422", [85, 76, 255, 76]),
    ],
)
def test_red_is_red_in_every_encoding_with_padded_rows(encoding, pair):
    row = bytes([*pair, 9, 9, 9, 9])
    assert np.abs(np.asarray(decode_frame(row * 3, encoding, 2, 3, len(row)), int) - [255, 0, 0]).max() < 5
    with pytest.raises(InputError, match="does not match"):
        decode_frame(row, encoding, 2, 3, len(row))
