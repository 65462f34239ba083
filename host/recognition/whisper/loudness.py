"""Two uses of the fact that whoever has just spoken up is louder than the crowd."""

import numpy as np
from numpy.typing import NDArray

from host.audio.samples import SPEECH_RATE, Samples
from host.evidence import Sketch

_STEP = SPEECH_RATE // 50  # samples to each of the encoder's positions
_QUIETEST = 6  # steps, which tell how loud the room is
# In decibels.
_HISS_BELOW_THE_ROOM, _LOWER_FOR_A_SENTENCE = 4.0, 8.0
_HISS_BELOW_THE_PEAK = 19.0  # at least
_ALREADY_SPEAKING = 8.0  # below the peak, at the very start

_LONGEST_WORD = 1.5 * SPEECH_RATE  # with the quiet around it
_LONGEST_SKETCHED = 3 * SPEECH_RATE
_BACKGROUND = 0.4  # the share of the steps that count for nothing in a sketch
_PARTS = np.array([[0], [0.5], [1]])  # the start, middle and end of a word
_PART_WIDTH = 0.25


def over_a_hiss(samples: Samples) -> Samples:
    """Whisper makes words of a crowd's murmur, but not of a steady hiss that covers it.

    The hiss is a little softer than the room, so in a quiet room it is next to nothing. It is
    softer still under a sentence, which has more faint sounds to lose. A recording that is
    trimmed to its speech shows no room, so it gets none.
    """
    sound = np.trim_zeros(samples, "b")
    levels = _levels(sound)
    if levels[: _QUIETEST + 1].max() >= levels.max() * 10 ** (-_ALREADY_SPEAKING / 20):
        return samples
    below = _HISS_BELOW_THE_ROOM + _LOWER_FOR_A_SENTENCE * (len(sound) > _LONGEST_WORD)
    room = np.sort(levels)[:_QUIETEST][-1] * 10 ** (-below / 20)
    level = min(room, levels.max() * 10 ** (-_HISS_BELOW_THE_PEAK / 20))
    hiss = np.random.default_rng(0).standard_normal(len(sound), np.float32)
    return np.concatenate([sound + hiss * np.float32(level), samples[len(sound) :]])


def sketch(samples: Samples, encoded: NDArray[np.float32]) -> Sketch:
    """The encoder's view of the loudest sound, averaged over its start, its middle and its end."""
    if len(samples) > _LONGEST_SKETCHED:
        return ()
    levels = _levels(np.trim_zeros(samples, "b"))
    standing_out = np.maximum(levels - np.quantile(levels, _BACKGROUND), 0) + 1e-9
    shares = standing_out / standing_out.sum()
    progress = np.cumsum(shares) - shares / 2
    weights = shares * np.exp(-(((progress - _PARTS) / _PART_WIDTH) ** 2))
    parts = weights @ encoded[0, : len(levels)] / weights.sum(axis=1, keepdims=True)
    return tuple(parts.ravel().tolist())


def _levels(samples: Samples) -> NDArray[np.float64]:
    """The amplitude at each step, with half of each neighbour's power to steady it."""
    whole = np.resize(samples, max(1, len(samples) // _STEP) * _STEP)
    power = np.pad(whole.reshape(-1, _STEP).var(axis=1), 1, mode="edge")
    levels: NDArray[np.float64] = np.sqrt(np.convolve(power, [0.25, 0.5, 0.25], mode="valid"))
    return levels
