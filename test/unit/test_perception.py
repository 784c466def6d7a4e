import io

import numpy as np
import pytest
from helpers import DEMO
from PIL import Image, ImageEnhance, ImageOps

from dybbt_ros import assemble
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.settings import Settings
from dybbt_ros.models.images import decode_compressed, decode_frame, read_image


@pytest.fixture(scope="module")
def perceiver(hotel):
    return assemble.perceiver(Settings(), hotel)


def test_a_picture_becomes_objects_from_left_to_right_that_keep_their_ids_when_moved(perceiver):
    picture = read_image(DEMO / "table.png")
    before = perceiver.scene(picture).objects
    seen = [[thing.chances(name)[0].value for name in ("colour", "kind")] for thing in before]
    assert seen == [["blue", "cylinder"], ["yellow", "box"], ["red", "ball"]]
    after = perceiver.scene(ImageEnhance.Brightness(ImageOps.mirror(picture)).enhance(0.7)).objects
    assert [thing.id for thing in after] == [thing.id for thing in reversed(before)]
    assert perceiver.scene(Image.new("RGB", (640, 480), "grey")).objects == ()


def test_a_compressed_frame_is_read_and_half_of_one_is_not():
    Image.new("RGB", (64, 64), "red").save(buffer := io.BytesIO(), "JPEG")
    assert np.abs(np.asarray(decode_compressed(buffer.getvalue()), int) - [255, 0, 0]).max() < 5
    with pytest.raises(InputError, match="dropped"):
        decode_compressed(buffer.getvalue()[:300])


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
