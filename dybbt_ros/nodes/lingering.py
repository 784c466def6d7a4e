"""An action server for goals that take long. No callback waits or awaits, so it runs under any executor."""

from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse


class LingeringServer:
    def __init__(self, node: Any, kind: Any, name: str, on_goal: Callable[[Any], None], **options: Any) -> None:
        """`on_goal` gets each accepted goal, which stays open until it is concluded. Any cancel is accepted."""
        self._endings: dict[bytes, tuple[Any, bool]] = {}
        self._server = ActionServer(
            node,
            kind,
            name,
            self._execute,
            handle_accepted_callback=on_goal,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            **options,
        )

    def conclude(self, goal: Any, result: Any, succeeded: bool) -> None:
        self._endings[bytes(goal.goal_id.uuid)] = result, succeeded
        goal.execute()

    def _execute(self, goal: Any) -> Any:
        result, succeeded = self._endings.pop(bytes(goal.goal_id.uuid))
        (goal.succeed if succeeded else goal.canceled if goal.is_cancel_requested else goal.abort)()
        return result
