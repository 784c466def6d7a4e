"""Telling a user why a value cannot be taken."""

from dybbt_ros.core.domain import Slot
from dybbt_ros.core.rules import Operand, Violation
from dybbt_ros.core.tables import magnitude
from dybbt_ros.core.text import fill_whole, spoken
from dybbt_ros.language.wording import Wording

MOST_LISTED = 8
AMOUNTS = {"below": "less", "above": "more"}
MOMENTS = {"below": "earlier", "at_most": "no_later", "above": "later", "at_least": "no_earlier"}


def allowed(wording: Wording, slot: Slot) -> str:
    """What a slot can hold, where that is short enough to say; else ""."""
    bounds = {"label": slot.label, "min": str(slot.minimum), "max": str(slot.maximum)}
    if slot.minimum is not None and slot.maximum is not None:
        return wording.say("reject_count" if wording.language.counts_people(slot) else "reject_range", **bounds)
    if slot.minimum is not None or slot.maximum is not None:
        return wording.say("reject_most" if slot.minimum is None else "reject_least", **bounds)
    few = slot.type == "choice" and len(slot.values) <= MOST_LISTED
    if few and not (slot.sources and all(value.istitle() for value in slot.values)):  # a register is not read out
        return wording.say("reject_listed", label=slot.label, values=wording.join(slot.values, "or"))
    return ""


def explanation(wording: Wording, task: str, violation: Violation) -> str:
    rule = violation.rule
    relation = (MOMENTS if len(magnitude(violation.left) or ()) > 1 else AMOUNTS).get(rule.relation, rule.relation)
    return fill_whole(rule.say, violation.facts) or wording.say(
        "violation",
        left=_operand(wording, task, rule.left, violation.left),
        relation=wording.say(relation),
        right=_operand(wording, task, rule.right, violation.right).rstrip(","),
    )


def _operand(wording: Wording, task: str, operand: Operand, value: str) -> str:
    if not operand.task:
        return value
    *owners, label = map(spoken, filter(None, (operand.task * (operand.task != task), operand.slot, operand.column)))
    for owner in reversed(owners):
        label = wording.say("owned", owner=owner, label=label)
    return wording.say("operand", label=label, value=value)
