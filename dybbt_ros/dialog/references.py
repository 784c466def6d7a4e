"""A value that the user gives by pointing at another task: "the same area as the hotel"."""

from collections.abc import Mapping

from dybbt_ros.core.acts import DONTCARE, Act
from dybbt_ros.core.text import spoken
from dybbt_ros.dialog.belief import Hearing
from dybbt_ros.dialog.frame import Frame

MEANT = 0.9  # the chance that the user has in mind what the other task holds now


def carry_over(frames: Mapping[str, Frame], act: Act, confidence: float) -> Hearing:
    """What a `same` act stands for: from the task that it names, or else the latest that fits. Empty if none does."""
    slot = frames[act.task].task.slots[act.slot]
    kind = slot.label.split()[-1:]  # a `book day` may be another task's `day`
    for name, frame in reversed(list(frames.items())):
        if name == act.task or act.value not in ("", name):
            continue
        known = [(other, *belief.ranked()[0]) for other, belief in frame.beliefs.items() if belief.value]
        known += [(column, cell, MEANT) for column, cell in (frame.row or {}).items()]
        for other, text, chance in sorted(known, key=lambda found: found[0] != slot.name):
            if spoken(other).split()[-1:] == kind and text != DONTCARE and (value := slot.canonical(text)):
                return {value: MEANT * chance * confidence}
    return {}
