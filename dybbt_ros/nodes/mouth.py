"""What the manager publishes: decisions, commands, and the words to be spoken."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from std_msgs.msg import String

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.events import Command, CommandStatus, Decision
from dybbt_ros.dialog.conversation import Conversation
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import to_message
from dybbt_ros.nodes.ears import Ears
from dybbt_ros.nodes.ros4hri import Intents


class Mouth:
    def __init__(self, node: DialogNode, ears: Ears) -> None:
        self._node, self._ears = node, ears
        self._decisions = node.create_lifecycle_publisher(msg.Decision, "decision", DEPTH)
        self._activations = node.create_lifecycle_publisher(msg.Activations, "activations", DEPTH)
        self._commands = node.create_lifecycle_publisher(msg.Command, "command", DEPTH)
        self._statuses = node.create_publisher(msg.CommandStatus, "command_status", DEPTH)  # also while not active
        self._text_out = node.create_lifecycle_publisher(String, "text_out", DEPTH)
        self._intents: Intents | None = None
        self.replied_at = self._progress_at = 0.0
        self._filler, self._fill_at = "", 0.0
        self._changed = threading.Condition()
        threading.Thread(target=self._fill, daemon=True).start()

    def open(self) -> None:
        self._intents = self._intents or Intents(self._node)
        self._filler = assemble.language(self._node.settings).replies["wait"]

    def command(self, command: Command) -> None:
        self._commands.publish(to_message(command))

    def status(self, status: CommandStatus) -> None:
        self._statuses.publish(to_message(status))

    def decision(self, decision: Decision, conversation: Conversation) -> None:
        with self._changed:
            self._fill_at = 0.0
            if decision.say:
                self.replied_at = time.monotonic()
                self._say(decision.say)
        self._decisions.publish(to_message(decision))
        self._filler = conversation.parts.domain.replies.get("wait") or conversation.parts.language.replies["wait"]
        if self._intents:
            self._intents.publish(decision)
        if self._activations.get_subscription_count():
            found = [to_message(activation) for activation in conversation.manager.activations()]
            ids = {"conversation": decision.conversation, "turn": decision.turn}
            self._activations.publish(msg.Activations(**ids, activations=found))

    def progress_due(self) -> bool:
        every_s, now = self._node.settings.progress_s, time.monotonic()
        if due := bool(every_s) and now - max(self.replied_at, self._progress_at) > every_s:
            self._progress_at = now
        return due

    @contextmanager
    def filling(self, since: float, wanted: bool) -> Iterator[None]:
        """Say "one moment" if the turn inside takes long."""
        with self._changed:
            if wanted and (after_s := self._node.settings.filler_s):
                self._fill_at = max(since, self.replied_at) + after_s
                self._changed.notify()
        try:
            yield
        finally:
            self._fill_at = 0.0

    def _fill(self) -> None:
        with self._changed:
            while True:
                self._changed.wait(max(self._fill_at - time.monotonic(), 0) if self._fill_at else None)
                if 0 < self._fill_at <= time.monotonic() and not self._node.closing:
                    self._fill_at = 0.0
                    self._say(self._filler)

    def _say(self, text: str) -> None:
        self._ears.replying(text)
        self._text_out.publish(String(data=text))
