"""Whisper on CTranslate2, which gives a real n-best list."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from dybbt_ros.core.events import Hypothesis
from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.conversion import converted
from dybbt_ros.models.hub import loading

BEAMS, FRAMES, MOST_PROMPT_TOKENS, MOST_TOKENS = 5, 3000, 160, 120


class WhisperRecogniser:
    def __init__(self, name: str, language_code: str, vocabulary: Sequence[str]) -> None:
        """`vocabulary` is the domain's words, to lean towards."""
        with loading(name) as folder:
            self._model = ctranslate2.models.Whisper(converted(name, folder), compute_type="int8")
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        hint = self._tokenizer.encode(f" {', '.join(vocabulary)}.", add_special_tokens=False).tokens
        task = [f"<|{language_code}|>", "<|transcribe|>"] if self._model.is_multilingual else []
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
        padded = np.pad(speech, (0, max(self._features.n_samples - len(speech), 0)))
        features = np.ascontiguousarray(self._features(padded)[None, :, :FRAMES])
        result = self._model.generate(
            ctranslate2.StorageView.from_array(features),
            [self._prompt],
            beam_size=BEAMS,
            num_hypotheses=BEAMS,
            max_length=min(2 * (len(self._prompt) + MOST_TOKENS), 448),
            return_scores=True,
        )[0]
        weights: dict[str, float] = defaultdict(float)
        written: dict[str, str] = {}
        for ids, mean_log_chance in zip(result.sequences_ids, result.scores, strict=True):
            text = self._tokenizer.decode(ids).strip()
            if words := re.sub(r"\W+", " ", text.casefold()).strip():
                weights[written.setdefault(words, text)] += math.exp(mean_log_chance * len(ids))
        scale = math.exp(result.scores[0] / 2) / (sum(weights.values()) or 1)
        return sorted((Hypothesis(text, weight * scale) for text, weight in weights.items()), key=lambda h: -h[1])
