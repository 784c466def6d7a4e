"""System 2: the frozen model proposes three plans, and the best in rollouts wins."""

from bisect import bisect
from collections.abc import Callable, Sequence
from string import ascii_uppercase

from dybbt_ros.core.events import ScoredPlan
from dybbt_ros.core.options import Option, options
from dybbt_ros.core.protocols import LabelModel
from dybbt_ros.core.view import MOST_CHECKS, Choice, Plan, TaskView
from dybbt_ros.policies.dybbt.rollouts import play_out

STRATEGIES = {
    "conservative": "Make sure before acting.",
    "proactive": "Finish quickly.",
    "hybrid": "Check what is doubtful and move on.",
}
INTUITION = "system1"  # stands for the strategy of its plan
COUNTS = ("no", "one", "two", "three", "four")
FAINT, DOUBTFUL = 0.4, 0.99

Proposer = Callable[[TaskView, str, Sequence[Option]], Option]  # picks one of a strategy's options


def strategy_of(option: Option) -> str:
    return "conservative" if not option.go else "hybrid" if option.again or option.checks else "proactive"


def prompt_for(view: TaskView, strategy: str, choices: Sequence[Option]) -> str:
    """It holds nothing of the user's, and few enough details that its answer is usually remembered."""
    levels = [bisect((FAINT, DOUBTFUL), slot.belief) for slot in view.doubts()[:MOST_CHECKS]]
    doubts = COUNTS[sum(level < 2 for level in levels)]
    faint = " One was barely heard." if 0 in levels else ""
    lines = [f"A robot may have misheard {doubts} of a guest's details.{faint} {STRATEGIES[strategy]} It should:"]
    for letter, option in zip(ascii_uppercase, choices, strict=False):
        steps = ["ask again"] * option.again + [f"confirm {COUNTS[option.checks]}"] * bool(option.checks)
        lines.append(f"{letter}. {', '.join(steps)}")
    return "\n".join([*lines, "Answer:"])


def model_proposer(model: LabelModel) -> Proposer:
    def propose(view: TaskView, strategy: str, choices: Sequence[Option]) -> Option:
        labels = [f" {letter}" for letter in ascii_uppercase[: len(choices)]]
        chances = model.probabilities(prompt_for(view, strategy, choices), labels)
        return choices[chances.index(max(chances))]

    return propose


class System2:
    def __init__(self, propose: Proposer) -> None:
        self._propose = propose

    def decide(self, view: TaskView, intuition: Plan | None = None) -> Choice:
        """Section 3.2.2. The confidence is the chance that the task will be completed.

        System 1's `intuition` competes too, and so do the plans one step from the best so far.
        """
        legal, proposed = options(view), {}
        for strategy in STRATEGIES:
            if choices := [option for option in legal if strategy_of(option) == strategy]:
                proposed[choices[0] if len(choices) == 1 else self._propose(view, strategy, choices)] = strategy
        named = [*proposed.items(), *((option, INTUITION) for option in legal if legal[option] == intuition)]
        outlooks = dict(zip(dict(named), play_out(view, list(dict(named))), strict=True))
        while True:
            best = max(outlooks, key=lambda option: outlooks[option].score)
            if not (near := [option for option in legal if option not in outlooks and _adjacent(option, best)]):
                break
            outlooks |= dict(zip(near, play_out(view, near), strict=True))
        named += [(best, "refined")] * (best not in dict(named))
        plans = tuple(ScoredPlan(name, legal[option], outlooks[option].score) for option, name in named)
        return Choice(legal[best], "system2", outlooks[best].filled, plans=plans)


def _adjacent(one: Option, other: Option) -> bool:
    """Whether they differ in one thing: a check more or less, a check for a question, or going on."""
    again, checks, go = (a - b for a, b in zip(one, other, strict=True))
    return abs(again) + abs(checks) + abs(go) == 1 or (not go and again == -checks)
