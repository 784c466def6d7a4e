"""The policy node: DyBBT behind `decide` and `proposal`. It keeps nothing of any conversation."""

from typing import Any

import dybbt_ros.msg as msg
from dybbt_ros import assemble, backends
from dybbt_ros.core.settings import SERVER, Settings
from dybbt_ros.core.view import TaskView
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import from_message, ids_of, to_message
from dybbt_ros.policies.dybbt.memory import Memory
from dybbt_ros.policies.dybbt.meta import Steadfast


class PolicyNode(DialogNode):
    name = "policy"
    uses = (
        "policy",
        "adapter",
        "system2_model",
        "device",
        "fuse",
        "tau",
        "kappa",
        "learn",
        "memory",
        "think_tokens",
        *SERVER,
    )
    essential = serves_manager = True

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._memory: Memory | None = None
        self._proposals = self.create_lifecycle_publisher(msg.Proposal, "proposal", DEPTH)

    def load(self) -> None:
        self._memory = backends.memory(self.settings)
        self._decider = Steadfast(assemble.decider(self.settings, self._memory))

    def tick(self) -> None:
        self.problem("memory", self._memory.problem if self._memory else "")
        self.problem("server", backends.server_problem(self.settings) if self.settings.policy != "rules" else "")

    def listen(self) -> None:
        self.subscribe(msg.Decide, "decide", lambda request: self.worker.replace(lambda: self._decide(request)))

    def _decide(self, request: Any) -> None:
        """System 1's choice goes out at once, so that the manager has it should System 2 be late."""
        for choice in self._decider.choices(from_message(request.view, TaskView)):
            final = not (choice.decided_by == "system1" and choice.trigger)
            self._proposals.publish(msg.Proposal(**ids_of(request), choice=to_message(choice), final=final))
            if self.worker.backlog and not final:
                return
