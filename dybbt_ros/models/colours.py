"""Which basic colours an object's own pixels rule out. A captioning model is swayed by light and by what is near."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

# The ranges overlap widely, so that a doubtful case is left to the model. Hues are in degrees.
HUES = {
    "red": (-25, 22),
    "orange": (10, 42),
    "brown": (0, 50),
    "yellow": (36, 70),
    "green": (45, 180),
    "blue": (170, 262),
    "purple": (245, 335),
    "pink": (-70, 20),
}
# Of the lit side, against the brightest part of the picture.
LIGHTNESS = {"black": (0, 0.28), "grey": (0.2, 0.62), "white": (0.55, 9), "brown": (0, 0.58), "orange": (0.5, 9)}
DRAB, VIVID, DARK = 0.12, 0.6, 0.25  # a saturation that has no hue; one that surely has; a value too low to tell
SIDE = 24


def ruled_out(image: Image.Image, box: Sequence[float]) -> set[str]:
    left, top, right, bottom = (share * size for share, size in zip(box, image.size * 2, strict=True))
    pixels = np.asarray(image.resize((SIDE, SIDE), box=(left, top, right, bottom)).convert("HSV")) / 255
    radii = np.hypot(*np.meshgrid(*[np.linspace(-1, 1, SIDE)] * 2))
    white = max(np.percentile(np.asarray(image.resize((2 * SIDE, 2 * SIDE))).max(2), 98), 1) / 255
    turns, saturations, values = pixels[radii < 0.6].T
    hue = np.degrees(np.angle(np.exp(2j * np.pi * turns).mean()))
    vivid = np.percentile(saturations, 30) > VIVID
    lit = np.percentile(pixels[(radii < 0.85) & (pixels[..., 1] >= VIVID * vivid)][:, 2], 85) / white
    by_lightness = {name for name, (least, most) in LIGHTNESS.items() if not least <= lit <= most}
    if np.percentile(saturations, 80) < DRAB:
        return by_lightness | HUES.keys()
    if vivid and np.median(values) > DARK * white:
        by_hue = {name for name, (least, most) in HUES.items() if (hue - least) % 360 > most - least}
        return by_lightness | by_hue | (LIGHTNESS.keys() - HUES.keys())
    return set()
