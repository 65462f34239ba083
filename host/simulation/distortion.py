"""What rooms, crowds and microphones do to a clip of speech."""

import random
from collections.abc import Sequence

import numpy as np

from host.audio.samples import SPEECH_RATE, Clip, Samples, power

_MARGIN = 0.2  # seconds before and after the speech
_TALKERS = 6


def padded(speech: Samples) -> Clip:
    return Clip(np.pad(speech, round(_MARGIN * SPEECH_RATE)), SPEECH_RATE)


def scrap(sentence: Samples, dice: random.Random) -> Samples:
    length = round(dice.uniform(0.6, 1.0) * SPEECH_RATE)
    start = dice.randrange(max(1, len(sentence) - length))
    return sentence[start : start + length]


def in_a_crowd(
    speech: Samples, talk: Sequence[Samples], dice: random.Random, below_db: float = 10
) -> Clip:
    """Speech with several other talkers mixed in below it."""
    player = padded(speech).samples
    talkers = (np.roll(t, dice.randrange(len(t))) for t in dice.choices(talk, k=_TALKERS))
    crowd = np.sum([np.resize(talker, len(player)) for talker in talkers], axis=0)
    gain = (10 ** (-below_db / 10) * power(np.trim_zeros(speech)) / power(crowd)) ** 0.5
    return Clip(player + gain * crowd, SPEECH_RATE)


def impulse_response(seconds: float, noise: np.random.Generator) -> Samples:
    """The direct sound, then noise with half its energy that falls by 60 dB in this time."""
    if not seconds:
        return np.ones(1, np.float32)
    length = round(seconds * SPEECH_RATE)
    tail = noise.standard_normal(length) * np.logspace(0, -3, length)
    response = np.concatenate([[1.0], tail * np.sqrt(0.5 / (tail @ tail))]) / np.sqrt(1.5)
    return np.asarray(response, np.float32)


def in_any_room(speech: Samples, talk: Sequence[Samples], dice: random.Random) -> Clip:
    """Higher or lower, and by chance ringing, muffled, clipped or in a crowd."""
    noise = np.random.default_rng(dice.randrange(2**32))
    speech = Clip(speech, round(SPEECH_RATE * dice.uniform(0.88, 1.2))).at(SPEECH_RATE).samples
    if dice.random() < 0.25:
        speech = np.convolve(speech, impulse_response(dice.uniform(0.1, 0.4), noise))
    if dice.random() < 0.3:
        speech = Clip(speech, SPEECH_RATE).at(8000).at(SPEECH_RATE).samples
    speech = speech * np.float32(0.4 / max(float(np.abs(speech).max(initial=0)), 1e-6))
    if dice.random() < 0.1:
        ceiling = dice.uniform(0.04, 0.15)
        speech = speech.clip(-ceiling, ceiling)
    in_crowd = dice.random() < 0.5
    room = in_a_crowd(speech, talk, dice, dice.uniform(7, 15)) if in_crowd else padded(speech)
    hiss = noise.standard_normal(len(room.samples), np.float32) * 10 ** dice.uniform(-3.8, -2.4)
    return Clip((room.samples + hiss).astype(np.float32), SPEECH_RATE)
