"""What reading for meaning costs, beside the templates alone in the same process. Linux only."""

import time
from pathlib import Path

import numpy as np
import psutil

from benchmarks.hearing_cases import print_table
from benchmarks.understanding import host_at, read_lines
from voicehost.dialogue.interpreting import is_unlisted, matcher
from voicehost.speech.recognition.loading import load_recogniser


def milliseconds(lines, meaning):
    times = []
    for question, sentence in lines:
        host, reply = host_at(question, meaning)
        matcher(host.dialogue).read.cache_clear()
        started = time.perf_counter()
        reply.menu.read(sentence)
        times.append(1000 * (time.perf_counter() - started))
    return [f"{each:.2f} ms" for each in np.percentile(times, [50, 99])]


def main():
    # As in spoken play, where onnxruntime is there already.
    recogniser, process = load_recogniser("moonshine"), psutil.Process()
    lines = [(row[0], row[2]) for row in read_lines(Path(__file__).parent / "lines" / "tuning.txt")]
    own = [line for line in lines if is_unlisted(host_at(line[0], False)[0].dialogue, line[1])]
    listed = [
        (question, text) for question in dict(lines) for text in host_at(question, False)[1].menu.phrases
    ]
    rows = []
    for meaning in (False, True):
        started = time.perf_counter()
        host_at("dozing", meaning)[1].menu.read("a sentence that loads the model")
        loading = f"{time.perf_counter() - started:.2f} s"
        times = [*milliseconds(listed, meaning), *milliseconds(own, meaning)]
        rows.append([meaning, loading, *times, f"{process.memory_info().rss / 1e6:.0f} MB"])
    heading = ["listed: median", "99th", "own words: median", "99th", f"memory, with {recogniser.name}"]
    print_table(["meaning", "loading", *heading], rows)


if __name__ == "__main__":
    main()
