"""Talking to the robot in a terminal."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

from dybbt_ros.core.errors import DybbtError

HINT = "Type to the robot. /audio FILE speaks a recording, /image FILE shows it a picture, Ctrl-D ends."
HOLD_HINT = "/finish lets the oldest command succeed, and /fail lets it fail."
PROMPT = "    you  "
console = Console(soft_wrap=True)


def line(label: str, text: str, style: str = "") -> None:
    """Users' words stay text: no markup, and no control characters."""
    printable = "".join(character if character.isprintable() else " " for character in text)
    console.print(Text.assemble((f"{label:>7}  ", "bold"), (printable, style)))


def show(decision: Any, heard: bool = False) -> None:
    """A decision, from the core or from the `decision` topic."""
    if heard:
        line("heard", decision.heard or "(nothing)")
    line("robot", decision.say or "(says nothing)", "cyan")
    who = f"{decision.policy}: {decision.decided_by}, confidence {decision.confidence:.2f}"
    why = f", trigger: {decision.trigger}" if decision.trigger else ""
    line("", f"[{who}{why}, {decision.latency_ms:.0f} ms]", "dim")
    for plan in decision.plans:
        line("", f"  {plan.score:5.2f}  {plan.strategy}: {' + '.join(plan.moves)}", "dim")
    for command in decision.cancelled:
        line("cancel", command.task, "yellow")
    for command in decision.commands:
        slots = (
            f"{s.slot}={s.value}" + (f' (inferred from "{s.evidence}")' if s.evidence else "") for s in command.slots
        )
        line("command", f"{command.task}: {', '.join(slots)}", "green")


def converse(
    type_text: Callable[[str], None],
    speak: Callable[[Path], None],
    look: Callable[[Path], None],
    finish: Callable[[bool], None] | None = None,
) -> None:
    """Until the input ends."""
    interactive = sys.stdin.isatty()
    if interactive:
        console.print(HINT, *[HOLD_HINT] * bool(finish), style="dim", markup=False)
    while True:
        try:
            text = input(PROMPT if interactive else "")
        except EOFError:
            return
        if not interactive:
            line("you", text)
        verb, _, file = text.partition(" ")
        try:
            if verb in ("/audio", "/image"):
                (speak if verb == "/audio" else look)(Path(file.strip()).expanduser())
            elif finish and verb in ("/finish", "/fail"):
                finish(verb == "/finish")
            else:
                type_text(text)
        except DybbtError as error:
            line("error", str(error), "red")
