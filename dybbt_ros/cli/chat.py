"""`dybbt chat`."""

import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from dybbt_ros.cli import terminal
from dybbt_ros.cli.options import DataOption, DomainArgument, HoldOption, PolicyOption, SetOption


def chat(
    domain: DomainArgument,
    json: Annotated[bool, typer.Option("--json", help="Read and write one JSON object a line.")] = False,
    hold: HoldOption = False,
    policy: PolicyOption = "dual",
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Talk to the turn loop with no ROS. Commands succeed at once, unless you hold them."""
    from dybbt_ros.cli.protocol import serve
    from dybbt_ros.cli.session import Session
    from dybbt_ros.core.settings import parse_settings

    out, chosen = sys.stdout, parse_settings(settings or (), domain=domain, policy=policy, data=data)
    chosen = chosen.model_copy(update={"learn": False}) if json else chosen
    with redirect_stdout(sys.stderr):  # a library's stray print must not pass for a reply
        session = Session(chosen)
        session.rehearsal.holds = hold
        if session.memory and session.memory.problem:
            print(session.memory.problem)
        if json:
            serve(session, sys.stdin.buffer, out)
            return
    terminal.converse(
        type_text=lambda text: terminal.show(session.text(text)),
        speak=lambda file: terminal.show(session.audio(file), heard=True),
        look=session.image,
        finish=(lambda succeeded: terminal.show(session.finish(succeeded, {}))) if hold else None,
    )
