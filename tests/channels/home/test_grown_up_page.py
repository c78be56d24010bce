"""The grown-up's page over real HTTPS, with no browser."""

import base64
import json
import socket
from urllib.parse import urlsplit

import pytest

from tests.support.alert_servers import Ntfy
from tests.support.pulse import wait_until
from tests.support.visitor import fetch
from voicehost.channels.home import ringer
from voicehost.dialogue.events import Back
from voicehost.folders import config_file, saves_folder
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.alerts import delivery, dispatcher
from voicehost.runtime.conversation import Gap
from voicehost.storage.config import load_config

KEY = base64.b64encode(bytes(range(32))).decode()


def say(bed, *utterances):
    return [bed.conversation.send(Heard.words(words)).reply for words in utterances][-1]


def hears(bed, news):
    wait_until(lambda: bed.conversation.reply.delivery == news, 30, f"the child to be told: {news}")
    return bed.conversation.reply.said


def test_the_childs_key_opens_none_of_it(house):
    child = house.visit(house.bed().page)
    assert fetch(f"{child.url}grown-up.js").status == 404
    assert house.page.key not in json.dumps([child.greeting, child.next("reply")])
    for message in ({"type": "readlog"}, {"type": "coming", "bed": "tablet-1"}, {"type": "trial", "id": ""}):
        assert child.post("message", json.dumps(message).encode()).status == 400
    assert child.post("upload", b"sound", kind="verse").status == 404


def test_settings_reach_the_file_and_the_game_in_hand(house, grown_up):
    say(house.bed(), "let's play", "roll")
    voice = grown_up.next("state")["voices"][0]
    changes = {"gentle": True, "volume": 0.4, "play_for": 20, "voice": voice, "pronounce": {"Mia": "Meeya"}}
    assert grown_up.say("settings", **changes) == {}
    assert {name: getattr(load_config(config_file()), name) for name in changes} == changes
    assert config_file().read_text().startswith('# Ours\nplayers = ["Mia"]  # the poorly one\n')
    assert {line.volume for line in say(house.bed(), "keep it").lines} == {0.3}
    assert [(config.voice, config.pronounce) for config in house.voices] == [(voice, {"Mia": "Meeya"})]
    grown_up.next("state", lambda state: state["settings"]["play_for"] == 20)


def test_an_edit_by_hand_since_the_start_is_not_lost(house, grown_up):
    config_file().write_text('help_command = ["true"]\nbeds = { here = "the den" }\n')
    grown_up.say("namebed", bed="tablet-1", name="the attic", children=[])
    config = load_config(config_file())
    assert (config.help_command, config.beds) == (("true",), {"here": "the den", "tablet-1": "the attic"})


@pytest.mark.parametrize("name", ["help_command", "prompts", "notify", "speakers", "input"])
def test_no_program_or_path_can_be_set(grown_up, name):
    for value in ("true", ["true"]):
        assert grown_up.post("message", json.dumps({"type": "settings", name: value}).encode()).status == 400


def test_what_will_not_do_is_explained_and_changes_nothing(house, grown_up):
    before = config_file().read_text()
    for kind, fields, complaint in [
        ("settings", {"voice": "../voice.onnx"}, "not installed"),
        ("settings", {"volume": 9}, "from 0.2 to 1.6"),
        ("settings", {"play_for": 0}, "from 1 to 600"),
        ("settings", {"players": ["Mia", "mia"]}, "two players are called"),
        ("settings", {"players": list("abcdef")}, "name fewer"),
        ("namebed", {"bed": "tablet-1", "name": "x" * 41, "children": []}, "at most 40"),
        ("namebed", {"bed": "tablet-1", "name": "x", "children": ["a\0"]}, "printable"),
        ("namebed", {"bed": "tablet-9", "name": "x", "children": []}, "has been removed"),
        ("removebed", {"bed": "tablet-1"}, "the only bed"),
        ("addalert", {"address": "syslog://"}, "config file"),
        ("addalert", {"address": "mailto://me@home.test?pgpprv=secret.asc"}, "only the options"),
        ("addalert", {"address": "discord://1/2?to=a;%74emplate=notes.txt"}, "only the options"),
        ("addalert", {"address": "ntfy://home.test/a,fcm://b"}, "one address at a time"),
        ("addalert", {"address": "tgram://x"}, "missing or wrong"),
        ("addalert", {"address": "mum@example.org"}, "would not wake"),
        ("addalert", {"address": "ntfy://mum:p@ss@home.test/beds"}, "%40"),
        ("removealert", {"id": "0"}, "has been removed"),
        ("addtablet", {"name": " "}, "which room"),
        ("addtablet", {"name": "bed 1"}, "another bed"),
        ("press", {"bed": "tablet-1", "button": "story"}, "heard nothing"),
        ("deleterecording", {"id": "../config"}, "has been deleted"),
        ("addspeaker", {"address": "elsewhere.test"}, "not on a home network"),
        ("addspeaker", {"address": "127.0.0.1:1", "key": "short"}, "44 letters"),
    ]:
        assert complaint in grown_up.say(kind, **fields)["problem"]
    assert config_file().read_text() == before
    assert list(house.beds) == ["tablet-1"]


def test_each_bed_has_its_own_children_and_lasts(house, grown_up, monkeypatch):
    grown_up.say("addtablet", name="loft")
    grown_up.say("namebed", bed="tablet-2", name="<b>attic</b>", children=["Ben"])
    assert (
        "another bed" in grown_up.say("namebed", bed="tablet-1", name="<b>Attic</b>", children=[])["problem"]
    )
    monkeypatch.setattr("voicehost.runtime.home.MOST_BEDS", 2)
    assert "2 beds already" in grown_up.say("addtablet", name="den")["problem"]
    keys = [bed.page.key for bed in house.beds.values()]
    for _ in range(2):
        assert [say(bed, "let's play").facts["turn"] for bed in house.beds.values()] == ["Mia", "Ben"]
        assert [bed.page.key for bed in house.start().beds.values()] == keys
    house.visit(house.page).say("removebed", bed="tablet-2")
    assert list(house.start().beds) == ["tablet-1"]


def test_a_speaker_is_added_shown_as_out_of_reach_and_removed_and_its_key_is_never_shown(
    house, grown_up, capsys
):
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        address = f"esphome://127.0.0.1:{nobody.getsockname()[1]}"
        assert grown_up.say("addspeaker", address=address, key=KEY) == {}
        state = grown_up.next("state", lambda state: "out of reach" in str(state["beds"][-1]["problem"]))
        assert state["beds"][-1]["state"] == "dropped"
        assert load_config(config_file()).speaker_keys == {address: KEY}
        assert list(house.start().beds) == ["tablet-1", address]
        house.visit(house.page).say("removebed", bed=address)
    assert KEY not in json.dumps(state) + "".join(capsys.readouterr()) + config_file().read_text()


@pytest.mark.parametrize("unwritable", ["config", "links"])
def test_a_bed_whose_removal_cannot_be_stored_stays_as_it_was(house, grown_up, unwritable):
    grown_up.say("addtablet", name="loft")
    grown_up.say("namebed", bed="tablet-2", name="the attic", children=[])
    link = house.bed("tablet-2").page.url
    if unwritable == "config":
        config_file().chmod(0o400)
    else:
        house.page.home.links._path.with_suffix(".partial").mkdir()
    assert grown_up.say("removebed", bed="tablet-2")["problem"]
    assert load_config(config_file()).beds == {"tablet-2": "the attic"}
    assert (list(house.beds), fetch(link).status) == (["tablet-1", "tablet-2"], 200)


def test_a_new_link_shuts_out_whoever_had_the_old_one(house, grown_up):
    child = house.visit(house.bed().page)
    link = grown_up.say("newlink", bed="tablet-1")["link"]
    child.next("lost")
    assert (fetch(child.url).status, fetch(link).status) == (404, 200)
    own = grown_up.say("newlink", bed=None)["link"]
    assert (fetch(grown_up.url).status, fetch(own).status) == (404, 200)
    house.start()
    assert [house.bed().page.key, house.page.key] == [urlsplit(url).path.strip("/") for url in (link, own)]


def test_it_shows_how_a_game_stands_and_a_tablet_that_has_dropped_off(house, grown_up):
    assert grown_up.next("state")["beds"][0]["state"] == "unopened"
    with house.visit(house.bed().page):
        say(house.bed(), "let's play", "roll", "keep it")
        grown_up.next("state", lambda state: "Mia's turn" in state["beds"][0]["standing"])
    grown_up.next("state", lambda state: state["beds"][0]["state"] == "dropped")


def test_a_call_rings_and_im_coming_is_passed_on_and_stops_the_repeats(house, grown_up, monkeypatch):
    monkeypatch.setattr(ringer, "_RING_TIMEOUT", 30)
    monkeypatch.setattr(delivery, "MOST_MESSAGES", 10_000)
    monkeypatch.setattr(delivery, "REPEAT_EVERY", 0.05)
    say(house.bed(), "I can't breathe")
    state = grown_up.next("state", lambda state: state["calls"] and state["rings"])
    assert (state["calls"][0]["words"], house.bed().conversation.reply.delivery) == ("", "")
    grown_up.say("rang", ring=state["rings"])
    hears(house.bed(), "sent")
    grown_up.say("namebed", bed="tablet-1", name="the attic", children=[])
    state = grown_up.next(
        "state", lambda state: state["rings"] == 2 and state["beds"][0]["name"] == "the attic"
    )
    grown_up.say("coming", bed=state["calls"][0]["bed"])
    assert "I'm coming" in hears(house.bed(), "coming")
    grown_up.say("rang", ring=2)
    state = grown_up.next("state", lambda state: not state["calls"])
    assert [call["name"] for call in state["answered"]] == ["the attic"]
    wait_until(lambda: not list(saves_folder().with_name("alerts").glob("*.json")), 30, "its end")


def test_im_coming_with_no_call_says_nothing_to_a_child(house, grown_up):
    grown_up.say("coming", bed="tablet-1")
    assert house.bed().conversation.send(Gap()) is None
    assert house.bed().conversation.turn.number == 1


@pytest.mark.parametrize("is_open", [False, True])
def test_a_call_that_rang_nowhere_is_not_said_to_have_gone_and_outlasts_a_restart(
    house, monkeypatch, is_open
):
    monkeypatch.setattr(ringer, "_RING_TIMEOUT", 0.1)
    if is_open:
        house.visit(house.page)
    say(house.bed(), "I need my mummy")
    assert "message" in hears(house.bed(), "failed")
    later = house.start().visit(house.page)
    later.say("coming", bed=later.next("state")["calls"][0]["bed"])
    hears(house.bed(), "coming")


def test_an_address_is_added_tried_confirmed_hidden_and_removed(house, grown_up):
    with Ntfy() as server:
        assert grown_up.say("addalert", address=server.url.partition("&rto")[0]) == {}
        name = grown_up.next("state", lambda state: len(state["addresses"]) == 2)["addresses"][0]["id"]
        assert "trial first" in grown_up.say("verdict", id=name, has_rung=True)["problem"]
        grown_up.say("trial", id=name)
        state = grown_up.next("state", lambda state: state["addresses"][0]["stage"] == "sent")
        assert "trial" in server.messages[0][0] and not state["addresses"][0]["is_confirmed"]
    assert "s3cret" not in json.dumps(state)
    grown_up.say("verdict", id=name, has_rung=True)
    later = house.start().visit(house.page)
    address = later.next("state")["addresses"][0]
    assert address["is_confirmed"]
    later.say("removealert", id=address["id"])
    assert load_config(config_file()).notify == ()


def test_an_address_that_fails_during_a_call_is_shown_on_the_call_with_no_topic(house, grown_up):
    with Ntfy() as server:
        server.mood = "refusing"
        grown_up.say("addalert", address=server.url.partition("&rto")[0])
        say(house.bed(), "I can't breathe")
        state = grown_up.next("state", lambda state: state["calls"] and state["calls"][0]["failures"])
    ((_, problem),) = state["calls"][0]["failures"]
    assert "503" in problem and "beds" not in problem
    assert (state["calls"][0]["child"], state["calls"][0]["name"]) == ("Mia", "Bed 1")


def test_a_new_bed_has_nothing_of_a_removed_ones(house, grown_up):
    grown_up.say("addtablet", name="loft")
    say(house.bed("tablet-2"), "let's play", "roll", "keep it", "I can't breathe")
    grown_up.say("removebed", bed="tablet-2")
    for number in (3, 4):
        later = house.start().visit(house.page)
        later.say("addtablet", name="den")
        assert list(house.beds) == ["tablet-1", f"tablet-{number}"]
        later.say("removebed", bed=f"tablet-{number}")
    # As a home that kept no count of its beds left things.
    house.stop()
    saves_folder().with_name("home.json").unlink()
    later = house.start().visit(house.page)
    later.say("addtablet", name="den")
    assert say(house.bed("tablet-3"), "let's play").asking == "roll"
    assert [call["name"] for call in later.next("state")["calls"]] == ["loft"]


def test_the_gentle_tick_says_how_the_beds_really_are(house, grown_up):
    def shows(gentle):
        grown_up.next("state", lambda state: state["settings"]["gentle"] is gentle)

    say(house.bed(), "let's play", "make it easier")
    shows(True)
    grown_up.say("addtablet", name="loft")
    shows(None)
    grown_up.say("settings", gentle=False)
    shows(False)


def test_the_view_of_a_bed_takes_no_microphone_no_tap_and_no_words(house, grown_up):
    view = house.visit(house.bed().device.onlooker)
    say(house.bed(), "let's play", "roll")
    reply = view.next("reply", lambda reply: reply["asking"] == "keep_or_give")
    assert reply["view"] and not (reply["heard"] or reply["lines"] or reply["sound"])
    assert not (view.tap(reply, 0) or view.tap(reply, "grown_up"))
    assert not view.say("speak", form=2, cause="touch")["taken"]
    assert view.post("sound", bytes(4)).status == 404 and house.bed().device.state == "unopened"
    grown_up.say("newlink", bed=None)
    assert fetch(view.url).status == 404


def test_a_peer_that_drops_in_the_tls_handshake_or_speaks_plainly_leaves_no_traceback(house, caplog, capsys):
    for opening in (b"", b"\x16\x03\x01\x02\x00\x01", b"GET / HTTP/1.1\r\n\r\n"):
        with socket.create_connection(("127.0.0.1", urlsplit(house.page.url).port)) as connection:
            connection.sendall(opening)
    assert fetch(house.page.url).status == 200
    assert (caplog.records, capsys.readouterr().err) == ([], "")


def test_a_new_danger_after_im_coming_rings_again(house, grown_up):
    say(house.bed(), "I need my mummy")
    grown_up.say("coming", bed="tablet-1")
    hears(house.bed(), "coming")
    assert "coming" not in say(house.bed(), "I can't breathe").said
    assert grown_up.next("state", lambda state: state["rings"] == 2 and state["answered"])["calls"]


def test_a_call_that_a_later_one_took_over_is_not_shown_as_answered(house, grown_up, monkeypatch):
    monkeypatch.setattr(dispatcher, "SAME_CALL_WITHIN", 0)
    say(house.bed(), "I need my mummy", "mummy")
    state = house.visit(house.page).next("state")
    assert (len(house.household.alerts.deliveries), len(state["calls"]), state["answered"]) == (2, 1, [])


def test_a_call_that_was_answered_by_the_bed_does_not_ring_after_a_restart(house):
    say(house.bed(), "I need my mummy", "the grown-up is here")
    assert house.start().visit(house.page).next("state")["calls"] == []


def test_each_bed_has_one_card_dangers_come_first_and_all_outlast_a_restart(house, grown_up, monkeypatch):
    monkeypatch.setattr(ringer.Ringer, "send", lambda page, message: None)
    grown_up.say("addtablet", name="loft")
    say(house.bed(), "I'm thirsty", "yes", "I need a wee", "yes")
    say(house.bed("tablet-2"), "I can't breathe")
    hears(house.bed("tablet-2"), "sent")
    for _ in range(2):
        calls = house.visit(house.page).next("state")["calls"]
        assert [(call["bed"], call["needs"]) for call in calls] == [
            ("tablet-2", []),
            ("tablet-1", ["toilet", "drink"]),
        ]
        house.start()
    assert [bed.conversation.reply.asking for bed in house.beds.values()] == ["dozing", "grown_up"]
    assert len(house.household.alerts.deliveries) == 3


def test_new_names_neither_lose_the_game_in_hand_nor_are_lost_to_it(house, grown_up):
    facts = say(house.bed(), "let's play", "roll", "keep it").facts
    grown_up.say("settings", players=["Zoe"])
    house.start().bed().conversation.send(Back("game"))
    assert house.bed().conversation.reply.facts == facts
    house.start().visit(house.page).say("settings", players=["Ada"])
    assert say(house.bed(), "let's play", "the old game", "yes", "start again", "yes").facts["turn"] == "Ada"
