"""Dialog acts."""

from typing import NamedTuple

VISION = "vision"  # stands in place of a task in acts about the scene
DONTCARE = "dontcare"
YES, NO = "yes", "no"
CERTAIN = 0.999  # the confidence of typed text that is clearly understood

TASK_INTENTS = frozenset({"inform", "request", "exclude", "forget", "refer", "same", "book", "another", "point"})
GENERAL_INTENTS = frozenset(
    {"affirm", "negate", "cancel", "stop", "restart", "repeat", "skip", "help", "human"}
    | {"greet", "thank", "bye", "remark", "unknown", "status", "afterwards", "replace"}
    | {"go_on", "hold_on", "prohibit", "unused", "unanswered"}
)


class Act(NamedTuple):
    """One thing said, by either side. A part that does not apply is ""."""

    intent: str
    task: str = ""
    slot: str = ""
    value: str = ""


class Heard(NamedTuple):
    """An act of the user's, and how likely it is that they made it."""

    act: Act
    confidence: float = CERTAIN
