"""The microphone and the loudspeaker."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from dybbt_ros.core.errors import MissingError
from dybbt_ros.core.protocols import Floats

BLOCK_S = 0.064


@contextmanager
def _sound_card(what: str) -> Iterator[Any]:
    try:
        import sounddevice
    except OSError as error:
        raise MissingError(f"No {what}: PortAudio is missing. Run `sudo apt install libportaudio2`.") from error
    try:
        yield sounddevice
    except sounddevice.PortAudioError as error:
        raise MissingError(f"No {what} was found ({error}).") from error


class Microphone:
    def __init__(self, on_sound: Callable[[Floats, int], None]) -> None:
        with _sound_card("microphone") as sound:
            rate = int(sound.query_devices(kind="input")["default_samplerate"])
            self._stream = sound.InputStream(
                rate,
                round(rate * BLOCK_S),
                channels=1,
                dtype="float32",
                callback=lambda block, *_: on_sound(block[:, 0].copy(), rate),
            )
            self._stream.start()

    def close(self) -> None:
        self._stream.close()


def loudest(seconds: float) -> float:
    """The highest sample that the microphone gives in that time."""
    peaks = [0.0]
    microphone = Microphone(lambda samples, _: peaks.append(float(abs(samples).max())))
    time.sleep(seconds)
    microphone.close()
    return max(peaks)


class Loudspeaker:
    def __init__(self) -> None:
        with _sound_card("loudspeaker") as sound:
            sound.query_devices(kind="output")
        self._stream: Any = None

    def play(self, samples: Floats, rate: int) -> None:
        """Returns at once."""
        with _sound_card("loudspeaker") as sound:
            sound.play(samples, rate)
            self._stream = sound.get_stream()

    def wait(self, hushed: threading.Event) -> None:
        """Until the sound has ended, or been cut short."""
        while self._stream and self._stream.active:
            if hushed.wait(0.01):
                self._stream.abort()
