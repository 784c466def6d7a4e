"""Users who leave constraints unsaid: they point back, or make a remark that implies the value."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from pydantic import Field

from dybbt_ros.core.acts import Act
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.loading.document import Document
from dybbt_ros.core.loading.schema import Spec, Text, Texts, validate
from dybbt_ros.core.text import fill, spoken
from dybbt_ros.simulation.goals import Wish

IMPLYING, CHATTING = 0.7, 0.5  # the chance of implying a value that a remark can imply, and of an idle remark


class Reticence(Spec):
    pointing: Text  # with {slot} and {task}
    implying: dict[str, dict[str, Texts]] = Field(default_factory=dict)  # by task.slot, then by value
    idle: Texts = ()

    @classmethod
    def read(cls, file: Path, domain: Domain) -> "Reticence":
        document = Document(file)
        found = validate(document, cls)
        slots = {f"{task.name}.{name}": slot for task in domain.tasks.values() for name, slot in task.slots.items()}
        for name, values in found.implying.items():
            document.require(("implying", name), "slot", name, slots)
            for value in (value for value in values if slots[name].canonical(value) != value):
                document.fail(
                    ("implying", name, value), f"the slot cannot hold '{value}'", "spell it as the domain does"
                )
        return found

    def unsay(self, wishes: Sequence[Wish], rng: Random) -> list[Wish]:
        return [self._unsay(wish, rng) for wish in wishes]

    def _unsay(self, wish: Wish, rng: Random) -> Wish:
        task, hints, unsaid = wish.task, [], set(wish.same_as)
        pointers = [
            fill(self.pointing, {"slot": spoken(s).split()[-1], "task": spoken(t)}) for s, t in wish.same_as.items()
        ]
        hints += [Act("refer", task.name, "", ". ".join(pointers))] * bool(pointers)
        for slot, value in wish.values.items():
            remarks = self.implying.get(f"{task.name}.{slot}", {}).get(value)
            if remarks and slot not in {*unsaid, *wish.hoped, *wish.changed} and rng.random() < IMPLYING:
                unsaid.add(slot)
                hints.append(Act("remark", value=rng.choice(remarks)))
        if self.idle and rng.random() < CHATTING:
            hints.append(Act("remark", value=rng.choice(self.idle)))
        return wish._replace(same_as={}, unsaid=frozenset(unsaid), hints=tuple(hints))
