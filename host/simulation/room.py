"""A room made of arithmetic, in place of a sound card: for the demo and the benchmarks."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from host.audio.duplex import BLOCK, BLOCKS_A_SECOND, Block, Playlist
from host.audio.samples import SPEECH_RATE, Clip, Samples
from host.simulation.distortion import impulse_response

_HISS = 2e-4  # no microphone is silent


@dataclass(frozen=True)
class Acoustics:
    echo: float = 0.0  # the gain from speaker to microphone
    echo_seconds: float = 0.1
    reverberation_seconds: float = 0.0  # for a sound to fall by 60 dB
    background: Clip | None = None  # runs in a loop
    microphone_gain: float = 1.0  # whatever goes past full scale is clipped


class SimulatedRoom:
    """Runs as fast as it is read, unless it is `live`, when it keeps to the clock."""

    def __init__(self, acoustics: Acoustics | None = None, live: bool = False) -> None:
        self.acoustics = acoustics or Acoustics()
        self.live = live
        self.may_skip: Callable[[], bool] = lambda: False  # through time in which nothing happens
        self.now = 0  # in blocks
        self.host_quiet_since = 0
        self.players_quiet_since = 0
        self.observers: list[Callable[[Samples], None]] = []  # get what someone present would hear
        self._playlist = Playlist(SPEECH_RATE)
        self._random = np.random.default_rng(0)
        self._response = impulse_response(self.acoustics.reverberation_seconds, self._random)
        background = self.acoustics.background or Clip.silence(1)
        self._background = background.at(SPEECH_RATE).samples
        self._voices, self._echo = _Air(), _Air()
        self.restart_clock()

    def speak(self, clip: Clip) -> None:
        """Someone in the room starts to speak."""
        samples = clip.at(SPEECH_RATE).samples
        self.restart_clock()  # time spent on synthesising a player is not the host's
        self._voices.add(np.convolve(samples, self._response))
        ends = self.now + int(np.ceil(len(samples) / BLOCK))
        self.players_quiet_since = max(self.players_quiet_since, ends)

    def clock_time(self, block: float) -> float:
        """When a live room reaches this block, by `time.monotonic`."""
        return self._began + block / BLOCKS_A_SECOND

    def restart_clock(self) -> None:
        self._began = time.monotonic() - self.now / BLOCKS_A_SECOND

    def read(self) -> Block:
        if not self.now or self.may_skip():
            self.restart_clock()
        self.now += 1
        if self.live and not self.may_skip():
            time.sleep(max(0, self.clock_time(self.now) - time.monotonic()))
        output = self._playlist.take()
        if output.played.any():
            self.host_quiet_since = self.now
            self._send_back(output.played)
        places = np.arange(self.now * BLOCK, (self.now + 1) * BLOCK)
        table = self._voices.take() + self._background.take(places, mode="wrap")
        for observe in self.observers:
            observe(table + output.played)
        hiss = self._random.standard_normal(BLOCK, np.float32) * np.float32(_HISS)
        heard = (table + self._echo.take() + hiss) * np.float32(self.acoustics.microphone_gain)
        return Block(heard.clip(-1, 1), output.played, output.started, output.finished)

    def play(self, cue: int, clip: Clip) -> None:
        self._playlist.add(cue, clip)

    def hush(self) -> None:
        self._playlist.hush()

    def close(self) -> None:
        """There is nothing to let go of."""

    def _send_back(self, played: Samples) -> None:
        if self.acoustics.echo:
            echo = np.convolve(played * np.float32(self.acoustics.echo), self._response)
            self._echo.add(echo, round(self.acoustics.echo_seconds * SPEECH_RATE))


class _Air:
    """Sound that is on its way to the microphone."""

    def __init__(self) -> None:
        self._ahead: Samples = np.zeros(0, np.float32)

    def add(self, samples: Samples, delay: int = 0) -> None:
        self._reach(delay + len(samples))
        self._ahead[delay : delay + len(samples)] += samples

    def take(self) -> Samples:
        self._reach(BLOCK)
        block, self._ahead = self._ahead[:BLOCK], self._ahead[BLOCK:]
        return block

    def _reach(self, length: int) -> None:
        if missing := max(0, length - len(self._ahead)):
            self._ahead = np.concatenate([self._ahead, np.zeros(missing, np.float32)])
