"""A training run's state between steps, in files that are replaced whole and hold no pickle."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch
from pydantic import BaseModel
from safetensors import safe_open
from safetensors.torch import save_file

from dybbt_ros.policies.dybbt.lessons import Lesson

FOLDER = "checkpoint"


class Progress(BaseModel):
    updates: int = 0
    epochs: int = 0
    temperature: float = 1.0
    visits: dict[str, int] = {}
    buffer: list[Lesson] = []
    history: list[dict[str, float]] = []


class Checkpoint:
    """It covers the optimisers' moments and the parameters that they move."""

    def __init__(self, out: Path, optimisers: Mapping[str, torch.optim.Optimizer]) -> None:
        self._folder, self._optimisers = out / FOLDER, optimisers
        self._file = self._folder / "state.safetensors"

    def save(self, progress: Progress) -> None:
        tensors = {}
        for name, optimiser in self._optimisers.items():
            for number, parameter in enumerate(optimiser.param_groups[0]["params"]):
                for key, tensor in {"weight": parameter, **optimiser.state.get(parameter, {})}.items():
                    tensors[f"{name}/{number}/{key}"] = tensor.detach().cpu().clone()
        _replace(self._file, lambda file: save_file(tensors, file, {"progress": progress.model_dump_json()}))

    def restore(self) -> Progress:
        if not self._file.is_file():
            return Progress()
        states: dict[str, dict[int, dict[str, Any]]] = defaultdict(lambda: defaultdict(dict))
        with safe_open(self._file, "pt") as stored:
            for path in stored.keys():  # noqa: SIM118 (it is no dict)
                name, number, key = path.split("/")
                if key == "weight":
                    self._optimisers[name].param_groups[0]["params"][int(number)].data.copy_(stored.get_tensor(path))
                else:
                    states[name][int(number)][key] = stored.get_tensor(path).clone()
            progress = Progress.model_validate_json(stored.metadata()["progress"])
        for name, state in states.items():
            self._optimisers[name].load_state_dict(self._optimisers[name].state_dict() | {"state": dict(state)})
        return progress

    def lessons(self, name: str, collect: Callable[[], list[Lesson]]) -> list[Lesson]:
        """Collected once."""
        file = self._folder / f"{name}.jsonl"
        if not file.is_file():
            text = "\n".join(lesson.dump() for lesson in collect())
            _replace(file, lambda partial: partial.write_text(text, encoding="utf-8"))
        return [Lesson.load(line) for line in file.read_text(encoding="utf-8").splitlines()]

    def remove(self) -> None:
        shutil.rmtree(self._folder)


def _replace(file: Path, write: Callable[[Path], object]) -> None:
    partial = file.with_suffix(".partial")
    write(partial)
    partial.replace(file)
