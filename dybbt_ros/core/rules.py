"""Hard rules between values, within a task or across tasks."""

from collections.abc import Mapping
from typing import NamedTuple

from dybbt_ros.core.tables import holds

RELATIONS = {"<": "below", "<=": "at_most", ">": "above", ">=": "at_least", "=": "equal", "!=": "other"}
MIRRORED = {"below": "above", "at_most": "at_least", "above": "below", "at_least": "at_most"}


class Operand(NamedTuple):
    """A slot's value, a cell of the row that a slot names, a cell of a search's match, or a constant."""

    task: str = ""
    slot: str = ""
    column: str = ""
    constant: str = ""


class Rule(NamedTuple):
    task: str  # the one that declares it
    text: str
    left: Operand
    relation: str
    right: Operand
    say: str = ""

    def broken_by(self, left: str, right: str) -> bool:
        """A rule waits until both sides have a value."""
        return bool(left and right) and not holds(left, self.relation, right)


class Violation(NamedTuple):
    rule: Rule
    left: str
    right: str
    facts: Mapping[str, str]  # for the placeholders of the rule's `say`
