"""How a transcript's lines reach the host. Speech libraries load only for a line that is a sound."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost.devtools.transcripts.expectations import bare_words
from voicehost.dialogue.reply import Reply
from voicehost.language.pronunciation import Pronunciation
from voicehost.language.understanding.menu import Heard, Menu

if TYPE_CHECKING:
    from voicehost.speech.audio import Audio
    from voicehost.speech.recognition.recogniser import Recogniser

ALIKE = "heard as written"
_CHILD, _PITCH_RISE = "en_US-john-medium", 2 ** (6 / 12)


class TypedInput:
    def __init__(self, recogniser: str = "auto") -> None:
        self._name = recogniser

    def spoken(self, path: Path, line: int, words: str, asked: Reply) -> Heard:
        return Heard.words(words)

    def recording(self, path: Path, menu: Menu) -> Heard | None:
        """None for a noise, which play would ignore."""
        from voicehost.speech.recordings import read_recording

        return self._hear(read_recording(path), menu)

    def _hear(self, audio: "Audio", menu: Menu) -> Heard | None:
        from voicehost.speech.recordings import hear_as_live

        return hear_as_live(loaded_recogniser(self._name), audio, menu).heard


@cache
def loaded_recogniser(name: str) -> "Recogniser":
    from voicehost.speech.recognition.loading import load_recogniser

    return load_recogniser(name)


class SpokenInput(TypedInput):
    """Speaks each line in a synthetic child's voice, to see where voice and text part ways.

    The host still gets the written words, so that one mishearing does not derail the lines after it.
    """

    def __init__(self, recogniser: str, tell: Callable[[str], None]) -> None:
        from voicehost.speech.synthesis.host_voice import HostVoice
        from voicehost.storage.models.store import voice_file

        super().__init__(recogniser)
        self._recogniser_name = loaded_recogniser(recogniser).name
        self._voice = HostVoice(voice_file(_CHILD), Pronunciation({}, {}))
        self._tell = tell
        self._verdicts: Counter[str] = Counter()

    def spoken(self, path: Path, line: int, words: str, asked: Reply) -> Heard:
        if (menu := asked.menu).phrases and bare_words(words):
            heard = self._hear(self._as_a_child(words), menu)
            verdict = compare(words, heard, menu)
            self._verdicts[verdict] += 1
            if verdict != ALIKE:
                guess = f" {_with_meaning(heard.text, menu)}" if heard and heard.text else ""
                self._tell(f"{path}:{line}: said {_with_meaning(words, menu)}; {verdict}{guess}")
        return Heard.words(words)

    def _as_a_child(self, words: str) -> "Audio":
        """Spoken slowly and played fast, which raises the formants with the pitch, as a small throat does."""
        import numpy as np
        import soxr

        from voicehost.speech.audio import RATE, VOICE_RATE
        from voicehost.speech.synthesis.host_voice import as_audio

        take = next(filter(None, self._voice.takes(words, 1 / _PITCH_RISE)))
        return np.pad(soxr.resample(as_audio(take), VOICE_RATE * _PITCH_RISE, RATE), (RATE // 2, 0))

    @property
    def differs(self) -> bool:
        return self._verdicts[ALIKE] < self._verdicts.total()

    def summary(self) -> str:
        tally = ", ".join(f"{count} {verdict}" for verdict, count in self._verdicts.most_common())
        return f"aloud, synthetic voice to {self._recogniser_name}: {tally or 'nothing to say'}"


def compare(words: str, heard: Heard | None, menu: Menu) -> str:
    """By meaning: "keep it" for "keep the apple" is no difference."""
    meant = menu.read(words).meaning
    taken = menu.read(heard.text).meaning if heard else None
    if taken is None:
        return ALIKE if meant is None else "missed"
    if heard and heard.kind == "unsure":
        return "only guessed"
    return ALIKE if taken == meant else "misheard"


def _with_meaning(words: str, menu: Menu) -> str:
    return f'"{words}" ({menu.read(words).meaning or "not understood"})'
