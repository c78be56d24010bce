"""What a room, an illness and a household do to a voice. `rng` is always a numpy generator."""

import numpy as np
import soxr

from voicehost.speech.audio import RATE

_WINDOW, _HOP = 512, 128


def samples(seconds):
    return int(seconds * RATE)


def loudness(audio):
    """Of the louder frames, so that the quiet around a word does not count."""
    frames = np.pad(audio, (0, -len(audio) % _WINDOW)).reshape(-1, _WINDOW)
    power = np.mean(frames**2, axis=1)
    return np.sqrt(power[power >= power.max() / 100].mean()) + 1e-9


def below(other, voice, decibels):
    """`other`, at so many decibels below `voice`."""
    return (other * loudness(voice) / loudness(other) / 10 ** (decibels / 20)).astype("f")


def stretch(audio, length, rng):
    """From anywhere in it, going round if need be."""
    return audio.take(np.arange(length) + rng.integers(len(audio)), mode="wrap")


def trimmed(audio, depth=35):
    frames = np.abs(np.pad(audio, (0, -len(audio) % _HOP))).reshape(-1, _HOP).max(axis=1)
    loud = np.flatnonzero(frames >= frames.max() / 10 ** (depth / 20))
    return audio[loud[0] * _HOP : (loud[-1] + 1) * _HOP]


def pitched(audio, semitones):
    """Played faster, which raises the formants with the pitch, as a small throat does."""
    return soxr.resample(audio, RATE * 2 ** (semitones / 12), RATE)


def filtered(audio, gains):
    """`gains` takes frequencies."""
    size = 1 << len(audio).bit_length()
    spectrum = np.fft.rfft(audio, size) * gains(np.fft.rfftfreq(size, 1 / RATE))
    return np.fft.irfft(spectrum)[: len(audio)].astype("f")


def coloured(audio, rng, decibels=4):
    """Through some other microphone or loudspeaker."""
    knots = rng.normal(0, decibels, 7)
    return filtered(audio, lambda hertz: 10 ** (np.interp(hertz, np.geomspace(100, 8000, 7), knots) / 20))


def hiss(length, rng, slope=0.5):
    """Pink, at that slope."""
    return filtered(rng.normal(size=length), lambda hertz: np.maximum(hertz, 100) ** -slope)


def ringing(audio, rng, seconds=0.6, direct=0.0):
    """Across a room that rings for `seconds`. The straight sound is `direct` decibels above the ringing."""
    time = np.arange(samples(seconds)) / RATE
    tail = rng.normal(size=len(time)) * 10 ** (-3 * time / seconds) * (time > rng.uniform(0.002, 0.015))
    response = tail / np.linalg.norm(tail)
    response[0] = 10 ** (direct / 20)
    padded = np.pad(audio, (0, len(response)))
    return below(filtered(padded, lambda hertz: np.fft.rfft(response, 2 * len(hertz) - 2)), audio, 0)


def narrowed(audio):
    """As a telephone passes it."""
    return filtered(audio, lambda hertz: hertz < 3700)


def spectra(audio):
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(audio, _WINDOW), _WINDOW)[::_HOP]
    return np.fft.rfft(windows * np.hanning(_WINDOW))


def from_spectra(frames, length):
    audio = np.zeros(length + 2 * _WINDOW, "f")
    for index, frame in enumerate(np.fft.irfft(frames) * np.hanning(_WINDOW) / 1.5):
        audio[index * _HOP : index * _HOP + _WINDOW] += frame
    return audio[_WINDOW:-_WINDOW]


def whispered(audio, rng):
    """Breath in the place of the voice: noise, shaped by the outline of each moment's spectrum."""
    lags = np.fft.irfft(np.abs(spectra(audio)) ** 2)
    # Lags shorter than any pitch hold the shape of the mouth alone.
    lags *= np.exp(-((np.minimum(np.arange(_WINDOW), np.arange(_WINDOW, 0, -1)) / 40) ** 2))
    outline = np.sqrt(np.abs(np.fft.rfft(lags)))
    breath = from_spectra(outline * spectra(rng.normal(size=len(audio))), len(audio))
    return below(filtered(breath, lambda hertz: hertz**2 / (hertz**2 + 700**2)), audio, 0)


def hoarse(audio, rng):
    """Unsteady in pitch and strength, and breathy."""

    def wobble(hertz):
        count = len(audio) * hertz // RATE + 2
        return np.interp(np.linspace(0, count - 1, len(audio)), np.arange(count), rng.normal(size=count))

    places = np.arange(len(audio))
    rough = np.interp(places + 2 * wobble(100), places, audio) * (1 + 0.35 * wobble(70))
    return (rough + below(whispered(audio, rng), audio, rng.uniform(0, 8))).astype("f")


def cough(rng):
    """One to three bursts of breath, each with a little voice at its end."""
    bursts, mouth = [], rng.uniform([400, 1200, 2500], [900, 2200, 4000])
    for _ in range(rng.integers(1, 4)):
        time = np.arange(samples(rng.uniform(0.16, 0.35))) / RATE
        pitch = rng.uniform(200, 450) * (1 - time)
        voice = (np.cumsum(pitch) / RATE % 1 - 0.5) * rng.uniform(0, 12) * time / time[-1]
        burst = (rng.normal(size=len(time)) + voice) * np.exp(-time / rng.uniform(0.04, 0.1))
        burst = filtered(burst, lambda hertz: 0.1 + sum(1 / (1 + ((hertz - f) / 250) ** 2) for f in mouth))
        bursts.append(np.pad(burst, (0, samples(rng.uniform(0, 0.1)))))
    return np.concatenate(bursts)


def music(length, rng):
    """A tune over a bass, in some made-up instrument."""
    played = np.zeros(length, "f")
    for lowest in (rng.uniform(200, 500), rng.uniform(60, 150)):
        overtones, fading, at = rng.random(8) ** 2 / np.arange(1, 9), rng.choice([0.3, 3, 8]), 0
        while at < length:
            time = np.arange(min(samples(rng.choice([0.15, 0.3, 0.6, 1.2])), length - at)) / RATE
            phase = lowest * 2 ** (rng.integers(12) / 12) * (time + 3e-4 * np.sin(35 * time))
            note = overtones @ np.sin(2 * np.pi * np.outer(np.arange(1, 9), phase))
            played[at : at + len(time)] += note * np.exp(-fading * time) * np.minimum(1, time * 60)
            at += len(time)
    return played
