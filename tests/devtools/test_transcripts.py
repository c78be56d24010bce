"""The transcript format: what passes, what fails, and what is refused."""

import unicodedata
from pathlib import Path

import pytest

from voicehost.devtools.transcripts.parsing import items, parse, written
from voicehost.devtools.transcripts.runner import replay, replay_file
from voicehost.language.understanding.matcher import MAX_CHARACTERS
from voicehost.text_files import MAX_FILE_BYTES

OPENING = "@game hedgehog\n@players Zoë, Big Ben\n@first Zoë\n@dice apple robin\n"
APPLE_KEPT = OPENING + "roll\nkeep it\n"
CLEAN = f"""# A comment.
{OPENING}roll the dice
< only two apples
<! pear
= line ask.keep_or_give
um, I'll keep the apple
= intent keep
= Zoë.apples 1
= Big Ben.apples 0
...
= asking roll
= turn Big Ben
"""


def run(text):
    turns = []
    return replay(parse(text, Path("t.txt")), on_turn=turns.append), turns


def passes(text):
    result, _ = run(text)
    assert (result.error, result.failures) == (None, [])


def test_a_plain_list_of_utterances_is_a_transcript():
    _, turns = run("hedgehog\njust me\nroll")
    assert [(turn.line, turn.reply.intent) for turn in turns] == [
        (0, None),
        (1, "choose"),
        (2, "choose"),
        (3, "roll"),
    ]


def test_each_kind_of_input_reaches_the_host_as_that_kind():
    _, turns = run("roll\n...\n@unsure keep it\n@unheard\n@say # one\n@say ...")
    assert [(turn.heard.kind, turn.heard.text) for turn in turns[1:]] == [
        ("words", "roll"),
        ("silence", ""),
        ("unsure", "keep it"),
        ("unheard", ""),
        ("words", "# one"),
        ("words", "..."),
    ]


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("< BIG-BEN!", "< Little Ben"),
        ("<! pear", "<! ben"),
        ("< ! pear", "< ! ben"),
        ("!< pear", "!< ben"),
        ("= asking roll", "= asking null"),
        ("= intent keep", "= intent none"),
        ("= line kept", "= line gave"),
        ("= line hedgehog.ask.roll", "= line sparrows.ask.bird"),
        ("= zoe.apples 01", "= Zoë.apples 0"),
        ("= Big Ben.pears 0", "= Big Ben.pears 1"),
        ("= turn big ben", "= turn Ben"),
        ("= outcome playing", "= outcome won"),
        ("= winners none", "= winners Zoë"),
    ],
)
def test_each_expectation_can_pass_and_can_fail(true, false):
    result, _ = run(f"{APPLE_KEPT}{true}\n{false}\n")
    assert result.error is None
    assert [failure.entry.line for failure in result.failures] == [8]


def test_a_child_called_robin_is_not_the_robin():
    passes("@game hedgehog\n@players Robin\n@dice apple\nroll\nkeep\n= Robin.apples 1\n= robin.apples 0")


def test_winners_may_be_listed_in_any_order():
    rolls = "roll\ngive them both\n" * 16
    passes(f"@game hedgehog\n@players A, B\n@first A\n@dice{' both' * 16}\n{rolls}= winners B, A")


@pytest.mark.parametrize("name", ['"Mia, jr"', "“Mia, jr”"])
def test_a_name_with_a_comma_goes_in_quotes_of_either_kind(name):
    passes(f"@game hedgehog\n@players Ben, {name}\n@first {name}\n= turn Mia, jr\n= Mia, jr.apples 0")


def test_any_names_are_read_as_they_were_written():
    for names in (["“Mia”", "Ben"], ["Mia “Mimi”"], ['"Mia"', "a, “b”, c"]):
        assert items(written(names)) == names


def test_a_file_of_comments_does_not_pass(tmp_path):
    (tmp_path / "t.txt").write_text("# roll\n# = asking roll\n")
    assert "holds only comments" in str(replay_file(tmp_path / "t.txt").error)


def test_a_fact_before_any_game_fails():
    result, _ = run("= Mia.apples 0")
    assert [failure.mismatch.actual for failure in result.failures] == ["no game has begun"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("@plyers Mia", 1, "did you mean '@players'?"),
        ("@game hedghog", 1, "did you mean 'hedgehog'?"),
        ("@game", 1, "needs a value"),
        ("@variant race\n@game hedgehog", 1, "belongs to sparrows"),
        ("@bridges 1", 1, "use one of 0, 2, 3"),
        ("@first Bob\n@players Mia", 1, "Bob cannot go first"),
        ("@game sparrows\n@players a, b, c, d, e", 2, "1 to 4 players"),
        ("@seed 1.5", 1, "a whole number"),
        ("@speed 9", 1, "from 0.5 to 1.5"),
        ("@gentle of", 1, "did you mean 'off'?"),
        ("@seed 1\n@seed 2", 2, "was set at line 1"),
        ("hedgehog\n@players Mia", 2, "comes too late"),
        ("@unheard mumble", 1, "takes no value"),
        ("@prompts nowhere", 1, "is not a folder"),
        pytest.param("@prompts " + "a" * 300, 1, "is not a folder", id="long path"),
        ("@saved {}", 1, "cannot be opened"),
        ("@audio nothing.wav", 1, "cannot read nothing.wav"),
        ("@dice apple robbin", 1, "did you mean 'robin'?"),
        ("@game hedgehog\n@dice apple pond", 2, "no face 'pond'"),
        ("@game sparrows\n@wobbles safe", 2, "sparrows has no wobbles"),
        ("@players Mia\n@dice pond\nhedgehog\nroll", 4, "which this game lacks"),
        ("@game hedgehog\n@players Mia\nroll\n@dice pear", 4, "had no script"),
        ("= tree.aples 3", 1, "did you mean 'tree.apples'?"),
        (APPLE_KEPT + "= Zoey.apples 1", 7, "did you mean 'Zoë.apples'?"),
        (APPLE_KEPT + "= worms 20", 7, "no fact 'worms'"),
        (APPLE_KEPT + "= box none", 7, "write a whole number"),
        (APPLE_KEPT + "= outcome win", 7, "did you mean 'won'?"),
        ("= askng game", 1, "did you mean 'asking'?"),
        ("= asking rol", 1, "did you mean 'roll'?"),
        ("= intent kep", 1, "did you mean 'keep'?"),
        ("= line helo", 1, "did you mean 'hello'?"),
        ("= asking", 1, "needs a name and a value"),
        ("!= asking game", 1, "cannot be denied"),
        ("=! asking game", 1, "cannot be denied"),
        ("<! ?!", 1, "no words here"),
        ("stop\nhello\n<! hello", 3, "can never fail"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(text, line, words):
    message = str(run(text)[0].error)
    assert message.startswith(f"t.txt:{line}: ")
    assert words in message


def test_later_dice_lines_go_on_from_earlier_ones():
    passes(APPLE_KEPT + "@dice pear\nroll\n= robin.apples 1\nroll\n= tree.pears 15")


def test_a_restart_offers_the_game_and_touches_no_file(home):
    passes(APPLE_KEPT + "@restart\n= asking resume\nyes\n= Zoë.apples 1\nroll\n= robin.apples 1")
    passes(APPLE_KEPT + "@restart\n@game sparrows\n= asking players")
    assert list(home.iterdir()) == []


def test_a_familys_config_plays_no_part(home):
    (home / "config.toml").write_text('players = ["Ann"]\n')
    passes("hedgehog\n= asking players")


SAVED_AS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "blank lines": lambda text: text.replace("\n", "\n \n\n"),
    "stray spaces": lambda text: text.replace(" ", " \t").replace("\n", "  \n  "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "tight marks": lambda text: text.replace("= ", "=").replace("< ", "<").replace("<! ", "<!"),
    "capitals": str.upper,
    "curly quotes": lambda text: text.replace("'", "’").replace("only two apples", "“only two apples”"),
    "ellipsis": lambda text: text.replace("...", "…"),
    "loose accents": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.mark.parametrize("saved_as", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved_as):
    def outcome(text):
        path, turns = tmp_path / "t.txt", []
        path.write_bytes(text.encode())
        result = replay_file(path, on_turn=turns.append)
        replies = [repr((t.reply.intent, t.reply.said, t.reply.facts)).casefold() for t in turns]
        return result.error, result.failures, result.checks, replies

    assert outcome(CLEAN)[:3] == (None, [], 8)
    assert outcome(saved_as(CLEAN)) == outcome(CLEAN)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (CLEAN.encode("cp1252"), ":3: this is not UTF-8"),
        (CLEAN.encode("utf-16"), ":1: this is not UTF-8"),
        ("roll\n".encode("utf-16-le"), ":1: this is not UTF-8"),
        (b"roll\n" + b"a" * (MAX_CHARACTERS + 1), ":2: this line is over the limit of 10,000"),
        (b"\n" * (MAX_FILE_BYTES + 1), "over the limit of 5,000,000 bytes"),
        (b"\x1b[31m= asking roll", ":1: this line holds the control character"),
        (b"\r\n", "is empty"),
    ],
    ids=["cp1252", "utf-16", "utf-16 with no mark", "long line", "large file", "colours", "empty"],
)
def test_an_unreadable_file_is_refused_before_any_turn(tmp_path, content, words):
    (tmp_path / "t.txt").write_bytes(content)
    result = replay_file(tmp_path / "t.txt")
    assert words in str(result.error)
    assert result.turns == 0
