"""The real command. tests/channels/home plays through it in browsers."""

import json
import signal
import socket
import ssl
from urllib.parse import urlsplit

import pytest
import trustme

from tests.support.command import voicehost
from tests.support.home import HomeCommand
from tests.support.visitor import fetch


@pytest.mark.linux
def test_it_prints_its_links_keeps_them_and_ends_quietly_when_told(home):
    with HomeCommand() as command:
        command.wait_for(lambda: command.printed("warning"))
        (screen,), (grown_up,), (warning,) = map(command.printed, ("screen", "grown-up", "warning"))
        assert [fetch(url).status for url in (screen, grown_up, warning)] == [200] * 3
        assert b"Safari" in fetch(warning).content
        assert json.loads(fetch(f"{screen}manifest.json").content)["display"] == "browser"
        stored = {path: path.read_bytes() for path in home.glob("links/*")}
        # At another address it would also have made a new certificate.
        for flags in (["127.0.0.1"], ["127.0.0.1", "--new-links"], ["127.0.0.2", "--new-links"]):
            status, _, error = voicehost("home", "--at", *flags)
            assert {path: path.read_bytes() for path in home.glob("links/*")} == stored
            assert (status, "`voicehost home` is running already" in error) == (2, True)
        command.process.send_signal(signal.SIGTERM)
        assert command.process.wait(60) == 0
    assert not (home / "config.toml").exists()
    with HomeCommand("--new-links") as command:
        assert urlsplit(command.printed("screen")[0]).netloc == urlsplit(screen).netloc
        assert [fetch(url).status for url in (screen, grown_up)] == [404] * 2


def test_the_familys_own_certificate_gives_links_by_name_that_a_browser_trusts(tmp_path):
    authority, context = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(context)
    issued = authority.issue_cert("localhost")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "ours.pem")
    issued.private_key_pem.write_to_path(tmp_path / "ours.key")
    with HomeCommand("--certificate", tmp_path / "ours.pem", "--key", tmp_path / "ours.key") as command:
        (link,) = command.printed("screen")
        assert link.startswith("https://localhost:")
        with socket.create_connection(("127.0.0.1", urlsplit(link).port)) as connection:
            context.wrap_socket(connection, server_hostname="localhost").close()
        assert json.loads(fetch(f"{link}manifest.json").content)["display"] == "standalone"
        assert not command.printed("warning")


def test_bad_flags_and_settings_are_explained_before_any_model_loads(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        place = f"127.0.0.1:{taken.getsockname()[1]}"
        assert "stop what is using that port" in voicehost("home", "--at", place)[2]
    assert "outside the home" in voicehost("home", "--at", "0.0.0.0")[2]
    assert "go with --certificate" in voicehost("home", "--at", "127.0.0.1", "--key", "x")[2]
    (home / "config.toml").write_text('speakers = ["upstairs"]')
    assert "not a speaker's address" in voicehost("home", "--at", "127.0.0.1")[2]
