"""System 2's scorer: play each plan to the task's end against users drawn from the present belief.

A user is drawn an answer at a time, so the beliefs in a rollout stay true to it, and its last beliefs give the chance
that every key slot is filled and right. All plans meet the same users. Arrays are indexed [slot, rollout].
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from dybbt_ros.core.options import Option, next_step
from dybbt_ros.core.reward import SAID_BACK
from dybbt_ros.core.view import NARROW, PLAUSIBLE, SURE, TaskView
from dybbt_ros.dialog.evidence import AFFIRMED, LEFT_STANDING

USERS, MOST_SLOTS, MOST_TURNS = 256, 12, 16
STRAGGLERS, STRAGGLERS_TURNS = 0.04, 3  # the last few rollouts are not played on, but charged this much
RIVALS = 5  # the values that a misheard one may turn into
# The rest describe the simulated users.
STAKE = 50.0  # turns lost with a wrong value: 3L, less the turns that failing saves and the slips that do no harm
CORRECTED = 0.9  # how sure a correction leaves the robot, as a share of how sure a first hearing does
BARE_NO = 0.3  # the share of users who answer a lone wrong check with just "no", which costs a turn
# Turns added to a lone check, by whether a read-back follows: some users say it all again, to be misheard anew.
DETOUR = {False: 0.85, True: 0.45}
GOING_ON = {(False, False): 0.75, (False, True): 0.9, (True, False): 0.15, (True, True): 0.65}  # by asked, bookable

Array = Any


class Outlook(NamedTuple):
    filled: float  # the chance that every key slot ends up filled and right
    turns: float  # from now on, with the cost of values said back

    @property
    def score(self) -> float:
        return self.filled - self.turns / STAKE


def play_out(view: TaskView, plans: Sequence[Option]) -> list[Outlook]:
    state = _Rollouts(view, len(plans))
    again, checks, go = (np.repeat(part, USERS) for part in zip(*plans, strict=True))
    state.play(0, again, (state.places >= again) & (state.places < again + checks), go)
    for turn in range(1, MOST_TURNS):
        if state.live.size > STRAGGLERS * state.cost.size:
            state.play(turn, *state.prudent_turn())
    state.filled[state.live] = 1 - STRAGGLERS_TURNS / STAKE
    filled, turns = (figure.reshape(-1, USERS).mean(1).tolist() for figure in (state.filled, state.cost))
    return list(map(Outlook, filled, turns))


@cache
def _draws() -> Array:
    """Uniform numbers by turn, slot and user, stratified so that rare answers get their exact share."""
    strata = np.broadcast_to((np.arange(USERS) + 0.5) / USERS, (MOST_TURNS + 1, MOST_SLOTS, USERS))
    return np.random.default_rng(0).permuted(strata, axis=2)


class _Rollouts:
    """Slots start weakest first. Those still to be asked for wait at the end, at 1. Finished rollouts drop out."""

    def __init__(self, view: TaskView, plans: int) -> None:
        narrows = NARROW in next_step(view, view.questions)
        missing = min(len(view.missing()) if view.matches else 0, MOST_SLOTS // 2) + narrows
        beliefs = [slot.belief for slot in view.doubts()][: MOST_SLOTS - missing] + [1.0] * missing or [1.0]
        always = view.confirm == "always" or any(slot.inferred for slot in view.slots)
        self._view, self._questions = view, 1 if narrows else view.questions
        self._detour = DETOUR[always] * view.acting
        self._read_back_below = 2 if always else SURE if view.confirm == "unsure" else PLAUSIBLE
        self.live, self.places = np.arange(plans * USERS), np.arange(len(beliefs))[:, None]
        self.filled, self.cost = np.zeros(plans * USERS), np.zeros(plans * USERS)
        self._beliefs: Array = np.repeat(np.array(beliefs)[:, None], plans * USERS, 1)
        self._missing, self._found = np.full(plans * USERS, missing), np.full(plans * USERS, view.matches != 0)
        going_on = 0.0 if view.acting else GOING_ON[view.asked, view.bookable]
        luck = np.tile(_draws()[-1, 0], plans)
        self._to_say: Array = (luck < going_on).astype(int) + (luck < going_on**2 / 2)  # the user's own further turns

    def prudent_turn(self) -> tuple[Array, Array, Array]:
        """Later turns check each value that is worth its cost, and stop when one more round would not pay."""
        answers, reads_back = self._ending()
        asking = self._missing > 0
        leak = np.where(reads_back, 1 / AFFIRMED + 2 / STAKE, np.where(answers & ~asking, 1 / LEFT_STANDING, 1.0))
        at_risk = (1 - self._beliefs) * STAKE
        gains = np.maximum(at_risk * leak - SAID_BACK, 0)
        go = asking | (gains.sum(0) < 1 + self._detour)
        return np.zeros_like(go), np.where(go & ~asking, answers & (at_risk > SAID_BACK), gains > 0), go

    def play(self, turn: int, again: Array, checked: Array, go: Array) -> None:
        beliefs, fresh = self._beliefs, self._view.reliability
        draws = _draws()[turn, : len(beliefs)][:, self.live % USERS]
        asking = go & (self._missing > 0)
        reading = go & ~asking & self._ending()[1]
        checked = checked | reading
        stands = beliefs + (1 - beliefs) / np.where((go & ~reading) | again, LEFT_STANDING, AFFIRMED)
        corrected = checked & (draws >= stands)
        after = np.where(
            corrected, fresh * (CORRECTED if fresh < SURE else 1), np.where(checked, beliefs / stands, beliefs)
        )
        if again.any():
            after[0] = np.where(again, _heard_again(beliefs[0], fresh, draws[0]), after[0])
        if asking.any():
            left = self._missing - asking * np.minimum(self._missing, self._questions - again)
            after[(self.places >= len(after) - self._missing) & (self.places < len(after) - left)] = fresh
            self._missing = left
        amended, count = corrected.any(0), checked.sum(0)
        bare_no = amended & ~go & ~again & (count == 1)
        self.cost[self.live] += 1 + SAID_BACK * count + (reading & ~amended) + BARE_NO * bare_no + self._detour * ~go
        # A user with more to say says it after an answer, and after a check too unless a question of theirs is open.
        goes_on = (
            (self._to_say > 0)
            & ~amended
            & ~asking
            & ~again
            & np.where(go, self._found, turn > 0 or not self._view.asked)
        )
        ended = go & ~asking & ~amended & ~goes_on
        self.filled[self.live[ended]] = after[:, ended].prod(0)
        self._to_say, self._found = (self._to_say - goes_on)[~ended], (self._found | amended)[~ended]
        self.live, self._beliefs, self._missing = self.live[~ended], after[:, ~ended], self._missing[~ended]

    def _ending(self) -> tuple[Array, Array]:
        """Where the last step would be an answer that can carry checks, and where a read-back."""
        if not self._view.acting:
            return self._found, np.zeros_like(self._found)
        return np.zeros_like(self._found), self._found & (self._beliefs.min(0) < self._read_back_below)


def _heard_again(belief: Array, right: float, draws: Array) -> Array:
    slip = (1 - right) / RIVALS
    same = belief * right + (1 - belief) * slip
    other = np.maximum(belief * slip, (1 - belief) / RIVALS * right) / np.maximum((1 - same) / RIVALS, 1e-9)
    return np.where(draws < same, belief * right / same, np.minimum(other, 1))
