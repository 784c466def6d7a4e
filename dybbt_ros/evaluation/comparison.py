"""Several variants against the same users."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from tqdm import tqdm

from dybbt_ros.core.protocols import Decider
from dybbt_ros.evaluation.dialogs import METRICS, Result, measure
from dybbt_ros.evaluation.variants import VARIANTS, Bench
from dybbt_ros.simulation.channel import Channel
from dybbt_ros.simulation.world import World

CONFIDENT = ("system1", "no-adapter", "small-network")  # whose confidence is about the option chosen
HEADINGS = (
    "Variant",
    "Verifier",
    "Success",
    "Inform",
    "Book",
    "Turns",
    "Reward",
    "Gain",
    "System 2",
    "Saved",
    "Regret",
)


class Trial(NamedTuple):
    world: World
    channel: Channel
    dialogs: int
    seed: int

    def run(self, decider: Decider, title: str) -> Result:
        episodes = self.world.play(decider, self.channel, self.dialogs, f"evaluation {self.seed}")
        return measure(tqdm(episodes, title, self.dialogs, leave=False, disable=None))


def compare(
    bench: Bench, trial: Trial, names: Sequence[str], verifiers: Mapping[str, World] | None = None
) -> Iterator[dict[str, Any]]:
    """A row for each, in the world of each verifier if there are any. A small network is then trained in that world.

    Random switching takes the full system's share, if that came before it.
    """
    first = None
    for name, (verifier, world) in product(names, (verifiers or {"": trial.world}).items()):
        decider = VARIANTS[name](replace(bench, practice=partial(_itself, world)) if verifier else bench)
        result = trial._replace(world=world).run(decider, name)
        row = {"variant": name, **result.figures(), "gain": first and result.gain_over(first)}
        row |= {"verifier": verifier} if verifier else {}
        first = first or result
        if name == "dual":
            bench.share = result.system2_share
        if audited := result.audit():
            row["regret"] = round(audited.regret, 4)
            if name in CONFIDENT:
                row |= {"calibration_error": round(audited.calibration_error, 4), "calibration": audited.bands}
        yield row


def _itself(world: World) -> World:
    return world


def cells(row: Mapping[str, Any]) -> list[str]:
    """A row as text, under `HEADINGS`."""
    rates = [f"{row[name][0]:.1%} ± {100 * row[name][1]:.1f}" if row[name] else "" for name in METRICS[:3]]
    means = [f"{row[name][0]:.2f} ± {row[name][1]:.2f}" for name in METRICS[3:]]
    gain = f"{row['gain'][0]:+.2f} ± {row['gain'][1]:.2f}" if row["gain"] else ""
    regret = f"{row['regret']:.3f}" if "regret" in row else ""
    share = f"{row['system2_share']:.1%}" if row["system2_share"] else ""
    saved = "{:.3f} ± {:.3f}".format(*row["saved_a_call"]) if row["saved_a_call"] else ""
    return [row["variant"], row.get("verifier", ""), *rates, *means, gain, share, saved, regret]


def table(rows: Sequence[Mapping[str, Any]]) -> str:
    """Markdown, lined up so that it reads in a terminal too."""
    lines = [list(HEADINGS), *map(cells, rows)]
    columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
    padded = [[text.ljust(max(map(len, column))) for text in column] for column in columns]
    ruled = [[column[0], "-" * len(column[0]), *column[1:]] for column in padded]
    return "\n".join(f"| {' | '.join(line)} |" for line in zip(*ruled, strict=True))
