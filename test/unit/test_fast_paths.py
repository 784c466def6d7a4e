"""Each fast path against the plain one. `dybbt bench agreement` does this on 1,000 states."""

import shutil

import numpy as np
import pytest
import torch
from helpers import ROOT
from transformers import AutoConfig, AutoModelForCausalLM

from dybbt_ros import backends
from dybbt_ros.bench.policy import agreement
from dybbt_ros.core.settings import Settings
from dybbt_ros.models import conversion, embedder
from dybbt_ros.models.decoder import DecoderLabels
from dybbt_ros.models.hub import loading

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"


def test_both_systems_pick_the_plain_paths_acts():
    assert [figure.value for figure in agreement(Settings(device="cpu"), seed=1, count=40)] == [100, 100]


def test_both_systems_share_one_set_of_weights():
    fast = backends.adapted(Settings(device="cpu"), ROOT / "config/adapter")
    assert fast._decoder is backends.frozen(Settings(device="cpu"), BASE)._decoder


@pytest.mark.parametrize(("kind", "in_onnx"), [("qwen3", True), ("qwen2", True), ("granite", False)])
def test_other_models_agree_too_with_and_without_a_cached_prefix(tmp_path, monkeypatch, kind, in_onnx):
    monkeypatch.setattr(conversion, "cached_assets_path", lambda *_: tmp_path)
    sizes = {"hidden_size": 64, "intermediate_size": 96, "num_hidden_layers": 2, "head_dim": 16}
    config = AutoConfig.for_model(kind, vocab_size=49152, num_attention_heads=4, num_key_value_heads=2, **sizes)
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(config)
    for parameter in model.parameters():
        parameter.data += 0.1 * torch.randn_like(parameter)
    model.save_pretrained(folder := tmp_path / "model")
    with loading(BASE) as base:
        for name in ("tokenizer.json", "tokenizer_config.json"):
            shutil.copy(base / name, folder)
    fast, plain = backends.frozen(Settings(device="cpu"), str(folder)), backends.plain(str(folder), None)
    assert isinstance(fast, DecoderLabels) == in_onnx
    for prompt in ("always ask noisy poor grade", "always ask noisy good grade", "always", "always ask"):
        assert fast.read(prompt, [" go", " wait"]) == pytest.approx(plain.read(prompt, [" go", " wait"]), abs=1e-4)


def test_the_embedder_gives_torchs_vectors_whatever_the_batch():
    texts, name = ["hi", "could you bring a towel to the gym?", "word " * 300], Settings().embedding_model
    fast, plain = embedder.SentenceEmbedder(name), embedder.SentenceEmbedder(name)
    plain._encode = embedder._any(name)
    assert np.allclose(fast.embed(texts), plain.embed(texts), atol=1e-5)
    assert np.allclose(fast.embed(texts[:1]), fast.embed(texts)[:1], atol=1e-5)
