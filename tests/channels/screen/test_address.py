import ifaddr
import pytest

from voicehost.channels.screen.server import parse_address
from voicehost.errors import VoicehostError


def have_addresses(monkeypatch, *addresses):
    adapters = [ifaddr.Adapter("net", "net", [ifaddr.IP(each, 24, "net")]) for each in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_home_prefers_the_routers_network_to_a_containers(monkeypatch):
    have_addresses(monkeypatch, "127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.20")
    assert str(parse_address("home:8080")) == "192.168.1.20:8080"


def test_home_needs_a_home_network(monkeypatch):
    have_addresses(monkeypatch, "127.0.0.1")
    with pytest.raises(VoicehostError, match="no home network"):
        parse_address("home")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no place"),
        ("tablet", "no place"),
        ("127.0.0.1:", "no place"),
        ("http://127.0.0.1:80", "no place"),
        ("127.0.0.1:70000", "no port 70000"),
        ("0.0.0.0", "outside the home"),
    ],
)
def test_a_bad_address_is_explained(text, complaint):
    with pytest.raises(VoicehostError, match=complaint):
        parse_address(text)
