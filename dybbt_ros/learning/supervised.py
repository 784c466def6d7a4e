"""Supervised LoRA training of System 1, with a temperature fitted on held-out domains."""

import json
import shutil
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict
from rich.progress import track
from safetensors.torch import save_file

from dybbt_ros.core.view import MOVES
from dybbt_ros.learning.examples import Converse, Lesson, collect, steps
from dybbt_ros.models.causal import label_ids, load_base
from dybbt_ros.policies.dybbt.adapter import CARD, AdapterCard
from dybbt_ros.policies.dybbt.cognition import Visits
from dybbt_ros.policies.dybbt.system1 import LABELS

RANK, BATCH, LEARNING_RATE = 8, 16, 6e-4
HELD_OUT_SHARE = 0.05


class Example(NamedTuple):
    """A prompt, and how often the teacher made each move after it."""

    ids: list[int]
    legal: list[bool]
    counts: list[int]


def train(
    converse: Converse, base: str, out: Path, domains: int, updates: int, seed: int, device: torch.device
) -> AdapterCard:
    rng = Random(seed)
    torch.manual_seed(seed)
    model, tokenizer = load_base(base)
    labels = label_ids(tokenizer, [LABELS[move] for move in MOVES])
    batches = [collect(converse, rng) for _ in track(range(domains), "Simulating dialogs")]
    split = max(1, round(domains * HELD_OUT_SHARE))
    held_out, lessons = ([lesson for batch in part for lesson in batch] for part in (batches[:split], batches[split:]))
    config = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules="all-linear", task_type="CAUSAL_LM")
    adapted = get_peft_model(model, config).to(device)
    _fit(model, labels, _examples(lessons, tokenizer), updates, rng)
    temperature, figures = _calibrate(model, labels, _examples(held_out, tokenizer))
    visits = Visits()
    for lesson in lessons:
        if lesson.on_course:
            visits.visit(lesson.view.cognitive)
    card = AdapterCard(
        base_model=base, temperature=temperature, visits=dict(sorted(visits.counts.items())), held_out=figures
    )
    _save(adapted, card, out)
    return card


def _examples(lessons: Sequence[Lesson], tokenizer: Any) -> list[Example]:
    counts: dict[tuple[str, tuple[str, ...]], Counter[str]] = defaultdict(Counter)
    for lesson in lessons:
        for step in steps(lesson):
            counts[step.prompt, step.legal][step.move] += 1
    return [
        Example(tokenizer.encode(prompt), [move in legal for move in MOVES], [made[move] for move in MOVES])
        for (prompt, legal), made in counts.items()
    ]


def _logits(model: Any, labels: list[int], batch: Sequence[Example]) -> torch.Tensor:
    """Over the moves, with illegal ones masked. Right padding is hidden by causal attention."""
    ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(example.ids) for example in batch], batch_first=True)
    hidden = model.base_model(ids.to(model.device), use_cache=False).last_hidden_state
    last = hidden[range(len(batch)), [len(example.ids) - 1 for example in batch]]
    logits: torch.Tensor = (last @ model.get_output_embeddings().weight[labels].T).cpu()
    return logits.masked_fill(~torch.tensor([example.legal for example in batch]), -1e4)


def _fit(model: Any, labels: list[int], examples: Sequence[Example], updates: int, rng: Random) -> None:
    """Cross-entropy on the teacher's moves. Rare prompts are drawn more than their share, so that they are learnt."""
    weights = [sum(example.counts) ** 0.5 for example in examples]
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trained, LEARNING_RATE, weight_decay=0.0)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 30, 1 - n / updates))
    for _ in track(range(updates), "Training"):
        batch = rng.choices(examples, weights, k=BATCH)
        targets = torch.nn.functional.normalize(torch.tensor([example.counts for example in batch]).float(), p=1)
        torch.autograd.backward(torch.nn.functional.cross_entropy(_logits(model, labels, batch), targets))
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


@torch.inference_mode()
def _calibrate(model: Any, labels: list[int], examples: Sequence[Example]) -> tuple[float, dict[str, float]]:
    """The temperature with the best held-out likelihood, and the accuracy and calibration error that go with it."""
    starts = track(range(0, len(examples), 64), "Calibrating")
    logits = torch.cat([_logits(model, labels, examples[start : start + 64]) for start in starts])
    counts = torch.tensor([example.counts for example in examples]).float()
    candidates = [round(0.5 + 0.05 * n, 2) for n in range(51)]
    temperature = max(candidates, key=lambda t: float(((logits / t).log_softmax(1) * counts).sum()))
    confidence, chosen = (logits / temperature).softmax(1).max(1)
    right, seen = counts.gather(1, chosen[:, None])[:, 0], counts.sum(1)
    gaps = torch.zeros(10).index_add(0, (confidence * 10).long().clamp(max=9), confidence * seen - right)
    figures = {"accuracy": right.sum() / seen.sum(), "calibration_error": gaps.abs().sum() / seen.sum()}
    return temperature, {"moves": float(seen.sum())} | {name: round(float(f), 4) for name, f in figures.items()}


def _save(adapted: Any, card: AdapterCard, out: Path) -> None:
    """A plain peft adapter, in half precision."""
    out.mkdir(parents=True, exist_ok=True)
    config = adapted.peft_config["default"]
    essentials = {  # peft's own file lists every option of its release, which older releases warn about
        "base_model_name_or_path": card.base_model,
        "target_modules": sorted({name.rsplit(".", 1)[-1] for name in config.target_modules}),
        **{name: getattr(config, name) for name in ("peft_type", "task_type", "r", "lora_alpha")},
    }
    (out / "adapter_config.json").write_text(json.dumps(essentials, indent=1) + "\n", encoding="utf-8")
    weights = get_peft_model_state_dict(adapted, save_embedding_layers=False)
    save_file({name: weight.half().cpu() for name, weight in weights.items()}, out / "adapter_model.safetensors")
    card.write(out)
    shutil.copymode(out / CARD, out / "adapter_model.safetensors")  # safetensors writes it for its owner alone
