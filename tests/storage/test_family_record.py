from contextlib import closing

import pytest

from tests.support.command import voicehost
from voicehost.dialogue.memory import Child, Memory
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.household import Household
from voicehost.storage.config import Config
from voicehost.storage.family_record import FamilyRecord


def evening(home, *sentences):
    with closing(Household(Config(), {}, home / "saves")) as household:
        bed = household.conversation()
        return [bed.reply, *(bed.send(Heard.words(words)).reply for words in sentences)]


def test_day_two_greets_the_child_until_a_grown_up_has_it_forgotten(home):
    evening(home, "I want to be the unicorn", "a story")
    assert "Unicorn" in evening(home)[0].said
    assert "unicorn" in voicehost("forget", "--show")[1] and "Unicorn" in evening(home)[0].said
    status, out, _ = voicehost("forget")
    assert status == 0 and "each story heard" in out and "erased" in out
    assert "Unicorn" not in evening(home)[0].said
    assert "Nothing is remembered" in voicehost("forget")[1]


def test_two_speakers_share_it_and_neither_brings_back_what_was_erased(home):
    one, other = FamilyRecord(home / "saves"), FamilyRecord(home / "saves")
    one.add(Memory({"Mia": Child("fox")}))
    other.add(Memory({"Mia": Child(won=("sparrows",))}))
    assert one.load().children == {"Mia": Child("fox", won=("sparrows",))}
    other.erase()
    one.add(Memory(heard={"story": ("sock",)}))
    assert one.load().children == {}


@pytest.mark.parametrize("content", [b"{", b'{"version": 2}', b"\xff", b"[]"])
def test_one_that_cannot_be_opened_is_kept_aside_and_forget_erases_that_too(home, content):
    warnings = []
    record = FamilyRecord(home / "saves", warnings.append)
    record.path.write_bytes(content)
    record.add(Memory({"Mia": Child("fox")}))
    assert content in [path.read_bytes() for path in record.files()] and len(warnings) == 1
    record.erase()
    assert record.files() == []


def test_a_failed_write_is_reported_once_and_tried_again(home):
    warnings = []
    record = FamilyRecord(home / "saves", warnings.append)
    (home / "family.partial").mkdir()
    record.add(Memory({"Mia": Child("fox")}))
    record.add(Memory({"Ben": Child("owl")}))
    (home / "family.partial").rmdir()
    record.add(Memory())
    assert list(record.load().children) == ["Mia", "Ben"] and len(warnings) == 1


def test_version_one_opens(home):
    mia = '{"animal": "fox", "taught": ["hedgehog.begin"], "won": ["hedgehog"]}'
    text = '{"version": 1, "children": {"Mia": ' + mia + '}, "heard": {"story": ["sock"]}}'
    (home / "family.json").write_text(text, encoding="utf-8-sig")
    child = Child("fox", ("hedgehog.begin",), ("hedgehog",))
    assert FamilyRecord(home / "saves").load() == Memory({"Mia": child}, {"story": ("sock",)})
