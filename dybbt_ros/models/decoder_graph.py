"""A Llama or Qwen decoder as an ONNX graph that goes on from a prefix, with an adapter that a switch turns on."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from dybbt_ros.models.onnx_graph import Graph, read_json

POSITIONS = 512
ADAPTER_WEIGHTS = "adapter_model.safetensors"
# The keys of an adapter's configuration that would make it more than two small matrices for each projection.
BEYOND_LORA = ("use_dora", "use_rslora", "rank_pattern", "alpha_pattern", "modules_to_save", "lora_bias")


def fits(folder: Path, adapter: Path | None) -> bool:
    """Whether the graph computes what transformers would."""
    config, lora = read_json(folder / "config.json"), read_json(adapter / "adapter_config.json") if adapter else {}
    rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
    return (
        config["model_type"] in ("llama", "qwen2", "qwen3")
        and config.get("hidden_act") == "silu"
        and rope.get("rope_type", rope.get("type", "default")) == "default"
        and not config.get("quantization_config")
        and _head_size(config) % 16 == 0
        and (folder / "tokenizer.json").is_file()
        and not any(map(lora.get, BEYOND_LORA))
        and all("_proj.lora_" in name for name in _lora(adapter))
    )


class DecoderGraph(Graph):
    """Inputs: `x`, the new tokens' embeddings; `past`; `last`, the final position; `length`; and `adapted`, 0 or 1."""

    def __init__(self, folder: Path, adapter: Path | None) -> None:
        super().__init__(folder)
        self._lora = _lora(adapter)
        lora = read_json(adapter / "adapter_config.json") if adapter else {"lora_alpha": 1, "r": 1}
        self._scale, layers = lora["lora_alpha"] / lora["r"], self.config["num_hidden_layers"]
        self._heads = {"num_heads": self.config["num_attention_heads"]}
        self._heads["kv_num_heads"] = self.config.get("num_key_value_heads", self._heads["num_heads"])
        self.no_past = np.zeros((2 * layers, self._heads["kv_num_heads"], 0, _head_size(self.config)), np.float32)

    def built(self) -> Any:
        count = len(self.no_past)
        past, present, x, rotary = self.node("Split", "past", outputs=count), list[str](), "x", self._rotary()
        for number in range(count // 2):
            name = f"model.layers.{number}"
            normed = self._norm(x, f"{name}.input_layernorm")
            parts = [self._heads_of(normed, f"{name}.self_attn", part) for part in "qkv"]
            inputs = (*parts, *past[2 * number : 2 * number + 2], "last", "length", *rotary)
            mixed, *cache = self.node(
                "GroupQueryAttention", *inputs, outputs=3, domain="com.microsoft", do_rotary=1, **self._heads
            )
            x = self.op("Add", x, self.linear(mixed, f"{name}.self_attn.o_proj"))
            normed = self._norm(x, f"{name}.post_attention_layernorm")
            gate, up = (self.linear(normed, f"{name}.mlp.{part}_proj") for part in ("gate", "up"))
            inner = self.op("Mul", self.op("Mul", gate, self.op("Sigmoid", gate)), up)
            x, present = self.op("Add", x, self.linear(inner, f"{name}.mlp.down_proj")), present + cache
        outputs = self._norm(x, "model.norm"), self.op("Concat", *present, axis=0)
        return self.session(["x", "past", "adapted"], ["last", "length"], list(outputs))

    def _rotary(self) -> list[str]:
        size, base = _head_size(self.config), self.config.get("rope_parameters") or self.config
        angles = np.outer(np.arange(POSITIONS), base.get("rope_theta", 10_000) ** (-np.arange(0, size, 2) / size))
        return [self.constant(table(angles).astype(np.float32)) for table in (np.cos, np.sin)]

    def _heads_of(self, x: str, name: str, part: str) -> str:
        heads = self.linear(x, f"{name}.{part}_proj")
        if f"{name}.{part}_norm.weight" not in self.shapes:
            return heads
        apart = self.op("Reshape", heads, self.constant(np.array([0, 0, -1, _head_size(self.config)])))
        return self.op("Reshape", self._norm(apart, f"{name}.{part}_norm"), self.constant(np.array([0, 0, -1])))

    def linear(self, x: str, name: str) -> str:
        y = super().linear(x, name)
        if f"{name}.lora_A.weight" not in self._lora:
            return y
        down, up = (self._lora[f"{name}.lora_{part}.weight"].T.astype(np.float32) for part in "AB")
        low = self.op("Mul", self.op("MatMul", x, self.constant(down * self._scale)), "adapted")
        return self.op("Add", y, self.op("MatMul", low, self.constant(up)))

    def _norm(self, x: str, name: str) -> str:
        epsilon = self.config.get("rms_norm_eps", 1e-6)
        return self.op("SimplifiedLayerNormalization", x, self.stored(f"{name}.weight"), epsilon=epsilon, axis=-1)


def _head_size(config: dict[str, Any]) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _lora(adapter: Path | None) -> dict[str, Any]:
    if adapter and not (adapter / ADAPTER_WEIGHTS).is_file():
        raise FileNotFoundError(f"it has no {ADAPTER_WEIGHTS}")
    found = load_file(adapter / ADAPTER_WEIGHTS) if adapter else {}
    return {name.removeprefix("base_model.model."): matrix for name, matrix in found.items()}
