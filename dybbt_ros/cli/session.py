"""The turn loop with its models in one process, for `chat`."""

import sys
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from dybbt_ros import assemble, backends
from dybbt_ros.core.acts import Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.errors import InputError
from dybbt_ros.core.events import Decision, Hypothesis, Outcome, Scene, StageTime
from dybbt_ros.core.protocols import Robot
from dybbt_ros.core.settings import Settings
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.dialog.exchange import Event
from dybbt_ros.dialog.robots import RehearsalRobot
from dybbt_ros.policies.dybbt.meta import Steadfast


class Session:
    """The speech and vision models load when they are first needed."""

    def __init__(
        self, settings: Settings, robot: Robot | None = None, now: Callable[[], datetime] = datetime.now
    ) -> None:
        self.rehearsal = RehearsalRobot(lambda: self.domain)
        robot = robot or self.rehearsal
        self.memory = backends.memory(settings)
        self._settings, self._tables = settings, assemble.watch(settings)
        self.scene: Scene | None = None
        self.decider = assemble.decider(settings, self.memory)
        self.verifier = assemble.following_verifier(settings, self._tables)
        parts = Steadfast(self.decider), self.verifier, robot, lambda: self.scene, assemble.trust(self.memory)
        talk = assemble.conversation(self.domain, *parts, words=assemble.language(settings))
        self.exchange = assemble.exchange(settings, self._tables, talk, assemble.adviser(settings), now)
        self._tracer = assemble.tracer(settings, self.exchange)
        self._problems: set[str] = set()

    @property
    def domain(self) -> Domain:
        return self._tables.domain

    @property
    def conversation(self) -> Conversation:
        return self.exchange.conversation

    @cached_property
    def _listener(self) -> Any:
        return assemble.listener(self._settings, self.domain)

    @cached_property
    def _perceiver(self) -> Any:
        return assemble.perceiver(self._settings, self.domain)

    def text(self, text: str, speaker: str = "") -> Decision:
        return self.turn(Event("words", speaker, (Hypothesis(text),)))

    def audio(self, file: Path, speaker: str = "") -> Decision:
        listener, since = self._listener, time.monotonic()
        event = Event("words", speaker, tuple(listener.recording(file)), spoken=True)
        recognition = StageTime("recognition", 1000 * (time.monotonic() - since))
        decision = self.turn(event)
        return decision._replace(
            stages=(recognition, *decision.stages), latency_ms=decision.latency_ms + recognition.ms
        )

    def acts(self, heard: Sequence[Heard], spoken: bool, speaker: str = "") -> Decision:
        return self.turn(Event("acts", speaker, heard=tuple(heard), spoken=spoken))

    def image(self, file: Path) -> None:
        self.scene = self._perceiver.scene_in(file)

    def finish(self, succeeded: bool, results: dict[str, str]) -> Decision:
        """End the oldest command that is under way."""
        if not (running := self.exchange.commands.running):
            raise InputError(
                "No command is under way." + " They stay so only with --hold." * (not self.rehearsal.holds)
            )
        return self.turn(Event("outcome", outcome=Outcome(running[0], succeeded, results)))

    def reset(self) -> None:
        """Held commands end too, even those that could not be stopped."""
        if self.exchange.commands.records:
            self.exchange.handle(Event("shut_down"))
        for command in self.exchange.commands.running:
            self.exchange.handle(Event("outcome", outcome=Outcome(command, False, {}, "lost")))
        if self.scene:
            self._perceiver.tracker.forget()
        self.scene = None
        for speaker in list(self.exchange.conversations):
            self.exchange.handle(Event("reset", speaker))

    def turn(self, event: Event) -> Decision:
        """What goes wrong beside the turn is said once."""
        decision = self.exchange.turn(event, time.monotonic())
        problems = {
            self._tables.problem,
            backends.server_problem(self._settings),
            self._tracer.problem if self._tracer else "",
        }
        for problem in filter(None, problems - self._problems):
            print(problem, file=sys.stderr)
        self._problems = problems
        return decision
