"""The ways to a grown-up: a message to an address, through Apprise, and the family's own command."""

import re
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol
from urllib.parse import parse_qs, unquote, urlsplit

from voicehost.errors import VoicehostError
from voicehost.folders import config_file
from voicehost.language.line_entries import PLACEHOLDER
from voicehost.language.prompts import Prompts
from voicehost.storage.outbox import OpenAlert

if TYPE_CHECKING:
    from requests import Response

_MOST_CHARACTERS_HEARD = 300
_RECEIPTS: dict[str, Callable[["Response"], bool]] = {
    "ntfy": lambda answer: answer.json()["event"] == "message",
    "Gotify": lambda answer: answer.json()["appid"] > 0,
    "Pushover": lambda answer: answer.json()["status"] == 1,
    "Telegram": lambda answer: answer.json()["ok"] is True,
    "HomeAssistant": lambda answer: isinstance(answer.json(), list),
    "Discord": lambda answer: answer.status_code == 204 or bool(answer.json()["channel_id"]),
    "Signal API": lambda answer: answer.status_code == 201,
}
"""How each service, by Apprise's name for it, shows that it took a message."""
_answers: ContextVar[list["Response"]] = ContextVar("answers")


class Message(NamedTuple):
    title: str
    body: str
    is_danger: bool


class Recipient(Protocol):
    name: str

    def is_open(self) -> bool:
        """Whether a message could arrive now, as far as can be told without sending one."""
        ...

    def send(self, message: Message) -> str | None:
        """Waits until it has arrived. Returns what went wrong, if anything did."""
        ...


def compose(
    prompts: Prompts, alert: OpenAlert, kind: str, count: int = 1, most: int = 1, *, is_late: bool = False
) -> Message:
    """`kind` is `danger`, `need`, `worry`, `note` or `trial`. A danger says which of its messages this is."""
    titles, bodies, needs, notes = (
        prompts.words[f"alert.{part}"] for part in ("title", "body", "need", "about")
    )
    details = {
        "bed": alert.bed,
        "time": time_of(alert),
        "need": needs.get(alert.need or "", alert.need or ""),
        "about": notes.get(alert.about or "", notes["something"]),
        "words": "".join(filter(str.isprintable, alert.words[:_MOST_CHARACTERS_HEARD])),
        "count": str(count),
        "most": str(most),
    }
    extras = {"late": is_late, "words": alert.words, "again": most > 1}
    rows = [bodies[kind], *(bodies[name] for name, is_wanted in extras.items() if is_wanted)]
    title, body = (
        PLACEHOLDER.sub(lambda m: details.get(m[1], ""), text) for text in (titles[kind], "\n".join(rows))
    )
    return Message(title, body, kind in ("danger", "trial"))


def time_of(alert: OpenAlert) -> str:
    return time.strftime("%H:%M on %Y-%m-%d", time.localtime(alert.time))


def send_trial(recipients: Sequence[Recipient], prompts: Prompts, bed: str) -> dict[str, str | None]:
    """What went wrong with each recipient, if anything did."""
    message = compose(prompts, OpenAlert(bed, time.time()), "trial")
    with ThreadPoolExecutor(len(recipients) or 1) as pool:
        problems = pool.map(lambda recipient: recipient.send(message), recipients)
        return dict(zip((each.name for each in recipients), problems, strict=True))


def run_help_command(command: Sequence[str], failed: Callable[[str], None]) -> threading.Thread:
    """Runs it exactly as configured, with no shell. The thread ends when it does."""

    def see_out() -> None:
        if isinstance(process, OSError):
            failed(f"{command[0]} did not start ({process.strerror})")
        elif status := process.wait():
            failed(f"{command[0]} failed with status {status}")

    process: subprocess.Popen[bytes] | OSError
    try:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    except OSError as error:
        process = error
    thread = threading.Thread(target=see_out, daemon=True)
    thread.start()
    return thread


def notify_addresses(urls: Sequence[str]) -> list[Recipient]:
    return [NotifyAddress(url, number) for number, url in enumerate(urls, 1)]


class NotifyAddress:
    """An address may hold a password, so it is shown only by its place in the list and its scheme."""

    def __init__(self, url: str, number: int) -> None:
        self.name = (
            f"notify address {number} ({url.partition('://')[0][:20]})"
            if "://" in url
            else f"notify address {number}"
        )
        self._url = url.strip()
        if not self._sender(self._url):
            raise VoicehostError(f"{self.name} is not one that Apprise knows; mend it in {config_file()}.")

    def is_open(self) -> bool:
        return True

    def send(self, message: Message) -> str | None:
        """Never raises, and is safe from any thread: each call has a sender of its own."""
        try:
            problems = [self._send_by(service, message) for service in self._sender(self._url_for(message))]
        except Exception as error:
            # Its text may hold the address.
            return f"Apprise failed with {type(error).__name__}"
        return next(filter(None, problems), None) if problems else "Apprise cannot use the address"

    def _url_for(self, message: Message) -> str:
        url = self._url
        if message.is_danger and url.startswith("ntfy") and "priority" not in parse_qs(urlsplit(url).query):
            # Only this rings through a phone's quiet hours.
            url += f"{'&' if '?' in url else '?'}priority=max"
        return url

    def _send_by(self, service: Any, message: Message) -> str | None:
        service.redirects = False
        answers: list[Response] = []
        token = _answers.set(answers)
        try:
            kind = "failure" if message.is_danger else "info"
            result = self._sender(service).notify(message.body, message.title, kind, body_format="text")
        finally:
            _answers.reset(token)
        if any(300 <= answer.status_code < 400 for answer in answers):
            return "it redirects, perhaps to a sign-in page, and only the service's own address will do"
        if not result:
            reasons = [entry.message for entry in result.logs() if entry.level in ("WARNING", "ERROR")]
            return self._without_secrets(next(iter(reasons), "it gave no reason").rstrip("."))
        name = str(service.service_name)
        if name in _RECEIPTS and not _are_receipts([answer for answer in answers if answer.ok], name):
            return f"the answer did not come from {name}, but perhaps from a proxy or a sign-in page"
        return None

    def _without_secrets(self, reason: str) -> str:
        """A topic or a token may be any part of the address, and Apprise quotes some of them."""
        parts = {
            unquote(part) for part in re.split(r"[/:@?&=]", self._url.partition("://")[2]) if len(part) > 3
        }
        for part in sorted(parts, key=len, reverse=True):
            reason = re.sub(rf"(?<!\w){re.escape(part)}(?!\w)", "…", reason)
        return reason

    def _sender(self, url_or_service: Any) -> Any:
        # Apprise is slow to import, and most runs have no use for it.
        import apprise

        _keep_answers()
        # With its pictures, a phone would be sent to fetch one from the internet.
        asset = apprise.AppriseAsset(app_id="voicehost", image_url_mask="", image_url_logo="")
        return apprise.Apprise(url_or_service, asset=asset)


def _are_receipts(answers: Sequence["Response"], service: str) -> bool:
    with suppress(ValueError, LookupError, TypeError):
        return bool(answers) and all(map(_RECEIPTS[service], answers))
    return False


@cache
def _keep_answers() -> None:
    """Apprise looks only at an answer's status, and has no hook, so the answers are noted on their way to it.

    Requests made outside `_send_by` are left as they are.
    """
    from requests import Session

    send = Session.send

    def send_and_keep(session: Session, request: Any, **options: Any) -> "Response":
        answer = send(session, request, **options)
        _answers.get([]).append(answer)
        return answer

    Session.send = send_and_keep  # type: ignore[method-assign, assignment]
