import pytest

from voicehost.errors import VoicehostError
from voicehost.runtime.speakers import Speaker, key_for, parse_speaker


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("esphome://192.168.1.30:6053", "esphome://192.168.1.30"),
        (" ESPHome://Bed.local/ ", "esphome://bed.local"),
        ("esphome://[fd00::1]:6054", "esphome://[fd00::1]:6054"),
        ("tcp://Bed:6053/", "tcp://bed:6053"),
    ],
)
def test_each_address_has_one_spelling(text, canonical):
    assert str(parse_speaker(text)) == canonical and parse_speaker(canonical) == parse_speaker(text)


def test_a_satellites_saves_stay_where_they_were():
    assert parse_speaker("tcp://bed:10700").speaker == Speaker("satellite", "tcp://bed:10700")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "bed",
        "tcp://bed",
        "esphome://",
        "esphome://a b",
        "esphome://bed:0",
        "esphome://bed:x",
        "http://b:1",
    ],
)
def test_a_bad_address_is_explained(text):
    with pytest.raises(VoicehostError, match=r"esphome://HOST\[:PORT\]"):
        parse_speaker(text)


@pytest.mark.parametrize("text", ["esphome://secret=@bed", "esphome://bed?key=secret", "secret/secret="])
def test_a_key_in_an_address_is_refused_and_not_repeated(text):
    with pytest.raises(VoicehostError, match="speaker_keys") as error:
        parse_speaker(text)
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("spelling", ["esphome://bed", "esphome://BED:6053", "bed"])
def test_a_key_is_found_however_its_address_is_spelt(spelling):
    keys = {"esphome://": "junk", "esphome://bed:6054": "other", spelling: " ours\n"}
    assert key_for(parse_speaker("esphome://bed:6053"), keys) == "ours"
    assert key_for(parse_speaker("esphome://cot"), keys) is None
