"""A synthetic room: what a microphone hears of the robot's loudspeaker and of a person."""

import numpy as np

from dybbt_ros.core.protocols import Floats

RATE = 16_000
REVERBERATION_S = 0.4  # to fall by 60 dB
ROBOT_DIRECT_DB, PERSON_DIRECT_DB = 10.0, 3.0  # the direct sound against the reverberation
OVERDRIVE = 1.0  # of the loudspeaker, whose distortion no linear filter takes out
PLAYED_LEVEL, ECHO_LEVEL, NOISE_LEVEL, AUDIBLE = 0.11, 0.05, 0.001, 0.02


class Room:
    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._robot, self._person = self._response(ROBOT_DIRECT_DB), self._response(PERSON_DIRECT_DB)

    def echo(self, played: Floats) -> Floats:
        """At one volume, whatever the sentence."""
        return _heard(np.tanh(OVERDRIVE * played), self._robot, ECHO_LEVEL / PLAYED_LEVEL)

    def person(self, speech: Floats, decibels: float) -> Floats:
        """So much louder than the echo."""
        return _heard(speech, self._person, ECHO_LEVEL * 10 ** (decibels / 20) / float(np.std(trimmed(speech))))

    def noise(self, samples: int) -> Floats:
        return self._random.normal(0, NOISE_LEVEL, samples).astype(np.float32)

    def _response(self, direct_db: float) -> Floats:
        seconds = np.arange(round(REVERBERATION_S * RATE)) / RATE
        response = self._random.normal(size=len(seconds)) * 1000 ** (-seconds / REVERBERATION_S)
        response[0] = np.linalg.norm(response) * 10 ** (direct_db / 20)
        return (response / np.linalg.norm(response)).astype(np.float32)


def trimmed(speech: Floats) -> Floats:
    """From its first sound to its last."""
    loud = np.flatnonzero(np.abs(speech) > AUDIBLE)
    return speech[loud[0] : loud[-1]]


def _heard(sound: Floats, response: Floats, gain: float) -> Floats:
    size = len(sound) + len(response)
    heard = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)
    scaled: Floats = (heard * gain).astype(np.float32)
    return scaled
