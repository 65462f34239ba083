"""Sounds that are not a player's move, and rooms to hear a player in."""

import random

import numpy as np

from host.audio.samples import SPEECH_RATE, Clip
from host.simulation.distortion import in_a_crowd
from tests.support.speech import joined, spoken

_TALK = (
    "We should really do this again when everybody is back from their holidays.",
    "The oven has been making a strange noise ever since the weekend.",
    "My neighbour keeps bees and brings us honey in the autumn.",
)


def _time(seconds):
    return np.arange(round(seconds * SPEECH_RATE)) / SPEECH_RATE


def _clip(samples, peak=0.5):
    return Clip((samples * peak / np.abs(samples).max()).astype(np.float32), SPEECH_RATE)


def _noise(seconds, seed=0):
    return np.random.default_rng(seed).standard_normal(len(_time(seconds)))


def hiss(seconds=2):
    return _clip(_noise(seconds), 0.01)


def music():
    def note(pitch, t=_time(0.4)):  # noqa: B008
        return sum(np.sin(2 * np.pi * pitch * k * t) / k for k in range(1, 8)) * np.exp(-4 * t)

    return _clip(np.concatenate([note(pitch) for pitch in (196, 247, 294, 392, 330, 262)]))


def cough():
    t = _time(0.3)
    burst = (
        np.convolve(_noise(0.3), np.hanning(12), "same") * np.exp(-12 * t) * (t * 200).clip(0, 1)
    )
    return _clip(np.pad(np.tile(burst, 2), 3000))


def clatter():
    t = _time(0.15)
    rings = [np.sin(2 * np.pi * pitch * t) + _noise(0.15) / 3 for pitch in (2100, 3400, 1700, 4100)]
    return _clip(np.pad(np.concatenate([ring * np.exp(-40 * t) for ring in rings]), 3000))


def scaled(clip, gain):
    """Anything past full scale is clipped, as a microphone would."""
    return Clip(np.clip(clip.samples * gain, -1, 1), clip.rate)


def reverberant(clip, seconds=0.5):
    tail = _noise(seconds) * 10 ** (-3 * _time(seconds) / seconds)
    tail *= 0.7 / np.linalg.norm(tail)
    tail[0] = 1
    return _clip(np.convolve(clip.samples, tail))


def in_babble(clip, before=0.0, after=0.0):
    """Six talkers, 10 dB below the clip's speech, also for some seconds either side of it."""
    talk = [spoken(text, voice).samples for text in _TALK for voice in ("slt", "awb")]
    padded = joined(Clip.silence(before), clip, Clip.silence(after))
    return in_a_crowd(padded.samples, talk, random.Random(0))
