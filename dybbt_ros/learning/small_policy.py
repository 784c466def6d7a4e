"""The baseline of the paper's kind: a small network, trained by the same PPO from nothing."""

from random import Random

import torch
from tqdm import trange

from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.learning.descent import join
from dybbt_ros.learning.networks import NetworkActor
from dybbt_ros.learning.ppo import PPO
from dybbt_ros.policies.dybbt.system1 import System1
from dybbt_ros.simulation.world import World

EPOCHS, SITTINGS = 60, 10


class SmallPolicy:
    def __init__(self, actor: NetworkActor) -> None:
        self._policy = System1(actor.read)

    def decide(self, view: TaskView) -> Choice:
        return self._policy.decide(view)._replace(decided_by="network")


def train_small_policy(world: World, seed: int, epochs: int = EPOCHS) -> SmallPolicy:
    join("auto")
    torch.manual_seed(seed)
    actor, rng = NetworkActor(), Random(seed)
    ppo = PPO(actor, rate=1e-3, passes=4, batch=256, entropy=0.01)
    for epoch in trange(epochs, desc="Training the small network", mininterval=1):
        sittings = (world.sitting(System1(actor.read, rng), f"small {seed} {epoch} {n}") for n in range(SITTINGS))
        ppo.improve([episode.steps for sitting in sittings for episode in sitting if episode.steps], rng)
    return SmallPolicy(actor)
