"""The action, service or topic that a `run` names, and the message for it."""

from typing import Any

from dybbt_ros.core.domain import Run
from dybbt_ros.core.errors import DomainError
from dybbt_ros.core.text import PLACEHOLDER, suggest
from dybbt_ros.nodes.action_client import ActionClient
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.fields import FieldError, as_text, filled, interface


class Port:
    def __init__(self, node: DialogNode, run: Run) -> None:
        self._node, self._kind = node, run.kind
        make = {"topic": lambda *named: node.create_publisher(*named, DEPTH), "service": node.create_client}
        self.client = make.get(run.kind, lambda *named: ActionClient(node, *named))(interface(run.type), run.name)

    def served(self) -> bool:
        if self._kind == "topic":
            return bool(self.client.get_subscription_count())
        return bool(self.client.service_is_ready() if self._kind == "service" else self.client.served())

    def close(self) -> None:
        destroy = {"topic": self._node.destroy_publisher, "service": self._node.destroy_client}
        destroy.get(self._kind, ActionClient.close)(self.client)


def message_for(run: Run, facts: dict[str, str] | None, stamp: Any = None) -> Any:
    kind = interface(run.type)
    message = kind() if run.kind == "topic" else kind.Request() if run.kind == "service" else kind.Goal()
    if stamp and hasattr(getattr(message, "header", None), "stamp"):
        message.header.stamp = stamp
    return filled(message, run.fields, facts)


def check(run: Run, progress: str) -> None:
    try:
        message_for(run, None)
        known = dict(as_text(interface(run.type).Feedback(), "feedback.")) if progress else {}
        for name in PLACEHOLDER.findall(progress):
            if name.startswith("feedback.") and name not in known:
                raise FieldError(f"its progress has no '{name}'", suggest(name, known))
    except FieldError as error:
        raise DomainError(*run.origin, f"run: {error}", error.fix) from error
