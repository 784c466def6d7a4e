"""What the reader knows besides the user's words."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from dybbt_ros.core.acts import Act
from dybbt_ros.core.domain import Domain

MOST_WORDS = 8  # of the robot's last sentence


class Asked(str, Enum):
    """The kind of question that the robot has just asked. The values are words of the model's input."""

    NOTHING = "nothing"
    READ_BACK = "confirm"
    YES_NO = "whether"
    VALUE = "question"
    TEXT = "write"
    GO_ON = "continue"
    QUEUE = "choose"


QUESTIONS = {
    **dict.fromkeys(("offerbook", "offerhuman", "instead"), Asked.YES_NO),
    **dict.fromkeys(("request", "select"), Asked.VALUE),
    "offerresume": Asked.GO_ON,
    "busy": Asked.QUEUE,
}


class Situation(NamedTuple):
    asked: Asked = Asked.NOTHING
    said: str = ""  # the robot's last reply
    moving: bool = False

    @property
    def prompt(self) -> str:
        """The model reads this before the user's words."""
        last = re.split(r"(?<=[.?!])\s+", self.said.strip())[-1]
        return " ".join(["moving" if self.moving else "still", self.asked.value, *last.split()[-MOST_WORDS:]])


def asked_in(said: Sequence[Act], domain: Domain) -> Asked:
    """What the robot's last acts ask."""
    for intent, task, name, value in reversed(said):
        slot = domain.tasks[task].slots.get(name) if task in domain.tasks else None
        if intent == "confirm":
            return Asked.YES_NO if name or task not in domain.tasks else Asked.READ_BACK
        if intent == "request" and slot:
            return {"boolean": Asked.YES_NO, "text": Asked.TEXT}.get(slot.type, Asked.VALUE)
        if intent in QUESTIONS or (intent == "say" and value.endswith("?")):
            return QUESTIONS.get(intent, Asked.YES_NO)
    return Asked.NOTHING
