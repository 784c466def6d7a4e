"""A reply as it is put together."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dybbt_ros.core.acts import Act
from dybbt_ros.core.events import Command
from dybbt_ros.dialog.tracker import Tracker
from dybbt_ros.language.phraser import Phraser


@dataclass
class Draft:
    conversation: str
    turn: int
    since: float
    phraser: Phraser
    tracker: Tracker
    acts: list[Act] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    cancelled: list[Command] = field(default_factory=list)

    def say(self, acts: Sequence[Act], words: str = "") -> None:
        """In the usual `words`, unless others are given."""
        if acts or words:
            self.acts += acts
            self.sentences.append(words or self.phraser.phrase(acts, self.tracker))
