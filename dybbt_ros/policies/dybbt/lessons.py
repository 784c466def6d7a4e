"""What System 1 learns from: states whose options have been scored in rollouts."""

from typing import NamedTuple

from pydantic import TypeAdapter

from dybbt_ros.core.options import Option, options
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.policies.dybbt.rollouts import STAKE, play_out

GATE = 0.9  # Algorithm 1 of B.5.3
BUFFER_SIZE = 10_000
TOLERANCE = 0.1  # an option is right if it loses at most this many turns to the best


class Lesson(NamedTuple):
    view: TaskView
    regrets: tuple[tuple[Option, float], ...]  # in turns

    def dump(self) -> str:
        return _LESSON.dump_json(self).decode()

    @staticmethod
    def load(text: str) -> "Lesson":
        return _LESSON.validate_json(text)


_LESSON = TypeAdapter(Lesson)


def full_lesson(view: TaskView) -> Lesson:
    """Every option, scored as System 2 scores a few."""
    legal = list(options(view))
    scores = [outlook.score for outlook in play_out(view, legal)] if legal[1:] else [0.0]
    return _lesson(view, dict(zip(legal, scores, strict=True)))


def worth_distilling(view: TaskView, choice: Choice) -> Lesson | None:
    """A decision of System 2's that it expects to complete the task."""
    scores = {option_of(view, plan.moves): plan.score for plan in choice.plans}
    return _lesson(view, scores) if len(scores) > 1 and choice.confidence > GATE else None


def option_of(view: TaskView, plan: tuple[str, ...]) -> Option:
    return next(option for option, moves in options(view).items() if moves == plan)


def _lesson(view: TaskView, scores: dict[Option, float]) -> Lesson:
    """A view holds no values. Its names go too, so that a lesson does not tell which task anyone asked for."""
    slots = tuple(slot._replace(name="") for slot in view.slots if slot.needed or slot.belief)
    nameless, best = view._replace(task="", slots=slots, narrowing="?" * bool(view.narrowing)), max(scores.values())
    return Lesson(nameless, tuple((option, round(STAKE * (best - score), 3)) for option, score in scores.items()))
