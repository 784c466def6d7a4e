"""`dybbt train`."""

from pathlib import Path
from typing import Annotated

import typer

from dybbt_ros.cli.options import DataOption, SetOption
from dybbt_ros.learning.recipe import Recipe

USUAL = Recipe()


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
