"""Random tables of objects, under random light, seen from random places."""

from itertools import pairwise, product
from math import atan2, cos, dist, sin
from pathlib import Path
from random import Random
from typing import NamedTuple
from xml.sax.saxutils import escape

from dybbt_ros.core.resources import config_folder
from dybbt_ros.gazebo.server import Pose, World

COLOURS = {  # linear, not sRGB
    "red": "0.85 0.05 0.05",
    "orange": "1 0.25 0",
    "yellow": "0.95 0.9 0.05",
    "green": "0.05 0.65 0.1",
    "blue": "0.05 0.15 0.9",
    "purple": "0.45 0.05 0.7",
    "brown": "0.16 0.06 0.02",
    "grey": "0.2 0.2 0.2",
    "black": "0.01 0.01 0.01",
    "white": "1 1 1",
}
SHAPES = {  # the geometry, and half its height
    "round": ("<sphere><radius>0.07</radius></sphere>", 0.07),
    "square": ("<box><size>0.12 0.12 0.12</size></box>", 0.06),
    "cylindrical": ("<cylinder><radius>0.05</radius><length>0.17</length></cylinder>", 0.085),
}
STANDING = ("red_box", "blue_ball", "green_cylinder")  # in the world's own file
TABLE, TOP, AWAY = (1.1, 0.0), 0.5, (0.0, 0.0, -5.0, 0.0)
APART, SIDE_BY_SIDE = 0.19, 0.1  # in metres, and in radians as the camera sees them, so that "the second" has a meaning


class Item(NamedTuple):
    colour: str
    shape: str


def stocked_world(folder: Path) -> Path:
    """The lobby, with one of each item out of sight, and a camera that saves its frames in the folder."""
    models = "".join(
        f'<model name="{colour}_{shape}"><static>true</static><pose>0 0 -5 0 0 0</pose><link name="link">'
        f'<visual name="visual"><geometry>{SHAPES[shape][0]}</geometry><material><ambient>{COLOURS[colour]} 1</ambient>'
        f"<diffuse>{COLOURS[colour]} 1</diffuse></material></visual></link></model>\n"
        for colour, shape in product(COLOURS, SHAPES)
    )
    lobby = (config_folder() / "worlds" / "lobby.sdf").read_text(encoding="utf-8")
    saving = f'<save enabled="true"><path>{escape(str(folder))}</path></save></camera>'
    lobby = lobby.replace("</camera>", saving).replace("<update_rate>2<", "<update_rate>5<")
    (folder / "stocked.sdf").write_text(lobby.replace("</world>", f"{models}</world>"), encoding="utf-8")
    return folder / "stocked.sdf"


def lay_table(world: World, rng: Random) -> list[Item]:
    """One to six items, left to right as the robot sees them."""
    bearing, reach = rng.uniform(-0.45, 0.45), rng.uniform(1.0, 1.3)
    eye = TABLE[0] - reach * cos(bearing), TABLE[1] - reach * sin(bearing)
    items = rng.sample([Item(*pair) for pair in product(COLOURS, SHAPES)], rng.randint(1, 6))
    poses: dict[str, Pose] = dict.fromkeys([*STANDING, *map("_".join, product(COLOURS, SHAPES))], AWAY)
    for item, spot in zip(items, _spots(len(items), eye, bearing, rng), strict=True):
        poses["_".join(item)] = (*spot, TOP + SHAPES[item.shape][1], rng.uniform(0, 1.57))
    brightness, warmth = rng.uniform(0.35, 1.0), rng.uniform(-0.1, 0.1)
    world.light(
        [min(brightness * (1 + warmth * n), 1) for n in (1, 0, -1)], [rng.uniform(-0.2, 1), rng.uniform(-1, 1), -0.8]
    )
    world.move(poses | {"robot": (*eye, 0.0, bearing)})
    return items


def _spots(count: int, eye: tuple[float, float], bearing: float, rng: Random) -> list[tuple[float, float]]:
    def angle(spot: tuple[float, float]) -> float:
        return bearing - atan2(spot[1] - eye[1], spot[0] - eye[0])

    while True:
        spots = sorted(((rng.uniform(0.85, 1.4), rng.uniform(-0.65, 0.65)) for _ in range(count)), key=angle)
        pairs = list(pairwise(spots))
        in_view = all(abs(angle(spot)) < 0.44 for spot in spots)
        if in_view and all(dist(a, b) > APART and angle(b) - angle(a) > SIDE_BY_SIDE for a, b in pairs):
            return spots
