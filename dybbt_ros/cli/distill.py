"""`dybbt distill` and `dybbt rollback`."""

from functools import partial
from typing import Annotated

import typer

from dybbt_ros.cli.options import DataOption, SetOption
from dybbt_ros.core.errors import InputError


def distill(
    domain: Annotated[str, typer.Argument(help="The robot's domain, to score the candidate in.")] = "generated",
    noise: Annotated[float, typer.Option(min=0, max=0.9, help="The share of values misheard in scoring.")] = 0.3,
    dialogs: Annotated[int, typer.Option(min=2, help="That each adapter is scored on.")] = 2000,
    seed: int = 0,
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Teach System 1 what System 2 has decided on this robot, and use the result if it scores no worse."""
    from dybbt_ros import assemble, assemble_learning, backends
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.evaluation.comparison import Trial, table
    from dybbt_ros.evaluation.promotion import distil_and_judge
    from dybbt_ros.policies.dybbt.memory import Memory
    from dybbt_ros.simulation.channel import Channel

    chosen = parse_settings(settings or (), domain=domain, data=data)
    memory, trial = Memory(chosen.memory), Trial(assemble_learning.world(chosen), Channel(noise), dialogs, seed)
    adapter, load = backends.adapter(chosen, memory), partial(assemble.system1, chosen.without_server())
    current, candidate, promoted = distil_and_judge(memory, adapter, trial, load, chosen.device)
    rows = [{"variant": "current", **current.figures(), "gain": None}]
    print(table([*rows, {"variant": "candidate", **candidate.figures(), "gain": candidate.gain_over(current)}]))
    if promoted:
        print(f"Promoted {promoted}. The policy uses it from its next start, unless `adapter` is set.")
    else:
        print("The candidate scored worse, and was dropped. Nothing has changed.")


def rollback(settings: SetOption = None) -> None:
    """Go back to the adapter that was in use before the last promotion."""
    from dybbt_ros import backends
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.policies.dybbt.memory import Memory

    chosen = parse_settings(settings or ())
    memory = Memory(chosen.memory)
    dropped = memory.adapter()
    memory.require()
    if dropped is None:
        raise InputError(f"No adapter has been promoted in '{memory.folder}'.")
    memory.roll_back()
    memory.require()
    print(f"From its next start the policy uses {backends.adapter(chosen, memory)}. {dropped} may be deleted.")
