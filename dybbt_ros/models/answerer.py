"""Yes-or-no questions put to an instruction-tuned T5, in int8 on the CPU."""

import math
from collections.abc import Sequence

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from dybbt_ros.models.conversion import converted
from dybbt_ros.models.hub import loading


class T5Answerer:
    def __init__(self, name: str) -> None:
        with loading(name) as folder:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._model = ctranslate2.Translator(converted(name, folder), compute_type="int8")
        self._yes, self._no = (self._tokenizer.encode(word).ids[0] for word in ("yes", "no"))

    def yes_probabilities(self, questions: Sequence[str]) -> list[float]:
        results = self._model.translate_batch(
            [self._tokenizer.encode(question).tokens for question in questions],
            beam_size=1,
            max_decoding_length=1,
            return_logits_vocab=True,
        )
        logits = [np.array(result.logits[0][0]) for result in results]
        return [1 / (1 + math.exp(row[self._no] - row[self._yes])) for row in logits]
