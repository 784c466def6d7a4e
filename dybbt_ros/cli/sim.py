"""`dybbt sim` and `dybbt evaluate-vision`."""

import json
import sys
import threading
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from dybbt_ros.cli.options import DomainArgument, InspectorOption, SetOption
from dybbt_ros.core.errors import needs_extra


def sim(
    domain: DomainArgument = "lobby",
    gui: Annotated[bool, typer.Option("--gui", help="Open Gazebo's window.")] = False,
    inspector: InspectorOption = False,
    settings: SetOption = None,
) -> None:
    """Run the nodes with a robot in Gazebo, until interrupted. On a terminal, talk to it."""
    from dybbt_ros import assemble
    from dybbt_ros.cli.demo import Guest
    from dybbt_ros.core.children import supervisor
    from dybbt_ros.core.settings import NODES, parse_settings
    from dybbt_ros.gazebo.installation import find_gazebo

    with needs_extra("ros"):
        from dybbt_ros.nodes.bridge import CAMERA, bridge_command
        from dybbt_ros.nodes.driver import Driver
        from dybbt_ros.nodes.process import Process
        from dybbt_ros.nodes.visitor import Visitor

    chosen = parse_settings(settings or (), domain=domain, image_topic=CAMERA)
    assemble.domain(chosen)  # a mistake shows now, not after Gazebo has been installed
    gazebo, process = find_gazebo(), Process((*["inspector"] * inspector, *NODES), chosen)
    process.add(Driver())
    guest = Guest(process.add(Visitor()), {node.name: node for node in process.nodes}) if sys.stdin.isatty() else None
    for command in (gazebo.server(gui), bridge_command()):
        child = supervisor.start(command, gazebo.environment)
        threading.Thread(target=lambda ended=child.wait: process.stop(min(abs(ended()), 1)), daemon=True).start()
    process.run(guest.talk if guest else None)


def evaluate_vision(
    scenes: Annotated[int, typer.Option(min=1, help="Random tables of one to six objects.")] = 50,
    seed: int = 0,
    errors: Annotated[bool, typer.Option("--errors", help="Show each question that is not rightly answered.")] = False,
    settings: SetOption = None,
) -> None:
    """Ask in words for the colour and shape of every object in random Gazebo scenes."""
    from tqdm import tqdm

    from dybbt_ros import assemble
    from dybbt_ros.core.events import Hypothesis
    from dybbt_ros.core.settings import parse_settings
    from dybbt_ros.evaluation import sight
    from dybbt_ros.gazebo.scenes import photographs
    from dybbt_ros.policies.rules import Rules

    chosen, rng = parse_settings(settings or (), domain="lobby"), Random(seed)
    tables, seen, outcomes = assemble.watch(chosen), list[Any](), Counter[str]()
    perceiver = assemble.perceiver(chosen, tables.domain)
    with TemporaryDirectory() as folder:
        for file, items in tqdm(photographs(scenes, seed, Path(folder)), "Scenes", disable=None):
            seen.append((perceiver.scene_in(file), items))
    in_view = [scene for scene, _ in seen[:1]]
    talk = assemble.conversation(tables.domain, Rules(), sight=lambda: in_view[0])
    exchange = assemble.exchange(chosen, tables, talk, assemble.adviser(chosen))
    for in_view[0], items in seen:
        for text, meant, _, truth in sight.questions(items, rng):
            talk.reset()
            outcomes[end := sight.outcome(lambda words: exchange.hear([Hypothesis(words)]), text, meant, truth)] += 1
            if errors and end != "right":
                print(f"{end}: {text} ({' '.join(items[meant])}) {talk.tracker.turns[-1].text}", file=sys.stderr)
    shares = {name: round(outcomes[name] / outcomes.total(), 3) for name in ("right", "wrong", "unanswered")}
    error = round(sight.calibration_error(seen), 3)
    print(json.dumps({"scenes": scenes, "questions": outcomes.total(), **shares, "calibration_error": error}))
