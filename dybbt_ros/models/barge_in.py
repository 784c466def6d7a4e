"""Listening under the robot's own voice, in overlapping windows, since there is no pause to wait for."""

import numpy as np

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.echo import EchoCanceller
from dybbt_ros.models.voice_detection import CHUNK, SHORTEST, STARTS, speech_chances

HOP, WINDOW, HISTORY = 8 * CHUNK, 48 * CHUNK, 94 * CHUNK  # samples: about 0.25, 1.5 and 3 s
OVERLAP = WINDOW - HOP
LEAD_IN, LEAD_OUT = 5, 6  # chunks around the speech in a window
UNEXPLAINED = 0.03  # the least power of a person's speech, as a share of the echo's
SPREAD = 5  # chunks over which the echo's power is averaged


class BargeInDetector:
    def __init__(self) -> None:
        self._canceller = EchoCanceller()
        self._sound = np.zeros(HISTORY, np.float32)
        self._position = self._begin = self._examined = 0  # in samples since the stream began

    @property
    def unexamined(self) -> int:
        """In samples."""
        return self._position - self._examined

    def expect(self, samples: Floats) -> None:
        """A sentence that the robot is about to play."""
        self._canceller.expect(samples, self._position)

    def add(self, samples: Floats) -> None:
        self._sound = np.concatenate([self._sound, samples])[-HISTORY:]
        self._position += len(samples)

    def begin(self, earlier: int) -> None:
        """No window reaches further back than so many samples before now."""
        self._begin, self._examined = self._position - earlier, self._position

    def examine(self) -> Floats | None:
        """The recent speech that the robot's own does not explain, if some of it is new."""
        new, self._examined = self.unexamined, self._position
        count = min(new + OVERLAP, self._position - self._begin, HISTORY) // CHUNK
        if count < SHORTEST:
            return None
        rest, echo = (sound[-count * CHUNK :] for sound in self._canceller.split(self._sound, self._position))
        expected = np.convolve(np.pad(_power(echo), SPREAD // 2, "edge"), np.ones(SPREAD) / SPREAD, "valid")
        unexplained = _power(rest) > UNEXPLAINED * expected
        spoken = np.flatnonzero(unexplained & (speech_chances(rest) >= STARTS))
        if len(spoken) < SHORTEST or spoken[-1] + LEAD_OUT < count - new // CHUNK:
            return None
        return rest[max(spoken[0] - LEAD_IN, 0) * CHUNK : (spoken[-1] + 1 + LEAD_OUT) * CHUNK]


def _power(samples: Floats) -> Floats:
    """Of each chunk."""
    power: Floats = np.mean(samples.reshape(-1, CHUNK) ** 2, 1)
    return power
