"""Speech from text, with Piper. Piper is GPL-3, so it is an extra and nothing else imports it."""

from collections.abc import Iterator

from piper import PiperVoice

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.hub import loading, voice_files


class PiperSynthesiser:
    def __init__(self, name: str) -> None:
        place, files = voice_files(name)
        with loading(name, files, place) as folder:
            self._voice = PiperVoice.load(folder / files[-1])
        self.rate: int = self._voice.config.sample_rate

    def sentences(self, text: str) -> Iterator[Floats]:
        # Piper reads [[...]] as phonemes; a user's words must stay words.
        for sentence in self._voice.synthesize(text.replace("[", "(").replace("]", ")")):
            yield sentence.audio_float_array
