"""The reader's model: a BERT encoder with a LoRA, a linear layer for each word and one for the whole turn."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from dybbt_ros.core.errors import ModelError
from dybbt_ros.core.protocols import Tags
from dybbt_ros.models.bert import Bert
from dybbt_ros.models.hub import loading

FORMAT = 1
CARD, WEIGHTS = "reader.json", "reader.safetensors"
MOST_TOKENS = 256


class ReaderCard(BaseModel):
    format: int = FORMAT
    base_model: str
    word_outputs: tuple[str, ...]
    turn_outputs: tuple[str, ...]
    recipe: dict[str, float] = {}

    @classmethod
    def read(cls, folder: Path) -> "ReaderCard":
        try:
            card = cls.model_validate_json((folder / CARD).read_bytes())
        except (OSError, ValidationError) as error:
            raise ModelError(f"'{folder}' holds no reader. Give a folder that `dybbt train-reader` wrote.") from error
        if card.format > FORMAT:
            raise ModelError(f"The reader in '{folder}' is from a later release. Upgrade dybbt_ros.")
        return card


class Encoded(NamedTuple):
    ids: list[int]
    words: list[tuple[int, int]]  # in characters of the text
    firsts: list[int]  # the place in `ids` of each word's first token


def encode(tokenizer: Tokenizer, prompt: str, text: str) -> Encoded:
    encoding = tokenizer.encode(prompt, text)
    words: dict[int | None, tuple[int, int, int]] = {}  # each one's first token, start and end
    for place, (word, part) in enumerate(zip(encoding.word_ids, encoding.sequence_ids, strict=True)):
        if part == 1:
            first, start, _ = words.get(word) or (place, *encoding.offsets[place])
            words[word] = first, start, encoding.offsets[place][1]
    return Encoded(encoding.ids, [word[1:] for word in words.values()], [word[0] for word in words.values()])


class BertTagger:
    def __init__(self, folder: Path, outputs: tuple[Sequence[str], Sequence[str]]) -> None:
        """`outputs` name what the caller expects of each word and of the turn."""
        card = ReaderCard.read(folder)
        if (card.word_outputs, card.turn_outputs) != outputs:
            raise ModelError(f"The reader in '{folder}' has other outputs. Run `dybbt train-reader` again.")
        try:
            weights = {name: tensor.astype("float32") for name, tensor in load_file(folder / WEIGHTS).items()}
        except (OSError, SafetensorError) as error:
            raise ModelError(f"Cannot read {folder / WEIGHTS} ({error}). Install or train the reader again.") from error
        layers = [name.removesuffix(".down") for name in weights if name.endswith(".down")]
        changes = {f"{name}.weight": weights[f"{name}.down"].T @ weights[f"{name}.up"].T for name in layers}
        with loading(card.base_model) as base:
            self._bert = Bert(base, MOST_TOKENS, changes, alone=True)
        self._heads = [(weights[f"{name}.weight"].T, weights[f"{name}.bias"]) for name in ("word", "turn")]

    def tag(self, prompt: str, text: str) -> Tags:
        ids, words, firsts = encode(self._bert.tokenizer, prompt, text)
        [states] = self._bert.states([ids])
        (for_words, word_bias), (for_turn, turn_bias) = self._heads
        return Tags(words, states[firsts] @ for_words + word_bias, states[0] @ for_turn + turn_bias)
