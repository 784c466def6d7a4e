"""Traces: every event with its decision, one JSON object a line, after a line that gives the format."""

import os
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from pathlib import Path

from pydantic import BaseModel, ValidationError

from dybbt_ros.core.acts import Act
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Decision, Scene
from dybbt_ros.core.protocols import Sight
from dybbt_ros.dialog.exchange import Event
from dybbt_ros.dialog.trust import Trust

FORMAT = 2  # format 1 is the same, with fewer kinds of event and outcome


class Header(BaseModel):
    format: int
    domain: str = ""
    data: str = ""
    hearings: dict[int, tuple[float, float]] = {}  # what the recogniser was worth when the trace began


class Decided(BaseModel):
    conversation: str
    say: str
    acts: tuple[Act, ...]
    commands: list[tuple[str, dict[str, str]]]
    decided_by: str
    latency_ms: float

    @classmethod
    def of(cls, decision: Decision) -> "Decided":
        commands = [command.request for command in decision.commands]
        return cls.model_validate(decision._asdict() | {"commands": commands})


class Entry(BaseModel):
    at: datetime
    event: Event
    scene: Scene | None = None
    decided: Decided | None = None


class Tracer:
    """A robot must talk on with a full disk, so a fault raises nothing. It is left in `problem`, to be shown."""

    def __init__(self, folder: Path, domain: str, data: str, trust: Trust, sight: Sight) -> None:
        self._header = Header(format=FORMAT, domain=domain, data=data, hearings=trust.record)
        self.file, self._sight, self.problem = folder / f"{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.jsonl", sight, ""

    def record(self, event: Event, decision: Decision | None) -> None:
        if decision is None and event.kind == "progress":
            return
        entry = Entry(at=datetime.now(), event=event, scene=self._sight(), decided=decision and Decided.of(decision))
        try:
            self.file.parent.mkdir(0o700, parents=True, exist_ok=True)
            with open(self.file, "a", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
                lines = [self._header.model_dump_json()] * (not file.tell())
                file.write("\n".join([*lines, entry.model_dump_json(exclude_defaults=True), ""]))
            self.problem = ""
        except OSError as error:
            self.problem = f"No trace is kept: cannot write {self.file} ({error.strerror}). Choose another folder."


def read_trace(file: Path) -> tuple[Header, list[Entry]]:
    try:
        lines = file.read_text(encoding="utf-8-sig").split("\n")
        header = Header.model_validate_json(lines[0])
    except OSError as error:
        raise InputError(f"Cannot read '{file}' ({error.strerror}).") from error
    except (UnicodeDecodeError, ValidationError) as error:
        raise InputError(f"'{file}' is no trace: it must be UTF-8 text that starts with its format.") from error
    if header.format > FORMAT:
        raise InputError(f"The trace '{file}' is from a later release. Upgrade dybbt_ros.")
    return header, list(_entries(file, lines))


def _entries(file: Path, lines: list[str]) -> Iterator[Entry]:
    for number, line in enumerate(lines[1:], 2):
        try:
            yield from [Entry.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            cut = " It was cut short, as by a loss of power: delete it." * (number == len(lines))
            raise InputError(f"{file}:{number}: this line is no event of a trace.{cut}") from error
