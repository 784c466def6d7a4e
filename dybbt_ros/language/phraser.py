"""Acts to text. Every fact in a reply comes from an act, and so from a table, the scene or the user."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Protocol

from dybbt_ros.core.acts import VISION, Act
from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.events import Command, Outcome, SlotValue
from dybbt_ros.core.rules import Violation
from dybbt_ros.core.text import PLACEHOLDER, fill_whole, fold, spoken
from dybbt_ros.language.answers import MOST_SPOKEN
from dybbt_ros.language.refusals import MOST_LISTED, allowed, explanation
from dybbt_ros.language.resource import Language
from dybbt_ros.language.wording import Wording

LONGEST_QUOTE = 60  # characters of an unknown value that are said back
PREFACES = ("confirm", "unknown", "reject", "violation", "first")
TOGETHER = {"inform": "recommend", "instead": "nearest", "unknown": "reject"}  # the first is said with the second


class Grounds(Protocol):
    """What a reply may draw on besides its acts."""

    def known(self, task: str) -> list[SlotValue]: ...

    def facts(self, task: str) -> Mapping[str, str]: ...

    def violations(self, task: str) -> Sequence[Violation]: ...


class Phraser:
    def __init__(self, domain: Domain, language: Language) -> None:
        self._domain, self._language = domain, language
        self._wording = Wording(language, domain.replies)
        self._say, self._list = self._wording.say, self._wording.join

    def phrase(self, acts: Sequence[Act], grounds: Grounds) -> str:
        sentences: list[str] = []
        for name, group in groupby(acts, lambda act: act.task):
            if name == VISION:
                sentences += self._sight(list(group))
            elif name:
                sentences += self._task(self._domain.tasks[name], list(group), grounds)
            else:
                sentences += map(self._general, group)
        return " ".join(sentence[0].upper() + sentence[1:] for sentence in dict.fromkeys(sentences) if sentence)

    def outcome(self, outcome: Outcome) -> str:
        task = self._domain.tasks[outcome.command.task]
        if not outcome.succeeded:
            return self._say("lost" if outcome.instead == "lost" else "nobook", task=task.title)
        facts = outcome.command.facts | {fold(f"result.{name}"): value for name, value in outcome.results.items()}
        return fill_whole(task.done, facts) or self._say("done")

    def dropped(self, task: str, values: Mapping[str, str]) -> str:
        """That a request is given up, with its values, so that it is not taken for another that goes on."""
        return self._say("dropped", task=self._wording.request(self._domain.tasks[task], values))

    def progress(self, command: Command, feedback: Mapping[str, str]) -> str:
        """Nothing, for a task with no `progress` or before its first feedback."""
        facts = command.facts | {fold(f"feedback.{name}"): value for name, value in feedback.items()}
        return fill_whole(self._domain.tasks[command.task].progress, facts)

    def _general(self, act: Act) -> str:
        tasks = [task.title for task in self._domain.tasks.values()][:MOST_LISTED]
        if act.intent == "say":
            return act.value
        return self._say(act.intent, tasks=self._list(tasks, "or"), value=act.value[:LONGEST_QUOTE])

    def _sight(self, acts: Sequence[Act]) -> Iterator[str]:
        if counts := Counter(act.value for act in acts if act.slot == "scene"):
            several = {
                name: self._say("several", thing=self._thing(name), count=str(n)) for name, n in counts.items() if n > 1
            }
            yield self._say("see_scene", things=self._list(several.get(name) or self._thing(name) for name in counts))
            return
        for intent, _, slot, value in acts:
            if intent == "inform" and slot == "place":
                yield self._say(f"see_{value}")
            elif intent == "inform":
                reply = f"see_{slot}" if slot in ("exists", "count") else "see"
                yield self._say(reply, value=self._thing(value) if slot in ("kind", "exists") else value)
            elif intent == "confirm":
                yield self._say("do_you_mean", ordinal=self._language.ordinals[int(value) - 1])
            else:
                yield self._say({"request": "which", "repeat": "say_again"}.get(intent, intent), value=value)

    def _thing(self, description: str) -> str:
        if not description:
            return self._say("something")
        return self._say("thing_vowel" if description[0] in self._language.vowels else "thing", description=description)

    def _task(self, task: Task, acts: Sequence[Act], grounds: Grounds) -> Iterator[str]:
        reading_back = Act("confirm", task.name) in acts
        for kind, grouped in groupby(acts, lambda act: TOGETHER.get(act.intent, act.intent)):
            group = list(grouped)
            if kind == "confirm" and reading_back:
                yield from self._read_back(task, acts, grounds) if not group[-1].slot else ()
            elif kind == "confirm":
                alone = all(act.intent in PREFACES for act in acts)
                named = {act.value for act in acts if act.intent == "recommend"}  # these are about to be said anyway
                yield from self._checks(task, [act for act in group if act.value not in named], alone, grounds)
            elif kind == "select":
                yield self._say("select", values=self._list(self._values(task, group), "or"))
            elif kind == "recommend":
                yield from self._rows(group) if not reading_back or group[-1].intent == "inform" else ()
            elif kind == "nearest":
                details = (self._wording.detail(task.slots[act.slot], act.value) for act in group[1:])
                yield self._say("nearest", name=group[0].value, values=self._list(details))
            elif kind == "assumed":
                yield self._assumed(task, {act.slot: act.value for act in group})
            else:
                yield from (self._single(task, act, group, grounds) for act in group)

    def _checks(self, task: Task, acts: Sequence[Act], alone: bool, grounds: Grounds) -> Iterator[str]:
        """A value that was inferred is never put as something that the user said."""
        inferred = {value.slot for value in grounds.known(task.name) if value.evidence}
        if stated := self._values(task, [act for act in acts if act.slot not in inferred]):
            yield self._say("check" if alone else "echo", values=self._list(stated))
        if assumed := {act.slot: act.value for act in acts if act.slot in inferred}:
            yield from (self._assumed(task, assumed), self._say("agree") if alone else "")

    def _values(self, task: Task, acts: Sequence[Act]) -> list[str]:
        return [self._wording.value(task.slots[act.slot], act.value) for act in acts]

    def _single(self, task: Task, act: Act, group: Sequence[Act], grounds: Grounds) -> str:
        if act.intent == "request":
            return self._question(task, task.slots[act.slot]) if act.slot else self._say("ask_change")
        if act.intent == "reject":
            slot, named = task.slots[act.slot], any(other[:3] == ("unknown", *act[1:3]) for other in group)
            return allowed(self._wording, slot) or ("" if named else self._say("reject", label=slot.label))
        if act.intent == "violation":
            broken = next(found for found in grounds.violations(task.name) if found.rule.text == act.value)
            return explanation(self._wording, task.name, broken)
        if act.intent == "nooffer":
            slots = [(task.slots[v.slot], v.value) for v in grounds.known(task.name) if task.slots[v.slot].column]
            filters = self._list(self._wording.detail(*pair) for pair in slots)
            return self._say("nooffer" if filters else "nothing", values=filters)
        if act.intent == "book":
            return ""  # what is said depends on how the command fares
        return self._say(act.intent, task=task.title, count=act.value, value=act.value[:LONGEST_QUOTE])

    def _question(self, task: Task, slot: Slot) -> str:
        if slot.ask:
            return slot.ask
        if slot.description.split(" ")[0] in self._language.words["questions"] | {self._language.claims.whether}:
            return self._say("ask_described", description=slot.description.rstrip("."))
        kind = "listed" if slot.type == "choice" and len(slot.values) <= MOST_SPOKEN else slot.type
        if sum(other.type == kind for other in task.slots.values()) == 1 and kind in ("time", "date"):
            kind = f"only_{kind}"
        says_its_kind = kind in slot.label.split()  # not "what time is the start time?"
        reply = f"ask_{kind}" if f"ask_{kind}" in self._wording.replies and not says_its_kind else "ask_open"
        return self._say(reply, label=slot.label, values=self._list(slot.values[:MOST_SPOKEN], "or"))

    def _read_back(self, task: Task, acts: Sequence[Act], grounds: Grounds) -> Iterator[str]:
        """Every value is spoken, whether or not the domain's template names it."""
        values = {act.slot: act.value for act in acts if act.intent in ("recommend", "confirm") and act.slot}
        inferred = {value.slot: value.value for value in grounds.known(task.name) if value.evidence}
        stated = {name: value for name, value in values.items() if name not in inferred}
        if opening := fill_whole(task.read_back, grounds.facts(task.name)):
            covered = {fold(name) for name in PLACEHOLDER.findall(task.read_back)}
            slots = [task.slots.get(name) or Slot(name) for name in stated if fold(name) not in covered]
            items = self._list(self._wording.item(task, slot, stated[slot.name]) for slot in slots)
            yield from (opening, items and self._say("besides", values=items))
        else:
            yield self._say("read_back", task=self._wording.request(task, stated))
        yield self._assumed(task, inferred) if inferred else ""
        yield self._say("agree")

    def _assumed(self, task: Task, values: Mapping[str, str]) -> str:
        return self._say("assumed", values=self._list(self._wording.claim(task.slots[s], v) for s, v in values.items()))

    def _rows(self, acts: Sequence[Act]) -> Iterator[str]:
        rows: list[tuple[str, list[str]]] = []
        for intent, _, column, value in acts:
            if intent == "recommend":
                rows.append((value, []))
            else:
                rows = rows or [("", [])]
                rows[-1][1].append(self._say("fact" if value else "no_fact", label=spoken(column), value=value))
        if bare := [name for name, found in rows if not found]:
            yield self._say("recommend_several" if len(bare) > 1 else "recommend", name=self._list(bare))
        for name, found in rows:
            if found:
                yield self._say("facts" if name else "bare_facts", name=name, facts=self._list(found))
