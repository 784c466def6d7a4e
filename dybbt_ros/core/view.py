"""A task as its policy sees it, and the moves open to it.

A view holds none of the user's values, so one policy serves every domain. A turn is a plan: a few moves.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import isclose
from typing import NamedTuple

from dybbt_ros.core.events import CognitiveState, ScoredPlan

CHECK = "check"  # say back the weakest value
REASK = "reask"  # ask for it again
CHOOSE = "choose"  # ask which of its two likeliest values was meant
OFFER = "offer"  # answer from the table, or say that nothing matches
NARROW = "narrow"  # ask for an optional slot that splits the matches
ASK = "ask"  # ask for the next missing slot
READ_BACK = "read_back"
BOOK = "book"  # run the task with no read-back
END = "end"  # add nothing to the moves so far
MOVES = (CHECK, REASK, CHOOSE, OFFER, NARROW, ASK, READ_BACK, BOOK, END)
ON_DOUBTS = frozenset({CHECK, REASK, CHOOSE})
QUESTIONS = frozenset({REASK, CHOOSE, NARROW, ASK})

MOST_CHECKS = 4
SURE = 0.9  # `confirm: unsure` reads back anything less
PLAUSIBLE = 0.5  # no task runs unconfirmed on less
BEYOND_DOUBT = 0.9999  # only a value that has been checked gets here; it is not checked again
RIVAL = 0.1  # a second value this likely is worth offering as a choice

Plan = tuple[str, ...]


class SlotView(NamedTuple):
    name: str
    needed: bool
    belief: float = 0.0  # 0 when empty
    rival: float = 0.0
    inferred: bool = False


class TaskView(NamedTuple):
    task: str
    slots: tuple[SlotView, ...]
    acting: bool = True
    confirm: str = "always"
    matches: int = -1
    offer_due: bool = False
    narrowing: str = ""
    reliability: float = 1.0
    questions: int = 1
    cognitive: CognitiveState = CognitiveState()
    asked: bool = False
    bookable: bool = False

    def missing(self, taken: Plan = ()) -> list[SlotView]:
        """The needed slots that are empty and that `taken` has not asked for."""
        return [slot for slot in self.slots if slot.needed and not slot.belief][taken.count(ASK) :]

    def doubts(self, taken: Plan = ()) -> list[SlotView]:
        """The filled slots that `taken` has not dealt with, weakest first."""
        filled = sorted((slot for slot in self.slots if slot.belief), key=lambda slot: slot.belief)
        return filled[sum(move in ON_DOUBTS for move in taken) :]

    def targets(self, plan: Plan) -> Iterator[tuple[str, SlotView | None]]:
        """Each move of a plan, with the slot that it is about."""
        for position, move in enumerate(plan):
            taken = plan[:position]
            yield move, self.doubts(taken)[0] if move in ON_DOUBTS else self.missing(taken)[0] if move == ASK else None


class Choice(NamedTuple):
    """A policy's plan, and how it came about."""

    moves: Plan
    decided_by: str
    confidence: float = 1.0
    trigger: str = ""
    plans: tuple[ScoredPlan, ...] = ()


def needs_read_back(view: TaskView) -> bool:
    """Whether the task may run only after a yes."""
    least = SURE if view.confirm == "unsure" else PLAUSIBLE
    return view.confirm == "always" or any(
        slot.inferred or slot.belief < least or isclose(slot.belief, slot.rival) for slot in view.doubts()
    )


def legal_moves(view: TaskView, taken: Plan = ()) -> list[str]:
    """The moves that may follow `taken` in the same turn. Doubts come first, so that a plan has one spelling."""
    if {CHOOSE, NARROW, READ_BACK, BOOK} & set(taken):
        return [END]
    may_ask = sum(move in QUESTIONS for move in taken) < view.questions
    doubts = [slot for slot in view.doubts(taken) if slot.belief < BEYOND_DOUBT and ON_DOUBTS.issuperset(taken)]
    possible = view.matches != 0
    ready = view.acting and possible and not view.missing() and taken == ((OFFER,) if view.offer_due else ())
    allowed = {
        CHECK: doubts and taken.count(CHECK) < MOST_CHECKS,
        REASK: doubts and may_ask,
        CHOOSE: doubts and not taken and doubts[0].rival >= RIVAL,
        OFFER: view.offer_due and not {OFFER, ASK} & set(taken),
        NARROW: view.offer_due and view.narrowing and may_ask and not {OFFER, ASK} & set(taken),
        ASK: view.missing(taken) and may_ask and possible,
        READ_BACK: ready and needs_read_back(view),
        BOOK: ready and not needs_read_back(view),
        END: taken,
    }
    return [move for move in MOVES if allowed[move]]


@lru_cache(4096)
def is_legal(view: TaskView, plan: Plan) -> bool:
    return all(move in legal_moves(view, plan[:n]) for n, move in enumerate((*plan, END)))
