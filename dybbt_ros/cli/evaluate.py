"""`dybbt evaluate`."""

from typing import Annotated

import typer

from dybbt_ros.cli.options import DataOption, DomainArgument, PolicyOption, SetOption


def evaluate(
    domain: DomainArgument,
    policy: PolicyOption = "dual",
    noise: Annotated[float, typer.Option(min=0, max=0.9, help="The share of values that are misheard.")] = 0.0,
    dialogs: Annotated[int, typer.Option(min=2)] = 500,
    seed: int = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Play dialogs with simulated users, and print means with their 95% intervals."""
    import json

    from dybbt_ros import assemble
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.evaluation.dialogs import measure

    chosen = parse_settings(settings or (), domain=domain, policy=policy, data=data)
    conversation = assemble.conversation(assemble.domain(chosen), assemble.decider(chosen))
    figures = measure(conversation, dialogs, noise, seed)
    if as_json:
        print(json.dumps(figures))
        return
    for name, figure in figures.items():
        print(f"{name:<12}{' ± '.join(map(str, figure)) if isinstance(figure, list) else figure}")
