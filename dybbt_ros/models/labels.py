"""A language model read at one position: the distribution over a few one-token labels."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from dybbt_ros.core.errors import ModelError

REMEMBERED_PROMPTS = 20_000


class Labels:
    """What every back end shares. Prompts repeat, as they hold no user values, so they are memoised."""

    def __init__(self, name: str, temperature: float) -> None:
        self._name, self._temperature = name, temperature
        self._remembered = lru_cache(REMEMBERED_PROMPTS)(self.read)
        self._label_ids = lru_cache(512)(self._ids)

    def tokens(self, label: str) -> Sequence[int]:
        raise NotImplementedError

    def logits(self, prompt: str, ids: tuple[int, ...]) -> Sequence[float]:
        raise NotImplementedError

    def probabilities(self, prompt: str, labels: Sequence[str]) -> list[float]:
        return self._remembered(prompt, tuple(labels))

    def read(self, prompt: str, labels: Sequence[str]) -> list[float]:
        """`probabilities`, always by running the model."""
        logits = np.array(self.logits(prompt, self._label_ids(tuple(labels)))) / self._temperature
        chances: list[float] = np.exp(logits - np.logaddexp.reduce(logits)).tolist()
        return chances

    def _ids(self, labels: tuple[str, ...]) -> tuple[int, ...]:
        return single_tokens(self._name, labels, list(map(self.tokens, labels)))


def single_tokens(model: str, labels: Sequence[str], encoded: Sequence[Sequence[int]]) -> tuple[int, ...]:
    if any(len(ids) != 1 for ids in encoded):
        raise ModelError(f"The model '{model}' cannot write each of {list(labels)} as one token.")
    return tuple(ids[0] for ids in encoded)
