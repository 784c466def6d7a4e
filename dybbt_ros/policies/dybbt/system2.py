"""System 2: the frozen model proposes three plans, and the best in play wins."""

from collections.abc import Sequence
from string import ascii_uppercase

from dybbt_ros.core import view as moves
from dybbt_ros.core.events import ScoredPlan
from dybbt_ros.core.protocols import LabelModel
from dybbt_ros.core.text import spoken
from dybbt_ros.core.view import ON_DOUBTS, Choice, Plan, TaskView, legal_plans
from dybbt_ros.policies.dybbt.outlook import score

MOST_OPTIONS = 6
STRATEGIES = {
    "conservative": "Make sure before acting.",
    "proactive": "Finish quickly.",
    "hybrid": "Check what is doubtful and move on.",
}
DESCRIPTIONS = {
    moves.CHECK: "confirm",
    moves.REASK: "ask again for",
    moves.CHOOSE: "offer two choices of",
    moves.OFFER: "give the result",
    moves.NARROW: "narrow the search",
    moves.ASK: "ask for",
    moves.READ_BACK: "read everything back",
    moves.BOOK: "do the task",
}


def strategy_of(plan: Plan) -> str:
    careful = [move in ON_DOUBTS for move in plan]
    return "conservative" if all(careful) else "hybrid" if any(careful) else "proactive"


def prompt_for(view: TaskView, strategy: str, options: Sequence[Plan]) -> str:
    known = [f"{spoken(slot.name)} is {slot.belief:.0%} sure" for slot in view.doubts()[:4]]
    known += [f"{spoken(slot.name)} is unknown" for slot in view.missing()[:3]]
    lines = [f"A robot's task: {spoken(view.task)}. The {', '.join(known)}. {STRATEGIES[strategy]}", "What next?"]
    for letter, plan in zip(ascii_uppercase, options, strict=False):
        steps = (f"{DESCRIPTIONS[move]} {spoken(slot.name) if slot else ''}" for move, slot in view.targets(plan))
        lines.append(f"{letter}. {', '.join(step.strip() for step in steps)}")
    return "\n".join([*lines, "Answer:"])


class System2:
    def __init__(self, model: LabelModel) -> None:
        self._model = model

    def decide(self, view: TaskView, intuition: Plan | None = None) -> Choice:
        """Section 3.2.2. System 1's `intuition` competes too, so that deliberating never picks a worse plan."""
        remaining = sorted(legal_plans(view), key=len)
        proposed: dict[Plan, str] = {}
        for strategy in STRATEGIES:
            options = [plan for plan in remaining if strategy_of(plan) == strategy]
            # With nothing of its own kind, a strategy takes a plan that leaves the others one of theirs.
            options = options or [plan for plan in remaining if strategy_of(plan) in proposed.values()]
            if options:
                plan = self._propose(view, strategy, options[:MOST_OPTIONS])
                proposed[plan] = strategy_of(plan)
                remaining.remove(plan)
        if intuition:
            proposed.setdefault(intuition, "system1")
        plans = tuple(ScoredPlan(strategy, plan, score(view, plan)) for plan, strategy in proposed.items())
        best = max(plans, key=lambda plan: plan.score)
        return Choice(best.moves, "system2", max(best.score, 0.0), plans=plans)

    def _propose(self, view: TaskView, strategy: str, options: Sequence[Plan]) -> Plan:
        if len(options) == 1:
            return options[0]
        labels = [f" {letter}" for letter in ascii_uppercase[: len(options)]]
        chances = self._model.probabilities(prompt_for(view, strategy, options), labels)
        return options[chances.index(max(chances))]
