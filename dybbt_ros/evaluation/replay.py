"""Playing a trace through the turn loop again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from dybbt_ros.core.acts import Act
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Command, Outcome, Scene
from dybbt_ros.dialog.exchange import Event, Exchange
from dybbt_ros.dialog.traces import Decided, Entry, Header

MOST_AHEAD = 20  # events


class Difference(NamedTuple):
    entry: Entry
    now: Decided | None
    refusal: str = ""


class Replay:
    """It also stands in for the robot and the calendar, which do just what they did then."""

    def __init__(self, header: Header, entries: Sequence[Entry]) -> None:
        self._header, self._entries, self._later = header, entries, entries
        self._at, self._acts = datetime.now(), tuple[Act, ...]()

    def now(self) -> datetime:
        return self._at

    def start(self, command: Command) -> Outcome | None:
        if {Act("started", command.task), Act("resumed", command.task)} & set(self._acts):
            return None
        return Outcome(command, Act("nobook", command.task) not in self._acts, {})

    def cancel(self, command: Command) -> Outcome | None:
        """It is still stopping if the trace has its outcome later, before its task starts again."""
        for refusal in ("unstoppable", "unstopped"):
            if Act(refusal) in self._acts:
                return Outcome(command, False, {}, refusal)
        for entry in self._later if Act("resumed", command.task) not in self._acts else ():
            if entry.event.outcome and entry.event.outcome.command.task == command.task:
                return None
            if entry.decided and command.task in dict(entry.decided.commands):
                break
        return Outcome(command, False, {}, "stopped")

    def has_strays(self) -> bool:
        return Act("unstopped") in self._acts

    def feedback(self, command: Command) -> dict[str, str]:
        return {}

    def differences(self, exchange: Exchange, show: Callable[[Scene | None], None]) -> Iterator[Difference]:
        """The first in each conversation. After it, the user's recorded words answer other questions."""
        exchange.conversation.parts.trust.record.update(self._header.hearings)
        diverged: set[str] = set()
        for number, entry in enumerate(self._entries):
            self._later = self._entries[number + 1 : number + MOST_AHEAD]
            then, refusal, now = entry.decided, "", None
            self._at, self._acts = entry.at, then.acts if then else ()
            show(entry.scene)
            try:
                decision = exchange.handle(_for_now(entry.event, exchange))
                now = Decided.of(decision) if decision else None
            except InputError as error:
                refusal = str(error)
            if not then or then.conversation in diverged or entry.event.kind == "progress":
                continue
            if now is None or (now.acts, now.commands) != (then.acts, then.commands):
                diverged.add(then.conversation)
                yield Difference(entry, now, refusal)


def _for_now(event: Event, exchange: Exchange) -> Event:
    """An outcome is of this run's command for the same task."""
    if not event.outcome:
        return event
    running = (command for command in exchange.commands.running if command.task == event.outcome.command.task)
    return replace(event, outcome=event.outcome._replace(command=next(running, event.outcome.command)))
