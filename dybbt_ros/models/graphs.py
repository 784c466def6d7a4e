"""A transformer's forward pass as CUDA graphs, one for each of a few fixed lengths."""

import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

BUCKETS = (32, 128)  # System 1's prompts fit the first, and System 2's the second


class _Recording(NamedTuple):
    graph: torch.cuda.CUDAGraph
    ids: torch.Tensor
    mask: torch.Tensor  # held, because the graph reads its memory
    hidden: torch.Tensor


class Graphs:
    """Padding goes on the right, where causal attention keeps it from the real tokens."""

    @torch.inference_mode()
    def __init__(self, body: Any, fuse: bool) -> None:
        """`fuse` compiles each layer into fewer kernels first, which takes a while."""
        self._body = body
        self._recordings = {length: self._record(length) for length in BUCKETS}
        if fuse:
            try:
                self._recordings[BUCKETS[0]] = self._record_fused(BUCKETS[0])
            except Exception as error:  # it needs Triton and a C compiler; the results are the same without
                print(f"System 1 is not fused, so it is slower: {str(error).strip()[:200]}", file=sys.stderr)

    def __call__(self, ids: Sequence[int]) -> torch.Tensor:
        """The last token's hidden state."""
        recording = next((found for length, found in self._recordings.items() if length >= len(ids)), None)
        if recording is None:
            return self._forward(torch.tensor([ids], device="cuda"))[0, -1]
        recording.ids[0, : len(ids)].copy_(torch.tensor(ids))
        recording.graph.replay()
        return recording.hidden[0, len(ids) - 1]

    def _forward(self, ids: torch.Tensor, mask: torch.Tensor | None = None) -> torch.Tensor:
        hidden: torch.Tensor = self._body(ids, attention_mask=mask, use_cache=False).last_hidden_state
        return hidden

    def _record_fused(self, length: int) -> _Recording:
        torch.compiler.reset()  # what was compiled for another model would use up the allowance of recompiles
        layers = self._body.layers
        try:
            self._body.layers = torch.nn.ModuleList(torch.compile(layer, dynamic=False) for layer in layers)  # type: ignore[misc]
            return self._record(length)
        finally:
            self._body.layers = layers

    def _record(self, length: int) -> _Recording:
        ids, graph = torch.zeros((1, length), dtype=torch.long, device="cuda"), torch.cuda.CUDAGraph()
        # Left to itself, transformers makes another kind of mask while a graph records, and layers compile anew.
        mask = torch.full((1, 1, length, length), -torch.inf, dtype=self._body.dtype, device="cuda").triu(1)
        for _ in range(2):
            self._forward(ids, mask)
        torch.cuda.synchronize()
        with torch.cuda.graph(graph, capture_error_mode="thread_local"):
            hidden = self._forward(ids, mask)
        return _Recording(graph, ids, mask, hidden)
