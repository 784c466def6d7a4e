"""System 1: one forward pass a decision, read from the next-token distribution."""

from bisect import bisect
from collections.abc import Callable, Sequence
from math import ceil, prod
from random import Random
from string import ascii_uppercase

from dybbt_ros.core.options import Option, next_step, options
from dybbt_ros.core.protocols import LabelModel
from dybbt_ros.core.view import ASK, MOST_CHECKS, NARROW, READ_BACK, Choice, TaskView

ENCODING = 2  # adapters record this; change it with anything below
AGAIN, CHECKS, GO = (" keep", " again"), (" none", " one", " two", " three", " four"), (" wait", " go")
LABELS = (*AGAIN, *CHECKS, *GO)
BELIEFS = ("lost", "poor", "fair", "good", "strong")  # a value surer than these goes unmentioned
BELIEF_EDGES = (0.3, 0.6, 0.85, 0.96, 0.996)
GRADE_EDGES = (0.15, 0.3, 0.45, 0.6, 0.72, 0.82, 0.89, 0.93, 0.955, 0.97, 0.98, 0.99, 0.996)  # of all values together
SEARCHES = (("search", "shop"), ("question", "enquiry"))  # by asked, then bookable
LINES = ("bad", "noisy", "clear")
LINE_EDGES = (0.7, 0.9)

Reader = Callable[[TaskView], Sequence[float]]  # the probability of each label


def encode(view: TaskView) -> str:
    """The one encoding of state for System 1. It names no task, slot or value, so it fits any domain."""
    last = next_step(view, view.questions)[-1]
    ending = "nothing" if not view.matches else view.confirm if view.acting else SEARCHES[view.asked][view.bookable]
    if last in (ASK, NARROW):
        step = "ask" if ceil(len(view.missing()) / view.questions) < 2 else "begin"
    else:
        step = "read" if last == READ_BACK else "finish"
    beliefs = [slot.belief for slot in view.doubts()]
    words = [BELIEFS[bisect(BELIEF_EDGES, belief)] for belief in beliefs[:MOST_CHECKS] if belief < BELIEF_EDGES[-1]]
    overall = ascii_uppercase[len(GRADE_EDGES) - bisect(GRADE_EDGES, prod(beliefs))]
    return " ".join([ending, step, LINES[bisect(LINE_EDGES, view.reliability)], *words, "grade", overall])


def label_numbers(option: Option) -> tuple[int, int, int]:
    """An option's three labels. Its logit is the sum of theirs."""
    return option.again, len(AGAIN) + option.checks, len(AGAIN) + len(CHECKS) + option.go


def reader(model: LabelModel) -> Reader:
    return lambda view: model.probabilities(encode(view), LABELS)


class System1:
    """It takes its likeliest option or, given `rng` in training, draws one."""

    def __init__(self, read: Reader, rng: Random | None = None) -> None:
        self._read, self._rng = read, rng

    def decide(self, view: TaskView) -> Choice:
        legal = options(view)
        labels = self._read(view) if len(legal) > 1 else [1.0] * len(LABELS)
        weights = [prod(labels[number] for number in label_numbers(option)) + 1e-200 for option in legal]
        plans = list(legal.values())
        plan = self._rng.choices(plans, weights)[0] if self._rng else plans[weights.index(max(weights))]
        return Choice(plan, "system1", max(weights) / sum(weights))
