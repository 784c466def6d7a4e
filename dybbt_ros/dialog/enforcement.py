"""A domain's hard rules, held against the frames. No model has a part in this."""

from collections.abc import Iterator, Mapping

from dybbt_ros.core.acts import DONTCARE
from dybbt_ros.core.rules import MIRRORED, Operand, Rule, Violation
from dybbt_ros.core.tables import Condition, Row
from dybbt_ros.dialog.belief import SlotBelief
from dybbt_ros.dialog.frame import Frame

Frames = Mapping[str, Frame]


def violations(rules: tuple[Rule, ...], frames: Frames, task: str, row: Row | None = None) -> Iterator[Violation]:
    """The rules that a task breaks with the values that it holds and, if it is given, with a row of its table."""
    for rule in rules:
        if task in (rule.left.task, rule.right.task):
            left, right = (_value(side, frames, task, row) for side in (rule.left, rule.right))
            if rule.broken_by(left, right):
                facts = {f"{name}.{key}": value for name in frames for key, value in frames[name].facts().items()}
                yield Violation(
                    rule, left, right, facts | (frames[rule.task].facts(row=row if rule.task == task else None))
                )


def enforce(rules: tuple[Rule, ...], frames: Frames, task: str, before: Mapping[str, SlotBelief]) -> None:
    """Take back each value that breaks a rule, and keep out of the search the rows that would.

    `before` has the beliefs that this turn has changed, as they were, so that a good value outlasts a bad change.
    """
    frame, before = frames[task], dict(before)
    while violation := next(violations(rules, frames, task), None):
        slots = [side.slot for side in (violation.rule.right, violation.rule.left) if side.task == task and side.slot]
        slot = next((name for name in slots if name in before), slots[0])
        frame.violations.append(violation)
        if slot in before:
            frame.beliefs[slot] = before.pop(slot)
        else:
            frame.deny_outright(slot)
    frame.limits = list(_limits(rules, frames, task))


def _limits(rules: tuple[Rule, ...], frames: Frames, task: str) -> Iterator[Condition]:
    for rule in rules:
        mirrored = MIRRORED.get(rule.relation, rule.relation)
        for own, relation, other in ((rule.left, rule.relation, rule.right), (rule.right, mirrored, rule.left)):
            if own.task == task and not own.slot and (value := _value(other, frames, task, None)):
                yield Condition(own.column, relation, value)


def _value(operand: Operand, frames: Frames, task: str, row: Row | None) -> str:
    if (frame := frames.get(operand.task)) is None:
        return operand.constant
    if not operand.slot:
        return ((row if operand.task == task else frame.row) or {}).get(operand.column, "")
    value = frame.effective_values().get(operand.slot, "")
    if operand.column:
        return (frame.task.slots[operand.slot].row(value) or {}).get(operand.column, "")
    return "" if value == DONTCARE else value
