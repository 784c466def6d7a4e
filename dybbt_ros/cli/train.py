"""`dybbt train` and `dybbt train-reader`."""

from pathlib import Path
from typing import Annotated

import typer

from dybbt_ros.cli.options import DataOption, SetOption
from dybbt_ros.learning.reader.recipe import ReaderRecipe
from dybbt_ros.learning.recipe import Recipe

USUAL, READER = Recipe(), ReaderRecipe()


def train(
    out: Annotated[Path, typer.Option(help="The adapter's folder. A run that was cut short there goes on.")],
    domain: Annotated[str, typer.Argument(help="A domain to train for. With none, generated ones.")] = "",
    base: Annotated[str, typer.Option(help="The language model.")] = USUAL.base,
    start: Annotated[str, typer.Option(help="An adapter to go on from, with its own base.")] = "",
    domains: Annotated[
        int, typer.Option(min=2, help="Generated domains, and sets of 30 dialogs to learn from.")
    ] = USUAL.domains,
    updates: Annotated[int, typer.Option(min=0, help="Supervised gradient steps.")] = USUAL.updates,
    epochs: Annotated[int, typer.Option(min=0, help="Rounds of PPO.")] = USUAL.epochs,
    sittings: Annotated[int, typer.Option(min=1, help="Sets of 30 dialogs in a round of PPO.")] = USUAL.sittings,
    distillation: Annotated[bool, typer.Option(help="Whether System 1 learns from System 2.")] = True,
    seed: int = 0,
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Train a System 1 adapter on dialogs with simulated users. The defaults make the shipped one."""
    from dybbt_ros import assemble_learning
    from dybbt_ros.core.settings import parse_settings

    sizes = {"domains": domains, "updates": updates, "epochs": epochs, "sittings": sittings}
    recipe = Recipe(domain=domain, base=base, start=start, distillation=distillation, seed=seed, **sizes)
    card = assemble_learning.training(parse_settings(settings or (), domain=domain, data=data), recipe, out).run()
    print(f"Wrote {out}. On held-out dialogs: {card.held_out}")


def train_reader(
    out: Annotated[Path, typer.Option(help="The reader's folder. A run that was cut short there goes on.")],
    data: Annotated[str, typer.Option(help="The folder that holds the data sets sgd, clinc and slurp.")],
    sentences: Annotated[list[Path] | None, typer.Option(help="A file of your own labelled turns, to add.")] = None,
    base: Annotated[str, typer.Option(help="The BERT encoder.")] = READER.base,
    updates: Annotated[int, typer.Option(min=1, help="Gradient steps.")] = READER.updates,
    seed: int = 0,
    settings: SetOption = None,
) -> None:
    """Train the model that tells what a turn does. The defaults make the shipped one."""
    from dybbt_ros import assemble_learning
    from dybbt_ros.core.settings import parse_settings

    chosen, recipe = parse_settings(settings or (), data=data), ReaderRecipe(base=base, updates=updates, seed=seed)
    scores = assemble_learning.train_reader(chosen, recipe, sentences or (), out)
    print(f"Wrote {out}. On held-out turns:", *(f"{name}: {found}" for name, found in scores.items()), sep="\n  ")
