"""`dybbt replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dybbt_ros.cli import terminal
from dybbt_ros.cli.options import DataOption, PolicyOption, SetOption

if TYPE_CHECKING:
    from dybbt_ros.evaluation.replay import Difference


def replay(
    trace: Annotated[Path, typer.Argument(help="A file from the folder that the setting trace names.")],
    domain: Annotated[str, typer.Option(help="A domain file, if not the one that the trace was made with.")] = "",
    policy: PolicyOption = "dual",
    data: DataOption = "",
    settings: SetOption = None,
) -> None:
    """Play a trace again, and show where each conversation would now go differently. No command is sent."""
    from dybbt_ros import backends
    from dybbt_ros.cli.session import Session
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.dialog.traces import read_trace
    from dybbt_ros.evaluation.replay import Replay

    header, entries = read_trace(trace)
    chosen = parse_settings(settings or (), domain=domain or header.domain, policy=policy, data=data or header.data)
    adapter = str(backends.adapter(chosen, backends.memory(chosen)))
    chosen, player = (
        chosen.model_copy(update={"learn": False, "trace": "", "adapter": adapter}),
        Replay(header, entries),
    )
    session = Session(chosen, player, player.now)
    found = list(player.differences(session.exchange, lambda scene: setattr(session, "scene", scene)))
    for difference in found:
        _show(difference)
    conversations = {entry.decided.conversation for entry in entries if entry.decided}
    print(f"{len(found)} of {len(conversations)} conversations would go differently.")
    raise typer.Exit(bool(found))


def _show(difference: "Difference") -> None:
    entry, event = difference.entry, difference.entry.event
    terminal.line("at", f"{entry.at:%Y-%m-%d %H:%M:%S} {event.speaker}", "dim")
    terminal.line("heard", event.hypotheses[0].text if event.hypotheses else f"({event.kind})")
    for label, decided, style in (("then", entry.decided, "red"), ("now", difference.now, "green")):
        words = f"{decided.say or '(says nothing)'} [{decided.decided_by}]" if decided else "(no decision)"
        terminal.line(label, difference.refusal if label == "now" and difference.refusal else words, style)
        for task, slots in decided.commands if decided else ():
            terminal.line("", f"runs {task}: {', '.join(f'{name}={value}' for name, value in slots.items())}", style)
    print()
