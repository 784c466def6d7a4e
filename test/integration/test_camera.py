"""Frames on a camera's topic, through the vision node to what the robot says."""

import io
from array import array
from itertools import count

import numpy as np
import pytest
from PIL import Image as Picture
from rclpy.qos import qos_profile_sensor_data
from ros_helpers import Children, probing
from sensor_msgs.msg import CompressedImage, Image

from dybbt_ros import msg

WIDTH, HEIGHT = 160, 120
RAW, COMPRESSED = "/front/image", "/back/image/compressed"
FRAME_IDS = map(str, count())


def square(colour):
    picture = Picture.new("RGB", (WIDTH, HEIGHT), "lightgrey")
    picture.paste(colour, (55, 35, 105, 85))
    return picture


def raw(picture, encoding="rgb8", padding=0):
    rgb, yuv = np.asarray(picture), np.asarray(picture.convert("YCbCr"))
    pixels = {
        "rgb8": rgb,
        "bgr8": rgb[..., ::-1],
        "bgra8": np.dstack([rgb[..., ::-1], np.full((HEIGHT, WIDTH), 255, np.uint8)]),
        "yuv422_yuy2": np.dstack([yuv[:, ::2, 0], yuv[:, ::2, 1], yuv[:, 1::2, 0], yuv[:, ::2, 2]]),
    }[encoding]
    rows = np.pad(pixels.reshape(HEIGHT, -1), ((0, 0), (0, padding)))
    return Image(width=WIDTH, height=HEIGHT, step=rows.shape[1], encoding=encoding, data=array("B", rows.tobytes()))


def compressed(picture, kind):
    picture.save(file := io.BytesIO(), kind)
    return CompressedImage(format=kind, data=array("B", file.getvalue()))


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    with Children(tmp_path_factory.mktemp("camera")) as children, probing() as probe:
        probe.record(msg.Scene, "scene")
        children.node("policy", policy="rules")
        children.node("manager", learn=False)
        children.node("vision", image_topic=RAW)
        back = children.node("vision", "-r", "__node:=back", image_topic=COMPRESSED)
        probe.wait_until_active("manager", "vision", "back")
        yield probe, back, probe.ask("is there a cup?")


def show(probe, camera, frame):
    """Returns once a scene has been made of this very frame, and the manager has a scene."""
    name = frame.header.frame_id = next(FRAME_IDS)

    def seen():
        camera.publish(frame)
        return any(scene.header.frame_id == name for scene in probe.received["scene"])

    probe.wait_for(seen, "a scene")
    probe.wait_for(lambda: not probe.ask("goodbye", "what do you see?").say.startswith("I can't see"), "the manager")


def test_with_no_camera_the_robot_cannot_see_rather_than_sees_no_cup(system):
    probe, _, blind = system
    assert blind.say == "I can't see right now."
    probe.wait_for(lambda: "No images" in probe.health["vision"], "diagnostics")
    assert RAW in probe.health["vision"]


@pytest.mark.parametrize("padding", [0, 10])
@pytest.mark.parametrize("encoding", ["rgb8", "bgr8", "bgra8", "yuv422_yuy2"])
def test_a_red_square_from_a_best_effort_camera_is_red(system, encoding, padding):
    """A frame that was decoded wrongly would differ from the last, and so be looked at afresh."""
    probe = system[0]
    camera = probe.create_publisher(Image, RAW, qos_profile_sensor_data)
    show(probe, camera, raw(square("red"), encoding, padding))
    assert probe.ask("what colour is it?").say == "It is red."


@pytest.mark.parametrize("kind", ["jpeg", pytest.param("png", marks=pytest.mark.long)])
def test_a_compressed_red_square_from_a_reliable_camera_is_red(system, kind):
    probe = system[0]
    show(probe, probe.create_publisher(CompressedImage, COMPRESSED, 1), compressed(square("red"), kind))
    assert probe.ask("what colour is it?").say == "It is red."


@pytest.mark.long
def test_half_a_compressed_frame_is_dropped_with_one_warning(system):
    probe, node, _ = system
    camera, half = probe.create_publisher(CompressedImage, COMPRESSED, 1), compressed(square("blue"), "jpeg")
    half.data, half.header.frame_id = half.data[: len(half.data) // 2], "half"
    for _ in range(2):
        probe.wait_for(lambda: camera.publish(half) or "frame was dropped" in probe.health["back"], "diagnostics")
        show(probe, camera, compressed(square("red"), "jpeg"))
        probe.wait_for(lambda: "frame was dropped" not in probe.health["back"], "diagnostics to clear")
    assert node.log.read_text().count("frame was dropped") == 1
    assert "half" not in [scene.header.frame_id for scene in probe.received["scene"]]
