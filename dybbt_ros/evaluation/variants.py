"""The full system, the paper's ablations (E.2), and the policies that it is compared with. All share one tracker."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

from dybbt_ros.core.options import options
from dybbt_ros.core.protocols import Decider, LabelModel
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.policies.dybbt.cognition import Place, Visits
from dybbt_ros.policies.dybbt.meta import MetaController, Switch, Trigger
from dybbt_ros.policies.dybbt.system1 import System1, reader
from dybbt_ros.policies.dybbt.system2 import System2
from dybbt_ros.policies.rules import Rules
from dybbt_ros.simulation.world import World

RECOUNT_SITTINGS = 60  # of dialogs, to count visits in another space than the adapter's


class Trained(NamedTuple):
    system1: Decider
    visits: dict[str, int]


class RandomMoves:
    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def decide(self, view: TaskView) -> Choice:
        return Choice(self._rng.choice(list(options(view).values())), "random")


@dataclass
class Bench:
    """What the variants are made of. Each model loads when it is first needed."""

    trained: Callable[[], Trained]
    undistilled: Callable[[], Trained]
    system2: Callable[[], System2]
    base: Callable[[], LabelModel]
    practice: Callable[[], World]
    trigger: Trigger
    seed: int
    epochs: int  # for a small network
    share: float = 0.1  # of random switching: the paper's, until the full system's has been measured

    def dual(self, switch: Switch | None = None, place: Place | None = None, distilled: bool = True) -> Decider:
        system1, counts = self.trained() if distilled else self.undistilled()
        visits = Visits(None, place) if place else Visits(counts)
        for view in self.states if place else ():
            visits.visit(view)
        return MetaController(system1, self.system2(), visits, switch or self.trigger)

    @cached_property
    def states(self) -> list[TaskView]:
        world = self.practice()
        sittings = (world.sitting(Rules(), f"recount {self.seed} {number}") for number in range(RECOUNT_SITTINGS))
        return [step.view for sitting in sittings for episode in sitting for step in episode.steps]


def _random_switching(bench: Bench) -> Decider:
    rng = Random(bench.seed)
    return bench.dual(lambda *_: "random" * (rng.random() < bench.share))


def _random_plans(bench: Bench) -> Decider:
    rng = Random(bench.seed)
    return System2(lambda view, strategy, choices: rng.choice(choices))


def _without(dimension: str) -> Callable[[Bench], Decider]:
    return lambda bench: bench.dual(place=lambda view: view.cognitive._replace(**{dimension: 0.0}))


def _raw_state(bench: Bench) -> Decider:
    from dybbt_ros.learning.networks import features

    return bench.dual(place=features)


def _learned_state(bench: Bench) -> Decider:
    from dybbt_ros.learning.networks import learned_place

    return bench.dual(place=learned_place(bench.states, bench.seed))


def _small_network(bench: Bench, method: str = "ppo") -> Decider:
    from dybbt_ros.learning.small_policy import train_small_policy

    return train_small_policy(bench.practice(), bench.seed, bench.epochs, method)


VARIANTS: dict[str, Callable[[Bench], Decider]] = {
    "dual": lambda bench: bench.dual(),
    "system1": lambda bench: bench.trained().system1,
    "system2": lambda bench: bench.system2(),
    "random-plans": _random_plans,
    "random-switching": _random_switching,
    "no-exploration-trigger": lambda bench: bench.dual(replace(bench.trigger, tau=0.0)),
    "no-confidence-trigger": lambda bench: bench.dual(replace(bench.trigger, kappa=0.0)),
    "no-progress": _without("progress"),
    "no-uncertainty": _without("uncertainty"),
    "no-dependency": _without("dependency"),
    "raw-state": _raw_state,
    "learned-state": _learned_state,
    "no-distillation": lambda bench: bench.dual(distilled=False),
    "rules": lambda bench: Rules(),
    "small-network": _small_network,
    "small-dqn": partial(_small_network, method="dqn"),
    "small-reinforce": partial(_small_network, method="reinforce"),
    "no-adapter": lambda bench: System1(reader(bench.base())),
    "random-moves": lambda bench: RandomMoves(bench.seed),
}
