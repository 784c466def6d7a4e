"""Which nodes are alive. DDS itself takes many seconds to notice one that was killed."""

from collections.abc import Callable
from typing import Any

import dybbt_ros.msg as msg
from dybbt_ros.core.settings import NODES
from dybbt_ros.nodes.base import DEPTH, DialogNode

MOST_MISSED = 5  # ticks: counting those, not seconds, blames nobody for a stall of this process


class Roll:
    """A node of yours that sends no heartbeat is never taken for down."""

    def __init__(self, node: DialogNode, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._missed: dict[str, int] = {}
        self._inactive: dict[str, bool] = {}
        node.create_subscription(msg.Heartbeat, "heartbeat", self._on_beat, DEPTH)

    def tick(self) -> None:
        before = self.missing()
        for name in self._missed:
            self._missed[name] += 1
        if self.missing() != before:
            self._changed()

    def missing(self) -> list[str]:
        return [name for name, missed in list(self._missed.items()) if missed > MOST_MISSED]

    def down(self, name: str) -> bool:
        return self._inactive.get(name, False) or self._missed.get(name, 0) > MOST_MISSED

    def up(self, name: str) -> bool:
        """Whether its heartbeat says that it is active."""
        return name in self._missed and not self.down(name)

    def _on_beat(self, beat: Any) -> None:
        if beat.node in NODES:
            was_down = self.down(beat.node)
            self._missed[beat.node], self._inactive[beat.node] = 0, not beat.active
            if self.down(beat.node) != was_down:
                self._changed()
