"""The inspector's web server. It listens on loopback, and answers no page but its own."""

import json
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from dybbt_ros.core.errors import MissingError
from dybbt_ros.inspector.journal import Journal
from dybbt_ros.language.reading.reader import LONGEST_UTTERANCE

PAGE = Path(__file__).with_name("page")
FILES = {
    "/": ("index.html", "text/html"),
    "/app.js": ("app.js", "text/javascript"),
    "/app.css": ("app.css", "text/css"),
}
HOSTS = ("127.0.0.1", "localhost")  # any other name may be a stranger's, made to point here
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
WAIT_S = 1.0


class InspectorServer(ThreadingHTTPServer):
    def __init__(self, port: int, journal: Journal, say: Callable[[str], bool], camera: Callable[[], bytes]) -> None:
        """`say` is false if nobody is there to hear it. `camera` gives a JPEG, or nothing."""
        self.journal, self.say, self.camera = journal, say, camera
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise MissingError(
                f"The inspector cannot use port {port} ({error.strerror}). Set inspector_port."
            ) from error

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that goes away in mid-request is no fault, and a traceback might quote a user."""


class _Handler(BaseHTTPRequestHandler):
    server: InspectorServer
    timeout = 5

    def do_GET(self) -> None:
        path, _, version = self.path.partition("?after=")
        if not self._is_own_page(may_navigate=path == "/"):
            self._send(HTTPStatus.FORBIDDEN)
        elif path in FILES:
            self._send(HTTPStatus.OK, (PAGE / FILES[path][0]).read_bytes(), f"{FILES[path][1]}; charset=utf-8")
        elif path == "/turns":
            news = self.server.journal.since(int(version[:15]) if version.isdecimal() else 0, WAIT_S)
            self._send(HTTPStatus.OK, json.dumps(news).encode(), "application/json")
        elif path == "/camera":
            picture = self.server.camera()
            self._send(HTTPStatus.OK if picture else HTTPStatus.NO_CONTENT, picture, "image/jpeg")
        else:
            self._send(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        """Browsers name the page behind every POST, and a page cannot forge that."""
        length = self.headers.get("Content-Length", "")
        if not self._is_own_page() or self.headers.get("Origin") != f"http://{self.headers['Host']}":
            self._send(HTTPStatus.FORBIDDEN)
        elif self.path != "/say":
            self._send(HTTPStatus.NOT_FOUND)
        elif not length.isdecimal() or int(length[:15]) > 4 * LONGEST_UTTERANCE:
            self._send(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, b"That is too long.")
        elif self.server.say(self.rfile.read(int(length)).decode(errors="replace")):
            self._send(HTTPStatus.NO_CONTENT)
        else:
            self._send(HTTPStatus.SERVICE_UNAVAILABLE, b"The manager is not running.")

    def log_message(self, *_: object) -> None:
        """Nothing is logged."""

    def _is_own_page(self, may_navigate: bool = False) -> bool:
        fetched_by = self.headers.get("Sec-Fetch-Site", "none")
        local = self.headers.get("Host", "").partition(":")[0] in HOSTS
        return local and (may_navigate or fetched_by in ("same-origin", "none"))

    def _send(self, status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> None:
        self.send_response(status)
        for name, value in (HEADERS | {"Content-Type": kind, "Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
