"""The search for clashes passes over branches that it has seen the like of, and must lose no clash by it."""

from pathlib import Path
from typing import NamedTuple

from voicehost.devtools.check.ambiguity import AmbiguityFinder
from voicehost.language.prompts import Prompts, Template
from voicehost.language.understanding.grammar import Grammar, Tree


class Label(NamedTuple):
    intent: str


def ambiguous(folder, finder=None, **templates):
    (folder / "lists.yaml").write_text("lists: {bird: {red: red, blue: blue}}")
    grammar, tree = Grammar(Prompts([folder])), Tree()
    for intent, text in templates.items():
        grammar.grow(tree, [Template(text, Path(), intent)], Label(intent))
    return {" ".join(words) for words in (finder or AmbiguityFinder()).sentences(tree, grammar.trees)}


def test_each_of_two_like_clashes_is_found_for_each_game(tmp_path):
    finder = AmbiguityFinder()
    assert ambiguous(tmp_path, finder, fly="(go|hop) on", wait="(go|hop) off") == set()
    for _ in range(2):
        assert ambiguous(tmp_path, finder, fly="(go|hop) on", wait="(go|hop) on") == {"go on", "hop on"}


def test_a_clash_with_one_value_of_a_list_is_found(tmp_path):
    assert ambiguous(tmp_path, fly="send {bird} off", wait="send red off") == {"send red off"}


def test_a_value_is_kept_in_mind_while_another_may_take_its_place(tmp_path):
    assert ambiguous(tmp_path, fly="{bird} not ({bird}|blue)") == {"red not blue"}


def test_a_phrase_may_be_very_long(tmp_path):
    ramble = " ".join(["on", "and"] * 1000)
    assert ambiguous(tmp_path, fly=f"{{bird}} {ramble}", wait=f"red {ramble}") == {f"red {ramble}"}
