"""Settings to the objects that train and measure a policy."""

import random
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dybbt_ros import assemble, backends
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import InputError, needs_extra
from dybbt_ros.core.loading.document import Document
from dybbt_ros.core.resources import config_folder
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.activation import StrictHierarchy
from dybbt_ros.evaluation.variants import Bench, Trained
from dybbt_ros.evaluation.verifiers import VERIFIERS, Remembering
from dybbt_ros.learning.reader.corpora import read_corpora
from dybbt_ros.learning.reader.examples import Examples
from dybbt_ros.learning.reader.recipe import ReaderRecipe
from dybbt_ros.learning.reader.scoring import score
from dybbt_ros.learning.reader.sentences import read_sentences
from dybbt_ros.learning.recipe import Recipe
from dybbt_ros.policies.dybbt.adapter import AdapterCard
from dybbt_ros.policies.dybbt.meta import Trigger
from dybbt_ros.policies.dybbt.system2 import System2, model_proposer
from dybbt_ros.policies.rules import Rules
from dybbt_ros.policies.visual.solver import greedy_move
from dybbt_ros.simulation.onlooker import Onlooker
from dybbt_ros.simulation.reticence import Reticence
from dybbt_ros.simulation.world import World, generated
from dybbt_ros.verifier.pipeline import ConstraintVerifier

if TYPE_CHECKING:
    from dybbt_ros.learning.pipeline import Training

GENERATED = "generated"  # as a domain's name: ten that no training uses
MOST_SCORED = 2000  # held-out turns of one source


def world(settings: Settings) -> World:
    unseen = settings.domain == GENERATED and not Path(GENERATED).is_file()
    return World(generated("unseen", 10) if unseen else [assemble.domain(settings)], assemble.conversation)


def verifiers(settings: Settings, domain: Domain, names: Sequence[str]) -> dict[str, ConstraintVerifier | None]:
    models = Remembering(backends.answerer(settings), backends.embedder(settings.embedding_model))
    full = assemble.verifier(settings, domain, (models, models))
    return {name: VERIFIERS[name](full, assemble.calibration(settings)) for name in names}


def reticent_worlds(settings: Settings, names: Sequence[str], remarks: Path | None) -> dict[str, World]:
    """For each verifier, the same users, who leave constraints unsaid."""
    domain, bundled = assemble.domain(settings), config_folder() / "remarks" / f"{Path(settings.domain).name}.yaml"
    if not (remarks or bundled.is_file()):
        raise InputError(f"--verifier needs --remarks, a file like {bundled.with_name('trip.yaml')}.")
    users, found = Reticence.read(remarks or bundled, domain), verifiers(settings, domain, names)
    return {name: World([domain], partial(assemble.conversation, verifier=found[name]), users) for name in names}


def controllers() -> dict[str, Callable[[float, str], float]]:
    """Each plays the visit of a noise and a seed, and gives its return. The first two have the same policies."""
    domain = assemble.domain(Settings(domain="lobby"))

    def visit(noise: float, seed: str, **parts: Any) -> float:
        user = Onlooker(noise, seed)
        return user.visit(assemble.conversation(domain, Rules(), sight=lambda: user.scene, **parts))

    return {
        "Activation values": visit,
        "Strict hierarchy": partial(visit, control=StrictHierarchy),
        "Greedy answers": partial(visit, solver=greedy_move),
    }


def practice(count: int = Recipe().domains, name: str = "training") -> World:
    return World(generated(name, count), assemble.conversation)


def adapters(settings: Settings, undistilled: str) -> dict[str, Path]:
    """By the variant that each serves. So that figures repeat, what a robot has learnt plays no part."""
    found = {"dual": backends.adapter(settings)} | (
        {"no-distillation": Path(undistilled).expanduser()} if undistilled else {}
    )
    for folder in found.values():
        AdapterCard.read(folder)  # a mistake shows now, not after an hour of dialogs
    return found


def bench(settings: Settings, folders: dict[str, Path], seed: int, epochs: int) -> Bench:
    base, frozen = AdapterCard.read(folders["dual"]).base_model, cache(partial(backends.frozen, settings))

    @cache
    def trained(name: str) -> Trained:
        return Trained(
            assemble.system1(settings.without_server(), folders[name]), AdapterCard.read(folders[name]).visits
        )

    return Bench(
        partial(trained, "dual"),
        partial(trained, "no-distillation"),
        lambda: System2(model_proposer(frozen(settings.system2_model or base))),
        partial(frozen, base),
        cache(practice),
        Trigger(settings.tau, settings.kappa),
        seed,
        epochs,
    )


def training(settings: Settings, recipe: Recipe, out: Path) -> "Training":
    """One domain and many take the same path. They differ only in the world that dialogs are drawn from."""
    if recipe.domain in ("", GENERATED):
        worlds = practice(recipe.domains), practice(max(recipe.domains // 5, 2), "held-out")
    else:
        worlds = (world(settings),) * 2
    base = AdapterCard.read(Path(recipe.start).expanduser()).base_model if recipe.start else recipe.base
    with needs_extra("train"):
        from dybbt_ros.learning.descent import join
        from dybbt_ros.learning.pipeline import Training

    with join(settings.device).main_process_first():
        system2 = assemble.system2(settings.without_server(), base)
        recipe.claim(out)
    return Training(recipe, out, *worlds, system2)


def train_reader(
    settings: Settings, recipe: ReaderRecipe, more: Sequence[Path], out: Path
) -> dict[str, dict[str, float]]:
    """Train on the bundled sentences, `more` files like them and the data sets, and score on what was held out."""
    from dybbt_ros.learning.reader.training import train

    folder = config_folder() / "reader"
    files = [*sorted((folder / "sentences").glob("*.txt")), *more]
    sources = {"written": [turn for file in files for turn in read_sentences(file)]}
    sources |= read_corpora(Path(settings.data).expanduser())
    written, *real = ([turn for turn in turns if not turn.held_out] for turns in sources.values())
    examples = Examples(written, chain(*real), Document(folder / "robot.yaml").data)
    train(examples, recipe, out, settings.device)
    reader, rng = backends.reader(str(out)), random.Random(0)
    held_out = {
        name: [turn for turn in turns if turn.held_out and turn.setting != "name"][:MOST_SCORED]
        for name, turns in sources.items()
    }
    return {
        name: score(reader, [examples.placed(turn, turn.setting.replace("any", "moving"), rng) for turn in turns])
        for name, turns in held_out.items()
    }
