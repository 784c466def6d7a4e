"""Pictures of random tables, from a Gazebo that runs while they are drawn."""

import time
from pathlib import Path
from random import Random

from dybbt_ros.core.children import running
from dybbt_ros.core.errors import MissingError
from dybbt_ros.gazebo.installation import find_gazebo
from dybbt_ros.gazebo.server import World
from dybbt_ros.gazebo.tables import Item, lay_table, stocked_world

PATIENCE_S = 60
SETTLING = 4  # frames; the first may be from before the change, and the last may be half written


def photographs(count: int, seed: int, folder: Path) -> list[tuple[Path, list[Item]]]:
    """Each a file in the folder, with what it shows from left to right."""
    gazebo, rng, found = find_gazebo(), Random(seed), []
    server = gazebo.server(False, stocked_world(folder))
    listener = [gazebo.program, "topic", "--echo", "--topic", "/camera_info"]  # a camera with no listener rests
    with running(server, gazebo.environment, quiet=True), running(listener, gazebo.environment, quiet=True):
        for _ in range(count):
            items = lay_table(World(gazebo), rng)
            found.append((_settled_frame(folder), items))
    return found


def _settled_frame(folder: Path) -> Path:
    before, deadline = set(folder.glob("*.png")), time.monotonic() + PATIENCE_S
    while len(new := set(folder.glob("*.png")) - before) < SETTLING:
        if time.monotonic() > deadline:
            raise MissingError("Gazebo's camera took no picture. It needs libegl1 and libgl1-mesa-dri.")
        time.sleep(0.05)
    return sorted(new, key=lambda file: file.stat().st_mtime_ns)[-2]
