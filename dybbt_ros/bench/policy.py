"""A decision of the policy's, and simulated dialogs."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from dybbt_ros import assemble, backends
from dybbt_ros.bench.figures import Figure, spread, timed
from dybbt_ros.bench.papers import PapersWay, served_system1
from dybbt_ros.core.options import options
from dybbt_ros.core.protocols import Decider
from dybbt_ros.core.settings import Settings
from dybbt_ros.core.view import TaskView
from dybbt_ros.policies.dybbt.adapter import AdapterCard
from dybbt_ros.policies.dybbt.system1 import LABELS, System1, encode, reader
from dybbt_ros.policies.dybbt.system2 import System2, model_proposer
from dybbt_ros.policies.rules import Rules
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.world import World, generated

STATES, TIMED, DIALOGS = 1000, 100, 1000


def states(seed: int, count: int = STATES) -> list[TaskView]:
    """From noisy dialogs in generated domains. Each leaves a choice."""
    episodes = World(generated(f"bench {seed}", 20), assemble.conversation).play(Rules(), Channel(0.3), 10**6, "bench")
    views = (step.view for episode in episodes for step in episode.steps if len(options(step.view)) > 1)
    return Random(seed).sample(list(islice(views, 2 * count)), count)


def system1(settings: Settings, paper: PapersWay, seed: int, baseline_servers: list[str]) -> Iterator[Figure]:
    """Nothing is memoised: every state is one that the robot has not met."""
    model = backends.adapted(settings, backends.adapter(settings))
    prompts = list(dict.fromkeys(map(encode, states(seed))))[: TIMED + 1]
    yield (ours := spread("System 1, a new state", timed(partial(model.read, prompt, LABELS) for prompt in prompts)))
    yield Figure("The paper's way, by transformers", paper.system1, "ms")
    yield Figure("System 1 against that", paper.system1 / ours.value, "times faster")
    for url in baseline_servers:
        yield (served := spread(f"The paper's way, on {url}", served_system1(url)))
        yield Figure("System 1 against that", served.value / ours.value, "times faster")


def agreement(settings: Settings, seed: int, count: int = STATES) -> Iterator[Figure]:
    """With the plain path: torch, fp32, no cache of prefixes."""
    folder, views = backends.adapter(settings), states(seed, count)
    card = AdapterCard.read(folder)

    def same(fast: Decider, plain: Decider) -> float:
        return 100 * sum(fast.decide(view).moves == plain.decide(view).moves for view in views) / len(views)

    fast = assemble.system1(settings, folder)
    plain = System1(reader(backends.plain(card.base_model, folder, card.temperature)))
    yield Figure("System 1 picks the plain path's act", same(fast, plain), "%")
    if not settings.server_url:  # on a server, System 2 is another model
        name = settings.system2_model or card.base_model
        slow = System2(model_proposer(backends.plain(name, None)))
        yield Figure("System 2 picks the plain path's act", same(assemble.system2(settings, name), slow), "%")


def simulation(settings: Settings, seed: int) -> Iterator[Figure]:
    world = World([assemble.domain(settings)], assemble.conversation)
    list(world.play(Rules(), Channel(), 20, "warm"))
    started = time.perf_counter()
    turns = sum(len(episode.decisions) for episode in world.play(Rules(), Channel(), DIALOGS, f"bench {seed}"))
    yield Figure("Simulated dialogs with the rules", DIALOGS / (time.perf_counter() - started), "a second")
    yield Figure("Their length", turns / DIALOGS, "turns")
