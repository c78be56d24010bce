"""Slips, the further kinds of expectation, and what `--update` leaves alone."""

import json
from pathlib import Path

import pytest

from tests.support.command import voicehost
from voicehost import Host
from voicehost.devtools.transcripts.parsing import parse
from voicehost.devtools.transcripts.recorder import Recorder
from voicehost.devtools.transcripts.runner import replay
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.conversation import Conversation, Gap

ROLLED = "@game hedgehog\n@players Mia, Ben\n@first Mia\n@dice apple robin\nroll\n"


def run(text):
    return replay(parse(text, Path("t.txt")))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "t.txt"


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("keep it # her first", "a line of its own"),
        ("keep it // her first", "a line of its own"),
        ("<! apple # not yet", "a line of its own"),
        ("Mia.apples = 5", "`= Mia.apples 5`"),
        ("Mia.apples==5", "`= Mia.apples 5`"),
        ("Mia.apples: 5", "`= Mia.apples 5`"),
        ("box 0", "`= box 0`"),
        ("asking roll", "`= asking roll`"),
        ("turn Ben", "`= turn Ben`"),
        ("keep it < apple", "a line of its own"),
        ("> keep it", "a line of its own"),
        ("host: An apple!", "start the line with <"),
        ("dice apple pear", "`@dice apple pear`"),
        ("..", "three dots"),
        ("< app", "only inside 'apple"),
        ("< pple", "only inside 'apple"),
    ],
)
def test_a_slip_fails_unless_a_warning_is_asked_for(path, line, fix):
    path.write_text(f"{ROLLED}{line}\n")
    status, out, warning = voicehost("replay", path, "--no-strict")
    assert status == 0 and out.endswith("1 warning)\n")
    assert warning.startswith(f"{path}:6: warning: ") and fix in warning
    for flags in ([], ["--strict"]):
        status, out, _ = voicehost("replay", path, *flags)
        assert status == 1 and f"{path}:6: " in out and fix in out


@pytest.mark.parametrize(
    "lines",
    [
        "@say keep it # now",
        "asking nicely",
        "line up",
        "turn around",
        "I am 4",
        "whose turn?\n< Mia",
        "< two apples",
    ],
)
def test_what_is_meant_gets_no_warning(lines):
    result = run(ROLLED + lines)
    assert (result.error, result.failures, result.slips) == (None, [], [])


def test_prompts_that_silence_a_call_are_a_slip(tmp_path):
    (tmp_path / "own.yaml").write_text("lines: {emergency: []}")
    assert "own.yaml: emergency" in run(f"@prompts {tmp_path}\n").slips[0].problem


@pytest.mark.parametrize(
    ("said", "true", "false"),
    [
        ("keep the apple", "= slot fruit apple", "= slot fruit pear"),
        ("keep the apple", "= slot bird null", "= slot fruit none"),
        ("keep it", "= no line gave", "= no line Kept"),
        ("keep it", r"= matches \bben\b", "= matches ^ben$"),
        ("keep it", "= no match pears?", "= no match B.n"),
        ("keep it", "= alert none", "= alert danger"),
        ("I can't breathe", "= alert danger", "= alert none"),
        ("I need a drink\nyes", "= alert drink", "= alert danger"),
        ("keep it", "= turn Ben", "= nothing changed"),
        ("wait", "= asking paused", "= nothing changed"),
        ("what's the score?", "= nothing changed", "= asking roll"),
        ("keep it\n= turn Ben\n= asking roll", "= box 0", "= nothing else changed"),
        ("keep it\n= turn Ben\n= asking roll\n= mia.apples 1", "= nothing else changed", "= box 1"),
    ],
)
def test_each_can_pass_and_can_fail(said, true, false):
    result = run(f"{ROLLED}{said}\n{true}\n{false}\n")
    assert result.error is None
    assert [f"= {failure.entry.text}" for failure in result.failures] == [false]


def test_the_json_names_each_alert_once(path):
    path.write_text("I need a drink\nyes\nI can't breathe\ncarry on\n")
    rows = map(json.loads, voicehost("replay", "--json", path)[1].splitlines())
    assert [row["alert"] for row in rows] == [None, None, "drink", "danger", None]


def test_a_name_that_starts_like_an_expectation_is_still_a_name():
    result = run(
        "@game hedgehog\n@players no line, slot a\n@first slot a\n= no line.apples 0\n= slot a.pears 0"
    )
    assert (result.error, result.failures) == (None, [])


def test_a_table_tries_each_wording_at_the_same_question_and_plays_none():
    rows = ["keep it", "# a comment", "@say keep the apple", "give it", "wibble", "keep the pear"]
    result = run(ROLLED + "\n".join(["@means keep", *rows, "@end", "give it", "= brush.apples 3"]))
    assert (result.error, result.turns) == (None, 2)
    assert [(failure.entry.text, failure.mismatch.actual.split()[0]) for failure in result.failures] == [
        ("give it", "give"),
        ("wibble", "small_talk"),
        ("keep the pear", "asking"),
    ]


def test_a_table_can_name_slots_or_no_meaning():
    tables = "@means fly bird=red\nred\nblue\n@end\n@means null\nwibble\ngreen\n@end"
    assert [each.entry.text for each in run(f"@game sparrows\n@players A\n{tables}").failures] == [
        "blue",
        "green",
    ]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("= slot frut apple", 6, "did you mean 'fruit'?"),
        ("= slot fruit", 6, "needs a name and a value"),
        ("= no line gav", 6, "did you mean 'gave'?"),
        ("= alert dangr", 6, "did you mean 'danger'?"),
        ("= matches (", 6, "no regular expression"),
        ("= matches apple|", 6, "fits any reply"),
        ("= nothing chnged", 6, "no such expectation"),
        ("stop\nhelp me\n= alert none", 8, "can never fail"),
        ("@restart\n= nothing changed", 7, "nothing has been said"),
        ("@means keep\nkeep it", 6, "has no end"),
        ("@means keep\n@end", 6, "is empty"),
        ("@means kep\nkeep it\n@end", 6, "did you mean 'keep'?"),
        ("@means keep apple\nkeep it\n@end", 6, "as in `@means fly bird=red`"),
        ("@means keep\n= box 0\n@end", 7, "holds only words"),
        ("@means keep\nkeep it\n@end\n= box 0", 9, "about no row"),
        ("@end", 6, "no table to end"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(text, line, words):
    message = str(run(ROLLED + text).error)
    assert message.startswith(f"t.txt:{line}: ") and words in message


@pytest.mark.parametrize("after", ["= intent keep\n= Mia.apples 1", "= Mia.apples 1", "roll\n= Mia.apples 1"])
def test_update_stops_at_words_that_are_not_understood(path, after):
    path.write_text(f"{ROLLED}= box 9\nblurble\n{after}\n")
    status, out, _ = voicehost("replay", path, "--update")
    assert status == 1 and "The words at line 7 are not understood" in out
    assert path.read_text() == f"{ROLLED}= box 0\nblurble\n{after}\n"


def test_update_goes_on_where_that_is_expected_but_never_changes_an_alert(path):
    path.write_text(f"{ROLLED}blurble\n= intent null\n= box 9\n= alert danger\n")
    assert voicehost("replay", path, "--update")[0] == 1
    assert path.read_text().endswith("= box 0\n= alert danger\n")


def test_update_writes_in_the_changes_that_were_not_stated(path):
    path.write_bytes(f"{ROLLED}keep it\n= asking roll\n = nothing else changed\r\n".encode())
    assert voicehost("replay", path, "--update")[0] == 0
    assert path.read_bytes().endswith(b" = turn Ben\r\n = Mia.apples 1\r\n = nothing else changed\r\n")


def test_a_recording_notices_a_change_that_it_did_not_see(path):
    host = Host("hedgehog", players=["Mia"], seed=1)
    conversation = Conversation(lambda: host)
    conversation.watch(Recorder(host, path))
    conversation.send(Gap())
    for words in ("roll", "box = 3", "you choose"):
        conversation.send(Heard.words(words))
    conversation.close()
    recorded = path.read_text()
    assert voicehost("replay", path, "--strict")[0] == 0
    earlier, _, later = recorded.rpartition("\n= tree.")
    path.write_text(f"{earlier}\n# {later}")
    assert voicehost("replay", path)[0] == 1
    # As the first release wrote it.
    path.write_text(path.read_text().replace("= nothing else changed\n", ""))
    status, out, _ = voicehost("replay", path)
    assert status == 1 and "this recording did not lead to tree." in out
    path.write_text(recorded.replace("= nothing else changed\n", ""))
    assert voicehost("replay", path, "--strict")[0] == 0


def test_coverage_of_one_game_can_fail_the_run(path):
    path.write_text(ROLLED + "keep it\n")
    status, out, _ = voicehost("replay", path, "--coverage-of", "hedgehog", "--fail-under", "90")
    assert status == 1 and "is under 90%" in out
    assert "hedgehog.give" in out and "sparrows" not in out and "goodnight" not in out
    assert voicehost("replay", path, "--coverage-of", "hedgehog", "--fail-under", "1")[0] == 0
    assert "did you mean 'hedgehog'" in voicehost("replay", path, "--coverage-of", "hedghog")[2]
