"""Language models of published shapes with random weights. They serve for timing where nothing can be downloaded."""

import zlib
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM

_KEYS = (
    "model_type",
    "vocab_size",
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
    "head_dim",
)
SHAPES = {
    "SmolLM2-135M": ("llama", 49152, 576, 1536, 30, 9, 3, 64),
    "Qwen3-0.6B": ("qwen3", 151936, 1024, 3072, 28, 16, 8, 128),
    "Qwen3-8B": ("qwen3", 151936, 4096, 12288, 36, 32, 8, 128),
}


class WordTokenizer:
    """One token a word, which is what real tokenizers make of System 1's prompts."""

    name_or_path = "words"

    def encode(self, text: str, add_special_tokens: bool = False) -> list[int]:
        return [zlib.crc32(word.encode()) % 40_000 for word in text.split()]


def random_model(shape: str, device: torch.device) -> Any:
    torch.manual_seed(0)
    config = AutoConfig.for_model(**dict(zip(_KEYS, SHAPES[shape], strict=True)))
    with device:
        return AutoModelForCausalLM.from_config(
            config, dtype=torch.bfloat16 if device.type == "cuda" else torch.float32
        ).eval()


@torch.inference_mode()
def write_like_the_paper(model: Any, prompt_tokens: int = 520, new_tokens: int = 50) -> list[int]:
    """The DyBBT paper's System 1: its B.4.1 prompt's length in, a JSON answer's length out."""
    prompt = torch.arange(prompt_tokens, device=model.device)[None]
    options = {"min_new_tokens": new_tokens, "max_new_tokens": new_tokens, "do_sample": False, "pad_token_id": 0}
    written: list[int] = model.generate(prompt, attention_mask=torch.ones_like(prompt), **options)[0].tolist()
    return written
