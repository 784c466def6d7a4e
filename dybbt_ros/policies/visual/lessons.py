"""What users have taught the robot about objects."""

import numpy as np

from dybbt_ros.core.acts import CERTAIN
from dybbt_ros.core.events import Chance, Property, Scene, SceneObject

SAME_PLACE = 0.03  # of the image: how far an object that is not tracked may move and still be the same
MOST_LESSONS = 200


def is_same(first: SceneObject, second: SceneObject) -> bool:
    if first.id or second.id:
        return first.id == second.id
    return len(first.box) == len(second.box) > 0 and bool(np.allclose(first.box, second.box, atol=SAME_PLACE))


class Lessons:
    """A lesson about a tracked object lasts as long as its track. One about a mere place ends with the conversation."""

    def __init__(self) -> None:
        self._taught: list[tuple[SceneObject, Property]] = []

    def teach(self, thing: SceneObject, name: str, value: str) -> None:
        self._taught = [*self._taught[1 - MOST_LESSONS :], (thing, Property(name, (Chance(value, CERTAIN),)))]

    def new_conversation(self) -> None:
        self._taught = [lesson for lesson in self._taught if lesson[0].id]

    def corrected(self, scene: Scene | None) -> Scene | None:
        return scene and Scene(tuple(self._corrected(thing) for thing in scene.objects))

    def _corrected(self, thing: SceneObject) -> SceneObject:
        taught = {lesson.name: lesson for other, lesson in self._taught if is_same(thing, other)}
        return thing._replace(properties=tuple(taught.get(seen.name, seen) for seen in thing.properties))
