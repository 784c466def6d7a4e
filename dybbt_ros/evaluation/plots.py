"""The report's plots, each drawn on the axes that it is given."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from dybbt_ros.evaluation.dialogs import Interval
from dybbt_ros.policies.dybbt.audit import Band
from dybbt_ros.policies.dybbt.cognition import BINS

History = Sequence[Mapping[str, float]]
SMOOTHING = 5  # epochs


def curve(axes: Any, histories: Mapping[str, History], name: str, title: str) -> None:
    """Each epoch meets other recognisers, so its figure is drawn faintly under a running mean."""
    for label, history in histories.items():
        figures, epochs = [epoch[name] for epoch in history], range(1, len(history) + 1)
        (line,) = axes.plot(epochs, [np.mean(figures[max(n - SMOOTHING, 0) : n]) for n in epochs], label=label)
        axes.plot(epochs, figures, ".", color=line.get_color(), alpha=0.3)
    axes.set(title=title, xlabel="epoch")
    axes.legend()


def regret(axes: Any, histories: Mapping[str, History]) -> None:
    for label, history in histories.items():
        decisions = list(accumulate(epoch["decisions"] for epoch in history))
        lost = list(accumulate(epoch["decisions"] * epoch["regret"] for epoch in history))
        axes.plot(decisions, lost, label=label)
    axes.plot(decisions, [lost[0] * (count / decisions[0]) ** 0.5 for count in decisions], "k:", label="square root")
    axes.set(title="Cumulative regret in training", xlabel="decisions", ylabel="turns lost")
    axes.legend()


def visits(axes: Any, counts: Mapping[str, int]) -> None:
    grid = np.zeros((BINS, BINS))
    for cell, count in counts.items():
        progress, uncertainty, _ = map(int, cell.split(","))
        grid[uncertainty, progress] += count
    image = axes.imshow(np.ma.masked_equal(grid, 0), origin="lower", extent=(0, 1, 0, 1), norm="log", aspect="auto")
    axes.figure.colorbar(image, ax=axes)
    axes.set(title="Visits in training", xlabel="progress", ylabel="uncertainty")


def calibration(axes: Any, bands: Sequence[Band], error: float) -> None:
    confidence, accuracy, decisions = np.array(bands).T
    axes.plot((0, 1), (0, 1), "k:")
    axes.scatter(confidence, accuracy, 10 + 300 * decisions / decisions.sum())
    axes.set(title=f"System 1's calibration (error {error:.3f})", xlabel="confidence", ylabel="share right")


def against_noise(axes: Any, sweeps: Mapping[str, Mapping[float, Interval]], title: str) -> None:
    for label, sweep in sweeps.items():
        axes.errorbar(list(sweep), *zip(*sweep.values(), strict=True), label=label, marker=".", capsize=2)
    axes.set(title=title, xlabel="share of values misheard")
    axes.legend()
