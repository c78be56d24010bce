"""How fast transcripts replay: turns a second, growth with length, and start-up.

Run it on an idle machine: .venv/bin/python -m benchmarks.replay
"""

import argparse
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from voicehost import Host
from voicehost.devtools.transcripts.runner import replay_file
from voicehost.dialogue import interpreting

GAMES = {"hedgehog": {"bridges": 2}, "sparrows": {}}
ASIDES = ("whose turn is it?", "say it again", "how many have I got?", "help", "look at my sock")
BEFORE = ("", "", "um, ", "I want to ", "okay, ", "er ")
AFTER = ("", "", " please", "!", " now")
ONE_FILE = "@game hedgehog\n@players Mia, Ben\n@first Mia\n@dice apple\nroll\nkeep it\n= Mia.apples 1\n"


def transcript(game, turns):
    """Game after game, with padded answers, an aside in ten, and an expectation at every turn."""
    rng = random.Random(0)
    host = Host(game, players=["Mia", "Ben"], first="Mia", options=GAMES[game])
    rows = [
        f"@game {game}",
        "@players Mia, Ben",
        "@first Mia",
        *(f"@{k} {v}" for k, v in GAMES[game].items()),
    ]
    reply = host.start()
    for _ in range(turns):
        if reply.asking in ("again", "confirm"):
            words = "yes"
        elif rng.random() < 0.1:
            words = rng.choice(ASIDES)
        else:
            words = rng.choice(BEFORE) + rng.choice(reply.choices).phrase + rng.choice(AFTER)
        reply = host.say(words)
        rows += [words, f"= asking {reply.asking}"]
    return "\n".join(rows), interpreting.matcher(host.dialogue)


def seconds_to_replay(path, matcher):
    # Otherwise every sentence would be remembered from the run before.
    matcher.read.cache_clear()
    started = time.perf_counter()
    result = replay_file(path)
    elapsed = time.perf_counter() - started
    if result.error or result.failures:
        sys.exit(f"{path} did not pass")
    return elapsed


def seconds_to_run(arguments, environment):
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)
    return time.perf_counter() - started


def measure_throughput(folder, turns, repeats):
    for game in GAMES:
        seconds = []
        for length in (turns, 10 * turns):
            text, matcher = transcript(game, length)
            path = folder / f"{game}-{length}.txt"
            path.write_text(text, encoding="utf-8")
            seconds.append(statistics.median(seconds_to_replay(path, matcher) for _ in range(repeats)))
        short, long = seconds
        print(
            f"{game}: {turns / short:,.0f} turns a second over {turns:,} turns, "
            f"{10 * turns / long:,.0f} over {10 * turns:,} ({long / short:.1f} times the time)"
        )


def measure_start_up(folder, repeats):
    path = folder / "one.txt"
    path.write_text(ONE_FILE, encoding="utf-8")
    # An installed program has its bytecode, so the first run writes it, to a scratch folder.
    environment = {
        **os.environ,
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
    }
    commands = (["-m", "voicehost", "replay", str(path)], ["-c", "pass"])
    runs = [[seconds_to_run(command, environment) for command in commands] for _ in range(3 * repeats + 1)]
    ours, bare = map(statistics.median, zip(*runs[1:], strict=True))
    print(f"one file, whole process: {ours:.2f} s, {ours / bare:.0f} times a bare Python ({bare:.3f} s)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=1000, help="of the shorter transcript")
    parser.add_argument("--repeats", type=int, default=3, help="each figure is a median")
    args = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print(f"Python {platform.python_version()} on {platform.machine()}, one core")
    with tempfile.TemporaryDirectory() as folder:
        measure_start_up(Path(folder), args.repeats)
        measure_throughput(Path(folder), args.turns, args.repeats)


if __name__ == "__main__":
    main()
