import shutil

import pytest
import yaml

from tests.support.command import voicehost
from voicehost.folders import shipped


def assert_found(out, expected):
    """Each fault once, in its file, and nothing else."""
    problems = out.splitlines()[:-1]
    for words in expected:
        assert sum(all(part in line for part in words) for line in problems) == 1, (words, problems)
    assert len(problems) == len(expected), problems


@pytest.mark.slow
def test_the_shipped_prompts_are_sound():
    status, out, _ = voicehost("check")
    assert (status, out.splitlines()[:-1]) == (0, [])


@pytest.mark.slow
def test_every_fault_of_an_override_folder_is_listed(tmp_path):
    files = {
        "lines.yaml": """
lines:
  hello: Good morning!
  helo: Hi!
  thanks: "Thanks, {nmae}!"
  hedgehog.kept: "Lovely {fruit:mny}!"
  hedgehog.gave: {gentel: Thank you.}
  hedgehog.won: {sound: trumpet}
  tell_grown_up: {then: [comfort]}
""",
        "phrases.yaml": """
phrases:
  hedgehog.give:
    say: [keep the apple, hand the doctor his lunch, stop]
    at: {keep_or_giv: there}
lists:
  sparrows.bird: {blue: green}
""",
        "broken.yaml": "lines: [",
        "intents.yaml": "phrases: {hedgehog.kep: mine}",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    status, out, _ = voicehost("check", tmp_path)
    assert status == 1
    assert_found(
        out,
        [
            ("lines.yaml", "'helo'", "did you mean 'hello'"),
            ("lines.yaml", "thanks", "{nmae}"),
            ("lines.yaml", "hedgehog.kept", "{fruit:mny}", "did you mean 'many'"),
            ("lines.yaml", "hedgehog.gave", "gentle"),
            ("lines.yaml", "hedgehog.won", "no sound 'trumpet'"),
            ("lines.yaml", "tell_grown_up", "break the circle"),
            (f"{tmp_path}/phrases.yaml", "hedgehog.give", '"keep the apple" means both', "'keep_or_give'"),
            (f"{tmp_path}/phrases.yaml", "hedgehog.give", '"stop" means both give and stop'),
            (f"{tmp_path}/phrases.yaml", "hedgehog.give", "did you mean 'keep_or_give'"),
            (f"{tmp_path}/phrases.yaml", "sparrows.bird", '"green" means both', "bird=blue", "bird=green"),
            ("broken.yaml:",),
            ("intents.yaml", "did you mean 'hedgehog.keep'"),
        ],
    )


@pytest.mark.slow
def test_each_unreadable_template_is_listed(tmp_path):
    (tmp_path / "p.yaml").write_text("phrases: {hedgehog.keep: 'keep (it', hedgehog.give: 'give {frut}'}")
    status, out, _ = voicehost("check", tmp_path)
    assert status == 1
    assert_found(out, [("p.yaml", "hedgehog.keep", "bracket"), ("p.yaml", "hedgehog.give", "{frut}")])


@pytest.mark.slow
def test_a_complete_folder_must_have_everything_and_nothing_more(tmp_path):
    folder = shutil.copytree(shipped("prompts") / "en", tmp_path / "xx")

    def edit(name, section, changes):
        content = yaml.load((folder / name).read_text(), yaml.CBaseLoader)
        content[section] = {
            key: value for key, value in (content[section] | changes).items() if value is not None
        }
        (folder / name).write_text(yaml.dump(content, sort_keys=False))

    edit("hedgehog/lines.yaml", "lines", {"hedgehog.first_robin": None, "hedgehog.dance": "Dance!"})
    edit("sparrows/lines.yaml", "lines", {"sparrows.won_race": None, "sparrows.flew": "To the {landscap}!"})
    edit("common/lines.yaml", "lines", {"table_full": None, "missed": {"gentel": "Eh?", "say": "Pardon?"}})
    edit("common/phrases.yaml", "phrases", {"thanks": None})
    edit("hedgehog/phrases.yaml", "phrases", {"hedgehog.hurry": "fast"})
    status, out, _ = voicehost("check", folder, "--complete")
    assert status == 1
    assert_found(
        out,
        [
            ("hedgehog/lines.yaml: hedgehog.first_robin: this line is missing",),
            ("hedgehog/lines.yaml: hedgehog.dance: nothing ever says",),
            ("sparrows/lines.yaml: sparrows.won_race: this line is missing",),
            ("sparrows/lines.yaml: sparrows.flew", "did you mean 'landscape'"),
            ("common/lines.yaml: table_full: this line is missing",),
            ("common/lines.yaml: missed", "did you mean 'gentle'"),
            ("thanks: nothing that a child says means this",),
            ("hedgehog/phrases.yaml: hedgehog.hurry: a recogniser has no phrase",),
        ],
    )


@pytest.mark.parametrize(("name", "words"), [("", "holds no prompts"), ("gone", "is not a folder")])
def test_a_folder_without_prompts_is_refused(tmp_path, name, words):
    status, _, err = voicehost("check", tmp_path / name)
    assert status == 2
    assert words in err


@pytest.mark.slow
def test_overrides_that_would_have_no_effect_are_listed(tmp_path):
    (tmp_path / "a.yaml").write_text("""
lines: {hello: Hi!}
words: {aple: pippin, pear: perry}
lists: {sparrows.brd: {red: rouge}, bird: {red: ruby}}
rules: {thingy: whatsit}
markers: {filer: erm}
""")
    (tmp_path / "b.yaml").write_text("""
lines: {hello: Hey!, hedgehog.kept: "{count:treat}!"}
words: {treat: {one: treat, many: treats}}
lists: {goody: {apple: pippin}}
rules: {bagsy: bagsy}
phrases: {hedgehog.keep: "<bagsy> {goody:fruit}"}
""")
    assert_found(
        voicehost("check", tmp_path)[1],
        [
            ("a.yaml: hello", "b.yaml, which wins"),
            ("a.yaml: aple", "apple'?"),
            ("a.yaml: sparrows.brd", "did you mean 'sparrows.bird'"),
            ("a.yaml: pear", "did you mean 'hedgehog.pear'"),
            ("a.yaml: bird", "did you mean 'sparrows.bird'"),
            ("a.yaml: thingy", "`rules`"),
            ("a.yaml: filer", "did you mean 'filler'"),
        ],
    )


@pytest.mark.slow
def test_a_bare_check_reads_the_configs_prompts_and_minds_a_silenced_call(home):
    (home / "config.toml").write_text('prompts = "own"')
    (home / "own").mkdir()
    (home / "own" / "quiet.yaml").write_text("lines: {emergency: [], news: {failed: []}, thanks: []}")
    status, out, _ = voicehost("check")
    assert status == 1
    assert_found(out, [("quiet.yaml: emergency", "would hear nothing"), ("quiet.yaml: news",)])
