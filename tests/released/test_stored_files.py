"""data/home is a family's folder, and data/recording.txt a recording, as the first release wrote them."""

import json
import shutil
import socket
import time
from pathlib import Path

import pytest

from tests.support.alert_servers import Ntfy
from tests.support.home import HomeCommand
from tests.support.visitor import Visitor, fetch

DATA = Path(__file__).parent / "data"
HOUR = 3600


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def change(path, **fields):
    path.write_text(json.dumps(read(path) | fields), encoding="utf-8")


@pytest.fixture
def ntfy(tmp_path):
    """The family's folder, with its ports moved to ours. Its speaker is switched off."""
    shutil.copytree(DATA / "home", tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("alerts"))
    with Ntfy() as server, socket.socket() as speaker:
        speaker.bind(("127.0.0.1", 0))
        for path in (tmp_path / "config.toml", tmp_path / "links" / "home.json"):
            text = path.read_text(encoding="utf-8").replace(":40821", f":{server.port}")
            path.write_text(text.replace(":35719", f":{speaker.getsockname()[1]}"), encoding="utf-8")
        for path in tmp_path.glob("links/*.json"):
            with socket.create_server(("127.0.0.1", 0)) as free:
                change(path, port=free.getsockname()[1])
        yield server


def leave_alert(home, *, sent, age):
    (sample,) = (path for path in DATA.glob("home/alerts/*.json") if read(path)["sent"] == sent)
    (home / "alerts").mkdir(exist_ok=True)
    path = Path(shutil.copy(sample, home / "alerts"))
    change(path, time=time.time() - age)
    return path


def test_the_config_the_record_the_saves_and_the_link_of_the_screen(voicehost, ntfy, tmp_path):
    links = read(tmp_path / "links" / "play.json")
    typed = "yes\nthe old game\nyes\nstop\n"
    done = voicehost("--text", "--screen", "--record", "game.txt", typed=typed)
    assert f"screen: http://127.0.0.1:{links['port']}/{links['pages']['here']['key']}/\n" in done.stdout
    recorded = set((tmp_path / "game.txt").read_text(encoding="utf-8").splitlines())
    assert {"@players Zoë, Ben", "@speed 0.9", "@volume 1.2", "= asking resume"} <= recorded
    assert {"= brush.apples 3", "= tree.pears 13", "= Ben.worms 5"} <= recorded
    before, after = read(DATA / "home" / "family.json"), read(tmp_path / "family.json")
    assert after["heard"] == before["heard"]
    for name, child in before["children"].items():
        assert set(child.pop("taught")) <= set(after["children"][name]["taught"])
        assert child.items() <= after["children"][name].items()
    assert not done.stderr


def test_an_undelivered_alert_goes_and_a_sent_one_is_not_lost(voicehost, ntfy, tmp_path):
    leave_alert(tmp_path, sent=0, age=5)
    sent = leave_alert(tmp_path, sent=1, age=5)
    voicehost("--text")
    ((title, body),) = ntfy.messages
    assert "nursery-pc" in title and "I swallowed a battery" in body
    assert {"version": 1, "speaker": "tablet-2", "sent": 1, "closed": False}.items() <= read(sent).items()


def test_a_sent_alert_is_printed_and_cleared_after_twelve_hours(voicehost, ntfy, tmp_path):
    sent = leave_alert(tmp_path, sent=1, age=13 * HOUR)
    assert "the attic" in voicehost("--text").stderr
    assert not (sent.exists() or ntfy.messages)


def test_home_opens_every_bed_at_its_old_link_and_game(ntfy, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path))
    stored = read(tmp_path / "links" / "home.json")
    links = {
        name: f"https://127.0.0.1:{stored['port']}/{page['key']}/" for name, page in stored["pages"].items()
    }
    with HomeCommand() as command:
        assert [fetch(link).status for link in links.values()] == [200] * 4
        assert command.printed("grown-up") == [links["grown-up"]]
        assert f"{links['tablet-2']} (the attic)" in command.printed("screen")
        with Visitor(links["tablet-2"]) as tablet:
            tablet.tap(tablet.next("reply"), 0)
            assert tablet.next("reply")["asking"] == "resume"


def test_a_recording_replays(voicehost):
    assert "1 passed" in voicehost("replay", "--strict", DATA / "recording.txt").stdout
