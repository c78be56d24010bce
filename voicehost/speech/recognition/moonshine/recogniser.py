"""The Moonshine recogniser: which of the things that could be said fits the sound, and how surely."""

import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import soxr
from rapidfuzz import fuzz

from voicehost.folders import shipped
from voicehost.language.understanding.menu import Menu
from voicehost.speech.audio import RATE, Audio
from voicehost.speech.recognition.moonshine.calibration import FITTED, Features, Prior, probabilities
from voicehost.speech.recognition.moonshine.model import MoonshineModel
from voicehost.speech.recognition.moonshine.search import Findings, search
from voicehost.speech.recognition.recogniser import Hearing, Verdict, weakest
from voicehost.speech.recognition.spelling import Spellings, Vocabulary, letters
from voicehost.speech.recognition.transcript import (
    LONGEST_UNIT,
    Chant,
    as_talk,
    best_allowed,
    chant_in,
    in_own_words,
    may_replace,
    near_misses,
)

LORA = shipped("models") / "hearing" / "adapter.npz"
SPEED, SECOND_SPEED = 0.9, 0.8
"""Played slower, a child sounds more like the grown-ups that the model knows."""
IN_DOUBT = (0.02, 0.93)
"""A probability between these earns a second pass."""
SHORTLIST = 4
UNLISTED = -2.5
"""In log-odds: children say what is on the menu more often than any one other thing."""
ABSENT = -8.0
"""The log-odds of a meaning that one pass found, in the pass that did not."""
OTHER_WORDS = 7.0
"""A transcript that leads a phrase by this much, in log-probability, is not just its misspelling."""
LEAST_CALL_PROBABILITY = 0.15
"""A faint guess at a move costs one question. One at a call for help would wake a sleeping child."""
NO_SPEECH = 0.4
BEYOND_DOUBT, BEYOND_DOUBT_WITH_RHYMES = -0.9, -0.03
"""The log-probability of words that can end a game; and of a short one that no question has asked for."""
_RHYMES_UP_TO = 5
"""Letters."""
CLEAR_PER_WORD = -1.2
"""The log-probability of a transcript that can be taken at its word."""
_LONG_SENTENCE, _LORA_SCALE_FOR_SENTENCES, _BENEFIT_OF_THE_DOUBT = 6, 0.25, 1.0
_PADDING = (RATE // 10, RATE // 4)
T = TypeVar("T")


class Candidate(NamedTuple):
    log_odds: float
    text: str
    found: Findings

    @property
    def lag(self) -> float:
        return self.found.transcript_score - self.found.scores.get(self.text, self.found.transcript_score)


Candidates = dict[str, Candidate]
"""The best words for each meaning."""


class Moonshine:
    name = "moonshine"
    calibration = FITTED

    def __init__(self, folder: Path, lora: Path | None = LORA, threads: int = 1, workers: int = 0) -> None:
        """With `workers`, beds queue for the network: every thread that runs it keeps its working memory."""
        self.vocabulary = Vocabulary(folder / "tokenizer.json")
        self._model = MoonshineModel(folder, lora, threads)
        self._prior = Prior(self._model, self.vocabulary)
        self._queue = ThreadPoolExecutor(workers, "hearing") if workers else None
        self._speculating = threading.Semaphore(workers or 1)

    def hear(self, audio: Audio, menu: Menu) -> Hearing:
        if not audio.any():
            return Hearing("noise")
        found = self.listen(audio, tuple(menu.phrases))
        return replace(self._judge(audio, found, menu), transcript=found.transcript)

    def _judge(self, audio: Audio, found: Findings, menu: Menu) -> Hearing:
        hearing = self._hear_words(audio, found, menu)
        is_settled = hearing.verdict == "sure" and menu.listed.read(hearing.text).meaning
        if not is_settled and (chant := chant_in(found.transcript)):
            chanted = self._hear_chant(audio, found, chant, menu.listed)
            if chanted and may_replace(chanted, hearing, found.transcript, menu):
                return chanted.doubted(menu)
        return hearing if _is_beyond_doubt(hearing.text, found, menu) else hearing.doubted(menu)

    def speculate(self, audio: Audio, menu: Menu) -> Hearing | None:
        phrases = tuple(menu.phrases)
        # It may be wasted, so they are never left to pile up ahead of a child who has finished.
        if not audio.any() or not self._speculating.acquire(blocking=False):
            return None
        try:
            found = self._find_in_turn(audio, phrases, SPEED)
        finally:
            self._speculating.release()
        if not (phrase := found.transcribed_phrase) or menu.phrases[phrase] in menu.urgent:
            return None
        candidates = self._candidates(found, menu.listed)
        meaning, probability = _likeliest([candidates])
        if meaning != menu.phrases[phrase] or probability < IN_DOUBT[1] or menu.is_costly(phrase):
            return None
        return Hearing("sure", candidates[meaning].text)

    def crying(self, audio: Audio) -> float:
        if not audio.any():
            return 0.0
        return self._in_turn(lambda: self._model.begin(self._model.encode(prepared(audio, SPEED))).crying)

    def warm_up(self, phrase: str) -> None:
        self._prior.score(phrase)

    def _hear_words(self, audio: Audio, found: Findings, menu: Menu) -> Hearing:
        listed = self._hear_listed(audio, found, menu.listed)
        is_clear = found.transcript_score > CLEAR_PER_WORD * len(found.transcript.split())
        if own := in_own_words(listed, found.transcript, menu, is_clear=is_clear):
            return own
        if listed.verdict == "nothing" and (text := self._near_miss(audio, found, menu.listed)):
            return Hearing("unsure", text, listed.unfinished)
        return as_talk(listed, found.transcript, menu, is_clear=is_clear)

    def _hear_chant(self, audio: Audio, found: Findings, chant: Chant, menu: Menu) -> Hearing | None:
        """Each short phrase is tried as many times over, and judged as if it were said once."""
        if found.silence > 1 - NO_SPEECH:
            return None
        short = [phrase for phrase in menu.phrases if len(phrase.split()) <= LONGEST_UNIT]
        repeated = {" ".join([phrase] * chant.times): phrase for phrase in short}
        scores = self._find_in_turn(audio, tuple(repeated), SPEED).scores
        # After its first two, a repeat is expected, and costs the model next to nothing.
        once = replace(
            found,
            scores={repeated[text]: score / 2 for text, score in scores.items()},
            transcript=chant.unit,
            transcript_score=found.transcript_score / 2,
            transcribed_phrase=None,
        )
        candidates = self._candidates(once, menu)
        meaning, probability = _likeliest([candidates])
        if probability < LEAST_CALL_PROBABILITY:
            return None
        text = candidates[meaning].text
        twice = f"{text} {text}"
        is_sure = probability >= self.calibration.sure
        return Hearing("sure" if is_sure else "unsure", twice if menu.read(twice).urgency else text)

    def _hear_listed(self, audio: Audio, found: Findings, menu: Menu) -> Hearing:
        passes, silence = [self._candidates(found, menu)], found.silence
        if IN_DOUBT[0] < _likeliest(passes)[1] < IN_DOUBT[1]:
            again = self._find_in_turn(audio, tuple(menu.phrases), SECOND_SPEED)
            passes.append(self._candidates(again, menu))
            silence = (silence + again.silence) / 2
        meaning, probability = _likeliest(passes)
        best = max((p[meaning] for p in passes if meaning in p), key=lambda c: c.log_odds, default=None)
        verdict = self._verdict(best, probability, meaning in menu.urgent) if best else "nothing"
        text = best.text if best and verdict != "nothing" else ""
        unfinished = _is_unfinished(best.found if best else found, text, menu)
        if verdict != "sure" and silence > NO_SPEECH + probability:
            return Hearing("noise", "", menu.read(found.transcript).unfinished)
        return Hearing(verdict, text, unfinished)

    def listen(self, audio: Audio, phrases: Sequence[str]) -> Findings:
        """A long sentence is heard again with less of our LoRA, which suits a child's few words."""
        found = self._find_in_turn(audio, phrases, SPEED)
        is_long = len(found.transcript.split()) >= _LONG_SENTENCE and not chant_in(found.transcript)
        if not is_long or found.transcribed_phrase or not self._model.has_lora:
            return found
        again = self._find_in_turn(audio, (), SPEED, _LORA_SCALE_FOR_SENTENCES)
        if again.transcript_score + _BENEFIT_OF_THE_DOUBT < found.transcript_score:
            return found
        return replace(found, transcript=again.transcript, transcript_score=again.transcript_score)

    def _find_in_turn(
        self, audio: Audio, phrases: Sequence[str], speed: float, lora_scale: float = 1.0
    ) -> Findings:
        return self._in_turn(partial(self.find, audio, phrases, speed, lora_scale))

    def _in_turn(self, work: Callable[[], T]) -> T:
        """All that one bed waits for of another. It must read no menu, which runs a game's code."""
        return self._queue.submit(work).result() if self._queue else work()

    def find(self, audio: Audio, phrases: Sequence[str], speed: float, lora_scale: float = 1.0) -> Findings:
        encoded = self._model.encode(prepared(audio, speed), lora_scale)
        return search(self._model, self.vocabulary, encoded, Spellings(self.vocabulary, phrases))

    def features(self, text: str, score: float, found: Findings) -> Features:
        similarity = fuzz.ratio(letters(text), letters(found.transcript)) / 100
        return Features(score, self._prior.score(text), similarity, found.transcript_score, found.silence)

    def _candidates(self, found: Findings, menu: Menu) -> Candidates:
        """The transcript competes with the phrases, if the menu can read it."""
        candidates: Candidates = {}
        shortlist = found.shortlist(SHORTLIST)
        offers = [(menu.phrases[p], p, self.features(p, found.scores[p], found), 0.0) for p in shortlist]
        if not found.transcribed_phrase and (meaning := menu.read(found.transcript).meaning):
            features = self.features(found.transcript, found.transcript_score, found)
            if shortlist and len(found.transcript.split()) <= len(shortlist[0].split()):
                # A misspelt phrase is rare text, which must not count in its favour.
                features = features._replace(prior=max(features.prior, self._prior.score(shortlist[0])))
            offers.append((meaning, found.transcript, features, UNLISTED))
        for meaning, text, features, handicap in offers:
            log_odds = self.calibration.log_odds(features) + handicap
            if meaning not in candidates or log_odds > candidates[meaning].log_odds:
                candidates[meaning] = Candidate(log_odds, text, found)
        return candidates

    def _verdict(self, best: Candidate, probability: float, urgent: bool) -> Verdict:
        if probability < (LEAST_CALL_PROBABILITY if urgent else self.calibration.unsure):
            return "nothing"
        is_sure = probability >= self.calibration.sure and not (urgent and best.lag > OTHER_WORDS)
        return weakest("sure" if is_sure else "unsure", best_allowed(best.text, best.found.transcript))

    def _near_miss(self, audio: Audio, found: Findings, menu: Menu) -> str:
        """A sentence that the menu reads and that fits the sound almost as well as the transcript."""
        sentences = {} if menu.read(found.transcript).meaning else near_misses(found.transcript, menu)
        if not sentences:
            return ""
        scores: Mapping[str, float] = self._find_in_turn(audio, tuple(sentences), SPEED).scores
        close = [text for text in scores if scores[text] > found.transcript_score - OTHER_WORDS]
        return max(close, key=scores.__getitem__, default="")


def prepared(audio: Audio, speed: float) -> Audio:
    """As the network takes it: levelled, slowed, and with quiet on either side."""
    return np.pad(soxr.resample(audio / np.abs(audio).max() / 2, RATE * speed, RATE), _PADDING)


def _is_beyond_doubt(text: str, found: Findings, menu: Menu) -> bool:
    score = found.scores.get(text, found.transcript_score if text == found.transcript else -np.inf)
    has_rhymes = len(letters(text)) <= _RHYMES_UP_TO and menu.phrases.get(text) not in menu.invited
    return score > (BEYOND_DOUBT_WITH_RHYMES if has_rhymes else BEYOND_DOUBT)


def _likeliest(passes: list[Candidates]) -> tuple[str, float]:
    def mean_log_odds(meaning: str) -> float:
        return float(np.mean([max(p[meaning].log_odds, ABSENT) if meaning in p else ABSENT for p in passes]))

    log_odds = {meaning: mean_log_odds(meaning) for candidates in passes for meaning in candidates}
    return max(probabilities(log_odds).items(), key=lambda item: item[1], default=("", 0.0))


def _is_unfinished(found: Findings, text: str, menu: Menu) -> bool:
    if found.transcribed_phrase:
        return False
    lacks_words = not text or len(found.transcript.split()) < len(text.split())
    return menu.read(found.transcript).unfinished or (lacks_words and found.stops_short)
