"""The verifier node: from `state` to `constraints`. It keeps nothing of any conversation."""

from typing import Any

import dybbt_ros.msg as msg
from dybbt_ros import assemble
from dybbt_ros.core.events import DialogState
from dybbt_ros.core.settings import Settings
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message, to_message


class VerifierNode(DialogNode):
    name = "verifier"
    uses = ("domain", "data", "verifier_model", "embedding_model")
    essential = True

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._constraints = self.create_lifecycle_publisher(msg.Constraints, "constraints", DEPTH)

    def load(self) -> None:
        self._verifier = assemble.verifier(self.settings, assemble.domain(self.settings))

    def listen(self) -> None:
        self.subscribe(msg.DialogState, "state", self._on_state)

    def _on_state(self, state: Any) -> None:
        if state.request:
            self.worker.replace(lambda: self._verify(state))

    def _verify(self, state: Any) -> None:
        found = [to_message(constraint) for constraint in self._verifier.verify(from_message(state, DialogState))]
        ids = {"conversation": state.conversation, "turn": state.turn, "request": state.request}
        self._constraints.publish(msg.Constraints(**ids, constraints=found))
