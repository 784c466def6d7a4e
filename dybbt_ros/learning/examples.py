"""Supervised examples: states from dialogs with simulated users, labelled by looking ahead."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.protocols import Decider
from dybbt_ros.core.view import END, Choice, Plan, TaskView, legal_moves, legal_plans
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.policies.dybbt.outlook import score
from dybbt_ros.policies.dybbt.system1 import encode
from dybbt_ros.simulation.dialogs import play
from dybbt_ros.simulation.domains import generate_domain
from dybbt_ros.simulation.user import Channel, User

Converse = Callable[[Domain, Decider], Conversation]
NOISES = (0.0, 0.0, 0.03, 0.1, 0.2, 0.3, 0.4)
DIALOGS_PER_DOMAIN = 12
WANDERING = 0.1  # how often the teacher plays a random plan, so that the states after a mistake are seen too


class Lesson(NamedTuple):
    view: TaskView
    plan: Plan
    on_course: bool  # the teacher has made no random move in this dialog


class Step(NamedTuple):
    """One forward pass's worth of a lesson."""

    prompt: str
    legal: tuple[str, ...]
    move: str


class Teacher:
    """Scores every legal plan as System 2 scores three."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.lessons: list[Lesson] = []
        self.on_course = True

    def decide(self, view: TaskView) -> Choice:
        plans = sorted(legal_plans(view), key=len)
        best = max(plans, key=lambda plan: round(score(view, plan), 4))
        self.lessons.append(Lesson(view, best, self.on_course))
        played = self._rng.choice(plans) if self._rng.random() < WANDERING else best
        self.on_course &= played == best
        return Choice(played, "teacher")


def collect(converse: Converse, rng: Random) -> list[Lesson]:
    """Lessons from the dialogs of one generated domain."""
    domain, teacher = generate_domain(rng), Teacher(rng)
    conversation = converse(domain, teacher)
    for _ in range(DIALOGS_PER_DOMAIN):
        teacher.on_course = True
        list(play(conversation, User(rng.choice(list(domain.tasks.values())), rng), Channel(rng.choice(NOISES), rng)))
    return teacher.lessons


def steps(lesson: Lesson) -> list[Step]:
    """The moves of a lesson that had an alternative."""
    view, plan = lesson.view, lesson.plan
    every = (Step(encode(view, plan[:n]), tuple(legal_moves(view, plan[:n])), m) for n, m in enumerate((*plan, END)))
    return [step for step in every if len(step.legal) > 1]
