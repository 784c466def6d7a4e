"""Hand-written rules: the baseline, the labelled fallback, and how System 2 expects a dialog to go on."""

from dybbt_ros.core.view import (
    ASK,
    BOOK,
    CHECK,
    END,
    NARROW,
    OFFER,
    PLAUSIBLE,
    READ_BACK,
    REASK,
    Choice,
    Plan,
    TaskView,
    legal_moves,
)

DOUBT_BEFORE_READ_BACK, DOUBT_BEFORE_COMMITTING = 0.7, 0.97


def plan_by_rules(view: TaskView) -> Plan:
    taken: Plan = ()
    while (move := _next_move(view, taken)) != END:
        taken += (move,)
    return taken


def _next_move(view: TaskView, taken: Plan) -> str:
    weakest = next((slot.belief for slot in view.doubts(taken)), 1.0)
    reads_back = view.acting and view.confirm == "always" and view.matches != 0
    wishes = [REASK] if weakest < PLAUSIBLE else []
    wishes += [CHECK] if weakest < (DOUBT_BEFORE_READ_BACK if reads_back else DOUBT_BEFORE_COMMITTING) else []
    wishes += [NARROW, OFFER, ASK, BOOK, READ_BACK, END]
    legal = legal_moves(view, taken)
    return next(move for move in wishes if move in legal)


class Rules:
    def decide(self, view: TaskView) -> Choice:
        return Choice(plan_by_rules(view), "rules")


def fallback(view: TaskView, reason: str) -> Choice:
    return Choice(plan_by_rules(view), "fallback", trigger=reason)
