"""What each service is sent at each loudness, and what its answer means. docs/messages.md has the sources."""

import re
import smtplib
import socket
import ssl
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from copy import deepcopy
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    from requests import Response

Loudness = Literal["loud", "ordinary", "quiet"]
"""An alert, which should wake a parent; the phone's usual sound, for a need; and no sound, for a note."""
Caution = Literal["no_phone", "cannot_wake"]
Settings = Mapping[str, Any]
"""What Apprise reads from an address, and builds its plugin for that service from."""


class Message(NamedTuple):
    title: str
    body: str
    loudness: Loudness


class _Service(NamedTuple):
    name: str
    forms: Mapping[Loudness, Settings] = {}
    is_receipt: Callable[["Response"], bool] | None = None
    """How it shows that it took a message."""
    can_wake: Callable[[Any], bool] = lambda plugin: False
    place: Callable[[Any], str] = lambda plugin: ""
    """Its server, for those that have a choice. Others keep a token where the host would be."""
    takes_at_sign: bool = False
    """Whether an @ can follow its host in the path, as part of a recipient."""


# By Apprise's name for each.
_SERVICES = {
    "ntfy": _Service(
        "ntfy",
        {"loud": {"priority": "max"}, "ordinary": {"priority": "default"}, "quiet": {"priority": "low"}},
        is_receipt=lambda answer: answer.json()["event"] == "message",
        can_wake=lambda plugin: plugin.priority == "max",
        place=lambda plugin: plugin.host or "ntfy.sh",
    ),
    "Pushover": _Service(
        "Pushover",
        {
            # Pushover's own repeats end before our next message, which is not sent once a parent answers.
            "loud": {"priority": 2, "sound": "persistent", "interval": 30, "expire": 100},
            "ordinary": {"priority": 0, "sound": ""},
            "quiet": {"priority": -1, "sound": ""},
        },
        is_receipt=lambda answer: answer.json()["status"] == 1,
        can_wake=lambda plugin: plugin.priority >= 1 and plugin.sound not in ("none", "vibrate"),
    ),
    "Gotify": _Service(
        "Gotify",
        {"loud": {"priority": 10}, "ordinary": {"priority": 5}, "quiet": {"priority": 3}},
        is_receipt=lambda answer: answer.json()["appid"] > 0,
        can_wake=lambda plugin: plugin.priority >= 8,
        place=lambda plugin: plugin.host,
    ),
    "HomeAssistant": _Service(
        "Home Assistant",
        is_receipt=lambda answer: isinstance(answer.json(), list),
        can_wake=lambda plugin: bool(_companion_apps(plugin)),
        place=lambda plugin: plugin.host,
    ),
    "Telegram": _Service(
        "Telegram",
        {"loud": {"silent": False}, "quiet": {"silent": True}},
        is_receipt=lambda answer: answer.json()["ok"] is True,
    ),
    "Discord": _Service(
        "Discord",
        {"quiet": {"flags": 1 << 12, "tts": False, "ping": None}},  # SUPPRESS_NOTIFICATIONS
        is_receipt=lambda answer: answer.status_code == 204 or bool(answer.json()["channel_id"]),
    ),
    "Signal API": _Service(
        "Signal",
        is_receipt=lambda answer: answer.status_code == 201,
        place=lambda plugin: plugin.host,
        takes_at_sign=True,
    ),
    "E-Mail": _Service(
        "E-mail",
        {
            "loud": {"headers": {"Importance": "high", "X-Priority": "1"}},
            "quiet": {"headers": {"Importance": "low", "X-Priority": "5"}},
        },
        place=lambda plugin: plugin.smtp_host,
        takes_at_sign=True,
    ),
}
_FAMILYS_CHOICE: Mapping[Loudness, tuple[str, ...]] = {"loud": ("priority", "sound")}
"""Where the address wins over the form."""
_COMPANION_FORMS: Mapping[Loudness, Settings] = {
    # `push` is for an iPhone, and the rest for Android, where a sleeping phone holds back all but `high`.
    "loud": {
        "push": {"sound": {"name": "default", "critical": 1, "volume": 1.0}},
        "ttl": 0,
        "priority": "high",
        "channel": "alarm_stream",
    },
    "ordinary": {"priority": "high"},
    "quiet": {
        "push": {"sound": "none", "interruption-level": "passive"},
        "channel": "voicehost notes",
        "importance": "low",
    },
}

_STATUSES = {
    "3..": "it redirects ({}), perhaps to a sign-in page, and only the service's own address will do",
    "40[13]": "the password or token was not accepted ({}), so check it in the address",
    "404": "nothing was found at that address ({}), so check its spelling",
    "429": "it has had too many messages ({}), so wait a while or use another service",
    "5..": "the service is having trouble ({}), so try again later",
    "...": "it turned the message down ({}), so check each key and name in the address",
}
_ERRORS: Mapping[type[BaseException], str] = {
    socket.gaierror: "its server was not found, so check the internet and the address's spelling",
    ConnectionRefusedError: "its server refused the connection, so check that it is running, and the port",
    TimeoutError: "it took too long to answer, so check the internet and that its server is on",
    ssl.SSLCertVerificationError: "its certificate is not trusted, so check it and this computer's date",
    ssl.SSLError: "no secure connection could be made, so check the start of the address and the port",
    smtplib.SMTPAuthenticationError: "the mail password was not accepted, and may need to be an app password",
    smtplib.SMTPNotSupportedError: "the mail server cannot sign in that way, so check the port and the mode",
    OSError: "the connection failed, so check the internet and that its server is on",
}
"""The first that fits any cause of the error."""
_MAIL_REFUSED = "the mail server refused the message, so check who it is from and to"

_answers: ContextVar[list["Response"]] = ContextVar("answers")


def service_of(plugin: Any) -> _Service:
    name = str(plugin.service_name)
    return _SERVICES.get(name) or _Service(name, takes_at_sign=True)


def plugin_class(scheme: str) -> Any:
    """Apprise's, or None."""
    # Apprise is slow to import, and most runs have no use for it.
    from apprise.plugins import N_MGR

    return N_MGR[scheme] if scheme in N_MGR else None  # noqa: SIM401 (it has no `get`)


def plugin_for(settings: Settings, loudness: Loudness) -> Any:
    """A new one each time, or None if the settings make none."""
    import apprise

    changed = {**deepcopy(settings), "redirect": False, "optional": False}
    if str(changed.get("priority")).lower() == "urgent":
        # It is ntfy's own word for the highest, which Apprise takes for the default.
        del changed["priority"]
    for key, value in service_of(plugin_class(settings["schema"])).forms.get(loudness, {}).items():
        if key not in changed or key not in _FAMILYS_CHOICE.get(loudness, ()):
            changed[key] = changed.get(key, {}) | value if isinstance(value, dict) else value
    # With its pictures, a phone would be sent to fetch one from the internet.
    asset = apprise.AppriseAsset(app_id="voicehost", image_url_mask="", image_url_logo="")
    return apprise.Apprise.instantiate(changed, asset=asset)


def shown(plugin: Any) -> str:
    service = service_of(plugin)
    place, word = service.place(plugin).lower(), "through" if service.name == "E-mail" else "at"
    # A name with no dot may be a topic, or part of a password, in the wrong place.
    is_server = re.fullmatch(r"[a-z0-9-]+([.][a-z0-9-]+)+", place)
    return f"{service.name}, {word} {place}" if is_server else service.name


def caution(loud_plugin: Any) -> Caution | None:
    if service_of(loud_plugin).can_wake(loud_plugin):
        return None
    sidebar = (None, "persistent_notification")
    is_sidebar = [name in sidebar for _, name, _ in _home_assistant_actions(loud_plugin)]
    return "no_phone" if is_sidebar and all(is_sidebar) else "cannot_wake"


def send(plugin: Any, message: Message, without_secrets: Callable[[str], str]) -> str | None:
    """What went wrong, if anything did."""
    _keep_answers()
    answers: list[Response] = []
    errors: list[BaseException] = []
    token = _answers.set(answers)
    try:
        complaints = _post(plugin, message, errors)
    finally:
        _answers.reset(token)
    service = service_of(plugin)
    statuses = sorted(answer.status_code for answer in answers if answer.status_code >= 300)
    if statuses and (complaints or statuses[0] < 400):
        status = str(statuses[0])
        return next(words.format(status) for codes, words in _STATUSES.items() if re.match(codes, status))
    if complaints and (problem := _in_plain_words(errors)):
        return problem
    if (answers or not complaints) and not _are_receipts(answers, service):
        return f"the answer did not come from {service.name}, but perhaps from a proxy or a sign-in page"
    if not complaints:
        return None
    reason = without_secrets(complaints[0]).rstrip(".")
    return _MAIL_REFUSED if service.name == "E-mail" else reason[:1].lower() + reason[1:]


def _post(plugin: Any, message: Message, errors: list[BaseException]) -> list[str]:
    """Returns at least one complaint if any part failed, and adds the errors behind them to `errors`."""
    import apprise

    def keep_error(*entry: object) -> None:
        # Apprise swallows each error, but logs while it is still handling it.
        if error := sys.exception():
            errors.append(error)

    complaints = []
    for action in _companion_apps(plugin):
        try:
            _post_to_companion_app(plugin, action[1], message).raise_for_status()
        except OSError as error:
            errors.append(error)
            complaints.append("it gave no reason")
        plugin.targets.remove(action)
        if not plugin.targets:
            return complaints
    kind = "failure" if message.loudness == "loud" else "info"
    sender: Any = apprise.Apprise(plugin)
    result = sender.notify(message.body, message.title, kind, body_format="text", log_callback=keep_error)
    if not result:
        reasons = [entry.message for entry in result.logs() if entry.level in ("WARNING", "ERROR")]
        complaints += reasons or ["it gave no reason"]
    return complaints


def _home_assistant_actions(plugin: Any) -> list[Any]:
    return plugin.targets if plugin.service_name == "HomeAssistant" else []


def _companion_apps(plugin: Any) -> list[Any]:
    """Any other action might refuse the companion app's keys, and then nothing would arrive."""
    actions = _home_assistant_actions(plugin)
    return [each for each in actions if each[0] == "notify" and each[1].startswith("mobile_app_")]


def _post_to_companion_app(plugin: Any, name: str, message: Message) -> "Response":
    """As Apprise would, but it cannot add `data`."""
    import requests

    server = f"{'https' if plugin.secure else 'http'}://{plugin.host}:{plugin.port or 443}"
    return requests.post(
        f"{server}{plugin.prefix.rstrip('/')}/api/services/notify/{name}",
        json={"title": message.title, "message": message.body, "data": _COMPANION_FORMS[message.loudness]},
        headers={"User-Agent": plugin.app_id, "Authorization": f"Bearer {plugin.accesstoken}"},
        auth=plugin.request_auth if plugin.user else None,
        verify=plugin.verify_certificate,
        timeout=plugin.request_timeout,
        allow_redirects=False,
    )


def _in_plain_words(errors: Sequence[BaseException]) -> str | None:
    causes = [cause for error in errors for cause in _causes(error)]
    return next((words for kind, words in _ERRORS.items() if any(isinstance(c, kind) for c in causes)), None)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__


def _are_receipts(answers: Sequence["Response"], service: _Service) -> bool:
    taken = [answer for answer in answers if answer.ok]
    with suppress(ValueError, LookupError, TypeError):
        return not service.is_receipt or (bool(taken) and all(map(service.is_receipt, taken)))
    return False


@cache
def _keep_answers() -> None:
    """Apprise looks only at an answer's status, and has no hook, so the answers are noted on their way to it.

    Requests made outside `send` are left as they are.
    """
    from requests import Session

    send = Session.send

    def send_and_keep(session: Session, request: Any, **options: Any) -> "Response":
        answer = send(session, request, **options)
        _answers.get([]).append(answer)
        return answer

    Session.send = send_and_keep  # type: ignore[method-assign, assignment]
