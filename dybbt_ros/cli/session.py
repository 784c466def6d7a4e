"""The turn loop with its models in one process, for `chat`."""

import sys
import time
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from dybbt_ros import assemble
from dybbt_ros.core.acts import Heard
from dybbt_ros.core.domain import Domain
from dybbt_ros.core.events import Decision, Hypothesis, Scene
from dybbt_ros.core.settings import Settings


class Session:
    """The speech and vision models load when they are first needed."""

    def __init__(self, settings: Settings) -> None:
        self.memory = assemble.memory(settings)
        self._settings, self._tables = settings, assemble.watch(settings)
        self._scene: Scene | None = None
        decider, verifier = assemble.decider(settings, self.memory), assemble.following_verifier(settings, self._tables)
        trust, words = assemble.trust(self.memory), assemble.language(settings)
        self.conversation = assemble.conversation(
            self.domain, decider, verifier, sight=lambda: self._scene, trust=trust, words=words
        )
        self._exchange = assemble.exchange(settings, self._tables, self.conversation, assemble.adviser(settings))
        self._problem = ""

    @property
    def domain(self) -> Domain:
        return self._tables.domain

    def _refresh(self) -> None:
        """Take up tables that have changed, and say once if one cannot be read."""
        self._exchange.refresh()
        if self._tables.problem not in ("", self._problem):
            print(self._tables.problem, file=sys.stderr)
        self._problem = self._tables.problem

    @cached_property
    def _listener(self) -> Any:
        return assemble.listener(self._settings, self.domain)

    @cached_property
    def _perceiver(self) -> Any:
        return assemble.perceiver(self._settings, self.domain)

    def text(self, text: str) -> Decision:
        return self._hear([Hypothesis(text)], time.monotonic(), False)

    def audio(self, file: Path) -> Decision:
        listener, since = self._listener, time.monotonic()
        return self._hear(listener.recording(file), since, True)

    def acts(self, heard: Sequence[Heard], spoken: bool) -> Decision:
        self._refresh()
        return self.conversation.respond(heard, spoken=spoken)

    def image(self, file: Path) -> None:
        self._scene = self._perceiver.scene_in(file)

    def reset(self) -> None:
        if self._scene:
            self._perceiver.tracker.forget()
        self._scene = None
        self.conversation.reset()

    def _hear(self, hypotheses: Sequence[Hypothesis], since: float, spoken: bool) -> Decision:
        self._refresh()
        return self._exchange.hear(hypotheses, since, spoken)
