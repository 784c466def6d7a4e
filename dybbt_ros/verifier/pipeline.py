"""The three parts together."""

from collections.abc import Callable
from dataclasses import dataclass

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import ServerError
from dybbt_ros.core.events import Constraint, DialogState, Examination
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
    examinations: tuple[Examination, ...] = ()  # of the last state
    _latest: tuple[Constraint, ...] = ()

    def verify(self, state: DialogState) -> tuple[Constraint, ...]:
        """Algorithm 1, lines 2 to 4. The mapper goes before the judge, so no model time goes on a hopeless claim."""
        tasks, self.examinations = self.domain.tasks, ()
        if not {state.task, *(value.task for value in state.values)} <= tasks.keys():
            return ()  # the asker has yet to reload the domain file
        task = tasks[state.task]
        proposed = ((claim, self.ground(task, claim.topic, claim.value)) for claim in self.respondent.propose(state))
        grounded = {claim: pair for claim, pair in proposed if pair}
        verified: dict[str, Constraint] = {}
        for (claim, (slot, value)), verdict in zip(grounded.items(), self.examine(list(grounded)), strict=True):
            self.examinations += (Examination(slot, value, claim.evidence, *verdict[1:], bool(verdict.confidence)),)
            if verdict.confidence and slot not in verified:
                source = claim.source[:2] if claim.source else ()
                verified[slot] = Constraint(task.name, slot, value, verdict.confidence, claim.evidence, *source)
        return tuple(verified.values())

    def ask(self, state: DialogState) -> None:
        self._latest = self.verify(state)

    def answer(self, wait: bool) -> tuple[Constraint, ...]:
        return self._latest


class FollowingVerifier:
    """A verifier on a robot: it is built again when the domain has changed, and outlives a fault of the server."""

    def __init__(self, domain: Callable[[], Domain], build: Callable[[Domain], ConstraintVerifier]) -> None:
        self._domain, self._build, self.current = domain, build, build(domain())
        self._failed = False

    def follow(self) -> None:
        if self.current.domain is not self._domain():
            self.current = self._build(self._domain())

    def ask(self, state: DialogState) -> None:
        self.follow()
        try:
            self.current.ask(state)
            self._failed = False
        except ServerError:
            self._failed = True

    def answer(self, wait: bool) -> tuple[Constraint, ...] | None:
        return None if self._failed else self.current.answer(wait)
