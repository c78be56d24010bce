"""The voice's memory, processor time and pace, beside Piper as it comes. Each runs in a fresh process."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.whole_reply import perform
from tests.support.piper_voices import SingleTake
from voicehost.folders import takes_folder
from voicehost.language.loading import load_prompts
from voicehost.language.narration.parts import Line
from voicehost.runtime.speech_engines import host_voice
from voicehost.speech.audio import VOICE_RATE
from voicehost.speech.synthesis.synthesiser import Synthesiser
from voicehost.storage.config import Config
from voicehost.storage.takes import TakeStore

AWKWARD = {"30 digits": "123456789" * 3 + "012", "90 Chinese characters": "小刺猬医生" * 18}


def megabytes(field):
    rows = Path("/proc/self/status").read_text().splitlines()
    return next(int(row.split()[1]) for row in rows if row.startswith(field)) / 1000


def lines_of(*keys):
    lines = load_prompts().lines
    rows = (row for key in keys for row in lines[key].variants[-1][1][0].splitlines())
    return [Line("", row.replace("{players}", "Mia"), 0.85, pause=0.5) for row in rows]


def measure(kind):
    texts = {
        "the verse": lines_of("verse.weather", "verse.mouse", "verse.bird"),
        "a story": lines_of("story.tail.1", "story.tail.2"),
    }
    Path("/proc/self/clear_refs").write_text("5")
    base, began = megabytes("VmRSS"), time.process_time()
    if kind == "plain":
        from tests.support.piper_voices import load_voice

        synthesiser = Synthesiser(SingleTake(load_voice()))
    else:
        synthesiser = Synthesiser(host_voice(Config()), store=TakeStore(takes_folder()), let_go_after=1)
    with closing(synthesiser):
        synthesiser.order("Hello there!", 1).result()
        print(f"{kind}: {1000 * (time.process_time() - began):.0f} ms of CPU to the first sentence")
        for name, lines in texts.items():
            began = time.process_time()
            seconds = sum(map(len, perform(lines, synthesiser))) / VOICE_RATE
            pace = 60 * sum(len(line.text.split()) for line in lines) / seconds
            print(f"  {name}: {pace:.0f} words a minute, {time.process_time() - began:.2f} s of CPU")
        print(f"  peak: {megabytes('VmHWM') - base:.0f} MB more")
        time.sleep(2)
        print(f"  idle: {megabytes('VmRSS') - base:.0f} MB more")
        for name, text in AWKWARD.items() if kind == "cold" else ():
            list(perform([Line("", text)], synthesiser))
            print(f"  peak after {name}: {megabytes('VmHWM') - base:.0f} MB more")


def main():
    host_voice(Config())
    with tempfile.TemporaryDirectory() as home:
        for kind in ("plain", "cold", "warm"):
            command = [sys.executable, "-m", "benchmarks.voice_cost", kind]
            subprocess.run(command, env=os.environ | {"VOICEHOST_HOME": home}, check=True)


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
