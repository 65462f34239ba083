"""Sound that carries its format."""

import math
from dataclasses import dataclass

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]  # mono, between -1 and 1

SPEECH_RATE = 16_000  # what every recogniser and detector takes


@dataclass(frozen=True, eq=False)
class Clip:
    samples: Samples
    rate: int

    @classmethod
    def silence(cls, seconds: float, rate: int = SPEECH_RATE) -> "Clip":
        return cls(np.zeros(round(seconds * rate), np.float32), rate)

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at(self, rate: int) -> "Clip":
        if rate == self.rate:
            return self
        return Clip(soxr.resample(self.samples, self.rate, rate), rate)


def power(samples: Samples) -> float:
    return float(samples @ samples) / max(len(samples), 1)


def decibels(power_ratio: float) -> float:
    return 10 * math.log10(max(power_ratio, 1e-10))
