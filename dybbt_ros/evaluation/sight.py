"""Questions in words about scenes whose truth is known."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from dybbt_ros.core.acts import VISION, Act
from dybbt_ros.core.events import Decision, Scene
from dybbt_ros.gazebo.tables import Item
from dybbt_ros.language.resource import read_language

KINDS = {"round": "ball", "square": "box", "cylindrical": "cylinder"}
MOST_TURNS = 5
BANDS = 10


def questions(items: Sequence[Item], rng: Random) -> Iterator[tuple[str, int, str, str]]:
    """Of each item's colour and shape: the words, the item, the property and the truth.

    An item is named by its rank or, half of the time where that tells it apart, by its other property.
    """
    for number, item in enumerate(items):
        by_kind = f"the {KINDS[item.shape]}" * (sum(other.shape == item.shape for other in items) == 1)
        by_colour = f"the {item.colour} one" * (sum(other.colour == item.colour for other in items) == 1)
        for name, truth, other in (("colour", item.colour, by_kind), ("shape", item.shape, by_colour)):
            yield f"what {name} is {other if other and rng.random() < 0.5 else _ranked(number)}?", number, name, truth


def outcome(say: Callable[[str], Decision], text: str, meant: int, truth: str) -> str:
    """`right`, `wrong` or `unanswered`, for a user who answers the robot's questions. "I don't see that" is wrong."""
    for _ in range(MOST_TURNS):
        act = next((act for act in say(text).acts if act.task == VISION), Act("dont_know"))
        if act.intent in ("inform", "see_absent", "see_nothing"):
            return "right" if act.value == truth else "wrong"
        if act.intent == "confirm":
            text = "yes" if int(act.value) == meant + 1 else f"no, {_ranked(meant)}"
        elif act.intent == "request":
            text = _ranked(meant)
        elif act.intent != "repeat":
            break
    return "unanswered"


def _ranked(number: int) -> str:
    return f"the {read_language().ordinals[number]} object"


def calibration_error(seen: Sequence[tuple[Scene, Sequence[Item]]]) -> float:
    """Of the likeliest colour and shape, in the scenes where every item was found."""
    gaps: Counter[int] = Counter()
    pairs = [
        pair
        for scene, items in seen
        if len(scene.objects) == len(items)
        for pair in zip(scene.objects, items, strict=True)
    ]
    for thing, item in pairs:
        for name, truth in item._asdict().items():
            value, chance = thing.chances(name)[0]
            gaps.update({min(int(chance * BANDS), BANDS - 1): chance - (value == truth)})
    return sum(map(abs, gaps.values())) / max(2 * len(pairs), 1)
