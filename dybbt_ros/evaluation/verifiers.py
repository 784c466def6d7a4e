"""VLK-RL's ablations of the verifier (3.6, F.3)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from dybbt_ros.core.protocols import Answerer, Embedder, Floats
from dybbt_ros.verifier.calibration import Calibration
from dybbt_ros.verifier.judge import FIXED_GATE, gate
from dybbt_ros.verifier.mapper import verbatim
from dybbt_ros.verifier.pipeline import ConstraintVerifier

VERIFIERS: dict[str, Callable[[ConstraintVerifier, Calibration], ConstraintVerifier | None]] = {
    "full": lambda full, _: full,
    "no-cross-examination": lambda full, _: replace(full, examine=gate(0.0)),
    "no-mapper": lambda full, _: replace(full, ground=verbatim),
    "fixed-gate": lambda full, _: replace(full, examine=gate(FIXED_GATE)),
    "dynamic-gate": lambda full, calibration: replace(full, examine=gate(calibration.dynamic_gate)),
    "none": lambda *_: None,
}


class Remembering:
    """Simulated users say the same few things, so the real models need answer each only once."""

    def __init__(self, model: Answerer, embedder: Embedder) -> None:
        self._model, self._embedder = model, embedder
        self._known: dict[tuple[str, str], Any] = {}

    def log_chances(self, questions: Sequence[str], answers: Sequence[str]) -> list[list[float]]:
        return self._each("chances", questions, lambda new: self._model.log_chances(new, answers))

    def write(self, questions: Sequence[str]) -> list[str]:
        return self._each("write", questions, self._model.write)

    def embed(self, texts: Sequence[str]) -> Floats:
        return np.array(self._each("embed", texts, self._embedder.embed))

    def _each(self, kind: str, texts: Sequence[str], work: Callable[[list[str]], Any]) -> list[Any]:
        if new := [text for text in dict.fromkeys(texts) if (kind, text) not in self._known]:
            self._known |= {(kind, text): result for text, result in zip(new, work(new), strict=True)}
        return [self._known[kind, text] for text in texts]
