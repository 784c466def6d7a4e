"""Questions about the scene as a whole: what is there, whether, how many and where."""

from collections import Counter
from collections.abc import Sequence
from math import inf, prod

import numpy as np

from dybbt_ros.core.acts import VISION, Act
from dybbt_ros.core.events import MOST_OBJECTS, SceneObject
from dybbt_ros.core.scenes import MAIN, UNNAMED, area, described, fits, place_of

SURVEYS = ("scene", "exists", "count", "place")

CROWD, MOST = 6, 0.55  # more objects than this are a heap, whose value is one that covers this share of it
WORTH_SAYING = 0.75  # from about here, an answer is worth more than "I don't know"


def prevailing(objects: Sequence[SceneObject], name: str, reference: str) -> tuple[Act, ...]:
    """The value that covers most of what a reference fits: for the main one, or where one asks about a heap."""
    chances, areas = fits(objects, reference.strip(MAIN)), Counter[str]()
    for thing, fit in zip(objects, chances, strict=True):
        areas.update({value: fit * area(thing) * chance for value, chance in thing.chances(name) if value != UNNAMED})
    heap = len(objects) > CROWD and sum(chance > 0.5 for chance in chances) > 1
    least = 0.0 if reference == MAIN else MOST * areas.total() if heap else inf
    return tuple(Act("inform", VISION, name, value) for value, part in areas.most_common(1) if part > least)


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
    if (counts.max() if asked == "count" else 1 - counts[0]) < WORTH_SAYING:
        return (Act("dont_know", VISION, asked),)
    if asked == "count":
        return (Act("see_many" if counts.argmax() == MOST_OBJECTS else "inform", VISION, asked, str(counts.argmax())),)
    if asked == "exists":
        return (Act("inform", VISION, asked, described(objects[best])),)
    places = (place_of(objects, index) for index, chance in enumerate(chances) if chance >= chances[best] / 2)
    return tuple(Act("inform", VISION, asked, place) for place in dict.fromkeys(places))
