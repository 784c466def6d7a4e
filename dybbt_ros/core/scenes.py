"""Which objects a description such as `2`, `left` or `red+ball` fits, and how an object is described."""

from collections.abc import Sequence

from dybbt_ros.core.events import SceneObject

PLACES = ("left", "middle", "right")
UNNAMED = "other"  # the kind of an object that is of no kind in the domain
MAIN = "*"  # as a reference: whatever fills most of the view
SURE = 0.5


def fits(objects: Sequence[SceneObject], reference: str) -> tuple[float, ...]:
    """For each object, the chance that it fits every term. Places count among those that fit the other terms."""
    terms = [term for term in reference.split("+") if term]
    places = [term for term in terms if term.isdecimal() or term in PLACES]
    chances = [1.0] * len(objects)
    for term in set(terms) - set(places):
        chances = [chance * _chance_of(thing, term) for chance, thing in zip(chances, objects, strict=True)]
    for place in places:
        fitting = [index for index, chance in enumerate(chances) if chance >= max(chances) / 2]
        count = len(fitting)
        named = {"left": {0}, "right": {count - 1}, "middle": {(count - 1) // 2, count // 2}}
        ranks = named.get(place) or {int(place[:9]) - 1}
        chosen = {index for rank, index in enumerate(fitting) if rank in ranks}
        chances = [chance if index in chosen else 0.0 for index, chance in enumerate(chances)]
    return tuple(chances)


def _chance_of(thing: SceneObject, term: str) -> float:
    return max((p for found in thing.properties for value, p in found.chances if value == term), default=0.0)


def area(thing: SceneObject) -> float:
    left, top, right, bottom = thing.box if len(thing.box) == 4 else (0, 0, 1, 1)
    return (right - left) * (bottom - top)


def sure_of(thing: SceneObject, name: str) -> str:
    """The value of a property, unless it is in doubt."""
    return next((value for value, chance in thing.chances(name)[:1] if chance > SURE and value != UNNAMED), "")


def described(thing: SceneObject) -> str:
    return " ".join(dict.fromkeys(filter(None, (sure_of(thing, "colour"), sure_of(thing, "kind")))))


def place_of(objects: Sequence[SceneObject], index: int) -> str:
    """Among the others or, for a lone object, in the picture."""
    box = objects[index].box
    if len(objects) == 1 and len(box) == 4:
        return PLACES[min(max(int(1.5 * (box[0] + box[2])), 0), 2)]
    return "left" if index == 0 else "right" if index == len(objects) - 1 else "middle"
