"""What it would cost to have hassil expand every template, beside our own expander.

Each run is a fresh process that plays in text. Times are the processor's. Linux only.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile

import numpy as np

from benchmarks.hearing_cases import print_table

PROGRAM = """
import json, re, sys, time
from pathlib import Path
from voicehost import Host
from voicehost.language.understanding import templates

if sys.argv[1] == "hassil":
    templates.multiplied_out = lambda text: None
host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]})
started = time.process_time()
host.say("roll")
answered = time.process_time()
peak = int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
print(json.dumps([1000 * started, 1000 * (answered - started), peak * 1024 / 1e6]))
"""
EXPANDERS = ("ours", "hassil")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="each figure is a median")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # An installed program has its bytecode, so the first run writes it, to a scratch folder.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}

        def run(expander):
            command = [sys.executable, "-c", PROGRAM, expander]
            return json.loads(subprocess.check_output(command, env=environment))

        runs = [list(map(run, EXPANDERS)) for _ in range(1 + args.runs)]
    print_table(
        ["expander", "until the first reply", "the first turn", "peak memory"],
        [
            [expander, f"{start:.0f} ms", f"{turn:.1f} ms", f"{memory:.0f} MB"]
            for expander, (start, turn, memory) in zip(EXPANDERS, np.median(runs[1:], axis=0), strict=True)
        ],
    )


if __name__ == "__main__":
    main()
