"""Tuning the rules' thresholds, one at a time, at noise 0.3."""

from statistics import fmean

from dybbt_ros.policies.rules import Rules
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.world import World

GRID = {
    "read_back": (0.3, 0.45, 0.6),
    "echo": (0.99, 0.995, 0.997),
    "book": (0.9, 0.95, 0.97),
    "answer": (0.5, 0.7, 0.85),
    "echo_before_read_back": (0.8, 0.9, 0.97),
    "again": (0.15, 0.3, 0.45),
}


def tune(world: World, dialogs: int) -> Rules:
    scores: dict[Rules, float] = {}

    def reward(rules: Rules) -> float:
        if rules not in scores:
            scores[rules] = fmean(episode.reward for episode in world.play(rules, Channel(0.3), dialogs, "tuning"))
            print(f"{scores[rules]:.3f} {rules}", flush=True)
        return scores[rules]

    best = Rules()
    for name, values in GRID.items():
        best = max((best._replace(**{name: value}) for value in values), key=reward)
    return best
