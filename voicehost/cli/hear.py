"""`voicehost hear`: run recorded clips through the same listener as play."""

import argparse
import json
from pathlib import Path

from voicehost.cli.settings import add_recogniser_argument
from voicehost.devtools.hearing_cases import read_cases
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recordings import hear_as_live, read_recording


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cases",
        type=Path,
        metavar="CASES.jsonl",
        help='one case a line: {"clip": "yes.wav", "phrases": ["yes", "no"]}',
    )
    add_recogniser_argument(parser, "auto")


def run(args: argparse.Namespace) -> int:
    cases = read_cases(args.cases)
    recogniser = load_recogniser(args.recognizer)
    for case in cases:
        hearing = hear_as_live(recogniser, read_recording(Path(case.clip)), case.menu)
        answer = {
            "heard": hearing.text if hearing.verdict == "sure" else None,
            "guess": hearing.text if hearing.verdict == "unsure" else None,
        }
        print(json.dumps(answer), flush=True)
    return 0
