"""Real HTTP and SMTP servers on loopback, which can refuse, hang, and go away and come back."""

import email.policy
import json
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class _Server:
    """`mood` is `fine`, `slow`, `refusing` or `hanging`. `messages` has the title and body of each taken."""

    waited_for = 60
    """Seconds, as `url` tells the sender. One who gave up on a busy machine would send a second copy."""

    def __init__(self):
        self.port, self.mood, self.messages, self.tries = _free_port(), "fine", [], 0
        self.released = threading.Event()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.released.set()
        self.stop()

    def take(self, title, body):
        mood, self.tries = self.mood, self.tries + 1
        if mood in ("slow", "hanging"):
            self.released.wait(60)
        if is_taken := mood in ("fine", "slow"):
            self.messages.append((title, body))
        return is_taken


class Ntfy(_Server):
    @property
    def url(self):
        return f"ntfy://mum:s3cret@127.0.0.1:{self.port}/beds?mode=private&rto={self.waited_for}"

    def start(self):
        outer, self.requests = self, []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                content = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                outer.requests.append((self.path, dict(self.headers), content))
                if outer.take(content["title"], content["message"]):
                    status, answer = 200, {"id": "sPs71M8A2T", "time": 1, "event": "message", **content}
                else:
                    status, answer = 503, {"code": 50301, "http": 503, "error": "service unavailable"}
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                with suppress(ConnectionError):  # The sender may have given up.
                    self.wfile.write(json.dumps(answer).encode())

            def log_message(self, *details):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Mail(_Server):
    @property
    def url(self):
        waits = f"cto={self.waited_for}&rto={self.waited_for}"
        return f"mailto://127.0.0.1:{self.port}?from=host@home.test&to=mum@home.test&mode=insecure&{waits}"

    async def handle_DATA(self, server, session, envelope):
        letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
        is_taken = self.take(letter["Subject"], letter.get_body(["plain"]).get_content())
        return "250 OK" if is_taken else "451 Try again later"

    def start(self):
        self._controller = Controller(self, "127.0.0.1", self.port)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller = self._controller.stop()
