"""How well each recogniser hears held-out speakers in a bedroom, through the same listener as play.

The peers are Whisper tiny.en and base with a fuzzy match. They are slow, so hear only the folder's own cases.
"""

import argparse
from pathlib import Path

from benchmarks.bedroom.conditions import CONDITIONS, given_cases, heard_in, more_words
from benchmarks.bedroom.folds import calibration_without
from benchmarks.bedroom.recordings import Recordings
from benchmarks.hearing_cases import FIGURES, figures, print_table
from benchmarks.whisper_peer import WhisperPeer
from voicehost.devtools.hearing_cases import plain_menu
from voicehost.errors import VoicehostError
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recordings import hear_as_live
from voicehost.storage.models.store import vosk_models

PEERS = ("whisper", "whisper-base")


def measure(recogniser, cases, condition, recordings):
    hearings = []
    for case in cases:
        if recogniser.name == "moonshine" and recordings.part == "test":
            recogniser.calibration = calibration_without(case)
        hearings.append(
            hear_as_live(recogniser, heard_in(condition, case, recordings), plain_menu(case.phrases))
        )
    return figures(cases, hearings)


def chosen(cases, condition, groups):
    """Unless groups are named: all in quiet, and in the harder conditions a child's word on the menu."""
    if groups or condition == "quiet":
        return [case for case in cases if case.group.startswith(tuple(groups or [""]))]
    return [case for case in cases if case.group in ("child-words", "more-words")]


def main(args):
    recordings = Recordings(args.folder, args.part)
    given, more = given_cases(recordings), more_words(recordings)
    names = args.recognizers or ["moonshine", *(["vosk"] if vosk_models() else []), *PEERS]
    recognisers = [WhisperPeer(name) if name in PEERS else load_recogniser(name) for name in names]
    for condition in args.conditions:
        rows = []
        for recogniser in recognisers:
            cases = chosen(given + more * (recogniser.name not in PEERS), condition, args.groups)
            rows += [[recogniser.name, *row] for row in measure(recogniser, cases, condition, recordings)]
        print(f"\n{condition}: {CONDITIONS[condition]}")
        print_table(["recogniser", *FIGURES], rows)


def parse(words=None):
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("folder", type=Path, help="a folder of speech; see docs/development.md")
    parser.add_argument(
        "--part", choices=["fit", "test"], default="fit", help="`test` is for publishing alone"
    )
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=list(CONDITIONS))
    parser.add_argument("--recognizers", nargs="+", choices=["moonshine", "vosk", *PEERS])
    parser.add_argument("--groups", nargs="+", help="only groups whose names start so")
    return parser.parse_args(words)


if __name__ == "__main__":
    try:
        main(parse())
    except VoicehostError as error:
        raise SystemExit(error) from None
