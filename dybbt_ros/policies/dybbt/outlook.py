"""System 2's scorer: play a plan out against every user that the current belief allows.

Each move has at most two outcomes, so the expectation is summed instead of sampled. Beliefs are kept on a grid of
log-odds, so that equal futures are played once.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import exp, log, prod

from dybbt_ros.core import view as moves
from dybbt_ros.core.view import Plan, SlotView, TaskView
from dybbt_ros.dialog.tracker import AFFIRMED, LEFT_STANDING
from dybbt_ros.policies.rules import plan_by_rules

TURN = 1 / 60  # the paper's reward: -1 a turn, and 3L = 60 between success and failure
EFFORT = {moves.CHECK: 0.2, moves.CHOOSE: 0.2, moves.REASK: 0.3, moves.READ_BACK: 1.0}  # in extra turns
UNWANTED_OFFER = 1.5  # turns lost by offering one of many matches
HORIZON = 3  # turns played after the plan's own, besides those that ask for a missing slot
GRID, SETTLED = 0.5, 5.5  # in log-odds

Branch = tuple[float, SlotView]


def score(view: TaskView, plan: Plan) -> float:
    """The chance that every key slot ends up filled and right, less the cost of the turns that it takes."""
    plain = TaskView(
        task="",
        slots=_on_grid(slot for slot in view.slots if slot.needed or slot.belief),
        acting=view.acting,
        confirm=view.confirm,
        matches=min(view.matches, 1),
        offer_due=view.offer_due,
        narrowing=view.narrowing and "any",
        reliability=_snap(view.reliability),
        questions=view.questions,
    )
    return _play(plain, plan, HORIZON)


def _play(view: TaskView, plan: Plan, turns: int) -> float:
    cost = TURN * (1 + sum(EFFORT.get(move, 0) for move in plan))
    if moves.OFFER in plan and view.narrowing:
        cost += TURN * UNWANTED_OFFER
    answering = not view.acting or not view.matches
    if moves.BOOK in plan:
        return _all_right(view.slots) - cost
    after = view._replace(
        offer_due=view.offer_due and (answering or moves.OFFER not in plan),
        narrowing="" if {moves.NARROW, moves.OFFER} & set(plan) else view.narrowing,
    )
    if moves.READ_BACK in plan:
        return _read_back(after, turns) - cost
    unchanged = [*view.slots, *([SlotView("narrowing", True, view.reliability)] if moves.NARROW in plan else [])]
    explicit = all(move == moves.CHECK for move in plan)
    final = answering and moves.OFFER in plan and not moves.QUESTIONS & set(plan)
    effects = [_effects(move, slot, view.reliability, explicit) for move, slot in view.targets(plan) if slot]
    total = 0.0
    for number, branches in enumerate(product(*effects)):
        changed = {slot.name: slot for _, slot in branches}
        slots = [changed.get(slot.name, slot) for slot in unchanged]
        stands = final and number == 0  # an answer that nothing was corrected in
        if chance := prod(chance for chance, _ in branches):
            total += chance * (_all_right(_on_grid(slots)) if stands else _go_on(after, slots, turns))
    return total - cost


def _read_back(view: TaskView, turns: int) -> float:
    right = _all_right(view.slots)
    if right == 1:
        return right
    weakest = view.doubts()[0]
    slots = [_heard(s, view.reliability) if s is weakest else _raised(s, LEFT_STANDING) for s in view.slots]
    return right + (1 - right) * (1 - 1 / AFFIRMED) * (_go_on(view, slots, turns) + TURN * EFFORT[moves.READ_BACK])


def _effects(move: str, slot: SlotView, reliability: float, explicit: bool) -> list[Branch]:
    """What the user's answer may leave the belief at. The branch in which the value stands comes first."""
    belief = slot.belief
    if move == moves.ASK:
        return [(1.0, _heard(slot, reliability))]
    if move == moves.CHECK:
        ratio = AFFIRMED if explicit else LEFT_STANDING
        stands = belief + (1 - belief) / ratio
        return [(stands, _raised(slot, ratio)), (1 - stands, _heard(slot, reliability))]
    wrong_twice = (1 - belief) * (1 - reliability) / 4
    same = belief * reliability + wrong_twice
    likeliest = max(belief * (1 - reliability), (1 - belief) * reliability) / max(1 - same, 1e-9)
    return [(same, _heard(slot, 1 - wrong_twice / same)), (1 - same, _heard(slot, likeliest))]


def _heard(slot: SlotView, belief: float) -> SlotView:
    return SlotView(slot.name, slot.needed, belief)


def _raised(slot: SlotView, ratio: float) -> SlotView:
    return slot._replace(belief=slot.belief * ratio / (slot.belief * ratio + 1 - slot.belief))


def _all_right(slots: Iterable[SlotView]) -> float:
    return prod(slot.belief for slot in slots if slot.belief)


def _snap(chance: float) -> float:
    if chance in (0, 1):
        return chance
    odds = GRID * round(log(max(chance, 0.1) / max(1 - chance, 1e-9)) / GRID)
    return 1.0 if odds >= SETTLED else 1 / (1 + exp(-odds))


def _on_grid(slots: Iterable[SlotView]) -> tuple[SlotView, ...]:
    ordered = sorted((_snap(slot.belief), slot.inferred) for slot in slots)
    return tuple(SlotView(str(n), True, belief, 0.0, inferred) for n, (belief, inferred) in enumerate(ordered))


def _go_on(view: TaskView, slots: Iterable[SlotView], turns: int) -> float:
    unsettled = (slot for slot in slots if _snap(slot.belief) < 1 or slot.inferred)
    return _by_rules(view._replace(slots=_on_grid(unsettled)), turns)


@lru_cache(maxsize=50_000)
def _by_rules(view: TaskView, turns: int) -> float:
    view = view._replace(offer_due=view.offer_due or not (view.acting or view.missing()))
    plan = plan_by_rules(view)
    if moves.ASK in plan:
        return _play(view, plan, turns)
    if turns:
        return _play(view, plan, turns - 1)
    # Too far to play out. The estimate errs low, or putting things off would look like a good plan.
    errors = sum(1 - (slot.belief or view.reliability) for slot in view.slots)
    return 1 - TURN * (3 + 1.5 * len(view.missing()) + 8 * errors / view.reliability)
