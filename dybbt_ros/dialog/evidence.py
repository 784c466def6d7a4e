"""What a user's turn says about values that the robot already holds, given what the robot last said."""

from collections.abc import Mapping, Sequence
from math import prod

from dybbt_ros.core.acts import Act
from dybbt_ros.dialog.belief import Hearing, Motive
from dybbt_ros.dialog.frame import Frame

# Users miss one wrong value in this many: when asked about it, and when it is only said in passing.
AFFIRMED, LEFT_STANDING = 30.0, 10.0
IDLY = 0.03  # the chance of restating a value that needs no mending
CHANGE, CHANGE_WHEN_PRESSED = 0.03, 0.5  # of a change of mind; pressed is with a "no", or after nothing was found
REPEATING, REPEATING_WHEN_WAITING = 0.1, 0.5  # of saying it all again; waiting is for the robot to act
SAID_IN_PASSING = frozenset({"request", "count", "recommend", "inform", "nooffer", "offerbook"})


def catch_ratio(said: Sequence[Act], task: str) -> float:
    """How a value's odds move when the robot says it back and the user goes on."""
    return LEFT_STANDING if any(act.task == task and act.intent in SAID_IN_PASSING for act in said) else AFFIRMED


def weigh_statements(frame: Frame, hearings: Mapping[str, Hearing], said: Sequence[Act], negated: bool) -> None:
    """Values stated again are either a repetition, to be weighed like any hearing, or amendments.

    The whole turn tells which: one odd value among several that agree may be misheard, but alone it is a correction.
    """
    task, beliefs = frame.task, frame.beliefs
    restated = [name for name in hearings if beliefs[name].value and not beliefs[name].inference]
    motives = {name: _motives(frame, name, said, negated) for name in restated}
    fits = {name: [beliefs[name].likelihood(hearings[name], motive) for motive in motives[name]] for name in restated}
    waiting = (
        frame.acting
        and catch_ratio(said, task.name) == AFFIRMED
        and Act("confirm", task.name) not in said
        and not any(task.slots[name].column for name in restated)
    )
    prior = 0.0 if negated else REPEATING_WHEN_WAITING if waiting else REPEATING
    for name, hearing in hearings.items():
        motive = Motive()
        if name in motives:
            repeats = prior * prod(fit[0] for other, fit in fits.items() if other != name)
            amends = (1 - prior) * prod(fit[1] for other, fit in fits.items() if other != name)
            share = repeats / (repeats + amends)
            motive = Motive(*(share * a + (1 - share) * b for a, b in zip(*motives[name], strict=True)))
        beliefs[name].hear(hearing, motive)


def _motives(frame: Frame, slot: str, said: Sequence[Act], negated: bool) -> tuple[Motive, Motive]:
    """If the turn repeats, and if it amends."""
    task = frame.task.name
    change = CHANGE_WHEN_PRESSED if negated or Act("nooffer", task) in said else CHANGE
    if Act("confirm", task, slot, frame.beliefs[slot].value) in said:
        return Motive(), Motive(IDLY, 1.0, change)
    if any(act.intent in ("request", "select") and act[1:3] == (task, slot) for act in said):
        return Motive(change=change), Motive(change=change)
    return Motive(), Motive(IDLY, IDLY, change)
