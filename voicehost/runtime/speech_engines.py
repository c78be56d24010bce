"""The recogniser and the voice, loaded once and shared by every conversation."""

import ctypes
import os
import platform
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from voicehost.folders import takes_folder
from voicehost.language.loading import load_prompts
from voicehost.language.pronunciation import Pronunciation
from voicehost.runtime.likely_sentences import likely_sentences
from voicehost.speech.echo.guarded_listener import Detector
from voicehost.speech.native import return_free_memory
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recognition.recogniser import Recogniser
from voicehost.speech.synthesis.host_voice import HostVoice, Scorer
from voicehost.speech.synthesis.synthesiser import Synthesiser
from voicehost.storage.config import Config
from voicehost.storage.models.store import voice_file
from voicehost.storage.takes import TakeStore

_M_ARENA_MAX = -8
_MOST_HEARD_AT_ONCE, _NAP = 4, 0.16


@dataclass(frozen=True)
class SpeechEngines:
    recogniser: Recogniser
    synthesiser: Synthesiser
    lead_in: float = 0.0
    detector: Detector | None = None
    """In place of a fresh voice detector for each microphone."""
    change_voice: Callable[[Config], None] = lambda config: None
    """Take a new config's `voice` and `pronounce`, from any thread.

    A voice that is not installed, or is damaged, raises `VoicehostError` and changes nothing."""
    nap: float = 0.0
    """Seconds between looks at a quiet room. Waking costs more than looking, and any word lasts longer."""


@contextmanager
def load_engines(config: Config, *, for_many: bool = False) -> Iterator[SpeechEngines]:
    if for_many and platform.libc_ver()[0] == "glibc":
        # glibc gives threads heaps of their own, and each keeps the most that it ever held.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    # A fault in the voice should show before the recogniser's download.
    voice, cores = host_voice(config), _cores()
    threads, workers = (1, min(cores, _MOST_HEARD_AT_ONCE)) if for_many else (min(cores, 2), 0)
    recogniser = load_recogniser(config.recognizer, threads=threads, workers=workers)
    voice.scorer = _as_scorer(recogniser)
    changing = threading.Lock()
    with closing(Synthesiser(voice, store=TakeStore(takes_folder()))) as synthesiser:

        def change_voice(new: Config) -> None:
            with changing:
                synthesiser.use(host_voice(new, recogniser, fetch=False))
                synthesiser.fill(likely_sentences(new))

        synthesiser.fill(likely_sentences(config))
        return_free_memory()
        yield SpeechEngines(recogniser, synthesiser, config.lead_in, change_voice=change_voice, nap=_NAP)


def open_synthesiser(config: Config, recogniser: Recogniser | None = None) -> closing[Synthesiser]:
    """For speaking without listening."""
    return closing(Synthesiser(host_voice(config, recogniser), store=TakeStore(takes_folder())))


def host_voice(
    config: Config, recogniser: Recogniser | None = None, *, fetch: bool = True, seed: int = 0
) -> HostVoice:
    words = load_prompts(Path(config.prompts) if config.prompts else None).pronunciations
    spellings = {name.lower(): spelling for name, spelling in config.pronounce.items()}
    players = {name: spellings[name.lower()] for name in config.players if name.lower() in spellings}
    pronunciation = Pronunciation(words, config.pronounce | players)
    return HostVoice(voice_file(config.voice, fetch=fetch), pronunciation, _as_scorer(recogniser), seed)


def _cores() -> int:
    """That this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _as_scorer(recogniser: Recogniser | None) -> Scorer | None:
    return recogniser if isinstance(recogniser, Scorer) else None
