"""From the end of a child's speech to the host's first spoken sound, beside the usual pipeline.

Both run as real processes, each on its own PulseAudio server, and a simulated child plays with them by turns.
The times are read from recordings of the microphone and the loudspeaker, so they include the sound buffers.
Also prints each process's peak memory, and its processor use while it listens to a quiet room. Linux only.
The cache of spoken sentences starts empty.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from benchmarks.hearing_cases import print_table
from tests.support.piper_voices import ChildVoice
from tests.support.pulse import Pulse
from tests.support.simulated_child import SimulatedChild, Voicehost, short_win
from voicehost.speech.audio import RATE
from voicehost.storage.models.store import model_folder, voice_file

COMMANDS = {
    "voicehost": (sys.executable, "-m", "voicehost", "--recognizer", "moonshine", "--seed"),
    "usual pipeline": (sys.executable, "-m", "benchmarks.usual_pipeline"),
}
SETTLING_SECONDS, QUIET_SECONDS = 14, 10


@dataclass
class Figures:
    delays: list = field(default_factory=list)
    answers: int = 0
    understood: int = 0
    peak_megabytes: float = 0.0
    idle_shares: list = field(default_factory=list)


class TimedChild(SimulatedChild):
    floor = threading.Lock()
    """Held from an answer until its reply is under way, so that the pipelines do not compete."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.delays = []

    def rehearse(self, words):
        with self.floor:
            return super().rehearse(words)

    def speak(self, audio):
        with self.floor:
            # The host stops waiting for a call-out after a few seconds.
            if self.has_news():
                return
            started = time.monotonic()
            super().speak(audio)
            time.sleep(0.1)
            ended = self.pulse.room.audible[-1]
            while self.pulse.speaker.audible[-1] < ended and time.monotonic() < ended + 5:
                time.sleep(0.05)
            time.sleep(1)
        # A block is stamped when it ends, and sound begins somewhere within one.
        begun = next((at - 0.005 for at in self.pulse.speaker.audible if at > started), 0)
        if begun > ended:
            self.delays.append(begun - ended)

    def ask_to_wait(self):
        self.pulse.speaker.wait_for_lull(0, 1.0)
        self.pulse.say(self.rehearse("wait a minute"))
        time.sleep(3)


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def idle_share(pulse, pid):
    hiss = 0.001 * np.random.default_rng(0).standard_normal((SETTLING_SECONDS + QUIET_SECONDS + 1) * RATE)
    pulse.speaker.wait_for_lull(0, 1.0)
    with ThreadPoolExecutor() as pool:
        pool.submit(pulse.say, hiss)
        time.sleep(SETTLING_SECONDS)
        used = processor_seconds(pid)
        time.sleep(QUIET_SECONDS)
        return (processor_seconds(pid) - used) / QUIET_SECONDS


@contextmanager
def running(pulse, command, seed):
    """An early exit is the cause of whatever else went wrong, so is what gets reported."""
    program = Voicehost(pulse, seed, command=command)
    try:
        program.wait_for("host")
        yield program
    finally:
        # Its output ends a moment before it does.
        with suppress(subprocess.TimeoutExpired):
            status = program.exit_status(seconds=1)
            ending = "\n".join(program.lines[-20:])
            sys.exit(
                f"`{shlex.join(command)}` exited early, with status {status}. Its output ended:\n{ending}"
            )


def measure(command, game, seed, voice, answers, figures):
    with Pulse() as pulse, running(pulse, command, seed) as program:
        child = TimedChild(pulse, program, voice, game, seed)
        child.play(seconds=60 * answers, most_answers=answers)
        child.ask_to_wait()
        figures.idle_shares.append(idle_share(pulse, program.process.pid))
        status = Path(f"/proc/{program.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6
    figures.peak_megabytes = max(figures.peak_megabytes, peak)
    figures.delays += child.delays
    figures.answers += child.answers
    figures.understood += child.understood


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=25, help="in each of the two games, up to 35")
    parser.add_argument("--one-core", action="store_true", help="hold each pipeline to a single core")
    args = parser.parse_args()
    answers, held = args.answers, ("taskset", "--cpu-list", "0") if args.one_core else ()
    model_folder("moonshine"), model_folder("whisper"), voice_file()
    voice, results = ChildVoice(), {name: Figures() for name in COMMANDS}
    for game in ("hedgehog", "sparrows"):
        seed = short_win(game, range(6))
        with ThreadPoolExecutor() as pool:
            runs = [
                pool.submit(measure, (*held, *COMMANDS[name]), game, seed, voice, answers, results[name])
                for name in results
            ]
        for run in runs:
            run.result()
    times = {name: np.percentile(figures.delays, [50, 95]) for name, figures in results.items()}
    print_table(
        [
            "pipeline",
            "replies timed",
            "understood at once",
            "median",
            "95th percentile",
            "peak memory",
            "listening",
        ],
        [
            [
                name,
                len(figures.delays),
                f"{figures.understood} of {figures.answers}",
                *(f"{1000 * seconds:.0f} ms" for seconds in times[name]),
                f"{figures.peak_megabytes:.0f} MB",
                f"{np.mean(figures.idle_shares):.1%} of a core",
            ]
            for name, figures in results.items()
        ],
    )
    median, tail = times["usual pipeline"] / times["voicehost"]
    print(f"\nvoicehost is {median:.1f} times faster at the median, and {tail:.1f} at the 95th percentile.")


if __name__ == "__main__":
    main()
