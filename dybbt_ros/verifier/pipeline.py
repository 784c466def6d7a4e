"""The three parts together."""

from collections.abc import Callable
from dataclasses import dataclass

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Constraint, DialogState
from dybbt_ros.verifier.judge import Examiner
from dybbt_ros.verifier.mapper import Grounding
from dybbt_ros.verifier.respondent import Respondent


@dataclass
class ConstraintVerifier:
    """As a `Verifier`, it does its work in the caller's thread."""

    domain: Domain
    respondent: Respondent
    examine: Examiner
    ground: Grounding
    _latest: tuple[Constraint, ...] = ()

    def verify(self, state: DialogState) -> tuple[Constraint, ...]:
        """Algorithm 1, lines 2 to 4. The mapper goes before the judge, so no model time goes on a hopeless claim."""
        task = self.domain.tasks[state.task]
        proposed = ((claim, self.ground(task, claim.topic, claim.value)) for claim in self.respondent.propose(state))
        grounded = {claim: pair for claim, pair in proposed if pair}
        verified: dict[str, Constraint] = {}
        for (claim, (slot, value)), verdict in zip(grounded.items(), self.examine(list(grounded)), strict=True):
            if verdict.confidence and slot not in verified:
                source = claim.source[:2] if claim.source else ()
                verified[slot] = Constraint(task.name, slot, value, verdict.confidence, claim.evidence, *source)
        return tuple(verified.values())

    def ask(self, state: DialogState) -> None:
        self._latest = self.verify(state)

    def answer(self, wait: bool) -> tuple[Constraint, ...]:
        return self._latest


class FollowingVerifier:
    """One that is built again when the tables have changed."""

    def __init__(self, domain: Callable[[], Domain], build: Callable[[Domain], ConstraintVerifier]) -> None:
        self._domain, self._build, self._current = domain, build, build(domain())

    def ask(self, state: DialogState) -> None:
        if self._current.domain is not self._domain():
            self._current = self._build(self._domain())
        self._current.ask(state)

    def answer(self, wait: bool) -> tuple[Constraint, ...]:
        return self._current.answer(wait)
