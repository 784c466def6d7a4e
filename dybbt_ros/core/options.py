"""The plans that a policy chooses among. Each settles three things at once, so one forward pass can rank them all."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from dybbt_ros.core import view as moves
from dybbt_ros.core.view import BEYOND_DOUBT, MOST_CHECKS, Plan, TaskView, needs_read_back

WORTH_ASKING_AGAIN = 0.75


class Option(NamedTuple):
    again: bool  # ask again for the weakest value
    checks: int  # say back this many of the next weakest
    go: bool  # take the task's next step


def options(view: TaskView) -> dict[Option, Plan]:
    """Every sensible option with its moves, the briefest first. There is always at least one."""
    return dict(_options(view))


def next_step(view: TaskView, questions: int) -> Plan:
    """What brings the task nearer its end, with at most that many questions."""
    offer = (moves.OFFER,) * view.offer_due
    if view.offer_due and view.narrowing:
        return (moves.NARROW,)
    if not view.matches or not (view.acting or view.missing()):
        return offer
    if view.missing():
        return offer + (moves.ASK,) * min(len(view.missing()), questions)
    return (*offer, moves.READ_BACK if needs_read_back(view) else moves.BOOK)


def _options(view: TaskView) -> Iterator[tuple[Option, Plan]]:
    doubts = [slot for slot in view.doubts() if slot.belief < BEYOND_DOUBT]
    faint = bool(doubts) and doubts[0].belief < WORTH_ASKING_AGAIN
    for again in (False, True)[: 1 + faint]:
        step = next_step(view, view.questions - again)
        # A read-back, a command and "nothing found" stand alone. An offer can carry checks, but not a question.
        carries = step and view.matches and step[-1] not in (moves.READ_BACK, moves.BOOK)
        carries = carries and (not again or step[-1] == moves.ASK)
        for checks, go in product(range(min(len(doubts) - again, MOST_CHECKS) + 1), (True, False)):
            care = (moves.REASK,) * again + (moves.CHECK,) * checks
            if go and (carries or not care):
                yield Option(again, checks, go), care + step
            elif not go and care:
                choice = care == (moves.REASK,) and doubts[0].rival >= moves.RIVAL
                yield Option(again, checks, go), (moves.CHOOSE,) if choice else care
