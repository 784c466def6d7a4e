"""Whole dialogs in words, with System 2 and the verifier."""

import time
from collections.abc import Iterator
from typing import Any

from dybbt_ros import assemble
from dybbt_ros.bench.figures import Figure, spread
from dybbt_ros.bench.papers import PapersWay
from dybbt_ros.core.events import DialogState
from dybbt_ros.core.protocols import Decider
from dybbt_ros.core.resources import config_folder
from dybbt_ros.core.settings import Settings
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.reticence import Reticence
from dybbt_ros.simulation.typist import converse
from dybbt_ros.simulation.user import User

DIALOGS, NOISE = 30, 0.15


class _Counter:
    """It stands before the decider and the verifier."""

    def __init__(self, decider: Decider, verifier: Any) -> None:
        self._decider, self._verifier, self.answer = decider, verifier, verifier.answer
        self.decisions = self.deliberations = self.verifications = 0

    def decide(self, view: TaskView) -> Choice:
        choice = self._decider.decide(view)
        self.decisions, self.deliberations = self.decisions + 1, self.deliberations + (choice.decided_by == "system2")
        return choice

    def ask(self, state: DialogState) -> None:
        self.verifications += 1
        self._verifier.ask(state)


def dialogs(settings: Settings, paper: PapersWay, seed: int) -> Iterator[Figure]:
    """The baseline makes the same calls, each at the papers' cost. The papers would verify on every turn."""
    settings = settings.model_copy(update={"domain": "trip", "data": ""})
    watch = assemble.watch(settings)
    calls = _Counter(assemble.decider(settings), assemble.following_verifier(settings, watch))
    talk = assemble.conversation(watch.domain, calls, calls)
    exchange, times = assemble.exchange(settings, watch, talk, assemble.adviser(settings)), []
    reticence = Reticence.read(config_folder() / "remarks" / "trip.yaml", watch.domain)
    for number in range(DIALOGS):
        user, started = User.draw(watch.domain, f"bench {seed} {number}", reticence=reticence), time.perf_counter()
        list(converse(lambda words: exchange.hear([words], spoken=True), watch.domain, user, Channel(NOISE)))
        times.append(1000 * (time.perf_counter() - started))
    yield spread("A whole dialog", times)
    costs = {
        "System 1": (calls.decisions, paper.system1),
        "System 2": (calls.deliberations, paper.system2),
        "The verifier": (calls.verifications, paper.verifier),
    }
    for name, (count, each) in costs.items():
        yield Figure(f"{name}: calls", count / DIALOGS, "a dialog")
        yield Figure(f"{name}: a call, the paper's way", each, "ms")
    total = sum(count * each for count, each in costs.values())
    yield Figure("A whole dialog, the papers' way", total / DIALOGS, "ms")
    yield Figure("Ours against that, by the means", total / sum(times), "times faster")
