"""`voicehost replay`"""

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from voicehost.devtools.graph import machine_called
from voicehost.devtools.transcripts.coverage import Coverage
from voicehost.devtools.transcripts.inputs import SpokenInput, TypedInput
from voicehost.devtools.transcripts.judge import Result, Turn
from voicehost.devtools.transcripts.parsing import find_transcripts
from voicehost.devtools.transcripts.report import (
    as_json,
    counted,
    describe_failures,
    describe_slips,
    describe_turn,
)
from voicehost.devtools.transcripts.runner import replay_file
from voicehost.devtools.transcripts.update import update
from voicehost.errors import VoicehostError
from voicehost.language.loading import load_prompts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "places", nargs="+", type=Path, metavar="FILE|DIR", help="a folder gives its .txt files"
    )
    parser.add_argument("--json", action="store_true", help="print each turn as a line of JSON")
    parser.add_argument("--show", action="store_true", help="print the conversation")
    parser.add_argument("--coverage", action="store_true", help="list what no transcript reaches")
    parser.add_argument("--coverage-of", metavar="GAME", help="the same, of one game or of `host`")
    parser.add_argument(
        "--fail-under", type=_percent, metavar="PERCENT", help="exit with 1 if any kind of coverage is lower"
    )
    parser.add_argument(
        "--strict",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="fail a line that may pass by mistake (the default), or only warn of it",
    )
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--update", action="store_true", help="rewrite outdated expectations")
    either.add_argument("--aloud", action="store_true", help="also speak each line to the recogniser")
    parser.add_argument(
        "--recognizer", choices=("auto", "moonshine", "vosk"), default="auto", help="for --aloud and @audio"
    )
    parser.add_argument(
        "--meaning",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="read unlisted words as play does, or not",
    )
    parser.add_argument("--prompts", type=Path, metavar="DIR", help="lines and phrases to lay over ours")


def _percent(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (percent := float(text.removesuffix("%"))) <= 100:
            return percent
    raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a number from 0 to 100")


def _coverage(args: argparse.Namespace) -> Coverage | None:
    prompts = load_prompts(args.prompts)
    if args.coverage_of is not None:
        machine_called(args.coverage_of)
        return Coverage(prompts, args.coverage_of.casefold())
    return Coverage(prompts) if args.coverage or args.fail_under is not None else None


def run(args: argparse.Namespace) -> int:
    files = find_transcripts(args.places)
    coverage = _coverage(args)
    tell = partial(print, file=sys.stderr if args.json else sys.stdout)
    aloud = SpokenInput(args.recognizer, tell) if args.aloud else None

    def on_turn(turn: Turn) -> None:
        if args.json:
            print(as_json(turn))
        if args.show:
            tell(describe_turn(turn))
        if coverage:
            coverage.note(turn)

    results = []
    for path in files:
        if args.show and len(files) > 1:
            tell(f"{path}:")
        result = replay_file(
            path,
            prompts=args.prompts,
            on_turn=on_turn,
            inputs=aloud or TypedInput(args.recognizer),
            meaning=args.meaning,
        )
        results.append(result)
        if args.update and not result.error:
            _update(result, tell)
        if result.failures:
            tell(describe_failures(result), end="\n\n")
        for slip in describe_slips(result, strict=args.strict):
            tell(slip, file=None if args.strict and not args.json else sys.stderr)
        if result.error:
            print(f"voicehost: {result.error}", file=sys.stderr)
    shortfalls = coverage.shortfalls(args.fail_under or 0) if coverage else []
    if coverage:
        tell("\n".join([coverage.report(), *shortfalls]))
    if aloud:
        tell(aloud.summary())
    if not all(result.error for result in results):
        tell(_summary(results, strict=args.strict))
    if any(result.error for result in results):
        return 2
    has_failed = any(_has_failed(result, strict=args.strict) for result in results)
    return int(has_failed or bool(shortfalls or (aloud and aloud.differs)))


def _has_failed(result: Result, *, strict: bool) -> bool:
    return bool(result.failures or (strict and result.slips)) and not result.error


def _update(result: Result, tell: Callable[[str], None]) -> None:
    try:
        for change in update(result):
            tell(f"updated {change}")
    except VoicehostError as error:
        result.error = error


def _summary(results: list[Result], *, strict: bool) -> str:
    broken = sum(bool(result.error) for result in results)
    failed = sum(_has_failed(result, strict=strict) for result in results)
    verdicts = {"passed": len(results) - failed - broken, "failed": failed, "could not be run": broken}
    turns, checks = sum(result.turns for result in results), sum(result.checks for result in results)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items() if count)
    slips = 0 if strict else sum(len(result.slips) for result in results)
    counts = [counted(turns, "turn"), counted(checks, "expectation")]
    counts += [counted(slips, "warning")] if slips else []
    return f"{tally} ({', '.join(counts)})"
