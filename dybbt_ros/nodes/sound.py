"""Sound from an audio topic, whichever package's message it comes in."""

from typing import Any

import numpy as np

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.protocols import Floats
from dybbt_ros.core.settings import Settings

FORMATS = {"s16le": "<i2", "s32le": "<i4", "f32le": "<f4", "u8": "u1"}
SAMPLE_FIELDS = ("float32_data", "int32_data", "int16_data", "int8_data", "uint8_data")
MP3_STARTS = (b"ID3", b"\xff\xfb", b"\xff\xfa", b"\xff\xf3", b"\xff\xf2", b"\xff\xe3")
MP3_MESSAGES = 3  # in a row that start as its frames do; raw sound may by chance


class SoundReader:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._like_mp3 = settings, 0

    def read(self, message: Any) -> tuple[Floats, int, bool]:
        """Mono samples, their rate, and whether a recording ends with them."""
        if hasattr(message, "samples"):
            return _mono(np.asarray(message.samples), message.channels), message.rate, message.last
        audio = getattr(message, "audio", message)
        if hasattr(audio, "info"):  # the audio_common whose messages say what they hold
            parts = (np.asarray(getattr(audio.audio_data, name, ())) for name in SAMPLE_FIELDS)
            return _mono(max(parts, key=len), audio.info.channels), audio.info.rate, False
        return _mono(self._raw(np.asarray(audio.data)), self._settings.audio_channels), self._settings.audio_rate, False

    def _raw(self, data: Any) -> Any:
        if data.dtype != np.uint8:
            return data
        self._like_mp3 = (self._like_mp3 + 1) * data[:3].tobytes().startswith(MP3_STARTS)
        if self._like_mp3 >= MP3_MESSAGES:
            raise InputError("The audio topic carries mp3. Start its capture node with format:=wave.")
        kind = np.dtype(FORMATS[self._settings.audio_format])
        if len(data) % kind.itemsize:
            raise InputError(f"The audio topic does not carry {self._settings.audio_format}. Set audio_format.")
        return data.view(kind)


def _mono(samples: Any, channels: int) -> Floats:
    if len(samples) % max(channels, 1):
        raise InputError(f"The audio does not have {channels} channels. Set audio_channels, or the message's channels.")
    scaled = samples.astype(np.float32)
    if samples.dtype.kind in "iu":
        half = 2.0 ** (8 * samples.itemsize - 1)
        scaled = scaled / half - (samples.dtype.kind == "u")
    mono: Floats = scaled.reshape(-1, max(channels, 1)).mean(1)
    return mono
