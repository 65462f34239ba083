"""The log-mel spectrogram that Whisper was trained on, cut down to the length of the speech.

Whisper takes 30 s at a time, and the encoder's cost goes with that length. Simply cutting the
window short makes the decoder repeat itself, for it looks for the silent end of the usual one. So
each short window here closes with the last half second of the full one: the model's table of
positions is rearranged to match when it is converted.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from host.audio.samples import SPEECH_RATE, Samples

_FFT = 400
_HOP = 160
_KNEE_HZ, _KNEE_MEL = 1000, 15  # Slaney's mel scale is linear below this and logarithmic above
_LOG_STEP = np.log(6.4) / 27

_ALL = 1500  # positions in the full window, of two frames each
_CLOSING = 25
_BREATH = 75  # of silence after the speech, or the decoder is unsure that it is over


@dataclass(frozen=True)
class Windows:
    name: str
    ends: tuple[int, ...]  # how many positions of sound each has room for

    def positions(self, needed: int = _ALL) -> NDArray[np.int_]:
        """Those of the shortest window with that much room. Each window extends the one before."""
        pieces = []
        for start, end in zip((0, *self.ends), self.ends, strict=False):
            pieces += [np.arange(start, end), np.arange(_ALL - _CLOSING, _ALL)]
            if end >= needed:
                break
        return np.concatenate(pieces)


FITTED = Windows("fitted", (225, 450, 800, 1300))
FULL = Windows("full", (_ALL - _CLOSING,))


def log_mel(samples: Samples, windows: Windows, bands: int) -> NDArray[np.float32]:
    """Bands by frames, in the shortest of the windows that holds the samples."""
    padded = np.pad(samples, (_FFT // 2, _FFT))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][: 2 * windows.ends[-1]]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1])) ** 2
    mel = np.full((bands, 2 * _ALL), -10, np.float32)
    mel[:, : len(frames)] = np.log10(np.maximum(_filters(bands) @ power.T, 1e-10))
    positions = windows.positions(len(frames) // 2 + _BREATH)
    mel = mel.reshape(bands, _ALL, 2)[:, positions].reshape(bands, -1)
    return np.ascontiguousarray((np.maximum(mel, mel.max() - 8) + 4) / 4)


@cache
def _filters(bands: int) -> NDArray[np.float64]:
    top = _KNEE_MEL + np.log(SPEECH_RATE / 2 / _KNEE_HZ) / _LOG_STEP
    mels = np.linspace(0, top, bands + 2)
    above = _KNEE_HZ * np.exp(_LOG_STEP * (mels - _KNEE_MEL))
    edges = np.where(mels < _KNEE_MEL, mels * _KNEE_HZ / _KNEE_MEL, above)[:, np.newaxis]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    bins = np.fft.rfftfreq(_FFT, 1 / SPEECH_RATE)
    slopes = np.minimum((bins - low) / (middle - low), (high - bins) / (high - middle))
    triangles: NDArray[np.float64] = np.maximum(0, slopes) * 2 / (high - low)
    return triangles
