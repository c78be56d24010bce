"""Seeded properties of the parser and the text matcher: no crash, and work linear in a line's length."""

import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost import Host, VoicehostError
from voicehost.devtools.transcripts.parsing import parse, split_lines
from voicehost.devtools.transcripts.recorder import as_line
from voicehost.devtools.transcripts.runner import replay
from voicehost.language.understanding.matcher import MAX_CHARACTERS
from voicehost.language.understanding.menu import Heard

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
SPOKEN = (
    "keep|give|it|the|apple|pear|both|no|not|don't|um|and|or|i|want|to|roll|red|blue|tiny|one|Mia|mummy|"
    "because|wait|yes|help|me|stop|hedgehog|sparrows|two|my|teddy|weeeed"
)
WRITTEN = (
    "@game|@players|@first|@dice|@wobbles|@seed|@speed|@gentle|@bridges|@restart|@saved|@unsure|@unheard|@say|"
    '@prompts|@|=|<|<!|#|...|asking|intent|line|turn|winners|Mia.apples|box|null|0|-1|²|,|"'
)
WORDS = st.sampled_from(SPOKEN.split("|"))
MARKS = st.sampled_from(WRITTEN.split("|"))
SENTENCES = st.lists(WORDS | st.text(max_size=6), max_size=12).map(" ".join)
LINES = st.tuples(MARKS | WORDS, st.lists(MARKS | WORDS | st.text(max_size=4), max_size=3).map(" ".join))
OPENING = "@game hedgehog\n@players Mia\n@dice both\nroll\n"


def at_a_choice():
    host = Host("hedgehog", players=["Mia"], chance={"dice": ["both"]})
    host.say("roll")
    return host


@pytest.mark.parametrize("examples", [100, pytest.param(700, marks=pytest.mark.slow)])
def test_any_file_is_run_or_refused_at_a_line(examples):
    files = given(st.sampled_from(["", OPENING]), st.lists(LINES.map(" ".join), max_size=3).map("\n".join))
    settings(seeded, max_examples=examples)(files(assert_runs_or_is_refused_at_a_line))()


def assert_runs_or_is_refused_at_a_line(opening, text):
    try:
        error = replay(parse(opening + text, Path("t.txt"))).error
    except VoicehostError as refusal:
        error = refusal
    if error:
        assert 1 <= int(str(error).split(":")[1]) <= len(split_lines(opening + text))


@seeded
@given(st.text(st.sampled_from("a\r\n\f\u2028 ")))
def test_cutting_into_lines_loses_nothing(text):
    assert "".join(split_lines(text)) == text


@seeded
@given(st.sampled_from(["", *WRITTEN.split("|")]), SENTENCES, st.sampled_from(["words", "unsure"]))
def test_any_words_get_a_reply_and_the_same_one_when_recorded(mark, words, kind):
    heard, turns = Heard(kind, mark + words), []
    live = at_a_choice().hear(heard)
    assert replay(parse(OPENING + as_line(heard), Path("t.txt")), on_turn=turns.append).error is None
    again = turns[-1].reply
    assert live.said
    assert (again.intent, again.asking, again.facts) == (live.intent, live.asking, live.facts)


def steps_to_replay(text):
    """Lines of Python run. Unlike a clock, this is the same on a busy machine."""
    steps = 0

    def count(frame, event, argument):
        nonlocal steps
        steps += 1
        return count

    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        replay(parse(text, Path("t.txt")))
    finally:
        sys.settrace(tracer)
    return steps


def assert_linear(mark, words):
    # Half a word at the end would send only one of the two to the model.
    cuts = (words[:size].rsplit(" ", 1)[0] for size in (MAX_CHARACTERS // 10, MAX_CHARACTERS - 50))
    short, long = (f"{OPENING}{mark}{cut}" for cut in cuts)
    steps_to_replay(short[:-20])
    assert steps_to_replay(long) < 13 * steps_to_replay(short)


@settings(seeded, max_examples=15)
@given(st.lists(WORDS, min_size=1, max_size=8, unique=True), st.randoms(use_true_random=True))
def test_ten_times_the_words_take_about_ten_times_the_work(vocabulary, rng):
    assert_linear("", " ".join(rng.choices(vocabulary, k=MAX_CHARACTERS)))


@pytest.mark.parametrize("mark", ["", "@unsure ", "< ", "= ", "= turn ", "@dice ", "@"])
@pytest.mark.parametrize("unit", ["a", "no not ", "e\u0301", "pear ", ". ", "keep give no red and or "])
def test_a_monotonous_line_takes_linear_work(mark, unit):
    assert_linear(mark, unit * MAX_CHARACTERS)
