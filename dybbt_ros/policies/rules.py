"""Hand-written rules: the baseline, and the labelled fallback."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from dybbt_ros.core.options import Option, next_step, options
from dybbt_ros.core.view import BOOK, MOST_CHECKS, OFFER, READ_BACK, Choice, Plan, TaskView


class Rules(NamedTuple):
    """The defaults come from `dybbt tune-rules`."""

    again: float = 0.3  # a value less sure than this is asked for again
    echo: float = 0.99  # and than this, said back
    echo_before_read_back: float = 0.9
    # The task's last step waits for a check while all its values together are less sure than these.
    book: float = 0.95
    read_back: float = 0.3
    answer: float = 0.7

    def plan(self, view: TaskView) -> Plan:
        beliefs, legal = [slot.belief for slot in view.doubts()], options(view)
        last = next_step(view, view.questions)[-1]
        reads_back = view.acting and view.confirm == "always" and view.matches != 0
        enough = {BOOK: self.book, READ_BACK: self.read_back, OFFER: self.answer if view.matches else self.book}
        go = prod(beliefs) >= enough.get(last, 0.0)
        again = bool(beliefs) and beliefs[0] < self.again
        doubts = sum(belief < (self.echo_before_read_back if reads_back else self.echo) for belief in beliefs)
        checks = min(max(doubts, not go, again) - again, MOST_CHECKS)
        wishes = (Option(again, checks, go), Option(False, min(doubts, MOST_CHECKS), go), Option(False, 0, True))
        return next(legal[wish] for wish in wishes if wish in legal)

    def decide(self, view: TaskView) -> Choice:
        return Choice(_remembered(self, view), "rules")


_remembered = lru_cache(4096)(Rules.plan)


def fallback(view: TaskView, reason: str) -> Choice:
    return Choice(Rules().plan(view), "fallback", trigger=reason)
