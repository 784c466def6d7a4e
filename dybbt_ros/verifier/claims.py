"""What passes between the respondent, the judge and the mapper."""

from typing import NamedTuple

from dybbt_ros.core.acts import NO
from dybbt_ros.core.domain import Slot
from dybbt_ros.core.text import fill
from dybbt_ros.language.resource import Language
from dybbt_ros.language.wording import statement


class Carried(NamedTuple):
    """Where a value was carried from, and what may be said against that."""

    task: str
    value: str
    doubts: tuple[str, ...] = ()


class Claim(NamedTuple):
    """That `topic` is `value`, in free text until the mapper grounds it."""

    topic: str
    value: str
    evidence: str
    statement: str = ""  # for the model; a claim that rests on the record alone has none
    denial: bool = False  # the claim is that the statement is false
    confidence: float = 1.0  # the respondent's own
    source: Carried | None = None
    background: str = ""  # everyday knowledge that the model is given with the evidence

    @property
    def premise(self) -> str:
        return ". ".join(filter(None, (self.evidence, self.background)))


def implied(slot: Slot, value: str, remark: str, language: Language) -> Claim:
    if slot.type == "boolean":
        return Claim(slot.label, value, remark, statement(slot, language), value == NO)
    return Claim(slot.label, value, remark, fill(language.claims.chosen, {"label": slot.label, "value": value}))
