"""Plain subtraction of the echo. It removes less than the canceller, but leaves a player whole."""

import numpy as np
from numpy.typing import NDArray

from host.audio.samples import SPEECH_RATE, Samples, decibels, power

TAPS = SPEECH_RATE // 5
LEAD = 32  # samples of the response that come before its peak

_GOOD_ENOUGH_DB = 15
_EXACT_DB = 25
_KEPT = 0.9  # of what has been learnt, at each new stretch


class EchoPath:
    """The room's response, learnt from stretches in which the host alone is heard.

    `played` ends LEAD samples after what is in `heard`, allowing for the delay, and starts TAPS
    samples earlier than that would suggest.
    """

    def __init__(self) -> None:
        self._removed_db = 0.0
        self._excused = False
        self._cross: NDArray[np.complex128] = np.zeros(1, np.complex128)
        self._own: NDArray[np.float64] = np.zeros(1)
        self._response = np.zeros(TAPS + 1, np.float32)

    @property
    def works(self) -> bool:
        return self._removed_db > _GOOD_ENOUGH_DB

    @property
    def exact(self) -> bool:
        """So little of the echo is left that anything more is somebody else."""
        return self._removed_db > _EXACT_DB

    def learn(self, heard: Samples, played: Samples) -> None:
        # Judged on a stretch that it has not yet learnt from, so drifting clocks are found out.
        left = self.subtract(heard, played)
        removed_db = decibels(power(heard)) - decibels(power(left))
        # One odd stretch is more likely a slip or a soft voice than a change in the room.
        self._excused = self.works and removed_db <= _GOOD_ENOUGH_DB and not self._excused
        if self._excused:
            return
        self._removed_db = removed_db
        window = np.hanning(len(heard))
        source, echo = np.fft.rfft(played[TAPS:] * window), np.fft.rfft(heard * window)
        self._cross = _KEPT * self._cross + echo * source.conj()
        self._own = own = _KEPT * self._own + np.abs(source) ** 2
        response = np.fft.irfft(self._cross / (own + 1e-4 * own.mean() + 1e-12))
        self._response = response[: TAPS + 1].astype(np.float32)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        return heard - np.convolve(played, self._response, "valid")
