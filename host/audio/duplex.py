"""A microphone and a speaker that keep time together, whether real or simulated."""

from collections import deque
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from host.audio.samples import SPEECH_RATE, Clip, Samples

BLOCKS_A_SECOND = 50
BLOCK = SPEECH_RATE // BLOCKS_A_SECOND  # samples; a multiple of the echo canceller's 10 ms


def blocks(seconds: float) -> int:
    return round(seconds * BLOCKS_A_SECOND)


class SoundLostError(Exception):
    """The device was unplugged, or has frozen."""

    def __str__(self) -> str:
        return "the sound device has stopped"


@dataclass(frozen=True, eq=False)
class Block:
    """One step of time, at SPEECH_RATE. Cues are the numbers that clips were played under."""

    heard: Samples
    played: Samples  # never later than its echo in `heard`
    started: int = 0  # the last cue that has begun
    finished: int = 0  # the last cue that has been played to its end


class Duplex(Protocol):
    @property
    def live(self) -> bool:
        """False where time stands still between reads, so that waiting costs nothing."""

    def read(self) -> Block: ...

    def play(self, cue: int, clip: Clip) -> None:
        """Play after whatever is queued. Cues count upwards from 1."""

    def hush(self) -> None:
        """Stop at once and forget the queue."""

    def close(self) -> None: ...


@dataclass(frozen=True, eq=False)
class Slice:
    """One block of output."""

    for_speaker: Samples
    played: Samples
    started: int
    finished: int


class Playlist:
    """Clips cut into blocks. One thread may take from it while another adds."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._size = round(rate / BLOCKS_A_SECOND)
        self._queue: deque[tuple[Samples, Samples, int, bool]] = deque()
        self._silence = np.zeros(self._size, np.float32), np.zeros(BLOCK, np.float32)
        self._started = self._finished = 0

    def add(self, cue: int, clip: Clip) -> None:
        count = max(1, int(np.ceil(clip.seconds * BLOCKS_A_SECOND)))
        for_speaker = _rows(clip.at(self._rate).samples, count, self._size)
        played = _rows(clip.at(SPEECH_RATE).samples, count, BLOCK)
        self._queue.extend([(for_speaker[n], played[n], cue, n == count - 1) for n in range(count)])

    def hush(self) -> None:
        """Keep one block to fade out on, since a sudden stop clicks."""
        last = self._queue.copy()
        self._queue.clear()
        if last:
            self._queue.append((_faded(last[0][0]), _faded(last[0][1]), self._started, False))

    def take(self) -> Slice:
        try:
            for_speaker, played, self._started, is_last = self._queue.popleft()
        except IndexError:
            return Slice(*self._silence, self._started, self._finished)
        if is_last:
            self._finished = self._started
        return Slice(for_speaker, played, self._started, self._finished)


def _rows(samples: Samples, count: int, size: int) -> Samples:
    padded = np.zeros(count * size, np.float32)
    padded[: len(samples)] = samples[: len(padded)]
    return padded.reshape(count, size)


def _faded(samples: Samples) -> Samples:
    return samples * np.linspace(1, 0, len(samples), dtype=np.float32)
