"""A file of MultiWOZ 2.1 dialogs, as JSON or a zip of it, with labels in a domain's own spelling."""

import zipfile
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, TypeAdapter, ValidationError
from rapidfuzz import fuzz, process, utils

from dybbt_ros.core.domain import Domain, Slot
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.loading.multiwoz import COLUMNS

UNSET = ("", "not mentioned", "none")
MOST_BYTES = 1_000_000_000
SAME_NAME = 85  # out of 100: labels leave out "the" and apostrophes, and have slips

Labels = dict[tuple[str, str], str]  # by task and slot


class _Parts(BaseModel):
    semi: dict[str, str] = {}
    book: dict[str, Any] = {}


class _Line(BaseModel):
    text: str
    metadata: dict[str, _Parts] = {}
    dialog_act: dict[str, Any] = {}


class _Dialog(BaseModel):
    log: list[_Line]


class Exchange(NamedTuple):
    user: str
    tasks: tuple[str, ...]  # that the user's acts are about
    labels: Labels  # the state after the user's turn
    robot: str


def read_dialogs(file: Path, domain: Domain) -> list[list[Exchange]]:
    try:
        dialogs = TypeAdapter(dict[str, _Dialog]).validate_json(_content(file).decode("utf-8-sig"))
    except (OSError, UnicodeDecodeError, zipfile.BadZipFile) as error:
        raise InputError(f"Cannot read dialogs from '{file}' ({error}).") from error
    except ValidationError as error:
        first = error.errors()[0]
        reason = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
        raise InputError(f"'{file}' is not a file of MultiWOZ 2.1 dialogs ({reason}).") from error
    return [
        [_exchange(user, robot, domain) for user, robot in zip(dialog.log[::2], dialog.log[1::2], strict=False)]
        for dialog in dialogs.values()
    ]


def _content(file: Path) -> bytes:
    if file.suffix != ".zip":
        return file.read_bytes()
    with zipfile.ZipFile(file) as archive:
        members = [member for member in archive.infolist() if Path(member.filename).name[:1] not in ("", ".")]
        if len(members) != 1 or members[0].file_size > MOST_BYTES:
            raise zipfile.BadZipFile("a zip must hold one JSON file, of 1 GB at most")
        return archive.read(members[0])


def _exchange(user: _Line, robot: _Line, domain: Domain) -> Exchange:
    labels: Labels = {}
    for task, parts in robot.metadata.items():
        named = {COLUMNS.get(s, s): v for s, v in parts.semi.items()} | {f"book {s}": v for s, v in parts.book.items()}
        slots = domain.tasks[task].slots if task in domain.tasks else {}
        labels |= {(task, s): _spelt(slots[s], v) for s, v in named.items() if s in slots and v not in UNSET}
    about = dict.fromkeys(act.partition("-")[0].lower() for act in user.dialog_act)
    return Exchange(user.text, tuple(task for task in about if task in domain.tasks), labels, robot.text)


@lru_cache(20_000)
def _spelt(slot: Slot, label: str) -> str:
    if slot.type != "choice" or slot.listed(label):
        return slot.canonical(label) or label
    found = process.extractOne(
        label, slot.values, scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=SAME_NAME
    )
    return found[0] if found else label
