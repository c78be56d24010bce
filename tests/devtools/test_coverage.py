from pathlib import Path

from voicehost.devtools.transcripts.coverage import Coverage
from voicehost.devtools.transcripts.parsing import find_transcripts, parse
from voicehost.devtools.transcripts.runner import replay, replay_file
from voicehost.language.loading import load_prompts


def test_our_transcripts_reach_every_transition_and_intent():
    coverage = Coverage(load_prompts())
    for path in find_transcripts([Path(__file__).parents[1] / "transcripts"]):
        assert replay_file(path, on_turn=coverage.note).error is None
    gaps = coverage.gaps()
    assert gaps["transitions"].missed == []
    assert gaps["intents"].missed == []


def test_only_what_was_reached_counts():
    coverage = Coverage(load_prompts())
    text = "@game hedgehog\n@players Mia\n@dice apple\nroll\nkeep it"
    replay(parse(text, Path("t.txt")), on_turn=coverage.note)
    missed = {kind: "\n".join([*gaps.missed, ""]) for kind, gaps in coverage.gaps().items()}
    for kind, reached, unreached in [
        ("transitions", "hedgehog: keep", "hedgehog: give"),
        ("intents", "hedgehog.keep\n", "hedgehog.give\n"),
        ("lines", "hedgehog.kept\n", "hedgehog.gave\n"),
    ]:
        assert reached not in missed[kind]
        assert unreached in missed[kind]
