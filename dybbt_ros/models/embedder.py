"""Sentence embeddings: a sentence-transformers model, mean-pooled."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models import bert
from dybbt_ros.models.hub import loading

BATCH, MOST_TOKENS = 64, 128
Encoder = Callable[[Sequence[str]], list[Any]]  # each text's token states


class SentenceEmbedder:
    """Always on the CPU: for a short sentence that is as quick as a GPU."""

    def __init__(self, name: str) -> None:
        with loading(name) as folder:
            self._encode = bert.Bert(folder, MOST_TOKENS) if bert.fits(folder) else _any(name)

    def embed(self, texts: Sequence[str]) -> Floats:
        batches = (self._encode(texts[start : start + BATCH]) for start in range(0, len(texts), BATCH))
        summed = np.array([states.sum(0) for batch in batches for states in batch])
        vectors: Floats = summed / np.linalg.norm(summed, axis=1, keepdims=True)
        return vectors


def _any(name: str) -> Encoder:
    from transformers import AutoModel, AutoTokenizer

    from dybbt_ros.models.pretrained import building

    with building(name) as folder:
        tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModel.from_pretrained(folder)
    model.eval().requires_grad_(False)

    def encode(texts: Sequence[str]) -> list[Any]:
        batch = tokenizer(list(texts), padding=True, truncation=True, max_length=MOST_TOKENS, return_tensors="pt")
        return list((model(**batch).last_hidden_state * batch["attention_mask"][..., None]).float().numpy())

    return encode
