"""How light an object is. A captioning model sees only its crop, so in dim light it takes white for grey."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

PAIRS = (("white", "grey"), ("orange", "brown"))  # each differs only in lightness
EVEN, SLOPE, MOST = 0.62, 30.0, 4.0  # the lightness that favours neither, and the log-odds that it is worth
SIDE = 24


def lightness_odds(image: Image.Image, box: Sequence[float]) -> float:
    """For the lighter of a pair: by the lit side of the middle of a box, against the brightest part of the picture."""
    left, top, right, bottom = (share * size for share, size in zip(box, image.size * 2, strict=True))
    own = np.asarray(image.resize((SIDE, SIDE), box=(left, top, right, bottom))).max(2)
    across = np.linspace(-1, 1, SIDE)
    lit = np.percentile(own[np.hypot(*np.meshgrid(across, across)) < 0.85], 85)
    white = np.percentile(np.asarray(image.resize((2 * SIDE, 2 * SIDE))).max(2), 98)
    return float(np.clip(SLOPE * (lit / max(white, 1) - EVEN), -MOST, MOST))
