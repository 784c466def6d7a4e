"""`dybbt demo`."""

import os
import sys
import threading
from pathlib import Path
from typing import Annotated, Any

import typer

from dybbt_ros.cli import terminal
from dybbt_ros.cli.options import InspectorOption, SetOption
from dybbt_ros.core.errors import DybbtError, needs_extra
from dybbt_ros.core.resources import config_folder


def demo(
    scripted: Annotated[bool, typer.Option("--scripted", help="Play the visit even on a terminal.")] = False,
    inspector: InspectorOption = False,
    settings: SetOption = None,
) -> None:
    """Start the nodes with the hotel domain and talk to them: by hand on a terminal, else a scripted visit."""
    from dybbt_ros.cli.prefetch import prefetch
    from dybbt_ros.core.settings import NODES, parse_settings

    with needs_extra("ros"):
        from dybbt_ros.nodes.process import Process
        from dybbt_ros.nodes.visitor import Visitor

    scripted = scripted or not (sys.stdin.isatty() and sys.stdout.isatty())
    # A script can wait for a slow machine, so the models are not raced against the usual deadlines.
    patient = {"audio_source": "topic", "policy_deadline_s": 60, "verifier_deadline_s": 60, "timeout_s": 600}
    patient |= {"advice_deadline_s": 60}
    chosen = parse_settings(settings or (), learn=False, **(patient if scripted else {}))
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    prefetch(settings)
    process = Process((*["inspector"] * inspector, *NODES), chosen)
    guest = Guest(process.add(Visitor()), {node.name: node for node in process.nodes})
    process.run(lambda: guest.visit(scripted))


class Guest:
    def __init__(self, visitor: Any, nodes: dict[str, Any]) -> None:
        self._visitor, self._nodes, self._folder = visitor, nodes, config_folder() / "demo"
        self._typed, self._answered = "", threading.Event()
        self._answered.set()
        visitor.watch_goals(lambda x, y: terminal.line("base", f"got a goal at x={x:g}, y={y:g}", "green"))

    def visit(self, scripted: bool) -> int:
        try:
            if self._visitor.count_publishers("decision") > 1:  # what the guest says would command that one too
                raise DybbtError("Another dialog manager is running. Stop it, or give the demo its own ROS_DOMAIN_ID.")
            self._play() if scripted else self._converse()
        except DybbtError as error:
            terminal.line("error", str(error), "red")
            return 1
        return 0

    def _play(self) -> None:
        """Only the user's side is in the script."""
        import yaml

        for turn in yaml.load((self._folder / "visit.yaml").read_text(encoding="utf-8"), yaml.BaseLoader):
            if "image" in turn:
                terminal.line("camera", turn["image"])
                self._look(self._folder / turn["image"])
                continue
            terminal.line("you", turn.get("text") or f"({turn['audio']})")
            self._visitor.type(turn["text"]) if "text" in turn else self._speak(self._folder / turn["audio"])
            terminal.show(self._visitor.reply(), heard="audio" in turn)

    def _converse(self) -> None:
        if self._nodes["vision"].active:
            self._look(self._folder / "table.png")
            terminal.line("camera", f"{self._folder / 'table.png'}. Try: what colour is the ball?")
        self.talk()

    def talk(self) -> int:
        """By hand, until the input ends."""
        threading.Thread(target=self._echo, daemon=True).start()
        terminal.converse(self._type, self._speak, self._look)
        return 0

    def _echo(self) -> None:
        """Replies come when they come: the user may also be talking into the microphone."""
        while True:
            decision = self._visitor.decisions.get()
            at_prompt = self._answered.is_set()
            print(end="\r" * at_prompt)
            terminal.show(decision, heard=decision.heard not in ("", self._typed))
            print(end=terminal.PROMPT * at_prompt, flush=True)
            self._answered.set()

    def _type(self, text: str) -> None:
        self._typed = text
        self._answered.clear()
        self._visitor.type(text)
        self._answered.wait(30)

    def _speak(self, file: Path) -> None:
        self._require("speech")
        self._visitor.speak(file)

    def _look(self, file: Path) -> None:
        self._require("vision")
        self._visitor.show(file)

    def _require(self, name: str) -> None:
        if failure := self._nodes[name].failure:
            raise DybbtError(f"The {name} node is not running. {failure}")
