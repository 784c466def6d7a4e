"""A stand-in for a model server, for injecting faults."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "faulty"


def completion(text):
    token = {"token": text, "logprob": -0.1}
    logprobs = {"content": [token | {"top_logprobs": [token]}]}
    return json.dumps({"choices": [{"message": {"content": text}, "logprobs": logprobs}]}).encode()


FAULTS = {
    "a think block": (200, completion("<think>Perhaps the vault.</think>")),
    "a doubled brace": (200, b"{" + completion("A") + b"}"),
    "the wrong shape": (200, b'{"choices": {"message": 7}}'),
    "nothing": (200, b""),
    "half an object": (200, completion("A")[:40]),
    "an error": (500, b"the vault"),
}


class FaultyServer(ThreadingHTTPServer):
    """It picks each constraint's first choice, unless `fault` is set or it is `stalling`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.fault, self.stalling = f"http://127.0.0.1:{self.server_port}", None, False
        self.requests, self.dropped = [], threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        pass

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(200, json.dumps({"data": [{"id": MODEL}]}).encode())

    def do_POST(self):
        self.server.requests.append(body := json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if self.server.stalling:
            self.rfile.read(1)  # until the client hangs up
            self.server.dropped.set()
            return
        choices = body.get("structured_outputs", {}).get("choice", ["words"])
        self._send(*(self.server.fault or (200, completion(choices[0]))))

    def _send(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
