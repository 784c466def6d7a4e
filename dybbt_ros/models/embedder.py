"""Sentence embeddings: a sentence-transformers model, mean-pooled."""

from collections.abc import Sequence

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from dybbt_ros.core.protocols import Floats
from dybbt_ros.models.hub import loading

BATCH = 64


class SentenceEmbedder:
    """Always on the CPU: for one short sentence that is as quick as a GPU."""

    def __init__(self, name: str) -> None:
        with loading(name) as folder:
            self._tokenizer = AutoTokenizer.from_pretrained(folder)
            self._model = AutoModel.from_pretrained(folder).eval()

    def embed(self, texts: Sequence[str]) -> Floats:
        return np.concatenate([self._batch(texts[start : start + BATCH]) for start in range(0, len(texts), BATCH)])

    @torch.inference_mode()
    def _batch(self, texts: Sequence[str]) -> Floats:
        batch = self._tokenizer(list(texts), padding=True, truncation=True, max_length=128, return_tensors="pt")
        summed = (self._model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
        return torch.nn.functional.normalize(summed).numpy()
