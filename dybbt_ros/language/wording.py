"""A domain's reply templates, and the small phrases that replies are built from."""

import re
from collections.abc import Iterable, Mapping
from datetime import date

from dybbt_ros.core.acts import DONTCARE, YES
from dybbt_ros.core.domain import Slot, Task
from dybbt_ros.core.text import fill, fold
from dybbt_ros.language.resource import Language


class Wording:
    def __init__(self, language: Language, overrides: Mapping[str, str]) -> None:
        self.language, self.replies = language, {**language.replies, **overrides}

    def say(self, reply: str, **values: str) -> str:
        return fill(self.replies[reply], values)

    def join(self, items: Iterable[str], joiner: str = "and") -> str:
        *first, last = [*items] or [""]
        return f"{', '.join(first)} {self.replies[joiner]} {last}" if first else last

    def spoken(self, slot: Slot, value: str) -> str:
        if slot.type != "date" or value == DONTCARE:
            return value
        day, language = date.fromisoformat(value), self.language
        return self.say(
            "date", weekday=language.weekdays[day.weekday()], day=str(day.day), month=language.months[day.month - 1]
        )

    def value(self, slot: Slot, value: str) -> str:
        """A value alone, unless it would mean nothing without its slot."""
        alone = slot.type not in ("boolean", "number") and value != DONTCARE
        return self.spoken(slot, value) if alone else self.detail(slot, value)

    def detail(self, slot: Slot, value: str) -> str:
        if value == DONTCARE:
            return self.say("detail_any", label=slot.label)
        if slot.type == "boolean":
            return self.say("detail_yes" if value == YES else "detail_no", label=slot.label)
        if fold(slot.label) in fold(value):
            return value
        return self.say("detail", label=slot.label, value=self.spoken(slot, value))

    def claim(self, slot: Slot, value: str) -> str:
        """That a slot has a value, as a clause."""
        if slot.type != "boolean":
            return fill(self.language.claims.value, {"label": slot.label, "value": self.spoken(slot, value)})
        return (
            statement(slot, self.language) if value == YES else self.say("denied", claim=statement(slot, self.language))
        )

    def request(self, task: Task, values: Mapping[str, str]) -> str:
        """The task's description with its values in it: "bring the tea to the lobby, without sugar"."""
        parts, route, rest = [task.title], list[str](), list[str]()
        for name, value in values.items():
            slot = task.slots.get(name) or Slot(name, values=(value,))
            if not self._put_in(parts, slot, value):
                (route if self._direction(slot) else rest).append(self.item(task, slot, value))
        return ", ".join([" ".join(["".join(parts), *route]), *rest])

    def _put_in(self, parts: list[str], slot: Slot, value: str) -> bool:
        """Even places of `parts` are the description's own words, and only those are searched."""
        if slot.type != "choice" or value == DONTCARE:
            return False
        nouns = "|".join(map(re.escape, self.language.nouns(slot.name)))
        pattern = re.compile(rf"\b(?:{self.language.patterns['stand_in'].replace('{nouns}', nouns)})\b")
        for number in range(0, len(parts), 2):
            match = pattern.search(parts[number])
            if match and not (match["vague"] and (len(parts) > 1 or self.language.is_place(slot))):
                text = parts[number]
                parts[number : number + 1] = [text[: match.start()], self._definite(value), text[match.end() :]]
                return True
        return False

    def _direction(self, slot: Slot) -> str:
        """The role of a place, also where only its description or question tells that one goes there."""
        language, words = self.language, f"{slot.description} {slot.ask}".lower().rstrip("?. ").split()
        going = words and language.root(words[-1]) in map(language.root, language.roles["goal"].cues)
        return (
            (language.role(slot) or "goal" * bool(going)) if slot.type == "choice" and language.is_place(slot) else ""
        )

    def _definite(self, value: str) -> str:
        """ "The lobby" and "the Oak room", but "Peter Novak" and "ward 7"."""
        words = value.split()
        proper = not words[-1].islower() or words[0].lower() in self.language.words["determiners"]
        return value if proper else self.say("definite", value=value)

    def item(self, task: Task, slot: Slot, value: str) -> str:
        if slot.type == "boolean" or value == DONTCARE:
            return self.detail(slot, value)
        role, kind = self._direction(slot), slot.type
        alone = sum(other.type == kind for other in task.slots.values()) == 1
        if self.language.counts_people(slot):
            kind = "person" if value == "1" else "people"
        elif kind == "number" and slot.label.endswith(self.language.plural) and value != "1":
            kind = "count"
        elif role:
            kind, value = role, self._definite(value)
        elif kind in ("time", "date") and not alone:
            kind = "choice"
        reply = f"item_{kind}" if f"item_{kind}" in self.replies else "item"
        return self.say(reply, label=slot.label, value=self.spoken(slot, value)).rstrip(".")


def statement(slot: Slot, language: Language) -> str:
    """What a yes to a boolean slot means."""
    first, _, rest = slot.description.rstrip(".").partition(" ")
    return rest if fold(first) == language.claims.whether else fill(language.claims.wanted, {"label": slot.label})
