"""`dybbt evaluate-control`."""

from pathlib import Path
from typing import Annotated

import typer

from dybbt_ros.core.errors import InputError, needs_extra

NOISES = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6)


def evaluate_control(
    runs: Annotated[int, typer.Option(min=2, help="For each level of noise.")] = 400,
    plot: Annotated[Path | None, typer.Option(dir_okay=False, help="A new PNG file to plot them in.")] = None,
) -> None:
    """Lison's Figure 2: return against noise, with activation values and with strict hierarchical control."""
    from dybbt_ros import assemble_learning
    from dybbt_ros.evaluation.dialogs import interval

    if plot:
        if plot.exists() or plot.suffix != ".png" or not plot.parent.is_dir():
            raise InputError(f"Cannot plot in '{plot}'. Give a new .png file in a folder that exists.")
        with needs_extra("train"):
            from dybbt_ros.evaluation.report import draw_returns
    returns = {
        name: {noise: [visit(noise, f"visit {run}") for run in range(runs)] for noise in NOISES}
        for name, visit in assemble_learning.controllers().items()
    }
    (ours, strict, *_), means = (
        returns.values(),
        {n: {k: interval(v) for k, v in r.items()} for n, r in returns.items()},
    )
    print(f"| Noise | {' | '.join(returns)} | Activation over strict |\n{'|---' * (len(returns) + 2)}|")
    for noise in NOISES:
        gain = interval([a - b for a, b in zip(ours[noise], strict[noise], strict=True)])
        cells = (f"{mean:.1f} ± {error:.1f}" for mean, error in (*(found[noise] for found in means.values()), gain))
        print(f"| {noise} | {' | '.join(cells)} |")
    if plot:
        draw_returns(means, plot)
