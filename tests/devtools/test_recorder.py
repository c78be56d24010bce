"""A recording replays to the same end as the game that it came from."""

import random
from contextlib import closing, contextmanager

import pytest

from voicehost import Host, VoicehostError
from voicehost.devtools.transcripts.recorder import Recorder
from voicehost.devtools.transcripts.runner import replay_file
from voicehost.dialogue.events import Amended
from voicehost.language.understanding.menu import SILENCE, UNHEARD, Heard
from voicehost.runtime.conversation import Conversation, Gap
from voicehost.storage.saves import SaveStore

ASIDES = "go back|the old game|sparrows|hedgehog|new game|louder|you always roll|wait|let teddy play|@x|..."


@contextmanager
def recording(path, saves, speed=1.0, **settings):
    host = Host(**{"seed": 7, **settings}, speed=speed)
    with closing(Conversation(lambda: host, SaveStore(saves))) as conversation:
        conversation.watch(Recorder(host, path))
        conversation.send(Gap())
        yield conversation


def say(conversation, *sentences):
    for words in sentences:
        conversation.send(Heard.words(words), conversation.turn)


def assert_same_end(path, conversation):
    turns = []
    result = replay_file(path, on_turn=turns.append)
    assert (result.error, result.failures) == (None, [])
    live, again = conversation.reply, turns[-1].reply
    assert (again.asking, again.facts, again.view) == (live.asking, live.facts, live.view)


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 8))])
def test_a_week_of_untidy_games(tmp_path, home, seed):
    """Each day's host finds the saves of the days before, and a tenth of all answers are amended."""
    rng = random.Random(seed)
    for day in range(5):
        settings = {
            "game": rng.choice([None, "hedgehog", "sparrows"]),
            "players": rng.choice([[], ["Zoë", "Ben, junior", "turn around"], ['"Al"']]),
            "own_box": rng.random() < 0.3,
            "gentle": rng.random() < 0.3,
            "seed": rng.getrandbits(30),
        }
        with recording(tmp_path / f"{day}.txt", home, speed=1.4, **settings) as conversation:
            for _ in range(30):
                words = [choice.phrase for choice in conversation.reply.choices] or ["hello"]
                odd = [SILENCE, UNHEARD, Heard.unsure(words[0]), *map(Heard.words, ASIDES.split("|"))]
                heard = rng.choice(odd) if rng.random() < 0.35 else Heard.words(rng.choice(words))
                if conversation.reply.asking:
                    conversation.send(Amended(heard) if rng.random() < 0.1 else heard)
        assert_same_end(tmp_path / f"{day}.txt", conversation)


def test_only_the_saves_that_were_opened_are_written_down(tmp_path, home):
    for name in ("Ann", "Bea", "Cat"):
        with recording(tmp_path / name, home, game="hedgehog", players=[name]) as conversation:
            say(conversation, "roll")
    with recording(tmp_path / "t.txt", home, game="sparrows", players=["Dot"]) as conversation:
        say(conversation, "the old game", "you choose")
    text = (tmp_path / "t.txt").read_text()
    assert ["Ann" in text, "Bea" in text, "Cat.apples" in text] == [False, False, True]
    assert_same_end(tmp_path / "t.txt", conversation)


def test_a_game_that_was_left_is_found_again(tmp_path, home):
    with recording(tmp_path / "t.txt", home, game="sparrows", players=["Mia"]) as conversation:
        say(conversation, "red", "hedgehog", "yes", "the old game")
    assert conversation.reply.facts["bird"] == "red"
    assert_same_end(tmp_path / "t.txt", conversation)


def test_half_a_sentence_leaves_no_trace(tmp_path, home):
    with recording(tmp_path / "t.txt", home, game="sparrows", players=["Mia"]) as conversation:
        say(conversation, "red")
        conversation.send(Amended(Heard.words("red no green")), conversation.turn)
    assert "= bird red" not in (tmp_path / "t.txt").read_text()
    assert conversation.reply.facts["bird"] == "green"
    assert_same_end(tmp_path / "t.txt", conversation)


def test_talk_around_a_dozing_host_is_not_written_down(tmp_path, home):
    with recording(tmp_path / "t.txt", home) as conversation:
        say(conversation, "goodnight", "the spare key lives under the flowerpot", "let's play")
    assert "flowerpot" not in (tmp_path / "t.txt").read_text()
    assert_same_end(tmp_path / "t.txt", conversation)


def test_the_words_that_break_the_host_are_kept(tmp_path, home):
    broken = {"game": "hedgehog", "players": ["Mia"], "chance": {"dice": ["pond"]}}
    with recording(tmp_path / "t.txt", home, **broken) as conversation, pytest.raises(VoicehostError):
        say(conversation, "roll it")
    assert (tmp_path / "t.txt").read_text().endswith("roll it\n# The host failed here.\n")
