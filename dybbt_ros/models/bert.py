"""A BERT encoder in ONNX Runtime: three times as quick as in torch, and a node need not load that library."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from dybbt_ros.models.onnx_graph import Graph, read_json

WORDS = "embeddings.word_embeddings.weight"


def fits(folder: Path) -> bool:
    config = read_json(folder / "config.json")
    kind = config["model_type"], config.get("hidden_act"), config.get("position_embedding_type", "absolute")
    return (
        kind == ("bert", "gelu", "absolute") and (folder / "tokenizer.json").is_file() and WORDS in Graph(folder).shapes
    )


class Bert:
    def __init__(self, folder: Path, most_tokens: int, changes: Mapping[str, Any] = {}, alone: bool = False) -> None:
        graph = Graph(folder, changes)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(most_tokens)
        self._words, self._places = graph.rows(WORDS), graph.rows("embeddings.position_embeddings.weight")
        self._places = self._places + graph.rows("embeddings.token_type_embeddings.weight")[0]
        self._session = graph.session(["x"], ["lengths"], [_encoder(graph)], alone)

    def __call__(self, texts: Sequence[str]) -> list[Any]:
        """Each text's token states."""
        return self.states([self.tokenizer.encode(text).ids for text in texts])

    def states(self, ids: Sequence[list[int]]) -> list[Any]:
        lengths = np.array(list(map(len, ids)), np.int32)
        x = self._words[[own + [0] * (lengths.max() - len(own)) for own in ids]] + self._places[: lengths.max()]
        [padded] = self._session.run(None, {"x": x, "lengths": lengths})
        return [states[:length] for states, length in zip(padded, lengths, strict=True)]


def _encoder(graph: Graph) -> str:
    def norm(x: str, name: str) -> str:
        scale, shift = (graph.stored(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return graph.op("LayerNormalization", x, scale, shift, epsilon=graph.config["layer_norm_eps"], axis=-1)

    x, attention = (
        norm("x", "embeddings"),
        {"domain": "com.microsoft", "num_heads": graph.config["num_attention_heads"]},
    )
    for name in (f"encoder.layer.{number}" for number in range(graph.config["num_hidden_layers"])):
        parts = [graph.linear(x, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        mixed = graph.op("MultiHeadAttention", *parts, "", "lengths", **attention)
        x = norm(graph.op("Add", x, graph.linear(mixed, f"{name}.attention.output.dense")), f"{name}.attention.output")
        inner = graph.op("Gelu", graph.linear(x, f"{name}.intermediate.dense"), domain="com.microsoft")
        x = norm(graph.op("Add", x, graph.linear(inner, f"{name}.output.dense")), f"{name}.output")
    return x
