"""The language model as an actor, with LoRA on its top layers.

The layers below never change, so each prompt passes through them once, however often it is trained on.
"""

import copy
import json
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict
from safetensors.torch import save_file
from torch.nn.utils.rnn import pad_sequence

from dybbt_ros.core.errors import ModelError
from dybbt_ros.core.view import TaskView
from dybbt_ros.learning.actor import Actor
from dybbt_ros.models.causal import label_ids, load_base, load_lora
from dybbt_ros.policies.dybbt.adapter import CARD, AdapterCard
from dybbt_ros.policies.dybbt.system1 import ENCODING, LABELS, encode

RANK, TOP_LAYERS = 16, 6
PROJECTIONS = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
BATCH = 64


class LanguageActor(Actor):
    def __init__(self, adapted: PeftModel, tokenizer: Any, base: str, device: torch.device) -> None:
        super().__init__()
        self.adapted, self.base, self._tokenizer = adapted.to(device).eval(), base, tokenizer
        model, split = adapted.get_base_model(), min(adapted.peft_config["default"].layers_to_transform)
        self._parts = (
            _part(model.base_model, slice(split), last=False),
            _part(model.base_model, slice(split, None), True),
        )
        self._rows = model.get_output_embeddings().weight[label_ids(tokenizer, LABELS)].detach()
        self._below: dict[str, torch.Tensor] = {}
        self._read: dict[str, Sequence[float]] = {}
        ids = torch.tensor([tokenizer.encode(encode(TaskView("", ())))], device=device)
        with torch.no_grad():
            whole = model.base_model(ids).last_hidden_state[:, -1] @ self._rows.T
            if not torch.allclose(whole, self.label_logits([TaskView("", ())]), atol=0.01):
                raise ModelError(f"The model '{base}' cannot be run in two parts. Use one of the Llama or Qwen kind.")

    @classmethod
    def new(cls, base: str, device: torch.device) -> "LanguageActor":
        model, tokenizer = load_base(base)
        if not hasattr(model.base_model, "layers"):
            raise ModelError(f"The model '{base}' cannot be trained here. Use one of the Llama or Qwen kind.")
        top = list(range(len(model.base_model.layers)))[1:][-TOP_LAYERS:]
        lora = {"r": RANK, "lora_alpha": 2 * RANK, "target_modules": PROJECTIONS, "layers_to_transform": top}
        return cls(get_peft_model(model, LoraConfig(task_type="CAUSAL_LM", **lora)), tokenizer, base, device)

    @classmethod
    def load(cls, folder: Path, device: torch.device) -> "LanguageActor":
        card = AdapterCard.read(folder)
        if card.encoding != ENCODING:
            raise ModelError(
                f"The adapter in '{folder}' still runs, but cannot learn more. `dybbt train` makes one that can."
            )
        actor = cls(*load_lora(card.base_model, folder, trainable=True), card.base_model, device)
        actor.temperature = card.temperature
        return actor

    def label_logits(self, views: Sequence[TaskView]) -> torch.Tensor:
        prompts = [encode(view) for view in views]
        distinct = {prompt: number for number, prompt in enumerate(dict.fromkeys(prompts))}
        return self._logits(list(distinct))[[distinct[prompt] for prompt in prompts]]

    def read(self, view: TaskView) -> Sequence[float]:
        if (prompt := encode(view)) not in self._read:
            self._read[prompt] = super().read(view)
        return self._read[prompt]

    def changed(self) -> None:
        self._read.clear()

    @torch.no_grad()
    def anticipate(self, views: Iterable[TaskView]) -> None:
        """Read these states in batches, which is several times quicker than one at a time."""
        prompts = sorted({encode(view) for view in views} - self._read.keys(), key=lambda prompt: (len(prompt), prompt))
        for start in range(0, len(prompts), BATCH):
            chances = (self._logits(prompts[start : start + BATCH]).double() / self.temperature).softmax(1)
            self._read.update(zip(prompts[start : start + BATCH], chances.tolist(), strict=True))

    def _logits(self, prompts: Sequence[str]) -> torch.Tensor:
        """Padding goes on the right, where causal attention keeps it from the real tokens."""
        lower, upper = self._parts
        if new := [prompt for prompt in prompts if prompt not in self._below]:
            ids = [torch.tensor(self._tokenizer.encode(prompt), device=self._rows.device) for prompt in new]
            with torch.no_grad():
                hidden = lower(pad_sequence(ids, batch_first=True), use_cache=False).last_hidden_state
            self._below.update((p, states[: len(n)].clone()) for p, n, states in zip(new, ids, hidden, strict=True))
        below = [self._below[prompt] for prompt in prompts]
        hidden = upper(inputs_embeds=pad_sequence(below, batch_first=True), use_cache=False).last_hidden_state
        logits: torch.Tensor = hidden[range(len(below)), [len(states) - 1 for states in below]] @ self._rows.T
        return logits

    def save(self, out: Path, card: AdapterCard) -> None:
        """A plain peft adapter, in half precision. The card comes last: a folder without one is no adapter."""
        out.mkdir(parents=True, exist_ok=True)
        config = self.adapted.peft_config["default"]
        essentials = {  # peft's own file lists every option of its release, which older releases warn about
            "base_model_name_or_path": card.base_model,
            "target_modules": sorted(config.target_modules),
            **{
                name: getattr(config, name)
                for name in ("peft_type", "task_type", "r", "lora_alpha", "layers_to_transform")
            },
        }
        (out / "adapter_config.json").write_text(json.dumps(essentials, indent=1) + "\n", encoding="utf-8")
        weights = get_peft_model_state_dict(self.adapted, save_embedding_layers=False)
        save_file({name: weight.half().cpu() for name, weight in weights.items()}, out / "adapter_model.safetensors")
        card.write(out)
        shutil.copymode(out / CARD, out / "adapter_model.safetensors")  # safetensors writes it for its owner alone


def _part(body: Any, layers: slice, last: bool) -> Any:
    """The same model with only some of its layers. No weight is copied."""
    part = copy.copy(body)
    part._modules = {**body._modules, "layers": body.layers[layers], "norm": body.norm if last else torch.nn.Identity()}
    return part
