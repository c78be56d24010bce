"""Joins a conversation to the sound card. Text play imports this, so speech libraries load only on use."""

import argparse
import gc
import sys
from collections.abc import Sequence

from voicehost.cli.settings import add_recogniser_argument
from voicehost.language.narration.parts import Part
from voicehost.runtime.conversation import Conversation
from voicehost.storage.config import Config


def add_sound_arguments(parser: argparse.ArgumentParser) -> None:
    add_recogniser_argument(parser)
    for kind, noun in (("input", "microphone"), ("output", "loudspeaker")):
        parser.add_argument(
            f"--{kind}",
            metavar="DEVICE",
            help=f"the {noun}'s name or number, as `voicehost doctor` lists them",
        )


def check_devices(config: Config) -> None:
    """A fault in them should show before any download, but the microphone is not wanted until after it."""
    from voicehost.channels.sound_card.card import SoundCard

    SoundCard(config.input, config.output).close()


def play_aloud(conversation: Conversation, config: Config) -> None:
    """Start the conversation, and return when the host has stopped listening and said its last words."""
    from voicehost.channels.sound_card.card import SoundCard
    from voicehost.runtime.speech_engines import load_engines
    from voicehost.runtime.turn_taking import TurnTaking

    with load_engines(config) as engines:
        ending = "Say stop, or press Ctrl-C, to end."
        if conversation.after_goodbye:
            ending = "After the goodbye it goes on listening for a call for help. Press Ctrl-C to end."
        print(f"Listening with {engines.recogniser.name}. {ending}", file=sys.stderr)
        # The sound callbacks are Python too: a long collection or a busy thread would make the voice stutter.
        gc.freeze()
        sys.setswitchinterval(0.001)
        with SoundCard(config.input, config.output) as card:
            TurnTaking(conversation, card, engines).run()


def speak_aloud(parts: Sequence[Part], config: Config) -> None:
    from voicehost.channels.sound_card.card import Loudspeaker
    from voicehost.runtime.playback import play_through
    from voicehost.runtime.speech_engines import open_synthesiser

    Loudspeaker(config.output).close()
    with open_synthesiser(config) as synthesiser, Loudspeaker(config.output) as loudspeaker:
        play_through(parts, loudspeaker, synthesiser, config.lead_in)
