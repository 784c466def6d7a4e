"""`dybbt evaluate` and `dybbt tune-rules`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from dybbt_ros.cli.options import DataOption, PolicyOption, SetOption
from dybbt_ros.core.errors import InputError, needs_extra
from dybbt_ros.core.text import suggest

DIALOGS = 500


def evaluate(
    domain: Annotated[str, typer.Argument(help="A domain file, a bundled name, or `generated` for ten unseen ones.")],
    policy: PolicyOption = "dual",
    variant: Annotated[
        list[str] | None, typer.Option(help="In place of --policy: an ablation or baseline, or `all`. May be repeated.")
    ] = None,
    noise: Annotated[float, typer.Option(min=0, max=0.9, help="The share of values that are misheard.")] = 0.0,
    deletions: Annotated[float, typer.Option(min=0, max=0.9, help="The share of values that are lost.")] = 0.0,
    flat_confidence: Annotated[bool, typer.Option("--flat-confidence", help="Every confidence is 1.")] = False,
    dialogs: Annotated[int | None, typer.Option(min=2, help=f"By default {DIALOGS}, or each recorded goal.")] = None,
    seed: int = 0,
    undistilled: Annotated[str, typer.Option(help="An adapter from `dybbt train --no-distillation`.")] = "",
    epochs: Annotated[int, typer.Option(min=1, help="Of 300 dialogs each, to train a small network.")] = 60,
    verifier: Annotated[
        list[str] | None,
        typer.Option(help="Users leave constraints unsaid, with this verifier or `all`. May be repeated."),
    ] = None,
    remarks: Annotated[Path | None, typer.Option(help="What those users say in their place.")] = None,
    carried: Annotated[Path | None, typer.Option(help="Score the verifier on this file of MultiWOZ dialogs.")] = None,
    part: Annotated[str, typer.Option(help="Of that file: all, or its first or second half.")] = "all",
    errors: Annotated[bool, typer.Option("--errors", help="With --carried, show each wrong or missed value.")] = False,
    claims: Annotated[Path | None, typer.Option(help="Score the judge on this file of labelled claims.")] = None,
    report: Annotated[Path | None, typer.Option(file_okay=False, help="A new folder for a report with plots.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each variant.")] = False,
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Play dialogs with simulated users, and print means with their 95% intervals."""
    from dybbt_ros import assemble_learning
    from dybbt_ros.cli import evaluate_verifier
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.evaluation.comparison import Trial, compare, table
    from dybbt_ros.evaluation.verifiers import VERIFIERS
    from dybbt_ros.simulation.channel import Channel

    chosen = parse_settings(settings or (), domain=domain, policy=policy, data=data)
    verifiers = _named("verifier", verifier or [], list(VERIFIERS))
    if claims:
        return evaluate_verifier.on_claims(chosen, claims)
    if carried:
        return evaluate_verifier.on_dialogs(chosen, verifiers or ["full"], carried, part, errors)
    names, world = _variants(variant or [chosen.policy], undistilled), assemble_learning.world(chosen)
    adapters = assemble_learning.adapters(chosen, undistilled)
    if report:
        with needs_extra("train"):
            from dybbt_ros.evaluation.report import write_report
        _claim(report)
    bench = assemble_learning.bench(chosen, adapters, seed, epochs)
    worlds = assemble_learning.reticent_worlds(chosen, verifiers, remarks) if verifiers else None
    trial, rows = (
        Trial(world, Channel(noise, deletions, flat_confidence), dialogs or world.recorded or DIALOGS, seed),
        [],
    )
    for row in compare(bench, trial, names, worlds):
        rows.append(row)
        if as_json:
            print(json.dumps(row), flush=True)
    if not as_json:
        print(table(rows))
    if report:
        write_report(report, rows, bench, trial, adapters)
    return None


def tune_rules(dialogs: Annotated[int, typer.Option(min=2, help="For each set of thresholds.")] = 10_000) -> None:
    """Search for the rules' best thresholds on the training domains."""
    from dybbt_ros import assemble_learning
    from dybbt_ros.evaluation.tuning import tune

    print(f"Best: {tune(assemble_learning.practice(), dialogs)}")


def _variants(names: list[str], undistilled: str) -> list[str]:
    from dybbt_ros.evaluation.variants import VARIANTS

    if "no-distillation" in names and not undistilled:
        raise InputError("no-distillation needs --undistilled, an adapter from `dybbt train --no-distillation`.")
    return _named("variant", names, [name for name in VARIANTS if undistilled or name != "no-distillation"])


def _named(kind: str, names: list[str], known: list[str]) -> list[str]:
    for name in names:
        if name not in (*known, "all"):
            raise InputError(f"There is no {kind} '{name}': {suggest(name, known)}.")
    return known if "all" in names else names


def _claim(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise InputError(f"'{folder}' is in use. Give a new or empty folder.")
    except OSError as error:
        raise InputError(f"Cannot write a report in '{folder}': {error.strerror}.") from error
