"""Deep Q-learning over the policy's options, for VLK-RL's comparison of backbones (C)."""

from collections import deque
from collections.abc import Sequence
from copy import deepcopy
from random import Random

import torch

from dybbt_ros.core.options import options
from dybbt_ros.core.reward import SUCCESS
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.learning.actor import ILLEGAL, NUMBERS, OPTIONS
from dybbt_ros.learning.descent import descend
from dybbt_ros.learning.networks import FEATURES, features, perceptron
from dybbt_ros.policies.dybbt.lessons import option_of
from dybbt_ros.simulation.world import Step

GAMMA, EPSILON, RATE = 0.99, 0.15, 1e-3
REPLAY, BATCH, UPDATES, TARGET_EVERY = 50_000, 128, 400, 50


class DQN:
    def __init__(self, rng: Random) -> None:
        self._rng, self.exploring = rng, True
        self._network = perceptron(FEATURES, 64, len(OPTIONS))
        self._optimiser = torch.optim.Adam(self._network.parameters(), RATE)
        self._replay: deque[tuple[torch.Tensor, ...]] = deque(maxlen=REPLAY)

    @torch.no_grad()
    def decide(self, view: TaskView) -> Choice:
        legal, values = options(view), self._network(_state(view)).tolist()
        explore = self.exploring and self._rng.random() < EPSILON
        option = self._rng.choice(list(legal)) if explore else max(legal, key=lambda one: values[NUMBERS[one]])
        return Choice(legal[option], "network")

    def improve(self, dialogs: Sequence[Sequence[Step]]) -> None:
        """Double Q-learning from a replay buffer."""
        for dialog in dialogs:
            for step, following in zip(dialog, (*dialog[1:], None), strict=True):
                after = (following or step).view
                taken, legal = NUMBERS[option_of(step.view, step.choice.moves)], options(after)
                rest = (taken, step.reward / SUCCESS, [option in legal for option in OPTIONS], following is not None)
                self._replay.append((_state(step.view), _state(after), *map(torch.tensor, rest)))
        for update in range(UPDATES):
            if not update % TARGET_EVERY:
                target = deepcopy(self._network)
            batch = zip(*self._rng.choices(self._replay, k=BATCH), strict=True)
            states, afters, actions, rewards, allowed, goes_on = (torch.stack(part) for part in batch)
            with torch.no_grad():
                best = self._network(afters).masked_fill(~allowed, ILLEGAL).argmax(1, keepdim=True)
                wanted = rewards + GAMMA * goes_on * target(afters).gather(1, best)[:, 0]
            values = self._network(states).gather(1, actions[:, None])[:, 0]
            descend(torch.nn.functional.smooth_l1_loss(values, wanted), self._optimiser)


def _state(view: TaskView) -> torch.Tensor:
    return 4 * torch.tensor(features(view)) - 2
