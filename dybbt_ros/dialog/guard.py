"""Models propose; this disposes. No task runs with a missing, invalid or unaccepted value."""

from collections.abc import Sequence

from dybbt_ros.core.acts import Act, Heard
from dybbt_ros.dialog.frame import Frame

CLEAR_YES = 0.6
HARMLESS = frozenset({"affirm", "thank", "greet", "remark"})


def read_back(frame: Frame) -> tuple[Act, ...]:
    """Everything that a yes would agree to."""
    task = frame.task
    values = frame.effective_values()
    acts = [Act("confirm", task.name, slot, value) for slot, value in values.items()]
    if task.search:
        acts += [Act("recommend", task.name, task.key_column, row[task.key_column]) for row in frame.matches()[:1]]
    return (*acts, Act("confirm", task.name))


def complete(frame: Frame) -> bool:
    """Whether the frame holds a valid value for every slot that its command needs."""
    values = frame.effective_values()
    return (
        frame.open
        and frame.acting
        and not frame.booked
        and all(name in values for name, slot in frame.task.slots.items() if frame.needed(slot))
        and all(frame.task.slots[name].canonical(value) == value for name, value in values.items())
        and (frame.task.search is None or bool(frame.matches()))
    )


def is_clear_yes(heard: Sequence[Heard], intent: str = "affirm") -> bool:
    return any(act.intent == intent and confidence >= CLEAR_YES for act, confidence in heard)


def accepted(frame: Frame, said: Sequence[Act], heard: Sequence[Heard]) -> bool:
    """Whether the user has just given a clear yes to a read-back of exactly these values."""
    if not is_clear_yes(heard):
        return False
    values = frame.effective_values()

    def agrees(act: Act) -> bool:
        restated = act.intent == "inform" and (not act.slot or values.get(act.slot) == act.value)
        return act.intent in HARMLESS or (
            act.task == frame.task.name and (restated or act.intent in ("book", "request"))
        )

    expected = read_back(frame)
    return (
        tuple(said[-len(expected) :]) == expected
        and sum(act.intent == "confirm" for act in said) == len(values) + 1
        and all(agrees(act) for act, _ in heard)
        and complete(frame)
    )
