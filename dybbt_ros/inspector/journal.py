"""The latest turns, put together from messages that come in any order. It is kept in memory alone."""

import threading
from typing import Any

MOST_TURNS = 200


class Journal:
    def __init__(self) -> None:
        self._turns: dict[str, dict[str, Any]] = {}
        self._version, self._changed = 0, threading.Condition()
        self.health: dict[str, str] = {}  # of each node

    def note(self, conversation: str, turn: int, part: str, content: object) -> None:
        with self._changed:
            self._version += 1
            key = f"{conversation}-{turn}"
            self._turns.setdefault(key, {"key": key}).update({part: content, "version": self._version})
            if len(self._turns) > MOST_TURNS:
                del self._turns[next(iter(self._turns))]
            self._changed.notify_all()

    def since(self, version: int, wait_s: float) -> dict[str, Any]:
        """The turns that have changed, as soon as there are any. A version from before a restart gets them all."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != version, wait_s)
            version = version if version <= self._version else 0
            turns = [dict(turn) for turn in self._turns.values() if turn["version"] > version and "decision" in turn]
            return {"version": self._version, "turns": turns, "health": dict(self.health)}
