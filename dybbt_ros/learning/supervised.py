"""Learning from lessons: the supervised stage (B.5.2), distillation (B.5.3), and calibration."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import torch

from dybbt_ros.core.options import options
from dybbt_ros.core.view import Choice, TaskView
from dybbt_ros.learning.actor import ILLEGAL, NUMBERS, OPTIONS, Actor
from dybbt_ros.learning.descent import descend, mine
from dybbt_ros.policies.dybbt.lessons import TOLERANCE, Lesson, full_lesson
from dybbt_ros.policies.dybbt.system1 import encode

WANDERING = 0.08  # how often the teacher plays at random, so that the states after a mistake are seen too
BATCH, LESSONS_A_PROMPT = 32, 16
UNSCORED, WORST = 0.5, 3.0  # regrets, in turns: of an option that System 2 did not weigh, and the most that counts
DISTILLATION_RATE, LESSONS_AN_UPDATE = 1e-4, 32
TEMPERATURES = [round(0.3 * 1.05**n, 3) for n in range(55)]


class Teacher:
    """It scores every option, and keeps each state that had more than one as a lesson."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.lessons: list[Lesson] = []

    def decide(self, view: TaskView) -> Choice:
        lesson = full_lesson(view)
        self.lessons += [lesson] * (len(lesson.regrets) > 1)
        best = min(lesson.regrets, key=lambda pair: pair[1])
        option, _ = self._rng.choice(lesson.regrets) if self._rng.random() < WANDERING else best
        return Choice(options(view)[option], "teacher")


class Syllabus:
    """Lessons by prompt, as one pass serves all those of a prompt. Rare prompts are drawn more than their share."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        groups: dict[str, list[Lesson]] = defaultdict(list)
        for lesson in lessons:
            groups[encode(lesson.view)].append(lesson)
        self.groups = list(groups.values())
        self._weights = [len(group) ** 0.6 for group in self.groups]

    def batch(self, rng: Random) -> Sequence[Lesson]:
        drawn = [rng.choices(group, k=LESSONS_A_PROMPT) for group in rng.choices(self.groups, self._weights, k=BATCH)]
        return [lesson for group in mine(drawn) for lesson in group]


def regrets(lessons: Sequence[Lesson]) -> torch.Tensor:
    table = [[UNSCORED] * len(OPTIONS) for _ in lessons]
    for row, lesson in zip(table, lessons, strict=True):
        for option, regret in lesson.regrets:
            row[NUMBERS[option]] = regret
    return torch.tensor(table)


def lesson_loss(actor: Actor, lessons: Sequence[Lesson]) -> torch.Tensor:
    """Cross-entropy on taking any right option, plus the expected regret, which settles near ties."""
    log_chances, lost = actor.log_chances([lesson.view for lesson in lessons]), regrets(lessons)
    right = log_chances.masked_fill(lost > TOLERANCE, ILLEGAL).logsumexp(1)
    return ((log_chances.exp() * lost.clamp(max=WORST)).sum(1) - right).mean()


def updates_for(buffer: Sequence[Lesson]) -> int:
    return len(buffer) // LESSONS_AN_UPDATE + 1


def distil(actor: Actor, buffer: Sequence[Lesson], others: Sequence[TaskView], updates: int, rng: Random) -> None:
    """Fit System 2's decisions. In `others`, states that it was not asked about, System 1 is held to its old ways."""
    syllabus, before = Syllabus(buffer), actor.all_log_chances(others)
    optimiser = torch.optim.Adam(actor.trained().values(), DISTILLATION_RATE)
    for _ in range(updates):
        kept = list(mine(rng.choices(range(len(others)), k=BATCH)))
        now = actor.log_chances([others[number] for number in kept])
        drift = (before[kept].exp() * (before[kept] - now)).sum(1).mean()
        descend(lesson_loss(actor, syllabus.batch(rng)) + drift, optimiser)
    actor.changed()


def calibrate(actor: Actor, lessons: Sequence[Lesson]) -> None:
    """Set the temperature at which the confidence best predicts that the chosen option is right."""
    logits = actor.all_log_chances([lesson.view for lesson in lessons]) * actor.temperature
    right = (regrets(lessons).gather(1, logits.argmax(1, keepdim=True))[:, 0] <= TOLERANCE).float()
    actor.temperature = min(
        TEMPERATURES, key=lambda t: float(((logits / t).softmax(1).amax(1) - right).square().mean())
    )
    actor.changed()
