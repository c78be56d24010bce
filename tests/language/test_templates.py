"""Templates are multiplied out without hassil where they can be, and must come to the same."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.language.loading import load_prompts
from voicehost.language.prompts import Template
from voicehost.language.understanding import templates
from voicehost.language.understanding.template_words import TemplateWords
from voicehost.language.understanding.templates import expand, multiplied_out, read_by_hassil
from voicehost.language.understanding.words import split_words

WORDS = st.sampled_from(["a", "b c", " ", "  ", "\t", "é's", "{list}", "{list=slot}", "|", "?", "@", "1..2"])
NESTED = st.recursive(
    WORDS,
    lambda inner: st.builds(
        str.format, st.sampled_from(["({})", "[{}]", "{}"]), st.lists(inner, max_size=4).map("".join)
    ),
    max_leaves=12,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(NESTED.filter(str.strip) | st.text("ab |()[]{};\\", min_size=1, max_size=8).filter(str.strip))
def test_any_template_comes_out_as_from_hassil(text):
    assert multiplied_out(text) in (None, read_by_hassil(text))


def test_all_of_ours_come_out_as_from_hassil_and_none_needs_it(monkeypatch):
    ours = [each for phrases in load_prompts().phrases.values() for each in phrases.templates]
    monkeypatch.setattr(templates, "read_by_hassil", None)
    quick = list(map(expand.__wrapped__, ours))
    monkeypatch.undo()
    monkeypatch.setattr(templates, "multiplied_out", lambda text: None)
    assert quick == list(map(expand.__wrapped__, ours))


def test_the_rest_of_hassils_syntax_still_works():
    sentences = expand(Template("(red;bird)", Path(), ""))
    assert {" ".join(each.split()) for each in sentences} == {"red bird", "bird red"}


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(["the", "Die", "die,", "uh", "huh", "'", "s", "it's", "\u0301", " ", " "])))
def test_spelling_a_word_at_a_time_comes_to_the_same_as_a_childs_sentence(pieces):
    text, spellings = "".join(pieces), load_prompts().spellings
    (tokens,) = TemplateWords(spellings).sentences(Template(text, Path(), ""))
    assert list(tokens) == split_words(text, spellings)
