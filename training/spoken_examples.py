"""An endless supply of sounds to learn from, each as the listener would cut it, with its text."""

import numpy as np

from benchmarks.bedroom import sounds
from benchmarks.bedroom.recordings import sound
from benchmarks.bedroom.sounds import below, pitched, samples, stretch, trimmed
from tests.support.piper_voices import ChildVoice
from training import synthetic_voices
from voicehost.speech.recognition.moonshine.recogniser import SECOND_SPEED, SPEED, prepared

NO_WORDS, CRYING = "", None


class Examples:
    def __init__(self, recordings, talk, rng):
        """`talk` is adults' real speech, as pairs of sound and text."""
        self._dice, self._adult_talk = rng, talk
        # The youngest are the most like our players.
        self._sentences = [each for each in recordings.sentences for _ in range(3 if each.age < 8 else 1)]
        self._adult_words = [
            (trimmed(sound(case.clip)), case.clip.name.replace("-", "_").split("_")[0])
            for case in recordings.cases
            if case.group.startswith("adult")
        ]
        self._synthetic = synthetic_voices.takes()
        self._talk, self._kitchen = recordings.background("talk"), recordings.background("kitchen")
        self._children = np.concatenate([each.cut(0, 99)[0] for each in recordings.sentences[::4]])
        host = ChildVoice("en_US-ljspeech-medium", 0)
        self._host = np.concatenate([host.say(text) for _, text in self._synthetic["sentence"][:40]])
        self._sneezes = [trimmed(each, 25) for each in recordings.noises("sneeze")]
        self._cries = recordings.noises("cry")
        self._noises = [trimmed(n) for kind in ("bark", "rain", "tick") for n in recordings.noises(kind)]

    def draw(self):
        kinds = {
            lambda: self._child(1): 30,
            lambda: self._child(self._dice.integers(2, 4)): 11,
            lambda: self._child(99): 5,
            self._child_chant: 1.5,
            lambda: self._any(self._adult_words, semitones=(-2, 4)): 4,
            lambda: self._any(self._adult_talk, semitones=(-1, 5)): 6,
            lambda: self._any(self._synthetic["phrase"]): 11,
            lambda: self._any(self._synthetic["word"]): 8,
            lambda: self._any(self._synthetic["rhyme"]): 4,
            lambda: self._any(self._synthetic["sentence"]): 9,
            lambda: self._any(self._synthetic["chant"]): 1.5,
            self._no_words: 7,
            self._crying: 2,
        }
        shares = np.array(list(kinds.values()))
        voice, text = self._dice.choice(list(kinds), p=shares / shares.sum())()
        heard = self._in_a_bedroom(voice, is_speech=bool(text))
        return prepared(heard, SPEED if self._happens(0.8) else SECOND_SPEED), text

    def _happens(self, probability):
        return self._dice.random() < probability

    def _pick(self, items):
        return items[self._dice.integers(len(items))]

    def _any(self, takes, semitones=(-1, 1)):
        audio, text = self._pick(takes)
        return pitched(audio, self._dice.uniform(*semitones)), text

    def _child(self, count):
        sentence = self._pick(self._sentences)
        first = self._dice.integers(max(1, len(sentence.words) - count + 1))
        audio, text = sentence.cut(first, count)
        if len(audio) < samples(0.33):
            return self._child(count)
        return pitched(audio, self._dice.uniform(-2, 3)), text

    def _child_chant(self):
        (audio, word), count = self._child(1), self._dice.integers(2, 6)
        takes = [pitched(audio, self._dice.normal()) * self._dice.uniform(0.6, 1) for _ in range(count)]
        gap = samples(self._dice.uniform(0, 0.2))
        return np.concatenate([np.pad(take, (0, gap)) for take in takes]), " ".join([word] * count)

    def _cough(self):
        if self._happens(0.5):
            return sounds.cough(self._dice)
        return pitched(self._pick(self._sneezes), self._dice.uniform(-5, 5))[: samples(1)]

    def _no_words(self):
        rng = self._dice
        length = samples(rng.uniform(0.2, 1.5))
        makers = [
            self._cough,
            self._cough,
            lambda: pitched(stretch(self._pick(self._noises), length, rng), rng.uniform(-5, 5)),
            lambda: pitched(stretch(self._pick(self._noises), length, rng), rng.uniform(-5, 5)),
            lambda: stretch(self._kitchen, length, rng),
            lambda: sounds.hiss(length, rng, rng.uniform(0, 1)),
            lambda: sounds.music(2 * length, rng),
        ]
        audio = self._pick(makers)()
        return (audio, NO_WORDS) if audio.any() else self._no_words()

    def _crying(self):
        cry = self._pick(self._cries)
        audio = stretch(cry, samples(self._dice.uniform(0.7, 2.2)), self._dice)
        if sounds.loudness(audio) < sounds.loudness(cry) / 2:
            return self._crying()
        # These are babies, and a four-year-old cries lower.
        return pitched(audio, self._dice.uniform(-6, 2)), CRYING

    def _in_a_bedroom(self, voice, is_speech):
        rng = self._dice
        if is_speech and self._happens(0.13):
            voice = self._pick([sounds.whispered, sounds.hoarse])(voice, rng)
        heard = self._with_cough(voice) if is_speech and self._happens(0.14) else voice
        if self._happens(0.27):
            rung = sounds.ringing(heard, rng, rng.uniform(0.25, 0.9), rng.uniform(-7, 8))
            heard = rung[: len(heard) + samples(rng.uniform(0, 0.2))]
        heard = np.pad(heard, (samples(rng.uniform(0.1, 0.35)), samples(rng.uniform(0.03, 0.25))))
        if self._happens(0.55):
            make, (nearest, farthest) = self._background()
            # Talk behind a cough has no words for us either, as long as it stays behind.
            heard = heard + below(make(len(heard)), voice, rng.uniform(nearest, farthest))
        if self._happens(0.4):
            heard = heard + below(sounds.hiss(len(heard), rng), voice, rng.uniform(15, 45))
        return (sounds.coloured(heard, rng) if self._happens(0.5) else heard).astype("f")

    def _with_cough(self, voice):
        cough = below(self._cough(), voice, self._dice.uniform(-9, 5))
        if self._happens(0.7):
            parts = [cough, np.zeros(samples(self._dice.uniform(0, 0.35))), voice]
            return np.concatenate(parts if self._happens(0.85) else parts[::-1])
        at, cough = self._dice.integers(len(voice)), cough[: samples(0.25)]
        if self._happens(0.5):
            return np.concatenate([voice[:at], cough, voice[at:]])
        return voice + np.pad(cough / 2, (at, len(voice)))[: len(voice)]

    def _background(self):
        """Something that makes so many samples, and how far below the voice it may be."""
        rng = self._dice

        def of(audio, semitones, rings=0.0):
            def make(length):
                part = pitched(stretch(audio, 2 * length, rng), rng.uniform(*semitones))[:length]
                return sounds.ringing(part, rng)[:length] if self._happens(rings) else part

            return make

        def echo(length):
            # What the canceller leaves of the host's voice comes in scraps.
            scraps = np.interp(np.arange(length), np.linspace(0, length, 12), rng.random(12) ** 3)
            return of(self._host, (0, 0), 0.7)(length) * scraps

        return self._pick(
            [(of(self._talk, (-2, 3), 0.3), (9, 21))] * 5
            + [(of(self._children, (-1, 2), 0.3), (10, 21))] * 2
            + [(of(self._kitchen, (-3, 3)), (3, 17))] * 4
            + [(lambda length: sounds.music(length, rng), (8, 20))]
            + [(lambda length: sounds.hiss(length, rng), (5, 15))]
            + [(echo, (12, 25))]
        )
