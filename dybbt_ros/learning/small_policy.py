"""The baselines of the papers' kind: a small network, trained from nothing by PPO, REINFORCE or DQN."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random

import torch
from tqdm import trange

from dybbt_ros.core.protocols import Decider
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.learning.actor import NUMBERS, Actor
from dybbt_ros.learning.descent import descend, join
from dybbt_ros.learning.dqn import DQN
from dybbt_ros.learning.networks import NetworkActor
from dybbt_ros.learning.ppo import PPO
from dybbt_ros.policies.dybbt.lessons import option_of
from dybbt_ros.policies.dybbt.system1 import System1
from dybbt_ros.simulation.world import Step, World

SITTINGS = 10  # an epoch
REINFORCE_RATE, REINFORCE_DIALOGS = 3e-3, 30  # a gradient step

Dialogs = Sequence[Sequence[Step]]


class SmallPolicy:
    def __init__(self, actor: NetworkActor) -> None:
        self._policy = System1(actor.read)

    def decide(self, view: TaskView) -> Choice:
        return self._policy.decide(view)._replace(decided_by="network")


def train_small_policy(world: World, seed: int, epochs: int, method: str = "ppo") -> Decider:
    join("auto")
    torch.manual_seed(seed)
    rng = Random(seed)

    def train(decider: Decider, improve: Callable[[Dialogs], object]) -> None:
        for epoch in trange(epochs, desc=f"Training the small network by {method}", mininterval=1):
            sittings = (world.sitting(decider, f"small {seed} {epoch} {n}") for n in range(SITTINGS))
            improve([episode.steps for sitting in sittings for episode in sitting if episode.steps])

    if method == "dqn":
        train(dqn := DQN(rng), dqn.improve)
        dqn.exploring = False
        return dqn
    actor = NetworkActor()
    if method == "ppo":
        ppo = PPO(actor, rate=1e-3, passes=4, batch=256, entropy=0.01)
        train(System1(actor.read, rng), lambda dialogs: ppo.improve(dialogs, rng))
    else:
        optimiser = torch.optim.Adam(actor.parameters(), REINFORCE_RATE)
        train(System1(actor.read, rng), lambda dialogs: reinforce(actor, optimiser, dialogs))
    return SmallPolicy(actor)


def reinforce(actor: Actor, optimiser: torch.optim.Optimizer, dialogs: Dialogs) -> None:
    """The plain policy gradient, with the batch's mean return as its baseline."""
    for start in range(0, len(dialogs), REINFORCE_DIALOGS):
        batch = dialogs[start : start + REINFORCE_DIALOGS]
        steps = [step for dialog in batch for step in reversed(dialog)]
        returns = torch.tensor([total for dialog in batch for total in accumulate(s.reward for s in reversed(dialog))])
        taken = torch.tensor([[NUMBERS[option_of(step.view, step.choice.moves)]] for step in steps])
        log_chances = actor.log_chances([step.view for step in steps]).gather(1, taken)[:, 0]
        descend(-(log_chances * (returns - returns.mean()) / (returns.std(correction=0) + 1e-6)).mean(), optimiser)
