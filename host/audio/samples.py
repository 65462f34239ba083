"""Sound that carries its format."""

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

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at(self, rate: int) -> "Clip":
        if rate == self.rate:
            return self
        return Clip(soxr.resample(self.samples, self.rate, rate), rate)
