"""A reading of a turn: its clauses, each with what it does."""

from enum import Enum
from typing import NamedTuple


class Kind(str, Enum):
    """What a clause does. `config/reader/sentences/README.md` defines each."""

    STOP = "stop"
    WAIT = "wait"
    WARNING = "warning"
    HELP = "help"
    CANCEL = "cancel"
    CANCEL_NAMED = "cancel_named"
    GO_ON = "go_on"
    YES = "yes"
    NO = "no"
    DOUBT = "doubt"
    ORDER = "order"
    ANSWER = "answer"
    QUESTION = "question"
    PROHIBITION = "prohibition"
    CONDITION = "condition"
    REMARK = "remark"
    COURTESY = "courtesy"


HALTING = frozenset({Kind.STOP, Kind.WAIT, Kind.WARNING, Kind.HELP, Kind.CANCEL})
TAKING_BACK = HALTING | {Kind.CANCEL_NAMED, Kind.NO, Kind.DOUBT, Kind.PROHIBITION, Kind.CONDITION}


class Clause(NamedTuple):
    kind: Kind
    start: int  # in characters
    end: int
    confidence: float = 1.0


class Reading(NamedTuple):
    clauses: tuple[Clause, ...]
    halts: float = 0.0  # the chance that the speaker wants a moving robot to halt
    agrees: float = 0.0  # the chance that the turn says yes and takes nothing back

    @property
    def kinds(self) -> set[Kind]:
        return {clause.kind for clause in self.clauses}

    def of(self, *kinds: Kind) -> list[Clause]:
        return [clause for clause in self.clauses if clause.kind in kinds]
