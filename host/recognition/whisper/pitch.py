"""Whisper knows children's voices less well than adults', and hears them better slowed down."""

import numpy as np

from host.audio.samples import SPEECH_RATE, Clip, Samples

_FRAME, _LOUDEST_FRAMES = 640, 6
_HIGHEST, _LOWEST, _CHILDLIKE, _GROWN_UP = 500, 70, 245, 200  # Hz
_SLOWEST = 0.75


def lowered_if_a_child(samples: Samples) -> Samples:
    if (pitch := _pitch(samples)) < _CHILDLIKE:
        return samples
    sound = np.trim_zeros(samples, "b")  # the resampler would ring on into a recording's silence
    slowed = (
        Clip(sound, round(SPEECH_RATE * max(_SLOWEST, _GROWN_UP / pitch))).at(SPEECH_RATE).samples
    )
    return np.concatenate([slowed, samples[len(sound) :]])


def _pitch(samples: Samples) -> float:
    """By autocorrelation, in the loudest moments, which are the speaker's and not the crowd's."""
    frames = np.pad(samples, (0, _FRAME - len(samples) % _FRAME)).reshape(-1, _FRAME)
    loudest = frames[frames.var(axis=1).argsort()[-_LOUDEST_FRAMES:]]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loudest, 2 * _FRAME)))
    shortest, longest = SPEECH_RATE // _HIGHEST, SPEECH_RATE // _LOWEST
    return SPEECH_RATE / float(shortest + np.median(likeness[:, shortest:longest].argmax(axis=1)))
