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
# Most of Whisper's time goes on the silence that fills its window. It gets a short one, and the whole only if in doubt.
WHOLE_WINDOW_S, SHORTEST_WINDOW_S, MARGIN_S = 30.0, 12.0, 4.0
SILENCE_STEP = 6  # of the states of a silent window's rest, every so many will do
TOKENS_A_SECOND = 8  # more than anyone says
LEAST_SCORE = -1.0  # a token's mean log-probability
QUICK_WINDOW_S = 3.0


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
        hiss = np.random.default_rng(0).normal(0, 0.05, RATE // 2).astype(np.float32)
        self._silence = self._encode(hiss, WHOLE_WINDOW_S)
        self.lean_towards(vocabulary)

    def lean_towards(self, vocabulary: Sequence[str]) -> None:
        hint = self._tokenizer.encode(f" {', '.join(vocabulary)}.", add_special_tokens=False).tokens
        task = [f"<|{self._language_code}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._bare_prompt = ["<|startoftranscript|>", *task, "<|notimestamps|>"]
        self._prompt = ["<|startofprev|>", *hint[:MOST_PROMPT_TOKENS], *self._bare_prompt]

    def recognise(self, speech: Floats) -> list[Hypothesis]:
        """Distinct wordings, best first. They share the square root of the best one's mean token probability.

        The root, since that mean also falls with doubt about punctuation and between the wordings themselves.
        """
        seconds = len(speech) / RATE
        most = round(TOKENS_A_SECOND * seconds) + 4
        window_s = min(max(seconds + MARGIN_S, SHORTEST_WINDOW_S), WHOLE_WINDOW_S)
        result = self.decode(speech, window_s, most)
        if window_s < WHOLE_WINDOW_S and self._doubtful(result, most):
            result = self.decode(speech, WHOLE_WINDOW_S, MOST_TOKENS)
        weights: dict[str, float] = defaultdict(float)
        written: dict[str, str] = {}
        for ids, mean_log_chance in zip(result.sequences_ids, result.scores, strict=True):
            text = self._tokenizer.decode(ids).strip()
            if words := _plain(text):
                weights[written.setdefault(words, text)] += math.exp(mean_log_chance * len(ids))
        scale = math.exp(result.scores[0] / 2) / (sum(weights.values()) or 1)
        return sorted((Hypothesis(text, weight * scale) for text, weight in weights.items()), key=lambda h: -h[1])

    def recognise_quickly(self, speech: Floats) -> list[Hypothesis]:
        """For a second or two of speech: one greedy wording, with no vocabulary and no second try."""
        most = round(TOKENS_A_SECOND * len(speech) / RATE) + 2
        result = self._search(self._states(speech, QUICK_WINDOW_S), self._bare_prompt, 1, most)
        text = self._tokenizer.decode(result.sequences_ids[0]).strip()
        return [Hypothesis(text, math.exp(result.scores[0] / 2))] if _plain(text) else []

    def decode(self, speech: Floats, window_s: float, most_tokens: int) -> Any:
        return self._search(self._states(speech, window_s), self._prompt, BEAMS, most_tokens)

    def _states(self, speech: Floats, window_s: float) -> Any:
        """Whisper learnt on whole windows. With no silence to look at after a short one, it would repeat itself."""
        heard = self._encode(speech, window_s)
        return np.concatenate([heard, self._silence[:, : heard.shape[1] : -SILENCE_STEP][:, ::-1]], 1)

    def _search(self, states: Any, prompt: list[str], beams: int, most_tokens: int) -> Any:
        return self._model.generate(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(states)),
            [prompt],
            beam_size=beams,
            num_hypotheses=beams,
            max_length=min(max(len(prompt) + most_tokens, 2 * most_tokens), 448),
            return_scores=True,
        )[0]

    def _encode(self, speech: Floats, window_s: float) -> Any:
        frames = 2 * round(window_s * 50)
        features = self._features(np.pad(speech, (0, max(frames * RATE // 100 - len(speech), 0))))[None, :, :frames]
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(features))))

    def _doubtful(self, result: Any, most_tokens: int) -> bool:
        ids, score = result.sequences_ids[0], result.scores[0]
        words = _plain(self._tokenizer.decode(ids)).split()
        repeats = len(set(words)) <= len(words) / 2 or len(ids) >= most_tokens - 1
        return bool(repeats or score < LEAST_SCORE)


def _plain(text: str) -> str:
    return re.sub(r"\W+", " ", text.casefold()).strip()
