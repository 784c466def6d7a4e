"""Acts to text. Every fact in a reply comes from an act, and so from a table, the scene or the user."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from dybbt_ros.core.acts import DONTCARE, VISION, YES, Act
from dybbt_ros.core.domain import Domain, Slot, Task
from dybbt_ros.core.events import Outcome, SlotValue
from dybbt_ros.core.text import PLACEHOLDER, fill, fold, spoken
from dybbt_ros.language.resource import Language

MOST_LISTED = 8
Facts = Callable[[str], Mapping[str, str]]


class Phraser:
    def __init__(self, domain: Domain, language: Language) -> None:
        self._domain, self._language = domain, language
        self._replies = {**language.replies, **domain.replies}

    def phrase(self, acts: Sequence[Act], values: Sequence[SlotValue], facts: Facts) -> str:
        """`values` is the state, and `facts` gives a task's placeholders."""
        sentences: list[str] = []
        for name, group in groupby(acts, lambda act: act.task):
            if name == VISION:
                sentences += self._sight(list(group))
            elif name:
                known = [value for value in values if value.task == name]
                sentences += self._task(self._domain.tasks[name], list(group), known, facts)
            else:
                sentences += map(self._general, group)
        return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences if sentence)

    def outcome(self, outcome: Outcome) -> str:
        task = self._domain.tasks[outcome.command.task]
        if not outcome.succeeded:
            return self._say("nobook", task=task.title)
        facts = outcome.command.facts | {fold(f"result.{name}"): value for name, value in outcome.results.items()}
        return _filled(task.done, facts) or self._say("done")

    def _say(self, reply: str, **values: str) -> str:
        return fill(self._replies[reply], values)

    def _list(self, items: Iterable[str], joiner: str = "and") -> str:
        *first, last = list(items) or [""]
        return f"{', '.join(first)} {self._replies[joiner]} {last}" if first else last

    def _general(self, act: Act) -> str:
        tasks = [task.title for task in self._domain.tasks.values()][:MOST_LISTED]
        return self._say(act.intent, tasks=self._list(tasks, "or"))

    def _sight(self, acts: Sequence[Act]) -> Iterator[str]:
        if things := [self._thing(act.value) for act in acts if act.slot == "scene"]:
            yield self._say("see_scene", things=self._list(things))
            return
        for intent, _, slot, value in acts:
            if intent == "inform":
                yield self._say("see", value=self._thing(value) if slot == "kind" else value)
            elif intent == "confirm":
                yield self._say("do_you_mean", ordinal=self._language.ordinals[int(value) - 1])
            else:
                yield self._say({"request": "which", "repeat": "say_again"}.get(intent, intent))

    def _thing(self, description: str) -> str:
        if not description:
            return self._say("something")
        return self._say("thing_vowel" if description[0] in self._language.vowels else "thing", description=description)

    def _task(self, task: Task, acts: Sequence[Act], known: Sequence[SlotValue], facts: Facts) -> Iterator[str]:
        reading_back = Act("confirm", task.name) in acts
        for kind, grouped in groupby(acts, lambda act: "recommend" if act.intent == "inform" else act.intent):
            group = list(grouped)
            if kind == "confirm" and reading_back:
                yield from self._read_back(task, acts, known, facts) if not group[-1].slot else ()
            elif kind == "confirm":
                alone = all(act.intent in ("confirm", "reject", "first") for act in acts)
                named = {act.value for act in acts if act.intent == "recommend"}  # these are about to be said anyway
                checked = [self._value(task.slots[act.slot], act.value) for act in group if act.value not in named]
                yield self._say("check" if alone else "echo", values=self._list(checked)) if checked else ""
            elif kind == "select":
                choices = (self._value(task.slots[act.slot], act.value) for act in group)
                yield self._say("select", values=self._list(choices, "or"))
            elif kind == "recommend":
                yield from self._rows(group) if not reading_back or group[-1].intent == "inform" else ()
            else:
                yield from (self._single(task, act, known) for act in group)

    def _single(self, task: Task, act: Act, known: Sequence[SlotValue]) -> str:
        if act.intent == "request":
            return self._question(task.slots[act.slot]) if act.slot else self._say("ask_change")
        if act.intent == "reject":
            return self._allowed(task.slots[act.slot])
        if act.intent == "book":
            return ""  # what is said depends on how the command fares
        filters = (self._detail(slot, v.value) for v in known if (slot := task.slots.get(v.slot)) and slot.column)
        return self._say(act.intent, task=task.title, count=act.value, values=self._list(filters))

    def _question(self, slot: Slot) -> str:
        if slot.ask:
            return slot.ask
        if slot.description.split(" ")[0] in self._language.words["questions"] | {self._language.claims.whether}:
            return self._say("ask_described", description=slot.description.rstrip("."))
        kind = "listed" if slot.type == "choice" and len(slot.values) <= 4 else slot.type
        says_its_kind = kind in slot.label.split()  # not "what time is the start time?"
        reply = f"ask_{kind}" if f"ask_{kind}" in self._replies and not says_its_kind else "ask_open"
        return self._say(reply, label=slot.label, values=self._list(slot.values[:4], "or"))

    def _allowed(self, slot: Slot) -> str:
        if slot.minimum is not None and slot.maximum is not None:
            return self._say("reject_range", label=slot.label, min=str(slot.minimum), max=str(slot.maximum))
        if slot.type == "choice" and len(slot.values) <= MOST_LISTED:
            return self._say("reject_listed", label=slot.label, values=self._list(slot.values, "or"))
        return self._say("reject", label=slot.label)

    def _value(self, slot: Slot, value: str) -> str:
        """A value alone, unless it would mean nothing without its slot."""
        return self._detail(slot, value) if slot.type in ("boolean", "number") or value == DONTCARE else value

    def _detail(self, slot: Slot, value: str) -> str:
        if value == DONTCARE:
            return self._say("detail_any", label=slot.label)
        if slot.type == "boolean":
            return self._say("detail_yes" if value == YES else "detail_no", label=slot.label)
        return value if fold(slot.label) in fold(value) else self._say("detail", label=slot.label, value=value)

    def _read_back(self, task: Task, acts: Sequence[Act], known: Sequence[SlotValue], facts: Facts) -> Iterator[str]:
        """Every value is spoken, whether or not the domain's template names it."""
        values = {act.slot: act.value for act in acts if act.intent == "confirm" and act.slot}
        inferred = [value.slot for value in known if value.evidence]
        opening = _filled(task.read_back, facts(task.name))
        covered = {fold(name) for name in PLACEHOLDER.findall(task.read_back)} if opening else set()
        yield opening or self._say("read_back", task=task.title)
        items = {act.slot: act.value for act in acts if act.intent == "recommend"} | values
        for name, value in items.items():
            if fold(name) not in covered and name not in inferred:
                yield self._say("item", label=spoken(name), value=self._say("any") if value == DONTCARE else value)
        if inferred:
            yield self._say(
                "assumed", values=self._list(claim(task.slots[s], values[s], self._language) for s in inferred)
            )
        yield self._say("agree")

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


def claim(slot: Slot, value: str, language: Language) -> str:
    """That a slot has a value, as a sentence."""
    claims = language.claims
    if slot.type != "boolean":
        return fill(claims.value, {"label": slot.label, "value": value})
    first, _, statement = slot.description.rstrip(".").partition(" ")
    statement = statement if fold(first) == claims.whether else fill(claims.wanted, {"label": slot.label})
    return statement if value == YES else fill(claims.denied, {"claim": statement})


def _filled(template: str, facts: Mapping[str, str]) -> str:
    """A domain's template, or "" if one of its placeholders has no value this time."""
    return fill(template, facts) if all(facts.get(fold(name)) for name in PLACEHOLDER.findall(template)) else ""
