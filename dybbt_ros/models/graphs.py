"""A transformer's forward pass as CUDA graphs, one for each of a few fixed lengths."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

BUCKETS = (32, 128, 256)


class _Recording(NamedTuple):
    graph: torch.cuda.CUDAGraph
    ids: torch.Tensor
    hidden: torch.Tensor


class Graphs:
    """Padding goes on the right, where causal attention keeps it from the real tokens."""

    @torch.inference_mode()
    def __init__(self, body: Any, fuse: bool) -> None:
        """`fuse` compiles each layer into fewer kernels first, which takes a while."""
        self._body = body
        for layer in body.layers if fuse else ():
            layer.compile(dynamic=False)
        self._recordings = {length: self._record(length) for length in BUCKETS}

    def __call__(self, ids: Sequence[int]) -> torch.Tensor:
        """The last token's hidden state."""
        recording = next((found for length, found in self._recordings.items() if length >= len(ids)), None)
        if recording is None:
            return self._forward(torch.tensor([ids], device="cuda"))[0, -1]
        recording.ids[0, : len(ids)].copy_(torch.tensor(ids))
        recording.graph.replay()
        return recording.hidden[0, len(ids) - 1]

    def _forward(self, ids: torch.Tensor) -> torch.Tensor:
        hidden: torch.Tensor = self._body(ids, use_cache=False).last_hidden_state
        return hidden

    def _record(self, length: int) -> _Recording:
        ids, graph = torch.zeros((1, length), dtype=torch.long, device="cuda"), torch.cuda.CUDAGraph()
        for _ in range(2):
            self._forward(ids)
        torch.cuda.synchronize()
        with torch.cuda.graph(graph, capture_error_mode="thread_local"):
            hidden = self._forward(ids)
        return _Recording(graph, ids, hidden)
