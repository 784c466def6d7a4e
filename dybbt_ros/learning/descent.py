"""Gradient steps on one process, or on several through accelerate."""

from collections.abc import Sequence
from typing import TypeVar

import torch
from accelerate import PartialState
from accelerate.utils import gather_object, reduce

from dybbt_ros.models.pretrained import choose_device

T = TypeVar("T")


def join(device: str) -> PartialState:
    """The processes that `accelerate launch` started, or this one alone. Call it before anything else here."""
    return PartialState(cpu=choose_device(device).type == "cpu")


def mine(items: Sequence[T]) -> Sequence[T]:
    """This process's share. With too few to go round, all of them."""
    state = PartialState()
    return items[state.process_index :: state.num_processes] if len(items) >= state.num_processes else items


def everyones(items: list[T]) -> list[T]:
    gathered: list[T] = gather_object(items)
    return gathered


def descend(loss: torch.Tensor, optimiser: torch.optim.Optimizer) -> None:
    """Every process takes the same step, down the mean of their gradients."""
    parameters = [parameter for group in optimiser.param_groups for parameter in group["params"]]
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    if PartialState().num_processes > 1:
        for parameter in parameters:
            parameter.grad = reduce(parameter.grad.to(PartialState().device), "mean").to(parameter.device)
    torch.nn.utils.clip_grad_norm_(parameters, 1.0)
    optimiser.step()
