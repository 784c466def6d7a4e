"""`dybbt train`."""

from pathlib import Path
from typing import Annotated

import typer


def train(
    out: Annotated[Path, typer.Option(help="The folder to write the adapter to.")],
    base: Annotated[str, typer.Option(help="The language model.")] = "HuggingFaceTB/SmolLM2-135M-Instruct",
    domains: Annotated[int, typer.Option(min=2, help="Generated domains to simulate dialogs in.")] = 700,
    updates: Annotated[int, typer.Option(min=1, help="Gradient steps.")] = 1000,
    seed: int = 0,
) -> None:
    """Train a System 1 adapter on dialogs with simulated users. The defaults make the shipped one."""
    from dybbt_ros import assemble
    from dybbt_ros.core.errors import InputError
    from dybbt_ros.learning import supervised
    from dybbt_ros.models.hub import choose_device

    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"'{out}' is in use. Give a new or empty folder.")
    out.mkdir(parents=True, exist_ok=True)
    card = supervised.train(assemble.conversation, base, out, domains, updates, seed, choose_device("auto"))
    print(f"Wrote {out}. On held-out domains: {card.held_out}")
