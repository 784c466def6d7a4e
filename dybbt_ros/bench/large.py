"""A large domain, made up: 50 tasks, a fifth of which use a directory of 100,000 people."""

import csv
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import yaml

ROWS = 100_000
SOUNDS = "ba da fe gri ho ja ka lo mi nu pa ro sa te vi wen yo zu bel cor dan el fin gar han is".split()  # noqa: SIM905
THINGS = ("projector", "trolley", "whiteboard", "heater", "ladder", "kettle", "scanner", "banner")
DEEDS = ("fetch", "clean", "repair", "return", "inspect")
LOOK_UPS = ("a colleague", "a contractor", "a student", "a patient", "a member")
ERRANDS = ("Page", "Meet", "Invite", "Escort", "Remind")
TEAMS = ("finance", "legal", "research", "sales", "security", "catering", "design", "support")
ROOMS = ("atrium", "canteen", "library", "workshop", "terrace", "basement", "gallery", "studio")


def write_domain(folder: Path, seed: int) -> Path:
    rng, names = Random(seed), dict[str, None]()
    firsts, lasts = ([_name(rng, sounds) for _ in range(count)] for sounds, count in ((2, 600), (3, 20_000)))
    while len(names) < ROWS:
        names[f"{rng.choice(firsts)} {rng.choice(lasts)}"] = None
    with (folder / "people.csv").open("w", newline="", encoding="utf-8") as file:
        rows = ((name, rng.choice(TEAMS), rng.choice(ROOMS), 100_000 + n) for n, name in enumerate(names))
        csv.writer(file).writerows([("name", "team", "office", "extension"), *rows])
    domain = {"name": "large", "tables": {"people": "people.csv"}, "tasks": _tasks()}
    (folder / "large.yaml").write_text(yaml.safe_dump(domain), encoding="utf-8")
    return folder / "large.yaml"


def _name(rng: Random, sounds: int) -> str:
    return "".join(rng.choices(SOUNDS, k=sounds)).title()


def _tasks() -> dict[str, Any]:
    place, tasks = {"values": list(ROOMS)}, dict[str, Any]()
    for deed, thing in product(DEEDS, THINGS):
        slots: dict[str, Any] = {"place": place, "time": {"type": "time"}}
        tasks[f"{deed}_{thing}"] = _task(f"{deed.title()} the {thing}.", slots)
    for whom, deed in zip(LOOK_UPS, ERRANDS, strict=True):
        slots = {column: {"values_from": f"people.{column}", "optional": True} for column in ("name", "team", "office")}
        tasks[f"find_{whom[2:]}"] = _task(f"Look up {whom}.", slots) | {"search": "people", "answers": ["extension"]}
        tasks[deed.lower()] = _task(f"{deed} someone.", {"person": {"values_from": "people.name"}, "place": place})
    return tasks


def _task(description: str, slots: dict[str, Any]) -> dict[str, Any]:
    wish = description.lower().rstrip(".")
    return {"description": description, "examples": [f"please {wish}", f"could you {wish}"], "slots": slots}
