"""PPO with GAE on dialog reward (B.5.2, stage 2)."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import torch

from dybbt_ros.core.reward import SUCCESS
from dybbt_ros.learning.actor import NUMBERS, Actor
from dybbt_ros.learning.descent import descend, mine
from dybbt_ros.learning.networks import FEATURES, features, perceptron
from dybbt_ros.policies.dybbt.lessons import option_of
from dybbt_ros.simulation.world import Step

CLIP, GAMMA, LAMBDA = 0.2, 1.0, 0.95  # turns already cost, so nothing is discounted
CRITIC_STEPS, CRITIC_RATE = 100, 2e-3


def advantages(rewards: Sequence[float], values: Sequence[float]) -> list[float]:
    """GAE over one whole dialog."""
    found, ahead, following = [], 0.0, 0.0
    for reward, value in zip(reversed(rewards), reversed(values), strict=True):
        ahead = reward + GAMMA * following - value + GAMMA * LAMBDA * ahead
        found.append(ahead)
        following = value
    return found[::-1]


class PPO:
    def __init__(self, actor: Actor, rate: float, passes: int, batch: int, entropy: float = 0.0) -> None:
        self._actor, self._passes, self._batch, self._entropy = actor, passes, batch, entropy
        self.critic = perceptron(FEATURES + 1, 64, 1)
        self.optimiser = torch.optim.Adam(actor.trained().values(), rate)
        self.critic_optimiser = torch.optim.Adam(self.critic.parameters(), CRITIC_RATE)

    def improve(self, dialogs: Sequence[Sequence[Step]], rng: Random) -> dict[str, float]:
        """System 2's turns carry reward back like any other, but only System 1's own choices move it."""
        steps = [step for dialog in dialogs for step in dialog]
        states = torch.tensor([[*features(step.view), step.tasks_left / 3] for step in steps])
        with torch.no_grad():
            values = self._value(states)
        parts = torch.split(values, [len(dialog) for dialog in dialogs])
        each = (advantages([s.reward for s in d], part.tolist()) for d, part in zip(dialogs, parts, strict=True))
        gains = torch.tensor([gain for dialog in each for gain in dialog])
        returns = gains + values
        own = [number for number, step in enumerate(steps) if step.choice.decided_by == "system1"]
        figures = self._update([steps[n] for n in own], gains[own], rng) if len(own) > 1 else {}
        for _ in range(CRITIC_STEPS):
            batch = list(mine(rng.choices(range(len(steps)), k=256)))
            descend(((self._value(states[batch]) - returns[batch]) / SUCCESS).square().mean(), self.critic_optimiser)
        return figures | {"explained_variance": float(1 - gains.var() / returns.var().clamp(min=1e-9))}

    def _value(self, states: torch.Tensor) -> torch.Tensor:
        """It starts near a success, which is how most dialogs end."""
        values: torch.Tensor = SUCCESS * (0.7 + 0.25 * self.critic(states)[:, 0])
        return values

    def _update(self, steps: Sequence[Step], gains: torch.Tensor, rng: Random) -> dict[str, float]:
        views = [step.view for step in steps]
        taken = torch.tensor([[NUMBERS[option_of(step.view, step.choice.moves)]] for step in steps])
        before = self._actor.all_log_chances(views).gather(1, taken)[:, 0]
        gains = (gains - gains.mean()) / (gains.std() + 1e-6)
        seen: dict[str, list[float]] = defaultdict(list)
        for _ in range(self._passes):
            order, batches = rng.sample(range(len(steps)), len(steps)), max(len(steps) // self._batch, 1)
            for batch in (list(mine(order[start::batches])) for start in range(batches)):
                log_chances = self._actor.log_chances([views[number] for number in batch])
                ratio = (log_chances.gather(1, taken[batch])[:, 0] - before[batch]).exp()
                surrogate = torch.min(ratio * gains[batch], ratio.clamp(1 - CLIP, 1 + CLIP) * gains[batch])
                entropy = -(log_chances.exp() * log_chances).sum(1)
                descend(-(surrogate + self._entropy * entropy).mean(), self.optimiser)
                watched = {"kl": ratio - 1 - ratio.log(), "clip_fraction": (ratio - 1).abs() > CLIP, "entropy": entropy}
                for name, figure in watched.items():
                    seen[name].append(float(figure.detach().float().mean()))
        self._actor.changed()
        return {name: sum(figures) / len(figures) for name, figures in seen.items()}
