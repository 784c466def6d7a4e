"""Taking the robot's own voice, whose samples are known, out of what the microphone heard."""

from collections import deque
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.audio import RATE

FRAME, HOP = 1024, 256  # samples
TAPS, AHEAD = 12, 2  # frames of the room's response, and those of them before its strongest path
RIDGE, FLOOR = 1e-3, 1e-12
LEAK = 0.02  # the share of the echo's power that a linear filter is taken to leave
OPENING, EARLY = 2 * RATE, RATE // 2  # samples by which a sentence is found, and by which it may precede its message
FOUND, CERTAIN = 10.0, 30.0  # the correlation's peak, in standard deviations
MOST_SENTENCES, LONGEST_WAIT = 16, 30 * RATE
_WINDOW = np.hanning(FRAME + 1)[:-1].astype(np.float32)


@dataclass
class _Sentence:
    samples: Floats
    announced: int  # this and `start` count the microphone's samples
    start: int = 0
    peak: float = 0.0


class EchoCanceller:
    """Each sentence has a delay of its own, since the sound card starts anew for it."""

    def __init__(self) -> None:
        self._sentences: deque[_Sentence] = deque(maxlen=MOST_SENTENCES)

    def expect(self, samples: Floats, position: int) -> None:
        """The robot will play this once the microphone has given `position` samples."""
        self._sentences.append(_Sentence(samples, position))

    def split(self, heard: Floats, end: int) -> tuple[Floats, Floats]:
        """The rest, and the echo, of the sound that ends at position `end`."""
        played = self._played(heard, end - len(heard))
        if not played.any():
            return heard, played
        sound = _spectrum(heard)
        echo = _fit(_spectrum(played), sound)
        power = np.abs(sound - echo) ** 2
        rest = (sound - echo) * power / (power + LEAK * np.abs(echo) ** 2 + FLOOR)
        return _samples(rest, len(heard)), _samples(echo, len(heard))

    def _played(self, heard: Floats, begin: int) -> Floats:
        """What the loudspeaker was given, in step with what was heard."""
        played = np.zeros_like(heard)
        for sentence in self._sentences:
            opening_until = sentence.start + OPENING if sentence.peak >= FOUND else sentence.announced + LONGEST_WAIT
            if sentence.peak < CERTAIN and opening_until > begin:
                _locate(sentence, heard, begin)
        for sentence in sorted(self._sentences, key=lambda sentence: sentence.start):
            if sentence.peak >= FOUND:
                first = max(sentence.start - begin, 0)
                part = sentence.samples[max(begin - sentence.start, 0) :][: max(len(heard) - first, 0)]
                played[first:] = 0  # the sentence before may have been cut short
                played[first : first + len(part)] = part
        return played


def _locate(sentence: _Sentence, heard: Floats, begin: int) -> None:
    """By generalised cross-correlation with the phase transform."""
    skipped = max(sentence.announced - EARLY - begin, 0)
    opening, heard = sentence.samples[:OPENING], heard[skipped:]
    if len(heard) < FRAME:
        return
    size = 1 << (len(heard) + len(opening)).bit_length()
    cross = np.fft.rfft(heard * np.minimum(np.hanning(len(heard)) * 100, 1), size) * np.fft.rfft(opening, size).conj()
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + FLOOR))[: len(heard)])
    if (peak := float(match.max() / (np.sqrt(np.mean(match**2)) + FLOOR))) > sentence.peak:
        sentence.start, sentence.peak = begin + skipped + int(match.argmax()), peak


def _fit(played: Any, heard: Any) -> Any:
    """The echo, by least squares at each frequency. Frames in which someone else talks get little weight."""
    past = sliding_window_view(np.pad(played, ((0, 0), (TAPS - AHEAD - 1, AHEAD))), TAPS, 1).copy()
    adjoint, echo = past.conj().transpose(0, 2, 1).copy(), np.zeros_like(heard)
    for _ in range(2):
        power = np.abs(heard - echo) ** 2
        weighted = adjoint / (power + 0.1 * power.mean(1, keepdims=True) + FLOOR)[:, None]
        covariance = weighted @ past
        ridge = RIDGE * np.einsum("fii->f", covariance).real / TAPS + FLOOR
        covariance += ridge[:, None, None] * np.eye(TAPS, dtype=np.float32)
        echo = (past @ np.linalg.solve(covariance, weighted @ heard[..., None]))[..., 0]
    return echo


def _spectrum(samples: Floats) -> Any:
    """Frequencies by frames."""
    frames = sliding_window_view(np.pad(samples, FRAME), FRAME)[::HOP]
    return np.ascontiguousarray(np.fft.rfft(frames * _WINDOW).T, np.complex64)


def _samples(spectrum: Any, length: int) -> Floats:
    parts = (np.fft.irfft(spectrum.T) * _WINDOW).reshape(-1, FRAME // HOP, HOP)
    total = np.zeros((len(parts) + FRAME // HOP, HOP), np.float32)
    for part in range(FRAME // HOP):
        total[part : part + len(parts)] += parts[:, part]
    samples: Floats = total.ravel()[FRAME : FRAME + length] / np.float32(np.sum(_WINDOW**2) / HOP)
    return samples
