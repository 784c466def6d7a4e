"""A trainable System 1: label logits for a batch of states, and from them a distribution over options."""

from collections.abc import Sequence
from itertools import product

import torch

from dybbt_ros.core.options import Option, options
from dybbt_ros.core.view import MOST_CHECKS, TaskView
from dybbt_ros.policies.dybbt.system1 import LABELS, label_numbers

OPTIONS = [Option(*parts) for parts in product((False, True), range(MOST_CHECKS + 1), (False, True))]
NUMBERS = {option: number for number, option in enumerate(OPTIONS)}
ILLEGAL = -1e4
_LABELS_OF = torch.tensor([label_numbers(option) for option in OPTIONS])


class Actor(torch.nn.Module):
    temperature = 1.0

    def label_logits(self, views: Sequence[TaskView]) -> torch.Tensor:
        raise NotImplementedError

    def changed(self) -> None:
        """The weights or the temperature have."""

    def trained(self) -> dict[str, torch.nn.Parameter]:
        return {name: parameter for name, parameter in self.named_parameters() if parameter.requires_grad}

    def log_chances(self, views: Sequence[TaskView]) -> torch.Tensor:
        """Over `OPTIONS`, as `System1` computes them."""
        logits = self.label_logits(views).cpu()[:, _LABELS_OF].sum(2) / self.temperature
        legal = torch.tensor([[option in found for option in OPTIONS] for found in map(options, views)])
        return logits.masked_fill(~legal, ILLEGAL).log_softmax(1)

    @torch.no_grad()
    def all_log_chances(self, views: Sequence[TaskView]) -> torch.Tensor:
        return torch.cat([self.log_chances(views[start : start + 256]) for start in range(0, len(views), 256)])

    @torch.no_grad()
    def read(self, view: TaskView) -> Sequence[float]:
        chances: list[float] = (self.label_logits([view])[0].double() / self.temperature).softmax(0).tolist()
        assert len(chances) == len(LABELS)
        return chances
