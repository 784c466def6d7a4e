"""Questions put to an instruction-tuned T5, in int8 on the CPU."""

from collections.abc import Sequence
from typing import Any

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from dybbt_ros.core.machine import threads
from dybbt_ros.core.pacing import checkpoint
from dybbt_ros.models.conversion import converted
from dybbt_ros.models.hub import loading

BATCH, LONGEST_ANSWER = 16, 8  # in questions, and in tokens


class T5Answerer:
    def __init__(self, name: str) -> None:
        with loading(name) as folder:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._model = ctranslate2.Translator(converted(name, folder), compute_type="int8", intra_threads=threads())

    def log_chances(self, questions: Sequence[str], answers: Sequence[str]) -> list[list[float]]:
        """An answer is told by its first token."""
        firsts = [self._tokenizer.encode(answer).ids[0] for answer in answers]
        results = self._run(questions, max_decoding_length=1, return_logits_vocab=True)
        rows = (np.array(result.logits[0][0])[firsts] for result in results)
        return [(row - np.logaddexp.reduce(row)).tolist() for row in rows]

    def write(self, questions: Sequence[str]) -> list[str]:
        written = (result.hypotheses[0] for result in self._run(questions, max_decoding_length=LONGEST_ANSWER))
        return [
            self._tokenizer.decode([self._tokenizer.token_to_id(token) or 0 for token in tokens]) for tokens in written
        ]

    def ramble(self, prompt_tokens: int, written_tokens: int) -> None:
        """Free decoding of these lengths, for a benchmark's baseline."""
        self._run(
            [" ".join(["the"] * prompt_tokens)], min_decoding_length=written_tokens, max_decoding_length=written_tokens
        )

    def _run(self, questions: Sequence[str], **options: object) -> Any:
        checkpoint()
        tokens = [self._tokenizer.encode(question).tokens for question in questions]
        return self._model.translate_batch(tokens, beam_size=1, max_batch_size=BATCH, **options)
