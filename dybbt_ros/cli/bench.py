"""`dybbt bench`."""

import json
import os
from typing import Annotated

import typer

from dybbt_ros.cli.options import DataOption, SetOption
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.text import suggest

PARTS = ("turns", "system1", "dialog", "senses", "stop", "spoken-stop", "simulation", "agreement")
SPARE_ROS_DOMAIN = 93


def bench(
    parts: Annotated[list[str] | None, typer.Argument(help=f"Any of {', '.join(PARTS)}. The default is all.")] = None,
    domain: Annotated[str, typer.Option(help="The small domain.")] = "hotel",
    data: DataOption = "",
    seed: Annotated[int, typer.Option(help="Another gives other users, states and names.")] = 0,
    baseline_server: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="vLLM or llama.cpp with System 1's base, for the paper's way."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a figure.")] = False,
    settings: SetOption = None,
) -> None:
    """Time each stage through chat and through the ROS topics, beside baselines from the same run."""
    from dybbt_ros import backends
    from dybbt_ros.bench import dialog, policy, senses, spoken_stop, turns, typed_stop
    from dybbt_ros.bench.papers import PapersWay
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.policies.dybbt.adapter import AdapterCard

    for part in set(parts or ()) - set(PARTS):
        raise InputError(f"There is no benchmark '{part}': {suggest(part, PARTS)}.")
    chosen = parse_settings(settings or (), domain=domain, data=data, learn=False, ros4hri=False)
    # Its users agree to tasks. Those must never reach a robot that is running.
    os.environ["ROS_DOMAIN_ID"] = str(SPARE_ROS_DOMAIN + (os.environ.get("ROS_DOMAIN_ID") == str(SPARE_ROS_DOMAIN)))
    backends.served(chosen)  # the gpu profile's server, for every process
    paper = PapersWay(AdapterCard.read(backends.adapter(chosen)).base_model, chosen.verifier_model)
    runs = {
        "turns": turns.turns(chosen, seed),
        "system1": policy.system1(chosen, paper, seed, baseline_server or []),
        "dialog": dialog.dialogs(chosen, paper, seed),
        "senses": senses.senses(chosen, paper, seed),
        "stop": typed_stop.typed_stop(chosen, seed),
        "spoken-stop": spoken_stop.spoken_stop(chosen, seed),
        "simulation": policy.simulation(chosen, seed),
        "agreement": policy.agreement(chosen, seed),
    }
    for part in parts or PARTS:
        for figure in runs[part]:
            tail = f"   95%: {figure.p95:,.1f}, mean: {figure.mean:,.1f}" if figure.p95 is not None else ""
            line = f"{figure.name:58}{figure.value:10,.1f} {figure.unit}{tail}"
            print(json.dumps({"part": part, **figure._asdict()}) if as_json else line, flush=True)
