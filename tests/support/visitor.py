"""A browser's side of a page, with no browser: its events, its messages and its sound."""

import json
import queue
import socket
import ssl
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlencode, urlsplit

TIMEOUT = 30


def connect(url, context=None):
    parts = urlsplit(url)
    if parts.scheme == "http":
        return HTTPConnection(parts.netloc, timeout=TIMEOUT)
    return HTTPSConnection(parts.netloc, timeout=TIMEOUT, context=context or ssl._create_unverified_context())


def fetch(url, body=None, **headers):
    """The response, with its bytes as `content`. A body makes it a POST from the page itself."""
    with closing(connect(url)) as connection:
        return fetch_over(connection, url, body, **headers)


def fetch_over(connection, url, body=None, **headers):
    parts = urlsplit(url)
    origin = {} if body is None else {"Origin": f"{parts.scheme}://{parts.netloc}"}
    headers = {name: value for name, value in (origin | headers).items() if value is not None}
    connection.request("GET" if body is None else "POST", url.partition(parts.netloc)[2], body, headers)
    response = connection.getresponse()
    response.content = response.read()
    return response


class Visitor:
    def __init__(self, url):
        self.url, self._news, self._connection = url, queue.Queue(), connect(url)
        self.replies, self.voice = [], "absent"
        self.heard_out = 0
        """The number of the latest reply while the host listens after it, and otherwise 0."""
        self._connection.request("GET", f"{urlsplit(url).path}events")
        self._socket = self._connection.sock
        response = self._connection.getresponse()
        assert response.status == 200, f"refused with {response.status}"
        threading.Thread(target=self._read, args=(response,), daemon=True).start()
        self.greeting = self.next("greeting")

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.close()

    def close(self):
        with suppress(OSError):
            socket.socket.shutdown(self._socket, socket.SHUT_RDWR)

    def _read(self, response):
        with suppress(OSError, ValueError, HTTPException), response, closing(self._connection):
            for line in response:
                if line.startswith(b"data: "):
                    self._note(json.loads(line[6:]))
        self._news.put({"type": "lost"})

    def _note(self, message):
        if message["type"] == "reply":
            self.replies.append(message)
        if self.replies and (state := message.get("voice", {}).get("state")):
            self.heard_out, self.voice = self.replies[-1]["number"] if state == "listening" else 0, state
        self._news.put(message)

    def next(self, kind, when=lambda message: True):
        """Waits for such a message, and drops those before it."""
        for _ in range(200):
            message = self._news.get(timeout=TIMEOUT)
            if message["type"] == kind and when(message):
                return message
            assert message["type"] != "lost", f"the link was lost before any such {kind}"
            if message["type"] in ("pulse", "voice") and self._news.empty():
                self.post("message", b'{"type": "pulse"}')
        raise AssertionError(f"no such {kind} came")

    def address_of(self, path, **query):
        return f"{self.url}{path}?{urlencode({'viewer': self.greeting['viewer'], **query})}"

    def post(self, path, body, **query):
        return fetch(self.address_of(path, **query), body)

    def say(self, kind, /, **fields):
        response = self.post("message", json.dumps({"type": kind, **fields}).encode())
        assert response.status == 200, f"refused with {response.status}"
        return json.loads(response.content)

    def tap(self, reply, button):
        return self.say("tap", number=reply["number"], button=button)["taken"]
