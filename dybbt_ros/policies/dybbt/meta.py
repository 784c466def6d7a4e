"""The meta-controller."""

from collections.abc import Iterator
from math import log, sqrt

from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.policies.dybbt.cognition import Visits
from dybbt_ros.policies.dybbt.system1 import System1
from dybbt_ros.policies.dybbt.system2 import System2


def trigger(visits: int, decisions: int, confidence: float, tau: float, kappa: float) -> str:
    """Eq. 3: why System 2 should run, or "" if it should not."""
    conditions = {"exploration": visits < tau * sqrt(log(max(decisions, 2))), "confidence": confidence < kappa}
    return "+".join(name for name, holds in conditions.items() if holds)


class MetaController:
    def __init__(self, system1: System1, system2: System2, visits: Visits, tau: float, kappa: float) -> None:
        self._system1, self._system2, self._visits = system1, system2, visits
        self._tau, self._kappa = tau, kappa

    def choices(self, view: TaskView) -> Iterator[Choice]:
        """System 1's choice and, if it has a trigger, System 2's after it. A caller may stop at the first."""
        fast = self._system1.decide(view)
        why = trigger(self._visits.count(view.cognitive), self._visits.total, fast.confidence, self._tau, self._kappa)
        self._visits.visit(view.cognitive)
        yield fast._replace(trigger=why)
        if why:
            yield self._system2.decide(view, fast.moves)._replace(trigger=why)

    def decide(self, view: TaskView) -> Choice:
        return list(self.choices(view))[-1]
