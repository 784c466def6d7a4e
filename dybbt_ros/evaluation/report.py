"""A folder with the table, its figures as JSON, and the plots."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from dybbt_ros.evaluation import plots
from dybbt_ros.evaluation.comparison import Trial, compare, table
from dybbt_ros.evaluation.variants import VARIANTS, Bench
from dybbt_ros.learning.recipe import HISTORY

NOISES = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5)
SWEPT = ("dual", "rules", "random-moves")
SWEEP_DIALOGS = 500
Rows = Sequence[Mapping[str, Any]]


def write_report(folder: Path, rows: Rows, bench: Bench, trial: Trial, adapters: Mapping[str, Path]) -> None:
    """`adapters` are those whose training is plotted, where they recorded it."""
    small = trial._replace(dialogs=min(trial.dialogs, SWEEP_DIALOGS))
    noisy = {noise: small._replace(channel=trial.channel._replace(noise=noise)) for noise in NOISES}
    sweeps = {name: {n: t.run(VARIANTS[name](bench), name).figures() for n, t in noisy.items()} for name in SWEPT}
    fast = next((row for row in rows if row["variant"] == "system1"), None) or next(compare(bench, small, ["system1"]))
    files = {name: adapter / HISTORY for name, adapter in adapters.items() if (adapter / HISTORY).is_file()}
    histories = {name: history for name, file in files.items() if (history := json.loads(file.read_bytes()))}
    panels: list[Callable[[Any], None]] = []
    if histories:
        titles = {"reward": "Reward", "success": "Success", "system2_share": "System 2's share"}
        panels += [
            partial(plots.curve, histories=histories, name=n, title=f"{t} in training") for n, t in titles.items()
        ]
        panels.append(partial(plots.regret, histories=histories))
    if visits := bench.trained().visits:
        panels.append(partial(plots.visits, counts=visits))
    if "calibration" in fast:
        panels.append(partial(plots.calibration, bands=fast["calibration"], error=fast["calibration_error"]))
    for metric in ("success", "reward"):
        lines = {name: {noise: found[metric] for noise, found in sweep.items()} for name, sweep in sweeps.items()}
        panels.append(partial(plots.against_noise, sweeps=lines, title=f"{metric.title()} against noise"))
    _draw(panels, folder / "plots.png")
    setting = {"dialogs": trial.dialogs, "seed": trial.seed, **trial.channel._asdict()}
    figures = {"setting": setting, "rows": rows, "against_noise": sweeps}
    (folder / "figures.json").write_text(json.dumps(figures, indent=1) + "\n", encoding="utf-8")
    described = ", ".join(f"{name} {value}" for name, value in setting.items())
    page = f"# Evaluation\n\nSimulated users: {described}. Intervals are 95%.\n\n{table(rows)}\n\n![Plots](plots.png)\n"
    (folder / "report.md").write_text(page, encoding="utf-8")


def draw_returns(means: Mapping[str, Mapping[float, Any]], file: Path) -> None:
    figure = Figure((6, 3.8), layout="constrained")
    plots.against_noise(figure.add_subplot(), sweeps=means, title="Return against noise")
    figure.savefig(file, dpi=100)


def _draw(panels: Sequence[Callable[[Any], None]], file: Path) -> None:
    lines = ceil(len(panels) / 2)
    figure = Figure((10, 3.2 * lines), layout="constrained")
    for number, panel in enumerate(panels, 1):
        panel(figure.add_subplot(lines, 2, number))
    figure.savefig(file, dpi=90)
