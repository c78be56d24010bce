import json
from pathlib import Path

TRANSCRIPTS = Path(__file__).parent / "transcripts"


def test_every_kind_of_line_and_every_question(voicehost):
    rows = map(json.loads, voicehost("replay", "--json", TRANSCRIPTS).stdout.splitlines())
    host = "game players first confirm resume again paused grown_up dozing story_page story_end watching"
    games = "roll keep_or_give bridge fell bird landscape chick ate"
    assert {*host.split(), *games.split(), None} <= {row["asking"] for row in rows}


def test_each_kind_of_expectation_can_fail(voicehost, tmp_path):
    wrong = ["< zebra crossing", "<! Mia", "= line goodbye", "= asking game", "= intent roll", "= box 9"]
    wrong += ["= matches zebra", "= no match Mia", "= no line hello", "= slot fruit pear", "= alert danger"]
    wrong += ["= nothing else changed", "roll", "= nothing changed", "I can't breathe", "= alert none"]
    (tmp_path / "t.txt").write_text("\n".join(["@game hedgehog", "@players Mia, Ben", "@first Mia", *wrong]))
    report = voicehost("replay", "t.txt", status=1).stdout
    assert all(f"t.txt:{number}:" in report for number, row in enumerate(wrong, 4) if row[0] in "<=")


def test_the_json_of_replay_and_a_recording(voicehost, tmp_path, silent_wav):
    inputs = ["roll", "keep the apple", "...", "@unheard", f"@audio {silent_wav.name}"]
    (tmp_path / "t.txt").write_text("\n".join(["@game hedgehog", "@players Mia", "@dice apple", *inputs]))
    rows = [json.loads(row) for row in voicehost("replay", "--json", "t.txt").stdout.splitlines()]
    assert [(row["line"], row["heard"], row["intent"]) for row in rows] == [
        (0, None, None),
        (4, "roll", "roll"),
        (5, "keep the apple", "keep"),
        (6, "...", None),
        (7, "", None),
        (8, "", None),
    ]
    kept = rows[2]
    assert (kept["slots"]["fruit"], kept["asking"], kept["facts"]["Mia.apples"]) == ("apple", "roll", 1)
    assert kept["said"] and not rows[-1]["said"]
