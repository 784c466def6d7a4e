"""How a policy fares with simulated users."""

from collections import Counter
from random import Random
from statistics import mean, stdev

from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.simulation.dialogs import PATIENCE, play
from dybbt_ros.simulation.user import Channel, User


def measure(conversation: Conversation, dialogs: int, noise: float, seed: int) -> dict[str, object]:
    """Means with the half-widths of their 95% intervals. The same seed gives every policy the same users."""
    tasks = list(conversation.tracker.domain.tasks.values())
    scores: dict[str, list[float]] = {"success": [], "turns": [], "reward": []}
    deciders: Counter[str] = Counter()
    for number in range(dialogs):
        user = User(tasks[number % len(tasks)], Random(f"user {seed} {number}"))
        decisions = list(play(conversation, user, Channel(noise, Random(f"channel {seed} {number}"))))
        deciders.update(decision.decided_by for decision in decisions)
        scores["success"].append(bool(user.succeeded))
        scores["turns"].append(len(decisions))
        scores["reward"].append((2 * PATIENCE if user.succeeded else -PATIENCE) - len(decisions))
    figures = {name: [round(mean(v), 3), round(1.96 * stdev(v) / dialogs**0.5, 3)] for name, v in scores.items()}
    return {"dialogs": dialogs, **figures, "decided_by": dict(deciders.most_common())}
