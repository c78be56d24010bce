"""One beam search that both scores a menu's phrases and decodes a free transcript greedily.

Each step advances a few hypotheses as one batch, so the cost hardly grows with the menu.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voicehost.speech.recognition.moonshine.model import END, Floats, MoonshineModel
from voicehost.speech.recognition.spelling import Spellings, Vocabulary, letters

BEAM = 8
BEAM_THRESHOLD = 12.0
"""A hypothesis this far below the best, in log-probability, is dropped."""
SHORTLIST_THRESHOLD = 8.0
HOPELESS = -30.0
LENGTH_BONUS = 0.6
"""Added for each letter, so that long and short hypotheses can be compared."""
_FRAMES_PER_TOKEN = 6
"""Nobody talks faster than this, so a longer transcript is the model repeating itself."""


def _normalised(score: float, spelt: str) -> float:
    return score + LENGTH_BONUS * len(spelt)


@dataclass(frozen=True)
class Findings:
    scores: dict[str, float]
    """The log-probability of each phrase that stayed in the running."""
    beginning_score: float
    """The same for the best start of a phrase, with nothing after it."""
    transcript: str
    transcript_score: float
    transcribed_phrase: str | None
    silence: float

    @property
    def stops_short(self) -> bool:
        """The start of a phrase fits well, and better than any whole one."""
        return self.beginning_score > max([*self.scores.values(), self.transcript_score - BEAM_THRESHOLD])

    def shortlist(self, most: int) -> list[str]:
        normalised = {phrase: _normalised(score, letters(phrase)) for phrase, score in self.scores.items()}
        ranked = sorted(normalised, key=normalised.__getitem__, reverse=True)[:most]
        return [
            phrase for phrase in ranked if normalised[phrase] > normalised[ranked[0]] - SHORTLIST_THRESHOLD
        ]


class _Hypothesis(NamedTuple):
    score: float
    spelt: str
    row: int
    token: int


class _Beam:
    """The hypotheses that spell the start of some phrase."""

    def __init__(self, spellings: Spellings) -> None:
        self._spellings = spellings
        self._hypotheses = [_Hypothesis(0.0, "", 0, 0)]
        self._best_ended = -np.inf
        self.scores: dict[str, float] = {}
        self.beginning_score = -np.inf

    def extend(self, log_probs: Floats) -> list[tuple[int, int]]:
        """Returns the row and the token by which each surviving hypothesis goes on."""
        onward: dict[str, _Hypothesis] = {}
        for row, hypothesis in enumerate(self._hypotheses):
            self._end(hypothesis.spelt, hypothesis.score + float(log_probs[row, END]))
            tokens, spellings = self._spellings.onward(hypothesis.spelt)
            scores = (hypothesis.score + log_probs[row, tokens]).tolist()
            for score, spelt, token in zip(scores, spellings, tokens.tolist(), strict=True):
                onward[spelt] = _merge(_Hypothesis(score, spelt, row, token), onward.get(spelt))
        normalised = {
            hypothesis: _normalised(hypothesis.score, hypothesis.spelt) for hypothesis in onward.values()
        }
        floor = max(max([self._best_ended, *normalised.values()]) - BEAM_THRESHOLD, HOPELESS)
        ranked = sorted(normalised, key=normalised.__getitem__, reverse=True)[:BEAM]
        self._hypotheses = [hypothesis for hypothesis in ranked if normalised[hypothesis] > floor]
        return [(hypothesis.row, hypothesis.token) for hypothesis in self._hypotheses]

    def _end(self, spelt: str, score: float) -> None:
        if phrase := self._spellings.phrases.get(spelt):
            self.scores[phrase] = float(np.logaddexp(self.scores.get(phrase, -np.inf), score))
            self._best_ended = max(self._best_ended, _normalised(score, spelt))
        elif spelt in self._spellings.beginnings:
            self.beginning_score = max(self.beginning_score, score)


def _merge(hypothesis: _Hypothesis, other: _Hypothesis | None) -> _Hypothesis:
    """Two spellings of the same letters go on as the likelier one, with the probability of both."""
    if other is None:
        return hypothesis
    return max(hypothesis, other)._replace(score=float(np.logaddexp(hypothesis.score, other.score)))


def search(model: MoonshineModel, vocabulary: Vocabulary, encoded: Floats, spellings: Spellings) -> Findings:
    decoding, beam = model.begin(encoded), _Beam(spellings)
    free: list[int] = []
    free_score, free_row = 0.0, 0
    free_limit = 3 + encoded.shape[1] // _FRAMES_PER_TOKEN
    for _ in range(2 * free_limit):
        steps = beam.extend(decoding.log_probs)
        if END not in free and len(free) < free_limit:
            token = int(decoding.log_probs[free_row].argmax())
            free_score += float(decoding.log_probs[free_row, token])
            free.append(token)
            if token != END:
                steps += [] if (free_row, token) in steps else [(free_row, token)]
                free_row = steps.index((free_row, token))
        if not steps:
            break
        decoding = model.advance(decoding, [row for row, _ in steps], [token for _, token in steps])
    transcript = vocabulary.text(free)
    phrase = spellings.phrases.get(letters(transcript))
    phrase = phrase if phrase in beam.scores else None
    return Findings(beam.scores, beam.beginning_score, transcript, free_score, phrase, decoding.silence)
