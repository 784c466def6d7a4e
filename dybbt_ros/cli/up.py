"""`dybbt up`."""

import typer

from dybbt_ros.cli.options import DataOption, DomainArgument, InspectorOption, PolicyOption, SetOption
from dybbt_ros.core.errors import InputError, needs_extra


def up(
    context: typer.Context,
    domain: DomainArgument,
    policy: PolicyOption = "dual",
    data: DataOption = "",
    inspector: InspectorOption = False,
    settings: SetOption = None,
) -> None:
    """Run the six nodes in one process, until interrupted. Takes --ros-args last."""
    from dybbt_ros import assemble
    from dybbt_ros.core.settings import NODES, parse_settings

    if context.args and context.args[0] != "--ros-args":
        raise InputError(f"dybbt up does not take '{context.args[0]}'. See dybbt up --help.")
    chosen = parse_settings(settings or (), domain=domain, policy=policy, data=data)
    assemble.domain(chosen)  # a mistake shows now, not after the models have loaded
    with needs_extra("ros"):
        from dybbt_ros.nodes.process import Process

    Process((*["inspector"] * inspector, *NODES), chosen, context.args).run()
