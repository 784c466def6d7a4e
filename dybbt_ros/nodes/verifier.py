"""The verifier node: `state` to `constraints`, `questions` to `advice`. It keeps nothing of any conversation."""

from typing import Any

import dybbt_ros.msg as msg
from dybbt_ros import assemble, backends
from dybbt_ros.core.events import DialogState
from dybbt_ros.core.settings import SERVER, Settings
from dybbt_ros.language.advice import MOST_QUESTIONS
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message, ids_of, to_message
from dybbt_ros.nodes.worker import Worker


class VerifierNode(DialogNode):
    name = "verifier"
    uses = ("domain", "data", "language", "verifier_model", "embedding_model", *SERVER)
    essential = serves_manager = True
    niceness = 3

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._constraints = self.create_lifecycle_publisher(msg.Constraints, "constraints", DEPTH)
        self._advice = self.create_lifecycle_publisher(msg.Advice, "advice", DEPTH)
        self._advising = Worker(self.job_done)  # a user is waiting for this, so it must not queue behind inference

    def load(self) -> None:
        self._tables = assemble.watch(self.settings)
        self._verifier = assemble.following_verifier(self.settings, self._tables)
        self._adviser = assemble.adviser(self.settings)

    def listen(self) -> None:
        self.subscribe(msg.DialogState, "state", self._on_state)
        self.subscribe(msg.Questions, "questions", lambda asked: self._advising.replace(lambda: self._advise(asked)))
        self._advising.start()

    def tick(self) -> None:
        self.problem("server", backends.server_problem(self.settings))
        self.follow(self._tables, lambda _: self._verifier.follow())

    def _on_state(self, state: Any) -> None:
        if state.request:
            self.worker.replace(lambda: self._verify(state))

    def _verify(self, state: Any) -> None:
        self._tables.changed()
        self._verifier.ask(from_message(state, DialogState))
        found, examined = self._verifier.answer(wait=True), self._verifier.current.examinations
        parts = {"constraints": list(map(to_message, found or ())), "examinations": list(map(to_message, examined))}
        self._constraints.publish(msg.Constraints(**ids_of(state), **parts, failed=found is None))

    def _advise(self, asked: Any) -> None:
        odds = self._adviser.agreement(asked.questions[:MOST_QUESTIONS])
        self._advice.publish(msg.Advice(**ids_of(asked), odds=odds))
