"""`dybbt chat --json`: one JSON object a line in, exactly one line out."""

import json
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal, TextIO

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dybbt_ros.cli.session import Session
from dybbt_ros.core.acts import GENERAL_INTENTS, TASK_INTENTS, VISION, Act, Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import DybbtError, InputError
from dybbt_ros.core.events import Command, Decision
from dybbt_ros.core.loading.scenarios import Finish
from dybbt_ros.core.text import suggest
from dybbt_ros.policies.visual.survey import SURVEYS

LONGEST_LINE = 1_000_000  # bytes
KINDS = ("text", "audio", "acts", "image", "finish", "reset")
Part = Annotated[str, Field(max_length=1000)]
File = Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]+$")]


class Line(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    text: str | None = None
    audio: File | None = None
    acts: list[tuple[Part, Part, Part, Part]] | None = Field(None, max_length=100)
    confidences: list[Annotated[float, Field(ge=0, le=1)]] | None = None
    image: File | None = None
    finish: Finish | None = None
    reset: Literal[True] | None = None
    speaker: str = ""


def serve(session: Session, lines: BinaryIO, out: TextIO) -> None:
    for line in _bounded(lines):
        try:
            reply = answer(session, line)
        except DybbtError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), file=out, flush=True)


def _bounded(lines: BinaryIO) -> Iterator[bytes]:
    """Lines, each cut off just past the limit."""
    while rest := (line := lines.readline(LONGEST_LINE + 1)):
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = lines.readline(LONGEST_LINE + 1)
        yield line


def answer(session: Session, text: bytes) -> dict[str, Any]:
    started, line = time.monotonic(), _parse(text)
    decision: Decision | None = None
    if line.text is not None:
        decision = session.text(line.text, line.speaker)
    elif line.audio:
        decision = session.audio(Path(line.audio), line.speaker)
    elif line.acts is not None:
        decision = session.acts(
            _heard(line.acts, line.confidences, session.domain), line.confidences is not None, line.speaker
        )
    elif line.finish:
        decision = session.finish(line.finish.ok, line.finish.fields)
    elif line.image:
        session.image(Path(line.image))
    else:
        session.reset()
    return {
        "say": decision.say if decision else "",
        "acts": list(map(session.domain.dataset.said, decision.acts)) if decision else [],
        "state": session.conversation.tracker.values(),
        "commands": _listed(decision.commands if decision else ()),
        "cancelled": _listed(decision.cancelled if decision else ()),
        "policy": decision.policy if decision else "top",
        "decided_by": decision.decided_by if decision else "guard",
        "latency_ms": round(1000 * (time.monotonic() - started), 2),
        "heard": decision.heard if decision else "",
        "understood": decision.understood if decision else [],
        "understood_by": decision.understood_by if decision else "fast",
        "confidence": round(decision.confidence, 4) if decision else 1.0,
        "trigger": decision.trigger if decision else "",
        "stages": {name: round(ms, 2) for name, ms in (decision.stages if decision else ())},
    }


def _listed(commands: Sequence[Command]) -> list[dict[str, Any]]:
    return [{"task": task, "slots": slots} for task, slots in (command.request for command in commands)]


def _parse(text: bytes) -> Line:
    if len(text) > LONGEST_LINE:
        raise InputError(f"A line may have at most {LONGEST_LINE:,} bytes.")
    try:
        line = Line.model_validate_json(text.removeprefix("\ufeff".encode()))
    except ValidationError as error:
        first = error.errors()[0]
        place = f"{'.'.join(map(str, first['loc']))[:80]}: " if first["loc"] else ""
        raise InputError(f'{place}{first["msg"]}. Send one JSON object a line, such as {{"text": "hello"}}.') from error
    if sum(getattr(line, kind) is not None for kind in KINDS) != 1:
        raise InputError(f"A line needs exactly one of: {', '.join(KINDS)}.")
    if line.confidences is not None and (line.acts is None or len(line.confidences) != len(line.acts)):
        raise InputError("confidences needs acts, and one number for each.")
    return line


def _heard(acts: list[tuple[str, str, str, str]], confidences: list[float] | None, domain: Domain) -> list[Heard]:
    checked = (_checked(domain.dataset.heard(Act(*act)), domain) for act in acts)
    return list(map(Heard, checked, confidences or [1.0] * len(acts)))


def _checked(act: Act, domain: Domain) -> Act:
    """A value that its slot cannot hold is the dialog's business; a name that does not exist is an error."""
    _known("intent", act.intent, sorted(GENERAL_INTENTS | TASK_INTENTS))
    if act.intent in GENERAL_INTENTS:
        return Act(act.intent, value=act.value)
    if act.task == VISION:
        _known("intent about the scene", act.intent, ["request", "inform"])
        _known("property", act.slot, ["", *SURVEYS, *domain.vision])
        return act
    _known("task", act.task, list(domain.tasks))
    task = domain.tasks[act.task]
    _known(
        "answer" if act.intent == "request" else "slot",
        act.slot,
        ["", *(task.answers if act.intent == "request" else task.slots)],
    )
    return act


def _known(kind: str, name: str, names: list[str]) -> None:
    if name not in names:
        raise InputError(f"There is no {kind} '{name[:80]}': {suggest(name, filter(None, names))}.")
