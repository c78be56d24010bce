"""How clearly the host speaks: its sentences, read back by a recogniser that play does not use."""

import argparse
import time
import zlib
from collections import defaultdict

import numpy as np
import onnxruntime
import soxr

from benchmarks.voice_lines import is_right, is_rude, shipped_sentences, words, wrong_words
from benchmarks.whisper_peer import WhisperPeer
from tests.support.piper_voices import load_voice
from voicehost.devtools.simulation import wilson_interval
from voicehost.runtime.speech_engines import host_voice
from voicehost.speech.audio import RATE, VOICE_RATE
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.synthesis.host_voice import as_audio
from voicehost.storage.config import Config

QUIET = round(0.3 * RATE)
# The two filters of ITU-R BS.1770, at 48 kHz.
K_WEIGHTING = (
    ([1.53512485958697, -2.69169618940638, 1.19839281085285], [1, -1.69065929318241, 0.73248077421585]),
    ([1, -2, 1], [1, -1.99004745483398, 0.99007225036621]),
)


def lufs(audio):
    sound = soxr.resample(audio, VOICE_RATE, 48_000)
    spectrum = np.fft.rfft(sound)
    for above, below in K_WEIGHTING:
        spectrum *= np.fft.rfft(above, len(sound)) / np.fft.rfft(below, len(sound))
    power = np.fft.irfft(spectrum, len(sound)) ** 2
    blocks = np.array([power[at : at + 19_200].mean() for at in range(0, max(len(power) - 19_199, 1), 4800)])
    return -0.691 + 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())


def plain_piper(name, seed):
    onnxruntime.set_seed(seed)
    voice = load_voice(name)
    return lambda sentence: {"Piper as it comes": voice.render(sentence.text, sentence.speed)}


def ours(name, seed):
    voice = host_voice(Config(voice=name), load_recogniser("moonshine"), seed=seed)

    def render(sentence):
        takes = [as_audio(take) for take in voice.takes(sentence.text, sentence.speed) if take]
        return {"The take for a waiting reply": takes[0], "The take that is kept": takes[-1]}

    return render


def summary(readings):
    right = sum(is_right(sentence.text, heard) for sentence, heard, _ in readings)
    low, high = wilson_interval(right, len(readings))
    wrong = sum(wrong_words(sentence.text, heard) for sentence, heard, _ in readings)
    levels = np.percentile([level for *_, level in readings], [2.5, 50, 97.5])
    return (
        f"{right} of {len(readings)} right ({right / len(readings):.1%}; {low:.0%} to {high:.0%}), "
        f"{wrong / sum(len(words(sentence.text)) for sentence, *_ in readings):.1%} of words wrong, "
        f"{sum(is_rude(sentence.text, heard) for sentence, heard, _ in readings)} rude, "
        f"{levels[1]:.1f} LUFS with 95% within {levels[2] - levels[0]:.1f} LU"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("design", "held-out", "all"), default="all")
    parser.add_argument("--length", choices=("short", "long", "all"), default="short")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one sentence in N")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0], help="a fresh take for each")
    parser.add_argument("--plain", action="store_true", help="measure Piper as it comes instead")
    parser.add_argument("--kept", action="store_true", help="judge only the take that is kept")
    parser.add_argument("--voice")
    parser.add_argument("--judge", choices=("whisper", "whisper-base"), default="whisper-base")
    args = parser.parse_args()
    chosen = [
        each
        for each in shipped_sentences()
        if args.part in ("all", each.part) and args.length in ("all", "short" if each.is_short else "long")
    ][:: args.every]
    judge, results, transcripts, spent = WhisperPeer(args.judge), defaultdict(list), {}, 0.0
    for seed in args.seeds:
        render = (plain_piper if args.plain else ours)(args.voice, seed)
        for sentence in chosen:
            began = time.process_time()
            takes = list(render(sentence).items())
            spent += time.process_time() - began
            for kind, audio in takes[-1:] if args.kept else takes:
                if (key := zlib.crc32(audio)) not in transcripts:
                    transcripts[key] = judge.transcribe(np.pad(soxr.resample(audio, VOICE_RATE, RATE), QUIET))
                heard = transcripts[key]
                results[kind].append((sentence, heard, lufs(audio)))
                if not is_right(sentence.text, heard):
                    print(f"  {kind}: {sentence.line}: {sentence.text!r} as {heard[:90]!r}", flush=True)
    for kind, readings in results.items():
        print(f"{kind}: {summary(readings)}")
    print(f"{spent / len(chosen) / len(args.seeds):.2f} s of CPU for each sentence, with every try and check")


if __name__ == "__main__":
    main()
