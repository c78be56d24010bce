"""What lies between a voice and the recogniser, in training: illness, rooms, noises and microphones."""

import numpy as np

from benchmarks.bedroom import sounds
from benchmarks.bedroom.sounds import below, filtered, pitched, samples, stretch, trimmed
from tests.support.piper_voices import ChildVoice
from voicehost.speech.audio import RATE


class Dice:
    def __init__(self, rng):
        self.rng = rng

    def happens(self, probability):
        return self.rng.random() < probability

    def pick(self, items):
        return items[self.rng.integers(len(items))]


class Bedrooms(Dice):
    def __init__(self, recordings, sentences, rng):
        """The host's voice says the `sentences`."""
        super().__init__(rng)
        self._talk, self._kitchen = recordings.background("talk"), recordings.background("kitchen")
        self._children = np.concatenate([each.cut(0, 99)[0] for each in recordings.sentences[::4]])
        host = ChildVoice("en_US-ljspeech-medium", 0)
        self._host = np.concatenate([host.say(text) for text in sentences])
        self._sneezes = [trimmed(each, 25) for each in recordings.noises("sneeze")]
        self._noises = [trimmed(n) for kind in ("bark", "rain", "tick") for n in recordings.noises(kind)]

    def wordless(self):
        rng = self.rng
        length = samples(rng.uniform(0.2, 2))
        makers = [
            *[self._cough] * 3,
            *[lambda: self._some(self.pick(self._noises), length, (-5, 7))] * 4,
            lambda: self._housework(length),
            lambda: barking(length, rng),
            lambda: sounds.hiss(length, rng, rng.uniform(0, 1)),
            lambda: sounds.music(length, rng),
        ]
        audio = self.pick(makers)()
        return audio if audio.any() else self.wordless()

    def heard(self, voice, is_speech):
        rng = self.rng
        if is_speech and self.happens(0.11):
            voice = self.pick([sounds.whispered, sounds.hoarse])(voice, rng)
        heard = self._with_cough(voice) if is_speech and self.happens(0.13) else voice
        if self.happens(0.36):
            heard = self._across_a_room(heard)[: len(heard) + samples(rng.uniform(0, 0.25))]
        heard = np.pad(heard, (samples(rng.uniform(0.08, 0.35)), samples(rng.uniform(0.03, 0.25))))
        if self.happens(0.58):
            make, (nearest, farthest) = self._background()
            # Talk behind a cough has no words for us either, as long as it stays behind.
            heard = heard + below(make(len(heard)), voice, rng.uniform(nearest, farthest))
        if self.happens(0.06):
            heard = self._under_the_host(heard)
        if self.happens(0.35):
            heard = heard + below(sounds.hiss(len(heard), rng), voice, rng.uniform(15, 45))
        if self.happens(0.06 if is_speech else 0.4):
            heard = sounds.narrowed(heard)
        return (sounds.coloured(heard, rng) if self.happens(0.5) else heard).astype("f")

    def household_noise(self, length):
        makers = [lambda length, rng: self._housework(length)] * 4 + [running_water, clatter]
        return self.pick(makers)(length, self.rng)

    def _some(self, audio, length, semitones):
        return pitched(stretch(audio, 2 * length, self.rng), self.rng.uniform(*semitones))[:length]

    def _cough(self):
        if self.happens(0.4):
            return sounds.cough(self.rng)
        return pitched(self.pick(self._sneezes), self.rng.uniform(-5, 5))[: samples(1)]

    def _with_cough(self, voice):
        cough = below(self._cough(), voice, self.rng.uniform(-9, 5))
        if self.happens(0.7):
            parts = [cough, np.zeros(samples(self.rng.uniform(0, 0.35))), voice]
            return np.concatenate(parts if self.happens(0.85) else parts[::-1])
        at, cough = self.rng.integers(len(voice)), cough[: samples(0.25)]
        if self.happens(0.5):
            return np.concatenate([voice[:at], cough, voice[at:]])
        return voice + np.pad(cough / 2, (at, len(voice)))[: len(voice)]

    def _across_a_room(self, audio):
        """Near walls and a table send sharp reflections, and the ringing is duller than the voice."""
        rng = self.rng
        if self.happens(0.4):
            lags, gains = rng.uniform(0.001, 0.03, 4), rng.normal(0, 0.35, 4)
            audio = audio + sum(
                g * np.pad(audio, (samples(lag), 0))[: len(audio)] for lag, g in zip(lags, gains, strict=True)
            )
            rung = sounds.ringing(audio, rng, rng.uniform(0.25, 1), -60)
            rung = filtered(rung, lambda hertz: 1 / (1 + hertz / rng.uniform(1500, 8000)))
            return np.pad(audio, (0, len(rung) - len(audio))) + below(rung, audio, rng.uniform(-6, 8))
        return sounds.ringing(audio, rng, rng.uniform(0.3, 0.9), rng.uniform(-6, 6))

    def _housework(self, length):
        """The one real kitchen is short, so is also played backwards, over itself, and with clatter."""
        rng = self.rng
        noise = self._some(self._kitchen[:: self.pick([1, 1, -1])], length, (-5, 4))
        if self.happens(0.4):
            noise = noise + below(self._some(self._kitchen, length, (-5, 4)), noise, rng.uniform(-3, 9))
        if self.happens(0.4):
            noise = noise + below(clatter(length, rng), noise, rng.uniform(-9, 6))
        return sounds.coloured(noise, rng, 6) if self.happens(0.6) else noise

    def _under_the_host(self, heard):
        """An echo as loud as the child, turned down wherever it seems to be, leaves holes in the voice."""
        host = below(stretch(self._host, len(heard), self.rng), heard, self.rng.uniform(-3, 12))
        echo, guess = (sounds.spectra(sounds.ringing(host, self.rng)[: len(heard)]) for _ in range(2))
        mixed = sounds.spectra(heard) + echo
        kept = np.clip(1 - 3 * np.abs(guess) ** 2 / (np.abs(mixed) ** 2 + 1e-12), 0.05, 1)
        return sounds.from_spectra(mixed * kept, len(heard))

    def _background(self):
        """Something that makes so many samples, and how far below the voice it may be."""
        rng = self.rng

        def of(audio, semitones, rings=0.0):
            def make(length):
                part = self._some(audio, length, semitones)
                return sounds.ringing(part, rng)[:length] if self.happens(rings) else part

            return make

        def echo(length):
            # What the canceller leaves of the host's voice comes in scraps.
            return of(self._host, (0, 0), 0.7)(length) * wavering(length, 12, rng) ** 3

        def babble(length):
            return sum(of(self.pick([self._talk, self._children]), (-2, 2))(length) for _ in range(4))

        return self.pick(
            [(of(self._talk, (-2, 3), 0.3), (8, 20))] * 5
            + [(of(self._children, (-1, 2), 0.3), (10, 21))] * 2
            + [(self._housework, (2, 15))] * 8
            + [(lambda length: clatter(length, rng), (0, 12))]
            + [(lambda length: running_water(length, rng), (3, 15))] * 2
            + [(lambda length: sounds.music(length, rng), (6, 20))]
            + [(of(self.pick(self._noises), (-5, 5)), (5, 18))]
            + [(babble, (8, 18))]
            + [(echo, (10, 25))]
        )


def wavering(length, turns, rng):
    return np.interp(np.arange(length), np.linspace(0, length, turns), rng.random(turns))


def clatter(length, rng):
    """Plates, cutlery and bricks: knocks that ring at a few pitches each."""
    noise, time = rng.normal(0, 1e-3, length), np.arange(samples(0.25), dtype="f") / RATE
    for at in rng.integers(length, size=1 + rng.poisson(5 * length / RATE)):
        pitches = rng.uniform(1, 4, 4) * log_uniform(rng, 150, 1900)
        ring = np.sin(2 * np.pi * np.outer(pitches.astype("f"), time)).sum(0) * np.exp(
            -time * log_uniform(rng, 12, 150)
        )
        knock = (
            ring + 3 * rng.normal(size=len(time)) * np.exp(-time * log_uniform(rng, 40, 600))
        ) * rng.random() ** 2
        noise[at : at + len(knock)] += knock[: length - at]
    return noise


def running_water(length, rng):
    """Or a fan, a kettle or frying: hiss of any colour, which swells and falls."""
    hiss = sounds.coloured(sounds.hiss(length, rng, rng.uniform(0, 1)), rng, 7)
    return hiss * (rng.uniform(0.1, 2) + wavering(length, rng.integers(2, 60), rng))


def barking(length, rng):
    """Short, rough calls that rise and fall, from a dog of any size."""
    pitch, snout, barks = log_uniform(rng, 220, 900), rng.uniform([450, 1100], [1100, 2400]), []
    while sum(map(len, barks)) < length:
        arch = np.sin(np.linspace(0.2, np.pi, samples(rng.uniform(0.1, 0.3))))
        wave = np.cumsum(pitch * (0.6 + 0.5 * arch) * rng.normal(1, 0.3, len(arch))) / RATE % 1 - 0.5
        bark = (wave + rng.normal(0, rng.uniform(0.02, 0.3), len(arch))) * arch**2
        bark = filtered(bark, lambda hertz: 0.05 + sum(1 / (1 + ((hertz - f) / 200) ** 2) for f in snout))
        barks.append(np.pad(bark, (0, samples(rng.uniform(0.05, 0.5)))))
    return np.concatenate(barks)[:length]


def log_uniform(rng, least, most):
    return float(np.exp(rng.uniform(np.log(least), np.log(most))))
