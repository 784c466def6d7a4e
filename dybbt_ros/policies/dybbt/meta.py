"""The meta-controller."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import log, sqrt

from dybbt_ros.core.errors import ServerError
from dybbt_ros.core.protocols import Decider
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.policies.dybbt.cognition import Visits
from dybbt_ros.policies.dybbt.system2 import System2
from dybbt_ros.policies.rules import fallback

Switch = Callable[[int, int, float], str]  # from n(c), T and System 1's confidence to why System 2 should run, or ""
Witness = Callable[[TaskView, Choice], None]


@dataclass(frozen=True)
class Trigger:
    """Eq. 3."""

    tau: float = 1.0
    kappa: float = 0.7

    def __call__(self, visits: int, decisions: int, confidence: float) -> str:
        unfamiliar = visits < self.tau * sqrt(log(max(decisions, 2)))
        return "+".join(["exploration"] * unfamiliar + ["confidence"] * (confidence < self.kappa))


class MetaController:
    def __init__(
        self, system1: Decider, system2: System2, visits: Visits, switch: Switch, witness: Witness | None = None
    ) -> None:
        """`witness` is told of each final choice, after the caller."""
        self._system1, self._system2, self._visits = system1, system2, visits
        self._switch, self._witness = switch, witness

    def choices(self, view: TaskView) -> Iterator[Choice]:
        """System 1's choice and, if it has a trigger, System 2's after it. A caller may stop at the first."""
        choice = self._system1.decide(view)
        why = self._switch(self._visits.count(view), self._visits.total, choice.confidence)
        self._visits.visit(view)
        yield choice._replace(trigger=why)
        if why:
            yield (choice := self._system2.decide(view, choice.moves)._replace(trigger=why))
        if self._witness:
            self._witness(view, choice)

    def decide(self, view: TaskView) -> Choice:
        return list(self.choices(view))[-1]


class Steadfast:
    """A decider on a robot: it decides even when the model server fails, and says so."""

    def __init__(self, decider: Decider) -> None:
        self._decider = decider

    def choices(self, view: TaskView) -> Iterator[Choice]:
        decider, last = self._decider, None
        try:
            for last in decider.choices(view) if isinstance(decider, MetaController) else [decider.decide(view)]:
                yield last
        except ServerError as error:
            stands = last and last._replace(decided_by="fallback", trigger=f"{error} System 1's plan stands.")
            yield stands or fallback(view, str(error))

    def decide(self, view: TaskView) -> Choice:
        return list(self.choices(view))[-1]
