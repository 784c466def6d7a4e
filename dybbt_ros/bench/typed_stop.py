"""A typed stop while the robot drives: from its publication to the request that cancels the goal."""

import random
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import Any

from dybbt_ros.bench import interfaces
from dybbt_ros.bench.figures import Figure, spread
from dybbt_ros.core.resources import config_folder
from dybbt_ros.core.settings import NODES, Settings
from dybbt_ros.core.view import SlotView, TaskView

OPENINGS = ("", "whoa, ", "robot, ", "hey, ", "no no, ", "oh dear, ", "please, ", "I said ")
STOPS = ("stop", "wait", "hold it", "don't move", "look out", "stay where you are", "you are too close to the stairs")
ROWS, RELOADS, PATIENCE_S = 100_000, 10, 5.0
DOMAIN = """
tables: {places: places.csv}
tasks:
  guide:
    description: Lead the way to a place.
    examples: [take me to the kitchen]
    slots: {place: {values_from: places.name}}
    run: {action: /go_to, type: dybbt_ros/action/GoTo, fields: {x: "{place.x}"}}
"""


def typed_stop(settings: Settings, seed: int) -> Iterator[Figure]:
    """No sentence comes twice, so the reader has none in its cache. The listening gate keeps the load's speech out."""
    rng, sentences = random.Random(seed), ["".join(parts) for parts in product(OPENINGS, STOPS)]
    chosen = {"domain": "lobby", "data": "", "audio_source": "topic", "speaker": False, "listen": "push_to_talk"}
    with interfaces.topics(settings.model_copy(update=chosen), NODES) as robot:
        from dybbt_ros.nodes.stand_in import Base, Load

        visitor, base, load = robot.visitor, Base(robot.visitor), Load(robot.visitor)
        visitor.hear_voice()

        def keep_every_model_busy() -> None:
            beliefs = tuple(SlotView(f"slot{n}", True, rng.random()) for n in range(4))
            load.add(TaskView("load", beliefs), f"Is {rng.random()} more than one half? " * 6)
            visitor.speak(config_folder() / "demo" / "request.wav")
            visitor.show_noise(rng.randrange(256))
            time.sleep(rng.uniform(0.02, 0.2))

        yield from _figures("Typed stop, idle", [_trial(visitor, base, text, lambda: None) for text in sentences[:21]])
        busy = [_trial(visitor, base, f"{text}!", keep_every_model_busy) for text in sentences]
        yield from _figures("Typed stop, every model busy", busy)
    yield from _figures(f"Typed stop, {ROWS:,} rows reloading", _reloading(settings, rng, sentences))


def _reloading(settings: Settings, rng: random.Random, sentences: list[str]) -> list[float | None]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def write_table() -> None:
            rows = (f"{''.join(rng.choices('abcdefghiklmnoprstu', k=9))} hall,1\n" for _ in range(ROWS))
            (folder / "new.csv").write_text("name,x\nlift,2\n" + "".join(rows), encoding="utf-8")
            (folder / "new.csv").replace(folder / "places.csv")
            time.sleep(rng.uniform(0.4, 1.5))

        (folder / "domain.yaml").write_text(DOMAIN, encoding="utf-8")
        write_table()
        with interfaces.topics(
            settings.model_copy(update={"domain": str(folder / "domain.yaml"), "data": ""})
        ) as robot:
            from dybbt_ros.nodes.stand_in import Base

            base = Base(robot.visitor)
            return [_trial(robot.visitor, base, text, write_table) for text in rng.sample(sentences, RELOADS)]


def _trial(visitor: Any, base: Any, text: str, disturb: Callable[[], None]) -> float | None:
    """In milliseconds; None if the goal was not cancelled."""
    while not base.driving:
        _say(visitor, "take me to the lift", "yes")
        time.sleep(0.2)
    disturb()
    typed = time.perf_counter()
    visitor.type(text)
    while not base.cancelled_at and time.perf_counter() < typed + PATIENCE_S:
        time.sleep(0.005)
    cancelled_at = base.cancelled_at
    _say(visitor, "stop", "cancel that", "goodbye")
    visitor.wait_for(lambda: not base.driving, "the base to stop")
    return 1000 * (cancelled_at - typed) if cancelled_at else None


def _say(visitor: Any, *texts: str) -> None:
    for text in texts:
        visitor.type(text)
        while visitor.reply().heard != text:
            pass


def _figures(name: str, trials: list[float | None]) -> Iterator[Figure]:
    times = [ms for ms in trials if ms is not None]
    yield Figure(f"{name}: halted", 100 * len(times) / len(trials), f"% of {len(trials)}")
    yield spread(f"{name}: to the cancel", times or [1000 * PATIENCE_S])
