import ssl
from contextlib import closing
from datetime import timedelta
from ipaddress import IPv4Address

import pytest
from cryptography import x509

from voicehost.errors import VoicehostError
from voicehost.storage import certificate
from voicehost.storage.certificate import family_certificate, our_certificate
from voicehost.storage.links import Links, new_key

HERE = IPv4Address("192.168.1.20")
CHANGES_OF_KEY = {
    "keep": lambda links: links.keep("one", new_key()),
    "forget": lambda links: links.forget("one"),
    "renew_all": Links.renew_all,
}


@pytest.mark.linux
def test_keys_and_the_port_last_and_only_their_owner_can_read_them(tmp_path):
    path = tmp_path / "links" / "home.json"
    with closing(Links(path)) as links:
        links.keep_port(12345)
        keys = links.key("one"), links.key("two")
    again = Links(path)
    assert (again.port, again.key("one"), again.key("two")) == (12345, *keys)
    assert keys[0] != keys[1]
    assert path.stat().st_mode & 0o077 == 0
    again.renew_all()
    assert Links(path).key("one") not in keys


@pytest.mark.parametrize("content", [b"", b"\xff{", b'{"version": 2}', b'{"pages": {"one": {"key": ""}}}'])
def test_a_file_that_cannot_be_read_is_kept_and_the_links_are_new(tmp_path, capsys, content):
    (tmp_path / "home.json").write_bytes(content)
    assert len(Links(tmp_path / "home.json").key("one")) == 22
    assert "the links cannot be read" in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.glob("*.unopened")] == [content]


def test_links_work_for_now_where_they_cannot_be_kept(tmp_path, capsys):
    (tmp_path / "file").touch()
    links = Links(tmp_path / "file" / "home.json")
    assert links.key("one") == links.key("one")
    assert "will not outlast a restart" in capsys.readouterr().err


@pytest.mark.parametrize("change", CHANGES_OF_KEY.values(), ids=CHANGES_OF_KEY)
def test_a_change_of_key_that_cannot_be_stored_is_not_made(tmp_path, change):
    path, obstacle = tmp_path / "home.json", tmp_path / "home.partial"
    links = Links(path)
    key, stored = links.key("one"), path.read_bytes()
    obstacle.mkdir()
    with pytest.raises(VoicehostError, match=r"cannot write .*home\.json.*the old links still work"):
        change(links)
    assert (links.pages["one"].key, path.read_bytes()) == (key, stored)
    obstacle.rmdir()
    change(links)
    assert key not in path.read_text()


@pytest.mark.parametrize("change", CHANGES_OF_KEY.values(), ids=CHANGES_OF_KEY)
def test_a_second_copy_can_use_the_links_but_never_changes_them(tmp_path, change):
    path = tmp_path / "play.json"
    with closing(Links(path)) as first:
        key, stored = first.key("one"), path.read_bytes()
        second = Links(path)
        second.keep_port(12345)
        assert (second.key("one"), second.key("two")) == (key, second.key("two"))
    # What it read may be out of date by now.
    with pytest.raises(VoicehostError, match="another `voicehost play`"):
        change(second)
    assert (second.key("one"), path.read_bytes()) == (key, stored)


@pytest.mark.linux
def test_our_certificate_meets_apples_rules_and_can_sign_nothing(tmp_path):
    our_certificate(tmp_path, HERE)
    path = tmp_path / "certificate.pem"
    made = x509.load_pem_x509_certificate(path.read_bytes())
    value = {type(extension.value): extension.value for extension in made.extensions}
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=825)
    assert list(value[x509.SubjectAlternativeName]) == [x509.IPAddress(HERE)]
    assert list(value[x509.ExtendedKeyUsage]) == [x509.ExtendedKeyUsageOID.SERVER_AUTH]
    assert not value[x509.BasicConstraints].ca
    assert path.stat().st_mode & 0o077 == 0


def test_it_is_kept_until_the_address_changes_it_grows_old_or_it_is_damaged(tmp_path, monkeypatch):
    prints = [our_certificate(tmp_path, HERE).fingerprint]
    assert our_certificate(tmp_path, HERE).fingerprint == prints[0]
    prints.append(our_certificate(tmp_path, HERE + 1).fingerprint)
    path = tmp_path / "certificate.pem"
    path.write_bytes(path.read_bytes()[:-80])
    prints.append(our_certificate(tmp_path, HERE + 1).fingerprint)
    later = certificate._now() + timedelta(days=800)
    monkeypatch.setattr(certificate, "_now", lambda: later)
    prints.append(our_certificate(tmp_path, HERE + 1).fingerprint)
    assert len(set(prints)) == 4


def test_a_familys_certificate_that_will_not_do_is_explained(tmp_path):
    for name in "ab":
        assert isinstance(our_certificate(tmp_path / name, HERE).context, ssl.SSLContext)
    with pytest.raises(VoicehostError, match="not a matching pair"):
        family_certificate(tmp_path / "a/certificate.pem", tmp_path / "b/certificate.pem", None)
    with pytest.raises(VoicehostError, match="cannot read"):
        family_certificate(tmp_path / "missing.pem", None, None)
