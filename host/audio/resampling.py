"""Bringing the microphone's blocks to the rate of speech, without making any of them wait."""

import numpy as np
import soxr

from host.audio.duplex import BLOCK, BLOCKS_A_SECOND
from host.audio.samples import SPEECH_RATE, Samples

DELAY = SPEECH_RATE // 250  # samples: as far ahead as the filter has to see


class BlockResampler:
    """soxr's own stream holds one or two blocks back. This costs 4 ms instead."""

    def __init__(self, rate: int) -> None:
        self._size = round(rate / BLOCKS_A_SECOND)
        self._previous = np.zeros(self._size, np.float32)

    def convert(self, whole_blocks: Samples) -> Samples:
        sound = np.concatenate([self._previous, whole_blocks])
        self._previous = sound[-self._size :]
        converted: Samples = soxr.resample(sound, self._size, BLOCK, quality="LQ")
        return converted[BLOCK - DELAY : -DELAY]
