"""The host's few musical sounds, made from arithmetic."""

from functools import cache

import numpy as np

from host.audio.samples import Clip
from host.dialogue.lines import Sting

_RATE = 22_050
_STINGS = {
    Sting.COUNT: ([(67, 0.0), (72, 0.09)], 0.2),
    Sting.UPSET: ([(76, 0.0), (75, 0.1), (74, 0.2), (68, 0.32), (62, 0.32)], 0.35),
    Sting.WIN: ([(60, 0.0), (64, 0.11), (67, 0.22), (72, 0.36), (76, 0.36), (79, 0.36)], 0.6),
}


@cache
def heard() -> Clip:
    """Soft and short: the host has heard, and is thinking."""
    return _tune([(79, 0.0)], ring=0.12, peak=0.12)


@cache
def sting(kind: Sting) -> Clip:
    return _tune(*_STINGS[kind], peak=0.3)


def _tune(notes: list[tuple[int, float]], ring: float, peak: float) -> Clip:
    """Each note is a MIDI pitch and the second at which it is struck, like a small marimba."""
    times = np.arange(round(ring * _RATE)) / _RATE
    envelope = np.minimum(1, times / 0.005) * np.exp(-5 * times / ring) * (1 - times / ring)
    sound = np.zeros(round(max(start for _, start in notes) * _RATE) + len(times))
    for pitch, start in notes:
        phase = 2 * np.pi * 440 * 2 ** ((pitch - 69) / 12) * times
        first = round(start * _RATE)
        sound[first : first + len(times)] += envelope * (np.sin(phase) + np.sin(4 * phase) / 6)
    return Clip((sound * peak / np.abs(sound).max()).astype(np.float32), _RATE)
