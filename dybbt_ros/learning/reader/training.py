"""Fitting the reader's LoRA and its two output layers."""

import random
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from safetensors.torch import save
from tokenizers import Tokenizer
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm
from transformers import AutoModel

from dybbt_ros.core.errors import InputError
from dybbt_ros.language.reading.reader import KINDS, TURN_OUTPUTS, WORD_OUTPUTS
from dybbt_ros.learning.checkpoint import FOLDER, Checkpoint, Progress
from dybbt_ros.learning.descent import descend, join
from dybbt_ros.learning.reader.examples import Example, Examples
from dybbt_ros.learning.reader.recipe import ReaderRecipe
from dybbt_ros.models.pretrained import building
from dybbt_ros.models.tagger import CARD, WEIGHTS, Encoded, ReaderCard, encode

UNLABELLED = -100
ROUND = 50  # updates: their examples are sorted by length, and a checkpoint follows them
WARM_UP = 0.05  # of the updates
LAYERS = r"encoder\..*\.(query|key|value|dense)"


class Network(torch.nn.Module):
    def __init__(self, folder: Path, rank: int) -> None:
        super().__init__()
        lora = LoraConfig(r=rank, lora_alpha=rank, target_modules=LAYERS)  # so a layer's change is just up @ down
        base = AutoModel.from_pretrained(folder, attention_probs_dropout_prob=0.0)
        self.encoder = inject_adapter_in_model(lora, base)
        self.word = torch.nn.Linear(base.config.hidden_size, len(WORD_OUTPUTS))
        self.turn = torch.nn.Linear(base.config.hidden_size, len(TURN_OUTPUTS))

    def loss(self, batch: Sequence[tuple[Encoded, Example]]) -> torch.Tensor:
        """Each turn counts alike, however many words it has."""
        device = self.word.weight.device
        ids = pad_sequence([torch.tensor(encoded.ids) for encoded, _ in batch], batch_first=True).to(device)
        states = self.encoder(input_ids=ids, attention_mask=ids != 0).last_hidden_state
        rows = [(n, *labels) for n, pair in enumerate(batch) for labels in _word_labels(*pair)]
        turns, places, kinds, starts = torch.tensor(rows, device=device).T
        scores, weights = self.word(states[turns, places]).float(), 1 / turns.bincount()[turns]
        by_word = cross_entropy(scores[:, :-1], kinds, ignore_index=UNLABELLED, reduction="none", label_smoothing=0.02)
        by_word = by_word + 2 * binary_cross_entropy_with_logits(scores[:, -1], starts.float(), reduction="none")
        wanted = torch.tensor([(turn.halts, turn.agrees) for _, (turn, _) in batch], device=device).float()
        whole = binary_cross_entropy_with_logits(self.turn(states[:, 0]).float(), wanted)
        loss: torch.Tensor = (by_word * weights).sum() / len(batch) + 2 * whole
        return loss

    def weights(self) -> dict[str, torch.Tensor]:
        """What was trained, under the names that `BertTagger` reads."""
        found = {}
        for name, tensor in self.named_parameters():
            name = name.removeprefix("encoder.").replace("lora_A.default.weight", "down")
            if tensor.requires_grad:
                found[name.replace("lora_B.default.weight", "up")] = tensor.detach().cpu().half()
        return found


def _word_labels(encoded: Encoded, example: Example) -> Iterator[tuple[int, int, bool]]:
    """For each word, its first token's place, its kind, and whether it starts a clause."""
    parts = example.turn.parts
    edges = [0, *accumulate(len(words) + 1 for _, words in parts)]
    for (start, _), place in zip(encoded.words, encoded.firsts, strict=True):
        kind = parts[sum(edge <= start for edge in edges) - 1][0]
        yield place, KINDS.index(kind) if kind else UNLABELLED, start in edges


def train(examples: Examples, recipe: ReaderRecipe, out: Path, device: str) -> None:
    """Write the reader to `out`. A run that was cut short there goes on."""
    where = join(device).device
    torch.manual_seed(recipe.seed)
    with building(recipe.base) as folder:
        network, tokenizer = Network(folder, recipe.rank).to(where), Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    optimiser = torch.optim.AdamW([p for p in network.parameters() if p.requires_grad], fused=True)
    checkpoint = _checkpoint(out, recipe, optimiser)
    done = checkpoint.restore().updates
    network.train()
    with tqdm(total=recipe.updates, initial=done, desc="reader", mininterval=5) as bar:
        while done < recipe.updates:
            torch.manual_seed(recipe.seed + done)
            for batch in _batches(examples, tokenizer, recipe, done)[: recipe.updates - done]:
                done, share = done + 1, (done + 1) / (recipe.updates + 1)
                optimiser.param_groups[0]["lr"] = recipe.learning_rate * min(share / WARM_UP, 1 - share)
                with torch.autocast(where.type, torch.bfloat16, enabled=_has_bfloat16(where)):
                    loss = network.loss(batch)
                descend(loss, optimiser)
                bar.update()
            checkpoint.save(Progress(updates=done))
    (out / WEIGHTS).write_bytes(save(network.weights()))
    sizes = recipe.model_dump(exclude={"base"})
    card = ReaderCard(base_model=recipe.base, word_outputs=WORD_OUTPUTS, turn_outputs=TURN_OUTPUTS, recipe=sizes)
    (out / CARD).write_text(card.model_dump_json(indent=1) + "\n", encoding="utf-8")
    checkpoint.remove()


def _checkpoint(out: Path, recipe: ReaderRecipe, optimiser: torch.optim.Optimizer) -> Checkpoint:
    started = out / FOLDER / "recipe.json"
    if started.is_file() and ReaderRecipe.model_validate_json(started.read_bytes()) != recipe:
        raise InputError(f"A run with other options was begun in '{out}'. Give the same, or another folder.")
    try:
        started.parent.mkdir(parents=True, exist_ok=True)
        started.write_text(recipe.model_dump_json(), encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write to '{out}' ({error.strerror}). Choose another folder.") from error
    return Checkpoint(out, {"reader": optimiser})


def _batches(examples: Examples, tokenizer: Tokenizer, recipe: ReaderRecipe, done: int) -> list[list[Any]]:
    """One round's, each of like lengths, so that little is padding."""
    rng = random.Random(f"{recipe.seed} {done}")
    drawn = [examples.draw(rng) for _ in range(ROUND * recipe.batch)]
    pairs = [(encode(tokenizer, one.situation.prompt, one.turn.text), one) for one in drawn]
    pairs.sort(key=lambda pair: len(pair[0].ids))
    batches = [pairs[start : start + recipe.batch] for start in range(0, len(pairs), recipe.batch)]
    rng.shuffle(batches)
    return batches


def _has_bfloat16(device: torch.device) -> bool:
    """In hardware. Where it is emulated, it is far slower than fp32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())
