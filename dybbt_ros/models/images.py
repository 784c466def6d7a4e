"""Pictures from files and from camera buffers."""

import io
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Scene

MOST_PIXELS = 50_000_000
RAW_MODES = {"rgb8": "RGB", "bgr8": "BGR", "rgba8": "RGBX", "bgra8": "BGRX"}
YUV_OFFSETS = {"yuv422_yuy2": (0, 1, 3), "yuyv": (0, 1, 3), "yuv422": (1, 0, 2), "uyvy": (1, 0, 2)}


def read_image(file: Path) -> Image.Image:
    if not file.is_file():
        raise InputError(f"There is no image file '{file}'.")
    try:
        with Image.open(file) as image:
            _check_size(*image.size)
            return ImageOps.exif_transpose(image).convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"Cannot read '{file}' as an image. Save it as PNG or JPEG.") from error


def decode_compressed(data: bytes) -> Image.Image:
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as image:
            _check_size(*image.size)
            return image.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InputError("A camera frame was dropped: it is no whole JPEG or PNG.") from error


def annotated(image: Image.Image, scene: Scene) -> Image.Image:
    """With a box and a caption on each object, numbered as a user would count them."""
    draw = ImageDraw.Draw(image := image.copy())
    for number, thing in enumerate(scene.objects, 1):
        left, top, right, bottom = (share * size for share, size in zip(thing.box, image.size * 2, strict=True))
        draw.rectangle((left, top, right, bottom), outline="white", width=2)
        caption = "\n".join(
            [str(number), *(f"{found[0].value} {found[0].probability:.0%}" for _, found in thing.properties)]
        )
        draw.text(
            (left, bottom + 2),
            caption,
            "white",
            stroke_width=1,
            stroke_fill="black",
            font_size=max(image.width // 28, 10),
        )
    return image


def decode_frame(data: bytes, encoding: str, width: int, height: int, step: int) -> Image.Image:
    """A sensor_msgs/Image's pixels. `step` is the bytes in a row, padding included."""
    _check_size(width, height)
    if encoding not in RAW_MODES | YUV_OFFSETS:
        raise InputError(f"Images must be {', '.join(RAW_MODES | YUV_OFFSETS)}; set the camera's encoding to one.")
    try:
        if encoding in RAW_MODES:
            return Image.frombytes("RGB", (width, height), data, "raw", RAW_MODES[encoding], step)
        rows = np.frombuffer(data, np.uint8).reshape(height, step)[:, : 2 * width]
        y, u, v = YUV_OFFSETS[encoding]
        planes = np.dstack([rows[:, y::2], rows[:, u::4].repeat(2, 1), rows[:, v::4].repeat(2, 1)])
        return Image.frombytes("YCbCr", (width, height), planes.tobytes()).convert("RGB")
    except ValueError as error:
        raise InputError("A camera frame was dropped: its data does not match its size.") from error


def _check_size(width: int, height: int) -> None:
    if not 0 < width * height <= MOST_PIXELS:
        raise InputError(f"An image must have 1 to {MOST_PIXELS:,} pixels, not {width} by {height}.")
