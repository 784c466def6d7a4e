"""A causal language model read at one position: the distribution over a few one-token labels."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from dybbt_ros.core.errors import ModelError
from dybbt_ros.models.graphs import Graphs
from dybbt_ros.models.hub import loading

REMEMBERED_PROMPTS = 20_000


def load_base(name: str) -> tuple[Any, Any]:
    """A model in fp32, and its tokenizer."""
    with loading(name) as folder:
        return AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32), AutoTokenizer.from_pretrained(folder)


def label_ids(tokenizer: Any, labels: Sequence[str]) -> list[int]:
    encoded = [tokenizer.encode(label, add_special_tokens=False) for label in labels]
    if any(len(ids) != 1 for ids in encoded):
        raise ModelError(f"The model '{tokenizer.name_or_path}' cannot write each of {list(labels)} as one token.")
    return [ids[0] for ids in encoded]


class CausalLabels:
    """On a GPU it runs in bf16, in CUDA graphs. Prompts repeat, as they hold no user values, so they are memoised."""

    def __init__(self, model: Any, tokenizer: Any, device: torch.device, temperature: float = 1.0) -> None:
        on_gpu = device.type == "cuda"
        self._model = model.to(device, torch.bfloat16 if on_gpu else torch.float32).eval()
        self._tokenizer, self._temperature = tokenizer, temperature
        self._hidden: Callable[[Sequence[int]], torch.Tensor] = Graphs(model.base_model) if on_gpu else self._plain
        self._remembered = lru_cache(REMEMBERED_PROMPTS)(self.read)

    @classmethod
    def load(
        cls, name: str, device: torch.device, adapter: Path | None = None, temperature: float = 1.0
    ) -> "CausalLabels":
        model, tokenizer = load_base(name)
        if adapter:
            from peft import PeftModel

            with loading(str(adapter)):
                model = PeftModel.from_pretrained(model, adapter, torch_device="cpu").merge_and_unload()
        return cls(model, tokenizer, device, temperature)

    def probabilities(self, prompt: str, labels: Sequence[str]) -> list[float]:
        return self._remembered(prompt, tuple(labels))

    @torch.inference_mode()
    def read(self, prompt: str, labels: Sequence[str]) -> list[float]:
        """`probabilities`, always by running the model."""
        hidden = self._hidden(self._tokenizer.encode(prompt))
        rows = self._model.get_output_embeddings().weight[label_ids(self._tokenizer, labels)]
        chances: list[float] = (rows.float() @ hidden.float() / self._temperature).softmax(0).tolist()
        return chances

    def _plain(self, ids: Sequence[int]) -> torch.Tensor:
        hidden: torch.Tensor = self._model.base_model(torch.tensor([ids]), use_cache=False).last_hidden_state
        return hidden[0, -1]
