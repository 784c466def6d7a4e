"""Small networks on a state's numbers: PPO's critic, and two of the paper's comparisons."""

from collections.abc import Sequence
from math import log

import torch

from dybbt_ros.core.options import next_step
from dybbt_ros.core.view import ASK, BOOK, NARROW, READ_BACK, TaskView
from dybbt_ros.learning.actor import Actor
from dybbt_ros.policies.dybbt.cognition import Place
from dybbt_ros.policies.dybbt.system1 import LABELS

SLOTS = 6


def features(view: TaskView) -> list[float]:
    """The raw state, each number from 0 to 1."""
    beliefs = [*(slot.belief for slot in view.doubts()), *[1.0] * SLOTS][:SLOTS]
    last = next_step(view, view.questions)[-1]
    flags = [view.acting, view.confirm == "always", view.confirm == "unsure", view.matches == 0]
    flags += [view.asked, view.bookable, last in (ASK, NARROW), last == READ_BACK, last == BOOK]
    sureness = [log(max(1 - belief, 1e-4)) / log(1e-4) for belief in beliefs]
    counts = [min(len(view.missing()) / 5, 1), view.questions / 3]
    return [*sureness, *map(float, flags), *counts, view.reliability, view.cognitive.progress]


FEATURES = len(features(TaskView("", ())))


def perceptron(inputs: int, width: int, outputs: int) -> torch.nn.Sequential:
    nn = torch.nn
    return nn.Sequential(
        nn.Linear(inputs, width), nn.Tanh(), nn.Linear(width, width), nn.Tanh(), nn.Linear(width, outputs)
    )


class NetworkActor(Actor):
    def __init__(self) -> None:
        super().__init__()
        self.layers = perceptron(FEATURES, 64, len(LABELS))

    def label_logits(self, views: Sequence[TaskView]) -> torch.Tensor:
        logits: torch.Tensor = self.layers(4 * torch.tensor([features(view) for view in views]) - 2)
        return logits


def learned_place(views: Sequence[TaskView], seed: int) -> Place:
    """E.2's learned cognitive state. The paper names no objective, so it is the middle of an autoencoder."""
    torch.manual_seed(seed)
    encoder = torch.nn.Sequential(perceptron(FEATURES, 32, 3), torch.nn.Sigmoid())
    both = torch.nn.Sequential(encoder, perceptron(3, 32, FEATURES))
    states, optimiser = torch.tensor([features(view) for view in views]), torch.optim.Adam(both.parameters(), 3e-3)
    for _ in range(1500):
        batch = states[torch.randint(len(states), (128,))]
        optimiser.zero_grad()
        torch.autograd.backward(torch.nn.functional.mse_loss(both(batch), batch))
        optimiser.step()
    return lambda view: encoder(torch.tensor(features(view))).tolist()
