"""Speech from text, with Piper. Piper is GPL-3, so it is an extra and nothing else imports it."""

import json
import re
from collections.abc import Iterable, Iterator

import onnxruntime
from piper import PiperConfig, PiperVoice

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.hub import loading, voice_files
from dybbt_ros.models.sessions import session_options

LONG, SHORTEST_PART = 40, 12  # characters


class PiperSynthesiser:
    def __init__(self, name: str, fixed: Iterable[str]) -> None:
        """The sentences of the `fixed` texts, which hold nothing that a user said, are made only once."""
        place, files = voice_files(name)
        with loading(name, files, place) as folder:
            config = PiperConfig.from_dict(json.loads((folder / files[0]).read_bytes()))
            session = onnxruntime.InferenceSession(folder / files[-1], session_options(), ["CPUExecutionProvider"])
        self._voice = PiperVoice(session, config)
        list(self._voice.synthesize("Ready."))  # the first sentence is slow
        self.rate: int = self._voice.config.sample_rate
        self._fixed: dict[str, list[Floats]] = {sentence: [] for text in fixed for sentence in _split(text)}

    def sentences(self, text: str) -> Iterator[Floats]:
        """The listener waits for the first alone, so a long one is made in two parts, if it has a comma."""
        first, *rest = _split(text)
        comma = first.find(", ", SHORTEST_PART) + 1 if len(first) > LONG and first not in self._fixed else 0
        for sentence in (*filter(None, (first[:comma], first[comma:])), *rest):
            # Piper reads [[...]] as phonemes; a user's words must stay words.
            words = sentence.replace("[", "(").replace("]", ")")
            made = self._fixed.get(sentence) or [part.audio_float_array for part in self._voice.synthesize(words)]
            if sentence in self._fixed:
                self._fixed[sentence] = made
            yield from made

    def first_sentence(self, text: str) -> object:
        """As Piper alone makes it, for a benchmark's baseline."""
        return next(iter(self._voice.synthesize(text)))


def _split(text: str) -> list[str]:
    return re.split(r"(?<=\w{2}[.!?])\s+", text)
