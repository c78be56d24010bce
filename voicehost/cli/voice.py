"""`voicehost voice`"""

import argparse

from tqdm import tqdm

from voicehost.cli.aloud import speak_aloud
from voicehost.cli.settings import add_prompts_argument, family_config
from voicehost.errors import VoicehostError
from voicehost.folders import takes_folder
from voicehost.language.narration.parts import Line
from voicehost.runtime.likely_sentences import likely_sentences
from voicehost.runtime.speech_engines import open_synthesiser
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.synthesis.network import installed_voices
from voicehost.storage.config import Config


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", help="words to say, to hear how a name or a line comes out")
    parser.add_argument("--prepare", action="store_true", help="make the likely sentences now, not in play")
    parser.add_argument("--output", metavar="DEVICE", help="the loudspeaker, by name or number")
    add_prompts_argument(parser)


def run(args: argparse.Namespace) -> int:
    config = family_config(args)
    if args.words:
        speak_aloud([Line("", " ".join(args.words), config.speed, config.volume)], config)
    if args.prepare:
        _prepare(config)
    if not args.words and not args.prepare:
        print("\n".join(installed_voices()) or "No voice is installed yet; run `voicehost models get`.")
    return 0


def _prepare(config: Config) -> None:
    coming = list(likely_sentences(config))
    with open_synthesiser(config, load_recogniser(config.recognizer)) as synthesiser:
        if not synthesiser.fill(tqdm(coming, unit=" sentences", disable=None), hurried=True).result():
            raise VoicehostError(f"not every sentence could be kept; is there room in {takes_folder()}?")
    print(f"{len(coming):,} sentences are ready in {takes_folder()}.")
