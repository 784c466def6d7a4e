"""Whisper on CTranslate2, which gives a real n-best list."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.machine import threads
from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.audio import RATE
from dybbt_ros.models.conversion import converted
from dybbt_ros.models.hub import loading

BEAMS, MOST_PROMPT_TOKENS, MOST_TOKENS = 5, 160, 120
# Most of Whisper's time goes on the silence that fills its window, so it is first given a short one.
WHOLE_WINDOW_S, SHORTEST_WINDOW_S, MARGIN_S = 30.0, 5.0, 1.5
TOKENS_A_SECOND, LEAST_SCORE = 8, -1.0  # more than anyone says; a mean log-probability


class WhisperRecogniser:
    def __init__(self, name: str, language_code: str, vocabulary: Sequence[str]) -> None:
        """`vocabulary` is the domain's words, to lean towards."""
        with loading(name) as folder:
            self._model = ctranslate2.models.Whisper(
                converted(name, folder), compute_type="int8", intra_threads=threads()
            )
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._language_code = language_code
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        self.lean_towards(vocabulary)

    def lean_towards(self, vocabulary: Sequence[str]) -> None:
        hint = self._tokenizer.encode(f" {', '.join(vocabulary)}.", add_special_tokens=False).tokens
        task = [f"<|{self._language_code}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._prompt = [
            "<|startofprev|>",
            *hint[:MOST_PROMPT_TOKENS],
            "<|startoftranscript|>",
            *task,
            "<|notimestamps|>",
        ]

    def recognise(self, speech: Floats) -> list[Hypothesis]:
        """Distinct wordings, best first. They share the square root of the best one's mean token probability.

        The root, since that mean also falls with doubt about punctuation and between the wordings themselves.
        """
        seconds = len(speech) / RATE
        most = round(TOKENS_A_SECOND * seconds) + 4
        result = self.decode(speech, min(max(seconds + MARGIN_S, SHORTEST_WINDOW_S), WHOLE_WINDOW_S), most)
        if self._astray(result, most):
            result = self.decode(speech, WHOLE_WINDOW_S, MOST_TOKENS)
        weights: dict[str, float] = defaultdict(float)
        written: dict[str, str] = {}
        for ids, mean_log_chance in zip(result.sequences_ids, result.scores, strict=True):
            text = self._tokenizer.decode(ids).strip()
            if words := _plain(text):
                weights[written.setdefault(words, text)] += math.exp(mean_log_chance * len(ids))
        scale = math.exp(result.scores[0] / 2) / (sum(weights.values()) or 1)
        return sorted((Hypothesis(text, weight * scale) for text, weight in weights.items()), key=lambda h: -h[1])

    def decode(self, speech: Floats, window_s: float, most_tokens: int, beams: int = BEAMS) -> Any:
        samples = round(window_s * 50) * RATE // 50  # an even count of frames
        features = self._features(np.pad(speech, (0, max(samples - len(speech), 0))))
        return self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None, :, : samples * 100 // RATE])),
            [self._prompt],
            beam_size=beams,
            num_hypotheses=beams,
            max_length=min(max(len(self._prompt) + most_tokens, 2 * most_tokens), 448),
            return_scores=True,
        )[0]

    def _astray(self, result: Any, most_tokens: int) -> bool:
        """Whisper learnt on whole windows. In a short one it now and then repeats itself, or loses its way."""
        words = _plain(self._tokenizer.decode(result.sequences_ids[0])).split()
        repeats = len(set(words)) <= len(words) / 2
        return repeats or len(result.sequences_ids[0]) >= most_tokens - 1 or result.scores[0] < LEAST_SCORE


def _plain(text: str) -> str:
    return re.sub(r"\W+", " ", text.casefold()).strip()
