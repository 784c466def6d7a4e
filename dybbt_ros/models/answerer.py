"""Yes-or-no questions put to an instruction-tuned T5."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from dybbt_ros.models.causal import label_ids
from dybbt_ros.models.hub import loading


class T5Answerer:
    def __init__(self, name: str, device: torch.device) -> None:
        with loading(name) as folder:
            self._tokenizer = AutoTokenizer.from_pretrained(folder)
            self._model = AutoModelForSeq2SeqLM.from_pretrained(folder).to(device).eval()
        self._labels = label_ids(self._tokenizer, ["yes", "no"])

    @torch.inference_mode()
    def yes_probabilities(self, questions: Sequence[str]) -> list[float]:
        if not questions:
            return []
        model = self._model
        batch = self._tokenizer(list(questions), padding=True, truncation=True, return_tensors="pt").to(model.device)
        start = torch.full((len(questions), 1), model.config.decoder_start_token_id, device=model.device)
        logits = model(**batch, decoder_input_ids=start, use_cache=False).logits[:, 0, self._labels]
        chances: list[float] = logits.softmax(1)[:, 0].tolist()
        return chances
