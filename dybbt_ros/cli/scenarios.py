"""Playing one scripted conversation, and saying where it went wrong."""

import re
from collections.abc import Iterator
from pathlib import Path

from dybbt_ros.cli.session import Session
from dybbt_ros.core.events import Decision
from dybbt_ros.core.loading.scenarios import Scenario, Step, Wording
from dybbt_ros.core.text import fold

MOST_AGREEMENTS = 3


def play(session: Session, scenario: Scenario, folder: Path, yes: str) -> tuple[list[Decision], list[str]]:
    """The robot's decisions, and the scenario's expectations that they miss."""
    session.reset()
    session.rehearsal.holds = scenario.hold
    decisions: list[Decision] = []
    faults: list[str] = []
    for step in scenario.turns:
        if step.image:
            session.image(folder / step.image)
        elif step.finish and not session.exchange.commands.running:
            faults.append("there was no command under way to finish" + ": add 'hold: true'" * (not scenario.hold))
        else:
            decisions.append(_turn(session, step, folder))
            faults += _wording(step, decisions[-1].say)
    for _ in range(MOST_AGREEMENTS * scenario.agree):
        if not decisions[-1].commands:
            decisions.append(session.text(yes))
    faults += [
        *_wording(scenario, decisions[-1].say),
        *_state(session, scenario),
        *_commands(session, scenario, decisions),
    ]
    return decisions, faults


def _turn(session: Session, step: Step, folder: Path) -> Decision:
    if step.finish:
        return session.finish(step.finish.ok, step.finish.fields)
    return session.audio(folder / step.audio) if step.audio else session.text(step.text or "")


def _wording(expected: Wording, said: str) -> Iterator[str]:
    def has(words: str) -> bool:
        return bool(re.search(rf"(?<!\w){re.escape(fold(words))}(?!\w)", fold(said)))

    yield from (f"'{said}' lacks '{words}'" for words in expected.says if not has(words))
    yield from (f"'{said}' has '{words}'" for words in expected.never if has(words))


def _state(session: Session, scenario: Scenario) -> Iterator[str]:
    state = session.conversation.tracker.values()
    for task, wanted in scenario.state.items():
        yield from _differences(session, task, state.get(task, {}), wanted)
    held = {f"{task}.{slot}": value for task, values in state.items() for slot, value in values.items()}
    yield from (f"{slot} is '{held[slot]}', and should be empty" for slot in scenario.unset if slot in held)


def _commands(session: Session, scenario: Scenario, decisions: list[Decision]) -> Iterator[str]:
    commands = [command for decision in decisions for command in decision.commands]
    cancelled = tuple(command.task for decision in decisions for command in decision.cancelled)
    if scenario.cancelled not in (None, cancelled):
        yield f"it cancelled [{', '.join(cancelled)}], not [{', '.join(scenario.cancelled or ())}]"
    ran = tuple(command.task for command in commands)
    if scenario.commands not in (None, ran):
        yield f"it ran [{', '.join(ran)}], not [{', '.join(scenario.commands or ())}]"
    elif scenario.commands:
        given, task = {value.slot: value.value for value in commands[-1].slots}, ran[-1]
        wanted = {slot: value for slot, value in scenario.state.get(task, {}).items() if value != "dontcare"}
        yield from (f"in the command, {fault}" for fault in _differences(session, task, given, wanted))


def _differences(session: Session, task: str, held: dict[str, str], wanted: dict[str, str]) -> Iterator[str]:
    for slot, value in wanted.items():
        if fold(held.get(slot, "")) != fold(session.domain.tasks[task].slots[slot].canonical(value) or value):
            yield f"{task}.{slot} is '{held.get(slot, '')}', not '{value}'"
