"""The Vosk recogniser: one decoder held to the menu and one free, both working while the child speaks."""

import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import vosk
from rapidfuzz import fuzz

from voicehost.language.understanding.menu import Menu
from voicehost.speech.audio import RATE, Audio
from voicehost.speech.native import ascii_on_windows
from voicehost.speech.recognition.recogniser import Hearing, weakest
from voicehost.speech.recognition.spelling import letters
from voicehost.speech.recognition.transcript import as_talk, best_allowed, chant_in, in_own_words

_UNKNOWN = "[unk]"
NEAR, FAR = 75, 45
"""How like the phrase the free transcript is spelt, out of 100."""
CLEAR = 0.8
"""The free decoder's confidence in its words. The held one's is often 1.0 when it is wrong."""


class Transcript(NamedTuple):
    text: str
    is_clear: bool


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = vosk.Model(str(ascii_on_windows(folder)))

    def stream(self, menu: Menu) -> "_Stream":
        spelt = {_as_vosk_writes(phrase): phrase for phrase in menu.phrases}
        # Vosk would drop a word that it lacks, and listen for the rest of that phrase alone.
        known = {words: phrase for words, phrase in spelt.items() if words and self._knows(words)}
        grammar = [*known, *filter(self._knows, [_UNKNOWN])]
        held = _Decoder(self._model, grammar) if known else None
        return _Stream(menu, known, held, _Decoder(self._model))

    def hear(self, audio: Audio, menu: Menu) -> Hearing:
        stream = self.stream(menu)
        stream.add(audio)
        return stream.finish()

    def _knows(self, words: str) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in words.split())


class _Decoder:
    def __init__(self, model: vosk.Model, grammar: list[str] | None = None) -> None:
        held_to = [json.dumps(grammar, ensure_ascii=False)] if grammar else []
        self._kaldi = vosk.KaldiRecognizer(model, RATE, *held_to)
        self._kaldi.SetWords(True)
        self._results: list[str] = []

    def add(self, pcm: bytes) -> None:
        if self._kaldi.AcceptWaveform(pcm):
            self._results.append(self._kaldi.Result())

    def finish(self) -> Transcript:
        results = [*self._results, self._kaldi.FinalResult()]
        words = [word for result in results for word in json.loads(result).get("result", [])]
        is_clear = sum(word["conf"] for word in words) >= CLEAR * len(words)
        return Transcript(" ".join(word["word"] for word in words), is_clear)


class _Stream:
    def __init__(self, menu: Menu, phrases: dict[str, str], held: _Decoder | None, free: _Decoder) -> None:
        self._menu, self._phrases, self._held, self._free = menu, phrases, held, free

    def add(self, audio: Audio) -> None:
        pcm = (audio.clip(-1, 1) * np.iinfo(np.int16).max).astype(np.int16).tobytes()
        self._free.add(pcm)
        if self._held:
            self._held.add(pcm)

    def finish(self) -> Hearing:
        # A grammar also allows any salad of its words, which is no phrase.
        phrase = self._phrases.get(self._held.finish().text) if self._held else None
        free = self._free.finish()
        listed = judge(phrase, free, self._menu.listed)
        hearing = in_own_words(listed, free.text, self._menu, is_clear=free.is_clear)
        hearing = hearing or as_talk(listed, free.text, self._menu, is_clear=free.is_clear)
        is_beyond_doubt = free.is_clear and letters(hearing.text) == letters(free.text)
        return replace(hearing if is_beyond_doubt else hearing.doubted(self._menu), transcript=free.text)


def judge(phrase: str | None, free: Transcript, menu: Menu) -> Hearing:
    """The held decoder's phrase stands, unless the free one heard something else."""
    if not free.text:
        return Hearing("unsure", phrase) if phrase else Hearing("noise")
    if phrase and letters(phrase) == letters(free.text):
        return Hearing("sure", phrase)
    gist = menu.read(free.text)
    if (
        not gist.meaning
        and (chant := chant_in(free.text))
        and chant.unit in map(_as_vosk_writes, menu.phrases)
    ):
        once = next(each for each in menu.phrases if _as_vosk_writes(each) == chant.unit)
        return Hearing("sure" if free.is_clear else "unsure", once)
    if phrase and gist.meaning == menu.phrases[phrase]:
        return Hearing("sure", phrase, gist.unfinished)
    if gist.meaning:
        has_rival = phrase is not None and len(phrase.split()) >= len(free.text.split())
        return Hearing("sure" if free.is_clear and not has_rival else "unsure", free.text, gist.unfinished)
    if not phrase:
        return Hearing("nothing", "", gist.unfinished)
    likeness = fuzz.ratio(letters(phrase), letters(free.text))
    is_sure = likeness >= (NEAR if free.is_clear else FAR) and menu.phrases[phrase] not in menu.urgent
    verdict = weakest("sure" if is_sure else "unsure", best_allowed(phrase, free.text))
    return Hearing(verdict, "" if verdict == "nothing" else phrase, gist.unfinished)


def _as_vosk_writes(phrase: str) -> str:
    return " ".join("".join(c if c.isalnum() or c == "'" else " " for c in phrase.lower()).split())
