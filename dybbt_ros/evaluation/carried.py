"""The verifier on values that recorded dialogs carry from one task to another.

It is given both speakers' turns, and what a perfect tracker would know: the labels so far, and the stated ones of the
present turn. What counts as stated and as carried is decided by plain text matching, with none of the verifier's code.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from rapidfuzz import fuzz
from text_to_num import alpha2digit

from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Constraint, DialogState, SlotValue, Turn
from dybbt_ros.core.loading.multiwoz_dialogs import Exchange, Labels
from dybbt_ros.core.text import fold

SAID = 85  # out of 100, for a name within a sentence
Verify = Callable[[DialogState], Sequence[Constraint]]


def score(
    domain: Domain, dialogs: Sequence[Sequence[Exchange]], verify: Verify, note: Callable[[str], None]
) -> dict[str, float]:
    """An inference is right if its value is the first that the slot is labelled with, in that turn or later."""
    counts: Counter[str] = Counter()
    for dialog in dialogs:
        inferred, carried = dict(_inferences(domain, dialog, verify)), dict(_carried(domain, dialog))
        for slot, (turn, value) in inferred.items():
            label = next((exchange.labels[slot] for exchange in dialog[turn:] if slot in exchange.labels), "")
            counts.update(inferred=1, right=value == label, at_once=value == dialog[turn].labels.get(slot))
            if value != label:
                note(f"wrong {'.'.join(slot)}: {value}, labelled {label or 'nothing'}: {dialog[turn].user}")
        for slot, (turn, value) in carried.items():
            found = slot in inferred and inferred[slot][0] <= turn and inferred[slot][1] == value
            counts.update(carried=1, found=found)
            if not found:
                note(f"missed {'.'.join(slot)}: {value}: {dialog[turn].user}")
    inferences = max(counts["inferred"], 1)
    shares = {"precision": counts["right"] / inferences, "recall": counts["found"] / max(counts["carried"], 1)}
    shares["precision_in_the_same_turn"] = counts["at_once"] / inferences
    totals = {"dialogs": len(dialogs), "carried": counts["carried"], "inferred": counts["inferred"]}
    return {**totals, **{name: round(share, 3) for name, share in shares.items()}}


Found = Iterator[tuple[tuple[str, str], tuple[int, str]]]  # a task's slot, with a turn and a value


def _inferences(domain: Domain, dialog: Sequence[Exchange], verify: Verify) -> Found:
    turns: list[Turn] = []
    order: dict[str, None] = {}  # of tasks, the latest last
    before: Labels = {}
    made: Labels = {}
    for number, (user, tasks, labels, robot) in enumerate(dialog):
        turns.append(Turn("user", user))
        known = before | {slot: value for slot, value in labels.items() if _says(user, value)}
        stated = [task for (task, name), value in known.items() if before.get((task, name)) != value]
        for task in dict.fromkeys([*tasks, *stated]) or list(order)[-1:]:
            order[task] = order.pop(task, None)
            held = sorted(
                (made | known).items(), key=lambda pair: [pair[0][0], *order][::-1].index(pair[0][0]), reverse=True
            )
            state = DialogState(task, tuple(SlotValue(*slot, value) for slot, value in held), (), user, tuple(turns))
            for found in verify(state):
                made[task, found.slot] = found.value
                yield (task, found.slot), (number, found.value)
        turns.append(Turn("robot", robot))
        before = labels


def _carried(domain: Domain, dialog: Sequence[Exchange]) -> Found:
    """A slot's first label, if the user has not said it of this task, and another task has it in a like slot or row."""
    seen: set[tuple[str, str]] = set()
    for number, (user, _, labels, _) in enumerate(dialog):
        for (task, name), value in labels.items():
            if (task, name) not in seen:
                seen.add((task, name))
                texts = [user, *(earlier.user for earlier in dialog[:number] if task in earlier.tasks)]
                if not any(_says(text, value) for text in texts) and _elsewhere(
                    domain, dialog[: number + 1], task, name
                ):
                    yield (task, name), (number, value)


def _elsewhere(domain: Domain, dialog: Sequence[Exchange], task: str, name: str) -> bool:
    labels, slot = dialog[-1].labels, domain.tasks[task].slots[name]
    value, noun = labels[task, name], slot.label.split()[-1]
    talk = " ".join([*(f"{earlier.user} {earlier.robot}" for earlier in dialog[:-1]), dialog[-1].user])
    for other in (other for other in domain.tasks.values() if other.name != task):
        for s in other.slots.values():
            alike = (
                s.label.split()[-1] == noun or s.type == slot.type == "time" or (slot.open and other.names_its_row(s))
            )
            if alike and s.type != "boolean" and labels.get((other.name, s.name)) == value != "dontcare":
                return True
            if other.search and other.names_its_row(s):
                rows = (row for row in other.search.rows if value in (row[s.column] * slot.open, row.get(name)))
                if any(
                    row[s.column] == labels.get((other.name, s.name)) or fold(row[s.column]) in fold(talk)
                    for row in rows
                ):
                    return noun != "type"
    return False


def _says(text: str, value: str) -> bool:
    text, value = fold(text), fold(value)
    if clock := re.fullmatch(r"(\d\d):(\d\d)", value):
        hours = "|".join({clock[1], str(int(clock[1])), str(int(clock[1]) % 12)})
        return bool(re.search(rf"\b({hours})([:.]?{clock[2]}|\b(?![:.]\d){'' if clock[2] == '00' else '$^'})", text))
    if value.isdigit():
        return bool(re.search(rf"(?<![\d:]){value}(?![\d:])", alpha2digit(text, "en", threshold=0)))
    return fuzz.partial_ratio(value.removeprefix("the "), text.replace(" '", "'")) >= (
        SAID if value[7:] else 80 if value[5:] else 100
    )
