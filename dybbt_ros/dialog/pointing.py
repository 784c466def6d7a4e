"""A slot's value from what the robot sees, as in "bring me the red one"."""

from collections import defaultdict
from collections.abc import Iterator

from dybbt_ros.core.acts import VISION, Act, Heard
from dybbt_ros.core.domain import Domain, Slot
from dybbt_ros.core.events import Scene, SceneObject
from dybbt_ros.core.scenes import described, fits, sure_of

SEEN = 0.3
MOST_SURE = 0.85  # so that what the camera supplied is read back under `confirm: unsure` too


def resolve(domain: Domain, scene: Scene | None, heard: Heard) -> Iterator[Heard]:
    """A `point` act as an inform for each object that it may mean, or as the act that says why there is none."""
    (_, task, name, reference), slot = heard.act, domain.tasks[heard.act.task].slots[heard.act.slot]
    objects = scene.objects if scene else ()
    chances: dict[str, float] = defaultdict(float)
    for thing, chance in zip(objects, fits(objects, reference), strict=True):
        if chance >= SEEN and (value := _value(domain, slot, thing)):
            chances[value] += chance
    if not chances:
        yield from (Heard(Act("inform", task)), Heard(Act("see_absent" if scene else "blind", VISION)))
    total = max(sum(chances.values()), 1.0)
    for value, chance in chances.items():
        yield Heard(Act("inform", task, name, value), MOST_SURE * heard.confidence * chance / total)


def _value(domain: Domain, slot: Slot, thing: SceneObject) -> str:
    """As the slot spells it. A kind that the slot does not list is kept as it is, to be refused."""
    kind = sure_of(thing, "kind")
    names = (described(thing), *(() if slot.open else (kind, *domain.vision.get("kind", {}).get(kind, ()))))
    return next(filter(None, map(slot.listed, names)), described(thing))
