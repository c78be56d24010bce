"""What counts as delivered. The answers are those that each service's documentation or source gives."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import apprise
import pytest

from tests.support.alert_servers import Mail, Ntfy
from tests.support.command import voicehost
from voicehost.runtime.alerts.messages import Message, notify_addresses

CALL = Message("A child needs you", "Please go to them.", is_danger=True)
SIGN_IN = (200, "<!doctype html><title>Sign in</title>")
SERVICES = {
    "ntfy": ("ntfy://{}/beds?mode=private", 200, {"id": "sPs71M8A2T", "event": "message", "topic": "beds"}),
    "gotify": ("gotify://{}/s3cret", 200, {"id": 25, "appid": 5, "message": "Please go to them."}),
    "pushover": ("pover://s3cret@t0ken", 200, {"status": 1, "request": "647d2300"}),
    "telegram": ("tgram://123456789:s3cret/100", 200, {"ok": True, "result": {"message_id": 7}}),
    "home assistant": ("hassio://{}/s3cret", 200, []),
    "discord": ("discord://1234567890/s3cret", 204, ""),
    "discord, waiting": ("discord://1234567890/s3cret", 200, {"id": "11", "channel_id": "12"}),
    "signal": ("signal://{}/+15550100123", 201, {"timestamp": "1700000000000"}),
}
ADDRESSES = {name: address for name, (address, *_) in SERVICES.items()}
WEBHOOKS = {"json": "json://{}/hook", "form, told to follow": "form://{}/hook?redirect=yes"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.paths.append(self.path)
        status, content = SIGN_IN if self.path == "/sign-in" else self.server.answer
        self.send_response(status)
        self.send_header("Location", "/sign-in")
        self.end_headers()
        self.wfile.write((content if isinstance(content, str) else json.dumps(content)).encode())

    do_GET = do_POST

    def log_message(self, *details):
        pass


@pytest.fixture
def server(monkeypatch):
    """It gives its `answer` to everything, and stands in for the services whose addresses are fixed."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.place, server.paths = f"127.0.0.1:{server.server_port}", []
        for service in ("pushover.NotifyPushover", "telegram.NotifyTelegram", "discord.NotifyDiscord"):
            monkeypatch.setattr(f"apprise.plugins.{service}.notify_url", f"http://{server.place}/api")
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


def send(server, address, *answer):
    server.answer = answer
    (recipient,) = notify_addresses([address.format(server.place)])
    return recipient.send(CALL)


@pytest.mark.parametrize("service", SERVICES.values(), ids=SERVICES)
def test_a_services_own_answer_counts(server, service):
    assert send(server, *service) is None
    assert len(server.paths) == 1


@pytest.mark.parametrize("address", ADDRESSES.values(), ids=ADDRESSES)
def test_no_other_answer_counts(server, address):
    for content in (SIGN_IN[1], "", "null", {"ok": False, "status": 0, "message": "Please sign in"}):
        assert "the answer did not come from" in send(server, address, 200, content)


@pytest.mark.parametrize("address", (ADDRESSES | WEBHOOKS).values(), ids=ADDRESSES | WEBHOOKS)
def test_a_redirect_is_not_followed_and_does_not_count(server, address):
    for status in (301, 302, 303, 307, 308):
        assert "it redirects" in send(server, address, status, "")
    assert "/sign-in" not in server.paths


@pytest.mark.parametrize("address", WEBHOOKS.values(), ids=WEBHOOKS)
def test_a_familys_own_webhook_may_answer_as_it_likes(server, address):
    assert send(server, address, 200, "<p>Thanks</p>") is None
    assert "error=500" in send(server, address, 500, "")


def test_mail_counts_only_once_the_server_takes_it():
    with Mail() as mail:
        (recipient,) = notify_addresses([mail.url])
        assert recipient.send(CALL) is None
        mail.mood = "refusing"
        assert recipient.send(CALL)
    assert len(mail.messages) == 1


def test_doctor_finds_a_sign_in_page(server, home):
    (home / "config.toml").write_text(f'notify = ["{ADDRESSES["ntfy"].format(server.place)}"]')
    for server.answer, problem in (((302, ""), "it redirects"), (SIGN_IN, "did not come from ntfy")):
        status, out, _ = voicehost("doctor", "--alert")
        assert (status, problem in out, "Sent to" in out) == (2, True, False)


@pytest.mark.parametrize("method", ["__init__", "notify"])
def test_a_fault_in_the_library_is_only_a_failed_try(server, monkeypatch, method):
    def fail(*arguments, **options):
        raise RuntimeError("s3cret")

    (recipient,) = notify_addresses([ADDRESSES["gotify"].format(server.place)])
    monkeypatch.setattr(apprise.Apprise, method, fail)
    assert recipient.send(CALL) == "Apprise failed with RuntimeError"


def test_sends_at_the_same_time_are_each_judged_by_their_own_answer(server):
    server.answer = SIGN_IN
    with Ntfy() as ntfy, ThreadPoolExecutor(8) as pool:
        real, portal = notify_addresses([ntfy.url, ADDRESSES["ntfy"].format(server.place)])
        ntfy.mood = "slow"
        waiting = [pool.submit(real.send, CALL) for _ in range(4)]
        assert all("did not come from" in problem for problem in pool.map(portal.send, [CALL] * 8))
        ntfy.released.set()
        assert [each.result() for each in waiting] == [None] * 4
    assert len(ntfy.messages) == 4
