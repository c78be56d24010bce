import pytest

from tests.support.timeline import Timeline
from tests.support.tones import ToneRecogniser, WarbleVoice
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.household import Household
from voicehost.storage.config import Config


@pytest.mark.parametrize("sound", ["trumpet", "peep_{fruit}"])
def test_a_line_with_an_unknown_sound_is_spoken_without_it(tmp_path, sound):
    (tmp_path / "own.yaml").write_text(f"lines: {{hedgehog.picked: {{sound: '{sound}'}}}}")
    settings = {"game": "hedgehog", "chance": {"dice": ["apple"]}}
    host = Household(Config(("Mia",), prompts=str(tmp_path)), settings, tmp_path).new_host()
    room = Timeline(host, WarbleVoice(), ToneRecogniser())
    room.at(1, lambda: room.conversation.send(Heard.words("roll")))
    assert room.run(12).listenings[-1][1] == 2


def test_the_grown_up_is_told_of_it_at_the_start(tmp_path, capsys):
    (tmp_path / "own.yaml").write_text("lines: {hello: {sound: fanfair}}")
    Household(Config(prompts=str(tmp_path)), {}, tmp_path)
    assert "own.yaml: hello: there is no sound 'fanfair'; did you mean 'fanfare'" in capsys.readouterr().err
