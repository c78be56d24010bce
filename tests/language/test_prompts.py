"""A family's own lines and phrases, laid over ours."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from voicehost import Host, VoicehostError
from voicehost.language import prompts
from voicehost.language.loading import load_prompts, shipped_folders
from voicehost.language.narration.narrator import Narrator

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "prompts" / "schema.json").read_text())


@pytest.fixture
def host_with(tmp_path):
    def host_with(content, game="hedgehog"):
        (tmp_path / "ours.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return Host(game, players=["Mia"], prompts=tmp_path, chance={"dice": ["apple", "robin"]})

    return host_with


def test_a_line_is_replaced_in_every_mood(host_with):
    host = host_with('lines:\n  hedgehog.kept: "Bravo {player}, {fruit:a}!"\n')
    host.say("roll")
    assert host.say("keep it").said.startswith("Bravo Mia, an apple!")


def test_one_mood_can_be_replaced_alone(host_with):
    host = host_with("lines:\n  hedgehog.picked:\n    gentle: Softly now.\n")
    assert "apple" in host.say("roll").lines[0].text


def test_the_verse_keeps_its_pace_in_other_words(host_with):
    host = host_with("lines:\n  verse.bird: |\n    One row\n    Another row\n")
    lines = [line for line in host.say("say the rhyme").lines if line.id == "verse.bird"]
    assert [line.text for line in lines] == ["One row", "Another row"]
    assert all(line.speed < 1 and line.pause > 0 for line in lines)


def test_a_whole_new_verse_takes_the_place_of_ours(host_with):
    host = host_with("lines:\n  verse: |\n    One row\n    Another row\n")
    *verse, _question = host.say("say the rhyme").lines
    assert [line.text for line in verse] == ["One row", "Another row"]
    assert all(line.speed < 1 for line in verse)


def test_a_verse_written_as_a_list_of_rows_is_spoken_whole(host_with):
    host = host_with("lines:\n  verse:\n    - One row\n    - Another row\n")
    assert host.say("say the rhyme").said.startswith("One row Another row")


def test_a_phrase_is_added_to_ours(host_with):
    host = host_with("\ufeffphrases:\r\n  hedgehog.keep: bagsy [<it>]\r\n")
    menu = host.say("roll").menu
    assert menu.read("um, bagsy the apple").meaning == menu.read("keep it").meaning == "keep apple"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("lines:\n  hedgehog.keped: Hi", "did you mean 'hedgehog.kept'"),
        ("lines:\n  hello: Hi {name}", "no placeholder {name}"),
        ("lines:\n  hello: Hi {player.__class__}", "stray curly"),
        ("lines:\n  hedgehog.kept: {player}", "put quotes"),
        ("lines:\n  hello:\n    - Say: hi", "put quotes"),
        ("lines:\n  hello: a\n  hello: b", "ours.yaml:3: 'hello' is written twice"),
        ("lines:\n\thello: a", "ours.yaml:2"),
        ("lines:\n  hello:\n    then: [nowhere]", "'nowhere'"),
        ("lines:\n  verse.bird:\n    then: [verse]", "circle"),
        ("line:\n  hello: a", "`line`"),
        ("lines: " + "[" * 5000, "nesting"),
        ("phrases:\n  hedgehog.kep: mine", "did you mean 'hedgehog.keep'"),
        ("phrases:\n  hedgehog.keep: (mine", "bracket"),
        ("phrases:\n  hedgehog.keep: my {veg}", "{veg}"),
        ("rules:\n  teddy: big <teddy>", "circle"),
        ("phrases:\n  stop: " + "(a|b|c) " * 30, "sentences"),
        ("lines:\n  hello: Grüß dich".encode("cp1252"), "ours.yaml:2: this is not UTF-8"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_faulty_file_is_named_before_play_begins(host_with, content, cause):
    with pytest.raises(VoicehostError, match=re.escape(cause)):
        host_with(content, game=None)


def test_the_host_never_blames_or_talks_like_a_machine():
    for key, entry in load_prompts().lines.items():
        for _, wordings in entry.variants:
            spoken = re.sub(r"\{.*?\}", "", " ".join(wordings))
            assert not re.search(r"invalid|error|option|wrong answer|\d", spoken, re.IGNORECASE), key


def test_any_yaml_reader_can_read_ours_and_the_schema_fits_them():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    validator = jsonschema.Draft202012Validator(SCHEMA)
    files = [*ROOT.glob("prompts/**/*.yaml"), *ROOT.glob("examples/**/*.yaml")]
    assert len(files) > 30
    for path in files:
        content = yaml.safe_load(path.read_text(encoding="utf-8"))
        validator.validate(content)
        # A bare `yes` or `no` would have been read as true or false.
        assert not re.search(r"[{ ](True|False): ", repr(content)), path


def test_the_schema_has_the_keys_that_are_loaded():
    assert set(SCHEMA["properties"]) == set(prompts._File.__struct_fields__)
    assert set(SCHEMA["$defs"]["phrases"]["anyOf"][1]["properties"]) == set(
        prompts._PhraseEntry.__struct_fields__
    )


@pytest.mark.parametrize(
    "text",
    ["line: {}", "lines: {hello: {player}}", "phrases: {stop: {lissen: x}}", "stories: {a: {title: A}}"],
)
def test_the_schema_refuses_mistakes(text):
    assert not jsonschema.Draft202012Validator(SCHEMA).is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("wordings", ["[]", "''", "'...'", "{gentle: []}", "[Call out., '!']"])
def test_no_override_silences_the_reply_to_a_call(host_with, wordings):
    host = host_with(f"lines:\n  emergency: {wordings}\n")
    assert host.say("I need my mummy").said.startswith("Call your grown-up now")
    assert "ours.yaml: emergency" in host.dialogue.voice.prompts.silenced[0]


@pytest.mark.parametrize(("value", "holds"), [(True, True), (0, True), (False, False), (None, False)])
def test_a_detail_that_is_false_is_no_tag(tmp_path, value, holds):
    (tmp_path / "game.yaml").write_text("lines: {rolled: {lucky: Lucky, say: Plain}}")
    (line,) = Narrator(prompts.Prompts([tmp_path]), 0).tell(None, "rolled", {"lucky": value})
    assert line.text == ("Lucky" if holds else "Plain")


def test_our_examples_are_parsed_only_when_they_are_wanted(monkeypatch):
    parsed, parse = [], prompts.parse_yaml
    monkeypatch.setattr(
        prompts, "parse_yaml", lambda text, path: parsed.append(path.name) or parse(text, path)
    )
    loaded = prompts.Prompts(shipped_folders())
    assert "dangers.yaml" not in parsed
    assert any(each.label.intent == "emergency" for each in loaded.examples)
