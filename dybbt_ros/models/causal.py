"""A causal language model in torch."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from dybbt_ros.models.graphs import Graphs
from dybbt_ros.models.labels import Labels, single_tokens
from dybbt_ros.models.pretrained import building


def load_base(name: str) -> tuple[Any, Any]:
    """A model in fp32, and its tokenizer."""
    with building(name) as folder:
        return AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32), AutoTokenizer.from_pretrained(folder)


def load_lora(name: str, adapter: Path, trainable: bool = False) -> tuple[Any, Any]:
    """`load_base`, with an adapter beside the weights."""
    from peft import PeftModel

    model, tokenizer = load_base(name)
    with building(str(adapter)):
        if not (adapter / "adapter_model.safetensors").is_file():  # peft would go on to unpickle or download
            raise FileNotFoundError("it has no adapter_model.safetensors")
        return PeftModel.from_pretrained(model, adapter, is_trainable=trainable, torch_device="cpu"), tokenizer


def load_adapted(name: str, adapter: Path) -> tuple[Any, Any]:
    """`load_base`, with an adapter merged into the weights so that it costs no time."""
    model, tokenizer = load_lora(name, adapter)
    return model.merge_and_unload(), tokenizer


def label_ids(tokenizer: Any, labels: Sequence[str]) -> list[int]:
    encoded = [tokenizer.encode(label, add_special_tokens=False) for label in labels]
    return list(single_tokens(tokenizer.name_or_path, labels, encoded))


class CausalLabels(Labels):
    """On a GPU it runs in bf16, in CUDA graphs. On a CPU it is the plain path, which the others are held to."""

    def __init__(
        self, model: Any, tokenizer: Any, device: torch.device, temperature: float = 1.0, fuse: bool = False
    ) -> None:
        super().__init__(tokenizer.name_or_path, temperature)
        on_gpu = device.type == "cuda"
        for parameter in model.to(device).parameters():  # not the buffers: rotary frequencies need their precision
            parameter.data = parameter.data.to(torch.bfloat16 if on_gpu else torch.float32)
        self._model, self._tokenizer = model.eval(), tokenizer
        self._hidden: Callable[[Sequence[int]], torch.Tensor] = (
            Graphs(model.base_model, fuse) if on_gpu else self._plain
        )
        self._label_rows = lru_cache(512)(self._rows)

    def tokens(self, label: str) -> Sequence[int]:
        return list(self._tokenizer.encode(label, add_special_tokens=False))

    @torch.inference_mode()
    def logits(self, prompt: str, ids: tuple[int, ...]) -> Sequence[float]:
        return (self._label_rows(ids) @ self._hidden(self._tokenizer.encode(prompt)).float()).tolist()

    def _rows(self, ids: tuple[int, ...]) -> torch.Tensor:
        """Only the labels' rows of the output layer are ever multiplied."""
        rows: torch.Tensor = self._model.get_output_embeddings().weight[list(ids)]
        return rows.float()

    def _plain(self, ids: Sequence[int]) -> torch.Tensor:
        hidden: torch.Tensor = self._model.base_model(torch.tensor([ids]), use_cache=False).last_hidden_state
        return hidden[0, -1]
