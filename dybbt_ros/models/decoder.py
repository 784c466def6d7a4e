"""A causal language model on the CPU, in ONNX Runtime. System 1 and System 2 share its weights.

It stays in fp32: a pass over so few tokens gains little from int8, which changes too many decisions.
"""

from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from dybbt_ros.models.decoder_graph import DecoderGraph
from dybbt_ros.models.labels import Labels

CACHE_BYTES = 32_000_000  # of prefixes, for each role


class Decoder:
    def __init__(self, name: str, folder: Path, adapter: Path | None) -> None:
        graph = DecoderGraph(folder, adapter)
        self._session = graph.built()
        self._embeddings = graph.rows("model.embed_tokens.weight")
        self.name, self.no_past = name, graph.no_past
        self.output_layer = graph.rows("lm_head.weight", "model.embed_tokens.weight")
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.run([0], self.no_past, False)  # the first pass is slow

    def run(self, ids: list[int], past: Any, adapted: bool) -> tuple[Any, Any]:
        """The last token's hidden state, and the keys and values of all: [layer and kind, head, token, feature]."""
        length = np.array([past.shape[2] + len(ids)], np.int32)
        inputs = {"x": self._embeddings[ids][None], "past": past, "adapted": np.array([adapted], np.float32)}
        hidden, present = self._session.run(None, inputs | {"last": length - 1, "length": length})
        return hidden[0, -1], present


class DecoderLabels(Labels):
    """Only the tokens after the longest prefix that was seen lately are run."""

    def __init__(self, decoder: Decoder, adapted: bool, temperature: float = 1.0) -> None:
        super().__init__(decoder.name, temperature)
        self._decoder, self._adapted = decoder, adapted
        self.prefixes: OrderedDict[tuple[int, ...], Any] = OrderedDict()  # each with its last token's keys and values

    def tokens(self, label: str) -> Sequence[int]:
        return list(self._decoder.tokenizer.encode(label, add_special_tokens=False).ids)

    def logits(self, prompt: str, ids: tuple[int, ...]) -> Sequence[float]:
        tokens = self._decoder.tokenizer.encode(prompt).ids
        prefixes = [tuple(tokens[:length]) for length in range(1, len(tokens))]
        known = next((n for n, prefix in enumerate(prefixes) if prefix not in self.prefixes), len(prefixes))
        past = np.concatenate([self._decoder.no_past, *(self.prefixes[prefix] for prefix in prefixes[:known])], 2)
        hidden, present = self._decoder.run(tokens[known:], past, self._adapted)
        for place, prefix in reversed(list(enumerate(prefixes))):  # the shortest are the last to be dropped
            self.prefixes[prefix] = self.prefixes.pop(prefix) if place < known else present[:, :, [place]]
        while len(self.prefixes) * present[:, :, 0].nbytes > CACHE_BYTES:
            self.prefixes.popitem(last=False)
        return list(self._decoder.output_layer[list(ids)] @ hidden)
