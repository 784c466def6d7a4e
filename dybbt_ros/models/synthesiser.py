"""Speech from text, with Piper. Piper is GPL-3, so it is an extra and nothing else imports it."""

import re
from collections.abc import Iterable, Iterator

from piper import PiperVoice

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.hub import loading, voice_files


class PiperSynthesiser:
    def __init__(self, name: str, fixed: Iterable[str]) -> None:
        """The sentences of the `fixed` texts, which hold nothing that a user said, are made only once."""
        place, files = voice_files(name)
        with loading(name, files, place) as folder:
            self._voice = PiperVoice.load(folder / files[-1])
        self.rate: int = self._voice.config.sample_rate
        self._fixed: dict[str, list[Floats]] = {sentence: [] for text in fixed for sentence in _split(text)}

    def sentences(self, text: str) -> Iterator[Floats]:
        for sentence in _split(text):
            # Piper reads [[...]] as phonemes; a user's words must stay words.
            words = sentence.replace("[", "(").replace("]", ")")
            made = self._fixed.get(sentence) or [part.audio_float_array for part in self._voice.synthesize(words)]
            if sentence in self._fixed:
                self._fixed[sentence] = made
            yield from made


def _split(text: str) -> list[str]:
    return re.split(r"(?<=\w{2}[.!?])\s+", text)
