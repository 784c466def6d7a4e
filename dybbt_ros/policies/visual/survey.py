"""Questions about the scene as a whole: what is there, whether, how many and where."""

from collections import Counter
from collections.abc import Sequence
from math import prod

import numpy as np

from dybbt_ros.core.acts import VISION, Act
from dybbt_ros.core.events import MOST_OBJECTS, SceneObject
from dybbt_ros.core.scenes import UNKNOWN, UNNAMED, area, described, fits, place_of

SURVEYS = ("scene", "exists", "count", "place")

WORTH_SAYING = 0.75  # from about here, an answer is worth more than "I don't know"


def prevailing(objects: Sequence[SceneObject], name: str) -> tuple[Act, ...]:
    """The value that covers the most of the view."""
    areas: Counter[str] = Counter()
    for thing in objects:
        areas.update({value: area(thing) * chance for value, chance in thing.chances(name) if value != UNNAMED})
    return tuple(Act("inform", VISION, name, value) for value, _ in areas.most_common(1)) or (
        Act("dont_know", VISION, name),
    )


def survey(objects: Sequence[SceneObject], asked: str, reference: str) -> tuple[Act, ...]:
    if asked == "scene":
        return tuple(Act("inform", VISION, asked, described(thing)) for thing in objects)
    chances = fits(objects, reference)
    if prod(1 - chance for chance in chances) >= WORTH_SAYING:
        return (Act("see_absent", VISION),)
    counts = np.ones(1)
    for chance in chances:
        counts = np.convolve(counts, [1 - chance, chance])
    best = int(np.argmax(chances))
    if UNKNOWN in reference or (counts.max() if asked == "count" else 1 - counts[0]) < WORTH_SAYING:
        return (Act("dont_know", VISION, asked),)
    if asked == "count":
        return (Act("see_many" if counts.argmax() == MOST_OBJECTS else "inform", VISION, asked, str(counts.argmax())),)
    if asked == "exists":
        return (Act("inform", VISION, asked, described(objects[best])),)
    places = (place_of(objects, index) for index, chance in enumerate(chances) if chance >= chances[best] / 2)
    return tuple(Act("inform", VISION, asked, place) for place in dict.fromkeys(places))
