"""Distilling a robot's buffer into a candidate adapter, which must earn its place."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from dybbt_ros.core.errors import InputError
from dybbt_ros.core.protocols import Decider
from dybbt_ros.evaluation.comparison import Trial
from dybbt_ros.evaluation.dialogs import Result
from dybbt_ros.policies.dybbt.adapter import AdapterCard
from dybbt_ros.policies.dybbt.memory import Memory

FEWEST_LESSONS = 20
MOST_UPDATES = 200


class Verdict(NamedTuple):
    current: Result
    candidate: Result
    promoted: Path | None


def no_worse(candidate: Result, current: Result) -> bool:
    return all(fmean(candidate.scores[name]) >= fmean(current.scores[name]) - 1e-9 for name in ("success", "reward"))


def distil_and_judge(
    memory: Memory, adapter: Path, trial: Trial, load: Callable[[Path], Decider], device: str
) -> Verdict:
    """Both adapters play the same users with System 1 alone, so that System 2 cannot cover for either."""
    lessons = memory.lessons()
    memory.require()
    if len(lessons) < FEWEST_LESSONS:
        raise InputError(
            f"'{memory.folder}' holds {len(lessons)} of System 2's decisions. Distilling needs {FEWEST_LESSONS}."
        )
    from dybbt_ros.learning.descent import join
    from dybbt_ros.learning.language_actor import LanguageActor
    from dybbt_ros.learning.supervised import distil, updates_for

    actor, current = LanguageActor.load(adapter, join(device).device), trial.run(load(adapter), "current")
    updates = min(updates_for(lessons), MOST_UPDATES)
    distil(actor, lessons, [step.view for step in current.sample], updates, Random(trial.seed))
    folder = Path(tempfile.mkdtemp(prefix="adapter-", dir=memory.folder))
    try:
        shutil.copymode(memory.folder, folder)
        actor.save(folder, AdapterCard.read(adapter).model_copy(update={"held_out": {}}))
        candidate = trial.run(load(folder), "candidate")
        if no_worse(candidate, current):
            memory.promote(folder)
            memory.require()
    finally:
        if not (promoted := memory.adapter() == folder):
            shutil.rmtree(folder)
    return Verdict(current, candidate, folder if promoted else None)
