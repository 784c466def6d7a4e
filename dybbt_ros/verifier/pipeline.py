"""The three parts together."""

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Constraint, DialogState
from dybbt_ros.verifier.judge import Judge
from dybbt_ros.verifier.mapper import Mapper
from dybbt_ros.verifier.respondent import Respondent


class ConstraintVerifier:
    """As a `Verifier`, it does its work in the caller's thread."""

    def __init__(self, domain: Domain, respondent: Respondent, judge: Judge, mapper: Mapper) -> None:
        self._domain, self._respondent, self._judge, self._mapper = domain, respondent, judge, mapper
        self._latest: tuple[Constraint, ...] = ()

    def verify(self, state: DialogState) -> tuple[Constraint, ...]:
        """Algorithm 1, lines 2 to 4. The mapper goes before the judge, so no model time goes on a hopeless claim."""
        task = self._domain.tasks[state.task]
        verified: dict[str, Constraint] = {}
        for claim in self._respondent.propose(state):
            grounded = self._mapper.ground(task, claim.topic, claim.value)
            if grounded and grounded[0] not in verified and (confidence := self._judge.examine(claim)):
                origin = (state.reference, claim.source.task, claim.source.value) if claim.source else (claim.evidence,)
                verified[grounded[0]] = Constraint(task.name, *grounded, confidence, *origin)
        return tuple(verified.values())

    def ask(self, state: DialogState) -> None:
        self._latest = self.verify(state)

    def answer(self, wait: bool) -> tuple[Constraint, ...]:
        return self._latest
