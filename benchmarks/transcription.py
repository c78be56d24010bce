"""Whether our LoRA costs any voice its long, free sentences: word errors with it and without.

The voices played no part in training. `--also` takes folders of clips, each with its words in a .txt file.
"""

import argparse
import re
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.bedroom.recordings import Recordings, sound
from benchmarks.hearing_cases import print_table
from tests.support.piper_voices import ChildVoice
from voicehost.language.understanding.words import as_spoken
from voicehost.speech.recognition.moonshine.recogniser import Moonshine
from voicehost.speech.recognition.spelling import letters
from voicehost.speech.recordings import read_recording
from voicehost.storage.models.store import model_folder

LINES = {"fit": "tuning.txt", "test": "held_out.txt"}
SENTENCES = 50


def words(text):
    """As they sound, so "3" is "three"."""
    return [letters(word) for word in as_spoken(re.sub(r"\d", r" \g<0> ", text))]


def error_rate(recogniser, takes):
    heard = [(recogniser.listen(np.pad(audio, 2000), ()).transcript, text) for audio, text in takes]
    wrong = sum(Levenshtein.distance(words(transcript), words(text)) for transcript, text in heard)
    return f"{wrong / sum(len(words(text)) for _, text in takes):.1%}"


def voices(args):
    recordings = Recordings(args.folder, args.part)
    said = [each for each in recordings.sentences if each.text not in recordings.trained_on]
    yield "real children", [(sound(each.clip), each.text) for each in said[:: len(said) // SENTENCES]]
    rows = (Path(__file__).parent / "lines" / LINES[args.part]).read_text(encoding="utf-8").splitlines()
    long = [text for text in (row.split("|", 2)[2] for row in rows) if len(text.split()) >= 8]
    texts, voice = long[:: len(long) // SENTENCES], ChildVoice("en_GB-cori-high")
    for name, voice.semitones in (("a synthetic woman", 0), ("a synthetic child", 5)):
        yield name, [(voice.say(text), text) for text in texts]
    for folder in args.also:
        clips = [clip for clip in sorted(folder.iterdir()) if clip.suffix != ".txt"]
        yield folder.name, [(read_recording(clip), clip.with_suffix(".txt").read_text()) for clip in clips]


def main(args):
    published, adapted = Moonshine(model_folder("moonshine"), None), Moonshine(model_folder("moonshine"))
    print_table(
        ["voice", "sentences", "words", "as published", "with our LoRA"],
        (
            [
                name,
                len(takes),
                sum(len(words(t)) for _, t in takes),
                error_rate(published, takes),
                error_rate(adapted, takes),
            ]
            for name, takes in voices(args)
        ),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("folder", type=Path, help="a folder of speech; see docs/development.md")
    parser.add_argument("--part", choices=LINES, default="fit")
    parser.add_argument("--also", nargs="+", type=Path, default=[], metavar="FOLDER")
    main(parser.parse_args())
