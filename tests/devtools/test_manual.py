"""The manual's examples work as printed, and whatever it names or points at is there."""

import re
import tomllib
from pathlib import Path

import pytest

from tests.support.command import voicehost
from voicehost import Host
from voicehost.cli import COMMANDS, main
from voicehost.language.loading import load_prompts
from voicehost.storage.config import Config, load_config

ROOT = Path(__file__).parents[2]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md", ROOT / "models/README.md", ROOT / "benchmarks/lines/README.md"]
SOURCES = ("benchmarks", "examples", "prompts", "scripts", "tests", "training", "voicehost")
TEXT = (".py", ".js", ".yaml", ".json", ".toml", ".in", ".service")


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(f"```{language}\n(.*?)```", read(page), re.DOTALL)


def prose(page):
    return re.sub("```.*?```", "", read(page), flags=re.DOTALL)


def anchors(page):
    headings = re.findall("^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each file of ours that it links to, with the anchor."""
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def test_the_api_example(capsys):
    exec(examples("docs/api.md", "python")[0], {})
    assert "Mia" in capsys.readouterr().out


def test_the_first_transcript(tmp_path):
    (tmp_path / "t.txt").write_text(examples("README.md", "text")[0])
    assert voicehost("replay", tmp_path) == (0, "1 passed (2 turns, 2 expectations)\n", "")


def test_the_table_of_wordings(tmp_path):
    (tmp_path / "t.txt").write_text(examples("docs/transcripts.md", "text")[0])
    assert voicehost("replay", tmp_path)[0] == 0


def test_the_added_phrase(tmp_path):
    (tmp_path / "own.yaml").write_text(examples("docs/prompts.md", "yaml")[0])
    hosts = [Host("hedgehog", players=["Mia"], prompts=folder, meaning=False) for folder in (None, tmp_path)]
    assert [host.say("finders keepers").intent for host in hosts] == [None, "keep"]


@pytest.mark.slow
def test_the_override_examples_have_no_problems(tmp_path):
    for number, example in enumerate(examples("docs/prompts.md", "yaml")):
        (tmp_path / f"{number}.yaml").write_text(example)
    status, out, _ = voicehost("check", tmp_path)
    assert (status, out.splitlines()[:-1]) == (0, [])


def test_the_config_example_loads_and_has_every_setting(tmp_path):
    (example,) = examples("docs/config.md", "toml")
    (tmp_path / "config.toml").write_text(example, encoding="utf-8")
    load_config(tmp_path / "config.toml")
    assert set(tomllib.loads(example)) == set(Config.__struct_fields__)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_named(command, capsys):
    flag = r"--[a-z][a-z-]*"
    with pytest.raises(SystemExit):
        main([command, "--help"])
    usage = capsys.readouterr().out.partition("\n\n")[0]
    assert set(re.findall(flag, usage)) <= set(re.findall(flag, " ".join(map(read, MANUAL))))


@pytest.mark.parametrize("page", ["README.md", "docs/bedside.md", "docs/alerts.md"])
def test_a_parent_is_sent_only_to_buttons_that_are_there(page):
    """Bold words that begin with a capital and are no sentence are a label on the grown-up's page."""
    labels = {*load_prompts().words["grown_up.page"].values(), "Doctor Hedgehog", "Spunky Sparrows"}
    bold = [" ".join(words.split()) for words in prose(page).split("**")[1::2]]
    assert {words for words in bold if words[0].isupper() and words[-1] != "."} <= labels


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_no_link_is_dead(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path)


def test_the_readme_leads_to_every_page():
    assert set(MANUAL[1:]) <= {path for path, _ in links(ROOT / "README.md")}


def test_the_source_names_only_pages_that_exist():
    files = (file for folder in SOURCES for file in (ROOT / folder).rglob("*") if file.suffix in TEXT)
    ours = (file for file in files if "node_modules" not in file.parts)
    named = {(file, page) for file in ours for page in re.findall(r"docs/[\w-]+\.md", read(file))}
    assert [(file, page) for file, page in named if not (ROOT / page).exists()] == []
