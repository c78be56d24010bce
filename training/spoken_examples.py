"""An endless supply of sounds to learn from, each as the listener would cut it, with its text."""

import numpy as np

from benchmarks.bedroom import sounds
from benchmarks.bedroom.recordings import sound
from benchmarks.bedroom.sounds import below, filtered, pitched, samples, stretch, trimmed
from training import synthetic_voices
from training.bedrooms import Bedrooms, Dice
from training.young_voices import hesitant, younger
from voicehost.speech.recognition.moonshine.recogniser import SECOND_SPEED, SPEED, prepared

NO_WORDS, CRYING = "", None


class Examples(Dice):
    def __init__(self, recordings, talk, rng):
        """`talk` is adults' real speech, as pairs of sound and text."""
        super().__init__(rng)
        self._adult_talk = talk
        # The youngest are the most like our players.
        self._sentences = [each for each in recordings.sentences for _ in range(2 if each.age < 8 else 1)]
        self._adult_words = [
            (trimmed(sound(case.clip)), case.clip.name.replace("-", "_").split("_")[0])
            for case in recordings.cases
            if case.group.startswith("adult")
        ]
        self._synthetic = synthetic_voices.takes()
        self._bedrooms = Bedrooms(recordings, [text for _, text in self._synthetic["sentence"][:40]], rng)
        self._phoned_cries, self._cries = recordings.crying, recordings.noises("cry")

    def draw(self):
        kinds = {
            lambda: self._child(1): 30,
            lambda: self._child(self.rng.integers(2, 4)): 11,
            lambda: self._child(99): 3,
            self._hesitant_child: 2,
            self._child_chant: 1,
            lambda: self._any(self._adult_words, semitones=(-2, 4)): 3,
            lambda: self._any(self._adult_talk, semitones=(-1, 5)): 5,
            lambda: self._any(self._synthetic["phrase"]): 10,
            lambda: self._any(self._synthetic["word"]): 12,
            lambda: self._any(self._synthetic["rhyme"]): 3,
            lambda: self._any(self._synthetic["beginning"]): 3,
            lambda: self._any(self._synthetic["sentence"]): 7,
            lambda: self._any(self._synthetic["chant"]): 1,
            lambda: (self._bedrooms.wordless(), NO_WORDS): 7,
            self._crying: 3,
        }
        shares = np.array(list(kinds.values()))
        voice, text = self.rng.choice(list(kinds), p=shares / shares.sum())()
        heard = self._bedrooms.heard(voice, is_speech=bool(text))
        return prepared(heard, SPEED if self.happens(0.8) else SECOND_SPEED), text

    def _any(self, takes, semitones=(-1, 1)):
        audio, text = self.pick(takes)
        return self._varied(audio, semitones, 0.12), text

    def _varied(self, audio, semitones, young):
        return (
            younger(audio, self.rng) if self.happens(young) else pitched(audio, self.rng.uniform(*semitones))
        )

    def _child(self, count):
        sentence = self.pick(self._sentences)
        first = self.rng.integers(max(1, len(sentence.words) - count + 1))
        audio, text = sentence.cut(first, count)
        if len(audio) < samples(0.33):
            return self._child(count)
        return self._varied(audio, (-2, 3), 0.25), text

    def _hesitant_child(self):
        sentence = self.pick(self._sentences)
        step = self.rng.integers(1, 3)
        cuts = [sentence.cut(first, step) for first in range(0, min(len(sentence.words), 5), step)]
        audio = hesitant([piece for piece, _ in cuts], self.rng)
        return self._varied(audio, (-1, 3), 0.25), " ".join(text for _, text in cuts)

    def _child_chant(self):
        (audio, word), count = self._child(1), self.rng.integers(2, 6)
        takes = [pitched(audio, self.rng.normal()) * self.rng.uniform(0.6, 1) for _ in range(count)]
        gap = samples(self.rng.uniform(0, 0.2))
        return np.concatenate([np.pad(take, (0, gap)) for take in takes]), " ".join([word] * count)

    def _crying(self):
        is_phoned = self.happens(0.8)
        cry = self.pick(self._phoned_cries if is_phoned else self._cries)
        audio = stretch(cry, samples(self.rng.uniform(0.7, 2.2)), self.rng)
        if sounds.loudness(audio) < sounds.loudness(cry) / 2:
            return self._crying()
        # These are babies, and a four-year-old cries lower.
        audio = pitched(audio, self.rng.uniform(-5, 2))
        if is_phoned and self.happens(0.6):
            # Rectifying makes the overtones that the phone left out, whose lack must not be learnt as a cry.
            overtones = filtered(np.abs(audio), lambda hertz: hertz > 3300)
            audio = audio + below(overtones, audio, self.rng.uniform(8, 25))
        return audio, CRYING
