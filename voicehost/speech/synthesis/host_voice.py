"""The host's voice: it tries a sentence in several ways, listens to each, and keeps the clearest."""

import re
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol, runtime_checkable

import numpy as np
import soxr
from rapidfuzz import fuzz

from voicehost.language.pronunciation import Pronunciation
from voicehost.speech.audio import RATE, VOICE_RATE, Audio
from voicehost.speech.recognition.moonshine.search import Findings
from voicehost.speech.recognition.spelling import letters
from voicehost.speech.synthesis.network import Delivery, Network, VoiceFiles
from voicehost.speech.synthesis.sentences import is_short
from voicehost.storage.takes import Take

_SOUND_VERSION = 1
"""Raise it when a sentence would come out differently, and the takes that families have are made afresh."""
_DELIVERIES = (
    Delivery("Nobody spoke.", "The night was still."),
    Delivery("", "That was all she said.", onset=1, ending=1, exclaims=True),
    Delivery("It was a fine day.", "That was all she said.", noise=0.15, spacing=2, exclaims=True),
    Delivery("They stopped to think about it.", "So they went home.", stretch=1.15, ending=1),
    Delivery("She looked up.", "Then she sat down.", noise=0.5, onset=2),
    Delivery("", "And so it was.", noise=0.5, stretch=1.15, spacing=2),
    Delivery("Here is the answer.", "It was plain to see.", noise=0.6, stretch=0.92, ending=2),
    Delivery("The door was shut.", "People came to look.", noise=0.6, stretch=1.1, onset=1, exclaims=True),
)
_TRIES_WHILE_AWAITED, _TRIES_WHEN_LONG = 2, 3
_LONGEST_CHECKED = 10 * VOICE_RATE

# Clarity.
CLEAR = 0.0
"""A take of at least this clarity is kept without another try."""
_DOUBT, _DOUBT_PER_WORD = 0.25, 0.08
"""The log-probability that even a clear reading loses."""
_OTHER_WORDS, _UNSCORED, _RUDENESS = 1.0, -40.0, 100.0
_RUDE = re.compile(
    r"\b(damn|hell|shit|fuck|bitch|crap|piss|ass|arse|dick|cock|cunt|tit|turd|bastard|bugger|whore|slut|sex"
    r"|cum|dumb|stupid|kill|die)(s|es|ed|ing|y)?\b"
)

# Loudness.
_LEVEL = 0.1
_KNEE, _PEAK = 0.4, 0.55
"""The peak stays under full scale at the loudest volume, 1.6."""
_FRAME = VOICE_RATE // 100
_BLOCK = 20
"""Frames over which the ear gathers loudness."""
_AUDIBLE = 1 / 150
"""Of the loudest frame: low enough for the breath of an "h" or an "f"."""


@runtime_checkable
class Scorer(Protocol):
    """The recogniser that play has loaded anyway, which checks a take by listening to it."""

    def find(
        self, audio: Audio, phrases: Sequence[str], speed: float, lora_scale: float = 1.0
    ) -> Findings: ...


class HostVoice:
    """It works in steps, and may better its first take. The same `seed` gives the same takes."""

    def __init__(
        self, model: Path, pronunciation: Pronunciation, scorer: Scorer | None = None, seed: int = 0
    ) -> None:
        files = VoiceFiles(model)
        self._identity, self._network = files.identity, Network(files)
        self._pronunciation, self._seed = pronunciation, seed
        self.scorer = scorer
        self._network.check()

    @property
    def checks(self) -> bool:
        """Whether it can do anything about a take that is not final."""
        return self.scorer is not None

    def key(self, sentence: str, speed: float) -> str:
        """The same for whatever would sound the same. From any thread."""
        return f"{_SOUND_VERSION} {self._identity} {speed:.3f} {self._pronunciation.spoken(sentence)}"

    def takes(self, sentence: str, speed: float, earlier: Take | None = None) -> Iterator[Take | None]:
        """None after each short step, and a take whenever it has one that is fit to play. A take is last."""
        spoken, short = self._pronunciation.spoken(sentence), is_short(sentence)
        deliveries = _DELIVERIES if short else _DELIVERIES[:_TRIES_WHEN_LONG]
        best: tuple[float, Audio] | None = None
        for tries, delivery in enumerate(deliveries, 1):
            if earlier and tries == 1:
                audio = as_audio(earlier)
            else:
                seed = (self._seed, tries, zlib.crc32(spoken.encode()))
                audio = levelled((yield from self._network.speak(spoken, speed, delivery, seed)))
            if not 0 < len(audio) < _LONGEST_CHECKED:
                best = best or (CLEAR, audio)
                break
            if self.scorer is None:
                yield as_take(audio, is_final=False)
                return
            yield as_take(audio, is_final=False) if tries == 1 and not short and not earlier else None
            score = clarity(self.scorer, audio, (sentence, spoken))
            if best is None or score > best[0]:
                best = score, audio
            if score >= CLEAR or tries == len(deliveries):
                break
            yield as_take(best[1], is_final=False) if tries == _TRIES_WHILE_AWAITED and short else None
        assert best is not None
        yield as_take(best[1], is_final=True)

    def let_go(self) -> None:
        self._network.let_go()


def clarity(scorer: Scorer, audio: Audio, spellings: Sequence[str]) -> float:
    """How surely the sound is a sentence, which any of these spell. Higher is better."""
    # Without our LoRA, which suits the model to children.
    found = scorer.find(soxr.resample(audio, VOICE_RATE, RATE), spellings, 1.0, 0.0)
    meant, heard = spellings[0].lower(), found.transcript.lower()
    score = max(found.scores.values(), default=_UNSCORED + fuzz.ratio(letters(meant), letters(heard)) / 10)
    if not found.transcribed_phrase:
        score -= _OTHER_WORDS + (_RUDENESS if set(_RUDE.findall(heard)) - set(_RUDE.findall(meant)) else 0)
    return score + _DOUBT + _DOUBT_PER_WORD * len(meant.split())


def levelled(audio: Audio) -> Audio:
    """Every sentence starts at once, and sounds as loud as the last."""
    frames = audio[: len(audio) // _FRAME * _FRAME].reshape(-1, _FRAME)
    if not frames.any():
        return audio[:0]
    strength = frames.std(axis=1)
    audible = np.flatnonzero(strength >= strength.max() * _AUDIBLE)
    frames = frames[max(audible[0] - 1, 0) : audible[-1] + 2]
    kept = frames.ravel() * np.float32(_LEVEL / _loudness(frames))
    fade = np.linspace(0, 1, _FRAME // 2, dtype=np.float32)
    kept[: len(fade)] *= fade
    kept[-len(fade) :] *= fade[::-1]
    # Rounding off a stray peak spares turning the whole sentence down for it.
    over = np.maximum(np.abs(kept) - _KNEE, 0)
    rounded: Audio = kept - np.sign(kept) * (over - (_PEAK - _KNEE) * np.tanh(over / (_PEAK - _KNEE)))
    return rounded


def _loudness(frames: Audio) -> float:
    """As a broadcaster's meter has it: high sounds count for more, and pauses do not count."""
    pitch = np.fft.rfftfreq(_FRAME, 1 / VOICE_RATE)
    weight = 1 + 1.5 * pitch**4 / (pitch**4 + 1500.0**4)
    power = 2 * np.abs(np.fft.rfft(frames)) ** 2 @ weight / _FRAME**2
    blocks = np.convolve(power, np.full(_BLOCK, 1 / _BLOCK), "valid")
    return float(np.sqrt(blocks[blocks >= blocks.mean() / 10].mean()))


_FULL_SCALE = 32767


def as_take(audio: Audio, *, is_final: bool) -> Take:
    return Take(np.round(np.clip(audio, -1, 1) * _FULL_SCALE).astype("<i2").tobytes(), is_final)


def as_audio(take: Take) -> Audio:
    audio: Audio = np.frombuffer(take.samples, "<i2") / np.float32(_FULL_SCALE)
    return audio
