"""Sound as the speech models want it: mono, 16 kHz, float32."""

from datetime import datetime
from pathlib import Path

import numpy as np
import soundfile
import soxr

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.protocols import Floats

RATE = 16_000
LOWEST_RATE, HIGHEST_RATE = 4_000, 384_000
LONGEST_RECORDING_S = 300


def check_sound(samples: int, rate: int, what: str = "A piece of audio") -> None:
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise InputError(f"Audio must have {LOWEST_RATE} to {HIGHEST_RATE} samples a second, not {rate}.")
    if samples > LONGEST_RECORDING_S * rate:
        raise InputError(f"{what} is longer than {LONGEST_RECORDING_S} seconds.")


def read_audio(file: Path) -> Floats:
    if not file.is_file():
        raise InputError(f"There is no audio file '{file}'.")
    try:
        with soundfile.SoundFile(file) as sound:
            check_sound(sound.frames, sound.samplerate, f"'{file}'")
            samples = sound.read(dtype="float32", always_2d=True).mean(1)
            return Resampler()(samples, sound.samplerate, last=True)
    except soundfile.SoundFileError as error:
        raise InputError(f"Cannot read '{file}' as audio. Save it as WAV, FLAC, Ogg or MP3.") from error


def keep_audio(folder: Path, samples: Floats) -> None:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        soundfile.write(folder / f"{datetime.now():%Y%m%d-%H%M%S-%f}.wav", samples, RATE)
    except (OSError, soundfile.SoundFileError) as error:
        raise InputError(f"Cannot keep audio in '{folder}'. Set keep_audio to a folder that can be written.") from error


class Resampler:
    """Keeps its filter's state from one stretch of a stream to the next."""

    def __init__(self) -> None:
        self._rate = 0

    def __call__(self, samples: Floats, rate: int, last: bool) -> Floats:
        check_sound(len(samples), rate)
        if rate != self._rate:
            self._stream = soxr.ResampleStream(rate, RATE, 1)
        self._rate = 0 if last else rate
        resampled: Floats = self._stream.resample_chunk(np.nan_to_num(samples), last)
        return resampled
