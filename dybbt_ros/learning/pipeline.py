"""The paper's whole pipeline: lessons, supervised training, calibration, then PPO and distillation in turn."""

import json
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import TypeVar

import torch
from accelerate import PartialState
from torch.utils.tensorboard.writer import SummaryWriter
from tqdm import tqdm

from dybbt_ros.core.errors import InputError
from dybbt_ros.learning import supervised
from dybbt_ros.learning.checkpoint import FOLDER, Checkpoint
from dybbt_ros.learning.descent import descend, everyones, mine
from dybbt_ros.learning.language_actor import LanguageActor
from dybbt_ros.learning.ppo import PPO
from dybbt_ros.learning.recipe import HISTORY, Recipe
from dybbt_ros.policies.dybbt.adapter import AdapterCard
from dybbt_ros.policies.dybbt.audit import audit
from dybbt_ros.policies.dybbt.cognition import Visits
from dybbt_ros.policies.dybbt.lessons import BUFFER_SIZE, Lesson, full_lesson, worth_distilling
from dybbt_ros.policies.dybbt.meta import MetaController, Trigger
from dybbt_ros.policies.dybbt.system1 import System1
from dybbt_ros.policies.dybbt.system2 import System2
from dybbt_ros.simulation.world import Step, World

T = TypeVar("T")
SUPERVISED_RATE, PPO_RATE = 1e-3, 1e-5
HELD_OUT_SHARE = 0.15
SAVE_EVERY = 50  # updates
DISTIL_EVERY = 10  # epochs
AUDITED = 150  # decisions an epoch


class Training:
    """Every random draw is seeded by its place in the run, so a resumed run goes on as an unbroken one would."""

    def __init__(self, recipe: Recipe, out: Path, world: World, held_out: World, system2: System2) -> None:
        self._recipe, self._out, self._world, self._held_out, self._system2 = recipe, out, world, held_out, system2
        self._team = PartialState()
        torch.manual_seed(recipe.seed)
        start, device = Path(recipe.start).expanduser(), self._team.device
        self._actor = LanguageActor.load(start, device) if recipe.start else LanguageActor.new(recipe.base, device)
        self._optimiser = torch.optim.Adam(self._actor.trained().values(), SUPERVISED_RATE)
        self._ppo = PPO(self._actor, PPO_RATE, passes=1, batch=256)
        optimisers = {"lessons": self._optimiser, "ppo": self._ppo.optimiser, "critic": self._ppo.critic_optimiser}
        (out / FOLDER).mkdir(exist_ok=True)
        self._checkpoint = Checkpoint(out, optimisers)
        self._progress = self._checkpoint.restore()
        self._log = SummaryWriter(out / "tensorboard") if self._team.is_main_process else None

    def run(self) -> AdapterCard:
        recipe, progress, actor = self._recipe, self._progress, self._actor
        held_out = self._lessons("held-out", self._held_out, max(round(recipe.domains * HELD_OUT_SHARE), 2))
        fitting, testing = held_out[::2], held_out[1::2]
        if progress.updates < recipe.updates:
            self._supervise(self._lessons("lessons", self._world, recipe.domains))
        if progress.epochs:
            actor.temperature = progress.temperature
        else:
            supervised.calibrate(actor, fitting)
            progress.visits = AdapterCard.read(Path(recipe.start).expanduser()).visits if recipe.start else {}
        for epoch in self._track(range(progress.epochs, recipe.epochs), "PPO and distillation"):
            self._epoch(epoch, fitting)
        actor.anticipate(lesson.view for lesson in testing)
        tested = audit((lesson, System1(actor.read).decide(lesson.view)) for lesson in testing)
        names = ("accuracy", "regret", "calibration_error") if tested else ()
        figures = {"decisions": len(testing)} | {name: round(getattr(tested, name), 4) for name in names}
        visits = dict(sorted(progress.visits.items()))
        card = AdapterCard(base_model=actor.base, temperature=actor.temperature, visits=visits, held_out=figures)
        self._team.wait_for_everyone()
        if self._log:
            self._log.close()
            (self._out / HISTORY).write_text(json.dumps(progress.history) + "\n", encoding="utf-8")
            actor.save(self._out, card)
            self._checkpoint.remove()
        return card

    def _lessons(self, name: str, world: World, sittings: int) -> list[Lesson]:
        def collect(seed: str) -> list[Lesson]:
            teacher = supervised.Teacher(Random(seed))
            world.sitting(teacher, seed)
            return teacher.lessons

        shares = [
            (
                number,
                self._checkpoint.lessons(f"{name}-{number}", partial(collect, f"{name} {self._recipe.seed} {number}")),
            )
            for number in self._track(mine(range(sittings)), f"Simulating {name}")
        ]
        found = [lesson for _, lessons in sorted(dict(everyones(shares)).items()) for lesson in lessons]
        if len(found) < 2:
            raise InputError("There is nothing to learn: no dialog in this domain left the policy a choice.")
        return found

    def _supervise(self, lessons: Sequence[Lesson]) -> None:
        syllabus, updates = supervised.Syllabus(lessons), self._recipe.updates
        self._actor.temperature = 1.0
        for update in self._track(range(self._progress.updates, updates), "Supervised training"):
            self._optimiser.param_groups[0]["lr"] = SUPERVISED_RATE * min((update + 1) / 30, 1 - update / updates)
            loss = supervised.lesson_loss(self._actor, syllabus.batch(Random(f"update {self._recipe.seed} {update}")))
            descend(loss, self._optimiser)
            self._progress.updates = update + 1
            self._record(
                "supervised", update, {"loss": float(loss.detach())}, save=not (updates - 1 - update) % SAVE_EVERY
            )

    def _epoch(self, epoch: int, fitting: Sequence[Lesson]) -> None:
        """Play with the meta-controller in the loop, learn from the reward, and now and then from System 2."""
        recipe, progress, actor = self._recipe, self._progress, self._actor
        actor.anticipate(lesson.view for lesson in fitting[:600])
        played = []
        for number in mine(range(recipe.sittings)):
            seed = f"epoch {recipe.seed} {epoch} {number}"
            policy = MetaController(
                System1(actor.read, Random(seed)), self._system2, Visits(progress.visits), Trigger()
            )
            episodes = self._world.sitting(policy, seed)
            played.append((number, [(e.steps, (e.user.succeeded, len(e.decisions), e.reward)) for e in episodes]))
        results = [result for _, sitting in sorted(dict(everyones(played)).items()) for result in sitting]
        dialogs = [steps for steps, _ in results if steps]
        steps, rng = [step for dialog in dialogs for step in dialog], Random(f"learning {recipe.seed} {epoch}")
        self._remember(steps)
        figures = {name: fmean(r[n] for _, r in results) for n, name in enumerate(("success", "turns", "reward"))}
        audited = audit((full_lesson(step.view), step.choice) for step in rng.sample(steps, min(len(steps), AUDITED)))
        figures |= {"decisions": len(steps), "regret": audited.regret if audited else 0.0}
        figures["system2_share"] = fmean(step.choice.decided_by == "system2" for step in steps)
        figures |= self._ppo.improve(dialogs, rng)
        if (epoch + 1) % DISTIL_EVERY == 0 or epoch + 1 == recipe.epochs:
            if recipe.distillation and progress.buffer:
                others = [step.view for step in steps if step.choice.decided_by == "system1"] or [steps[0].view]
                supervised.distil(actor, progress.buffer, others, supervised.updates_for(progress.buffer), rng)
            supervised.calibrate(actor, fitting)
        progress.epochs, progress.temperature = epoch + 1, actor.temperature
        progress.history.append({name: round(figure, 4) for name, figure in figures.items()})
        self._record("ppo", epoch, figures, save=True)

    def _remember(self, steps: Sequence[Step]) -> None:
        visits = Visits(self._progress.visits)
        for step in steps:
            visits.visit(step.view)
        lessons = filter(None, (worth_distilling(step.view, step.choice) for step in steps))
        self._progress.visits = dict(visits.counts)
        self._progress.buffer = [*self._progress.buffer, *lessons][-BUFFER_SIZE:]

    def _record(self, stage: str, step: int, figures: dict[str, float], save: bool) -> None:
        if self._log:
            for name, figure in figures.items():
                self._log.add_scalar(f"{stage}/{name}", figure, step)
            if save:
                self._log.flush()
                self._checkpoint.save(self._progress)

    def _track(self, items: Sequence[T], title: str) -> Iterable[T]:
        bar: Iterable[T] = tqdm(items, title, mininterval=1, disable=not self._team.is_main_process)
        return bar
