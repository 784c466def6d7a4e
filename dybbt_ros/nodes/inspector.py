"""The inspector node: from the other nodes' topics to a web page, and from its text box to `text_in`."""

import io
import threading
import time
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from sensor_msgs.msg import Image
from std_msgs.msg import String

import dybbt_ros.msg as msg
from dybbt_ros.core.settings import Settings
from dybbt_ros.inspector.journal import Journal
from dybbt_ros.inspector.web import InspectorServer
from dybbt_ros.nodes.base import DEPTH, DialogNode
from dybbt_ros.nodes.convert import plain

FRESH_S, PICTURE = 10.0, (640, 480)


class InspectorNode(DialogNode):
    name = "inspector"
    uses = ("inspector_port",)

    def __init__(self, defaults: Settings) -> None:
        super().__init__(defaults)
        self._text = self.create_lifecycle_publisher(String, "text_in", DEPTH)
        self._journal = Journal()
        self._frame: tuple[Any, float] | None = None

    def load(self) -> None:
        """It has no model."""

    def listen(self) -> None:
        self._server = InspectorServer(self.settings.inspector_port, self._journal, self._say, self._camera)
        threading.Thread(target=self._server.serve_forever, args=[0.2], daemon=True).start()
        self.subscribe(msg.Decision, "decision", lambda found: self._note(found, "decision", found))
        self.subscribe(
            msg.Activations, "activations", lambda found: self._note(found, "activations", found.activations)
        )
        self.subscribe(msg.DialogState, "state", lambda found: self._note(found, "beliefs", found.values))
        self.subscribe(msg.Constraints, "constraints", lambda c: self._note(c, "examinations", c.examinations))
        self.subscribe(DiagnosticArray, "/diagnostics", self._on_diagnostics)
        self.subscribe(Image, "annotated", lambda frame: setattr(self, "_frame", (frame, time.monotonic())), 1)
        self.get_logger().info(f"The inspector is at http://127.0.0.1:{self.settings.inspector_port}")

    def pause(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _note(self, message: Any, part: str, content: Any) -> None:
        self._journal.note(message.conversation, message.turn, part, plain(content))

    def _on_diagnostics(self, report: Any) -> None:
        for status in report.status:
            space, _, name = status.name.rpartition("/")
            if space == self.get_namespace().rstrip("/") and name != self.name:
                self._journal.health[name] = status.message

    def _say(self, text: str) -> bool:
        if heard := self._text.get_subscription_count() > 0:
            self._text.publish(String(data=text))
        return bool(heard)

    def _camera(self) -> bytes:
        frame, seen = self._frame or (None, 0.0)
        if not frame or time.monotonic() - seen > FRESH_S:
            return b""
        from dybbt_ros.models.images import decode_frame  # the vision extra, which made this frame

        image = decode_frame(bytes(frame.data), frame.encoding, frame.width, frame.height, frame.step)
        image.thumbnail(PICTURE)
        image.save(picture := io.BytesIO(), "JPEG", quality=85)
        return picture.getvalue()
