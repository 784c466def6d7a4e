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


def load_lora(name: str, adapter: Path, trainable: bool = False) -> tuple[Any, Any]:
    """`load_base`, with an adapter beside the weights."""
    from peft import PeftModel

    model, tokenizer = load_base(name)
    with loading(str(adapter)):
        if not (adapter / "adapter_model.safetensors").is_file():  # peft would go on to unpickle or download
            raise FileNotFoundError("it has no adapter_model.safetensors")
        return PeftModel.from_pretrained(model, adapter, is_trainable=trainable, torch_device="cpu"), tokenizer


def load_adapted(name: str, adapter: Path) -> tuple[Any, Any]:
    """`load_base`, with an adapter merged into the weights so that it costs no time."""
    model, tokenizer = load_lora(name, adapter)
    return model.merge_and_unload(), tokenizer


def label_ids(tokenizer: Any, labels: Sequence[str]) -> list[int]:
    encoded = [tokenizer.encode(label, add_special_tokens=False) for label in labels]
    if any(len(ids) != 1 for ids in encoded):
        raise ModelError(f"The model '{tokenizer.name_or_path}' cannot write each of {list(labels)} as one token.")
    return [ids[0] for ids in encoded]


class CausalLabels:
    """On a GPU it runs in bf16, in CUDA graphs. Prompts repeat, as they hold no user values, so they are memoised."""

    def __init__(
        self, model: Any, tokenizer: Any, device: torch.device, temperature: float = 1.0, fuse: bool = False
    ) -> None:
        on_gpu = device.type == "cuda"
        for parameter in model.to(device).parameters():  # not the buffers: rotary frequencies need their precision
            parameter.data = parameter.data.to(torch.bfloat16 if on_gpu else torch.float32)
        self._model, self._tokenizer, self._temperature = model.eval(), tokenizer, temperature
        self._hidden: Callable[[Sequence[int]], torch.Tensor] = (
            Graphs(model.base_model, fuse) if on_gpu else self._plain
        )
        self._remembered = lru_cache(REMEMBERED_PROMPTS)(self.read)
        self._label_rows = lru_cache(512)(self._rows)

    def probabilities(self, prompt: str, labels: Sequence[str]) -> list[float]:
        return self._remembered(prompt, tuple(labels))

    @torch.inference_mode()
    def read(self, prompt: str, labels: Sequence[str]) -> list[float]:
        """`probabilities`, always by running the model."""
        rows = self._label_rows(tuple(labels))
        chances: list[float] = (rows @ self._hidden(self._tokenizer.encode(prompt)).float()).softmax(0).tolist()
        return chances

    def _rows(self, labels: Sequence[str]) -> torch.Tensor:
        """Only the labels' rows of the output layer are ever multiplied."""
        rows: torch.Tensor = self._model.get_output_embeddings().weight[label_ids(self._tokenizer, labels)]
        return rows.float() / self._temperature

    def _plain(self, ids: Sequence[int]) -> torch.Tensor:
        hidden: torch.Tensor = self._model.base_model(torch.tensor([ids]), use_cache=False).last_hidden_state
        return hidden[0, -1]
