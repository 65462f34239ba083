"""Measuring an utterance's length and loudness."""

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.evidence import Shape

_FRAME = 512


def shape_of(samples: Samples) -> Shape:
    sound = np.trim_zeros(samples, "b")  # what follows the end of a recording is not its room
    frames = np.pad(sound, (0, _FRAME - len(sound) % _FRAME)).reshape(-1, _FRAME)
    levels = 10 * np.log10(frames.var(axis=1) + 1e-10)
    floor, peak = np.quantile(levels, 0.12), levels.max()
    loud = np.flatnonzero(levels >= np.clip(floor + 7.5, peak - 25, peak - 6))
    return Shape(float(loud[-1] - loud[0] + 1) * _FRAME / SPEECH_RATE, float(peak - floor))
