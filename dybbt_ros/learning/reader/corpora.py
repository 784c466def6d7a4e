"""Real people's turns from public data sets, each in its source's own layout, with its labels as kinds."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from dybbt_ros.core.errors import InputError
from dybbt_ros.language.reading.clauses import Kind
from dybbt_ros.learning.reader.sentences import Labelled, Part

SGD_SETTINGS = {"CONFIRM": "read_back", "OFFER_INTENT": "yes_no", "REQUEST": "question"}
SGD_KINDS = {
    **dict.fromkeys(("AFFIRM", "AFFIRM_INTENT"), Kind.YES),
    **dict.fromkeys(("NEGATE", "NEGATE_INTENT"), Kind.NO),
    **dict.fromkeys(("THANK_YOU", "GOODBYE"), Kind.COURTESY),
    "INFORM": Kind.ANSWER,
    "REQUEST": Kind.QUESTION,
}
# Outside a read-back, only a turn with one of these acts, and no other, has a kind that is sure.
SGD_ALONE = {"yes_no": {Kind.YES, Kind.NO}, "question": {Kind.ANSWER}, "idle": {Kind.QUESTION, Kind.COURTESY}}
CLINC = {
    "yes": (Kind.YES, "read_back"),
    "no": (Kind.NO, "read_back"),
    "maybe": (Kind.DOUBT, "read_back"),
    **dict.fromkeys(("thank_you", "goodbye"), (Kind.COURTESY, "any")),
    **dict.fromkeys(("repeat", "where_are_you_from", "who_made_you", "are_you_a_bot"), (Kind.QUESTION, "any")),
    **dict.fromkeys(("what_can_i_ask_you", "how_old_are_you", "do_you_have_pets"), (Kind.QUESTION, "any")),
}
SLURP_QUESTIONS = {"query", "factoid", "definition", "currency", "stock", "traffic", "maths", "querycontact"}
SLURP_ORDERS = {"set", "music", "sendemail", "post", "radio", "audiobook", "podcasts", "taxi", "createoradd", "game"}
SLURP_ORDERS |= {"cleaning", "coffee", "hue_lightchange", "hue_lightdim", "hue_lightup", "hue_lighton", "volume_up"}
SLURP_NAMES = {"person", "artist_name", "place_name"}
SLURP_TIMES = {"time", "date", "timeofday", "general_frequency"}


def read_corpora(folder: Path) -> dict[str, list[Labelled]]:
    try:
        found = {"sgd": [*_sgd(folder / "sgd")], "clinc": [*_clinc(folder / "clinc")]}
        found["slurp"] = [*_slurp(folder / "slurp")]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"Cannot read the data sets in '{folder}' ({error}). See docs/learning.md.") from error
    if empty := [name for name, turns in found.items() if not turns]:
        raise InputError(f"'{folder / empty[0]}' holds no turns. See docs/learning.md.")
    return found


def _sgd(folder: Path) -> Iterator[Labelled]:
    for file in sorted((folder / "train").glob("dialogues_*.json")):
        for dialog in json.loads(file.read_bytes()):
            for system, user in zip(dialog["turns"][1::2], dialog["turns"][2::2], strict=False):
                setting = next((SGD_SETTINGS[act] for act in SGD_SETTINGS if act in _acts(system)), "idle")
                kinds = {SGD_KINDS.get(act) for act in _acts(user)}
                if setting == "read_back" or (len(kinds) == 1 and kinds <= SGD_ALONE[setting]):
                    parts = _sgd_parts(user["utterance"], kinds)
                    yield from [Labelled(parts, setting, system["utterance"])] if parts else []


def _acts(turn: dict[str, Any]) -> set[str]:
    return {action["act"] for frame in turn["frames"] for action in frame["actions"]}


def _sgd_parts(text: str, kinds: set[Kind | None]) -> tuple[Part, ...]:
    """Its acts have no spans. A yes or no comes first and the other act last; what lies between is not labelled."""
    opening = kinds & {Kind.YES, Kind.NO}
    if None in kinds or len(opening) > 1 or len(kinds) > 1 + len(opening):
        return ()
    if len(kinds) == 1:
        return ((next(iter(kinds)), text),)
    first, *rest = re.split(r"(?<=[,.!?])\s+", text)
    if not rest or len(first.split()) > 5:
        return ()
    last = re.split(r"(?<=[.!?])\s+", " ".join(rest))
    [side], [other] = opening, kinds - opening
    return (side, first), *((None, between) for between in last[:-1]), (other, last[-1])


def _clinc(folder: Path) -> Iterator[Labelled]:
    for text, intent in json.loads((folder / "data_full.json").read_bytes())["train"]:
        if intent in CLINC:
            yield Labelled(((CLINC[intent][0], text),), CLINC[intent][1])


def _slurp(folder: Path) -> Iterator[Labelled]:
    for name in ("devel.jsonl", "test.jsonl"):
        for turn in map(json.loads, (folder / name).read_bytes().splitlines()):
            for entity in (entity for entity in turn["entities"] if entity["type"] in SLURP_NAMES):
                words = " ".join(turn["tokens"][place]["surface"] for place in entity["span"])
                yield Labelled(((Kind.ANSWER, words.removesuffix(" 's")),), "name")
            if turn["action"] in SLURP_QUESTIONS and turn["tokens"][0]["pos"] in ("WP", "WRB", "WDT", "VBZ"):
                yield Labelled(((Kind.QUESTION, turn["sentence"]),))
            elif turn["action"] in SLURP_ORDERS:
                yield Labelled(_slurp_order(turn))


def _slurp_order(turn: dict[str, Any]) -> tuple[Part, ...]:
    """A time is a condition, with the words that lead up to it."""
    tokens = turn["tokens"]
    timed = {place for entity in turn["entities"] if entity["type"] in SLURP_TIMES for place in entity["span"]}
    for token in reversed(tokens):
        if token["id"] + 1 in timed and token["pos"] in ("IN", "DT"):
            timed.add(token["id"])
    runs = groupby(tokens, lambda token: Kind.CONDITION if token["id"] in timed else Kind.ORDER)
    return tuple((kind, " ".join(token["surface"] for token in run).replace(" '", "'")) for kind, run in runs)
