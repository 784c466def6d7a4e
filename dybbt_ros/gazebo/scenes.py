"""Pictures of random tables, from a Gazebo that runs while they are drawn."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue
from random import Random
from typing import Any

from dybbt_ros.core.errors import MissingError
from dybbt_ros.gazebo.bindings import binding
from dybbt_ros.gazebo.installation import find_gazebo
from dybbt_ros.gazebo.server import World, running
from dybbt_ros.gazebo.tables import Item, lay_table, stocked_world

PATIENCE_S = 60
SETTLING = 3  # frames; the first may be from before the change


def photographs(count: int, seed: int) -> Iterator[tuple[Any, list[Item]]]:
    """Each a gz.msgs.Image, with what it shows from left to right."""
    gazebo, rng = find_gazebo(), Random(seed)
    os.environ.update(gazebo.environment)
    frames: Queue[Any] = Queue(1)

    def keep(frame: Any) -> None:
        with suppress(Full):
            frames.put_nowait(frame)

    camera = binding("transport", gazebo.bindings).Node()
    camera.subscribe(binding("msgs", gazebo.bindings, "image_pb2").Image, "/camera", keep)
    with tempfile.TemporaryDirectory() as folder, running(gazebo.server(False, stocked_world(Path(folder))), {}, True):
        for _ in range(count):
            items = lay_table(World(gazebo), rng)
            try:
                yield [frames.get(timeout=PATIENCE_S) for _ in range(SETTLING)][-1], items
            except Empty:
                raise MissingError("Gazebo's camera sent no picture. It needs libegl1 and libgl1-mesa-dri.") from None
