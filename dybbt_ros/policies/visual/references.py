"""Which objects a description such as `2`, `left` or `red+ball` fits."""

from collections.abc import Sequence

from dybbt_ros.core.events import SceneObject


def fits(objects: Sequence[SceneObject], reference: str) -> tuple[float, ...]:
    """For each object, the chance that it fits every term. Places count among those that fit the other terms."""
    terms = [term for term in reference.split("+") if term]
    places = [term for term in terms if term.isdecimal() or term in ("left", "middle", "right")]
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
