"""The child process behind a sound card: two PortAudio streams, paired block by block."""

import queue
import threading
import time
from collections import deque
from multiprocessing.connection import Connection
from typing import Any

import numpy as np
import soxr

from host.audio.devices import (
    Device,
    NoMicrophoneError,
    NoSoundError,
    find_microphone,
    find_speaker,
    query_devices,
)
from host.audio.duplex import BLOCK, BLOCKS_A_SECOND, Block, Playlist, Slice, blocks
from host.audio.samples import SPEECH_RATE, Samples

FROZEN_SECONDS = 2.5  # a dead device raises nothing: its callbacks just stop

_LATENCY_SECONDS = 0.08
_MOST_BACKLOG = blocks(6)
_MOST_UNPAIRED = blocks(_LATENCY_SECONDS) + 2


def serve(connection: Connection, microphone: str | None, speaker: str | None, deaf: bool) -> None:
    """Send the devices' names, then blocks. Returns if the speaker stops taking sound."""
    try:
        devices = query_devices()
        streams = _Streams(devices, find_speaker(devices, speaker))
        microphone_name = streams.listen(None if deaf else find_microphone(devices, microphone))
    except NoSoundError as error:
        connection.send(error)
        return
    connection.send((microphone_name, streams.speaker.name))
    threading.Thread(target=_obey, args=(connection, streams.playlist), daemon=True).start()
    while time.monotonic() - streams.last_output < FROZEN_SECONDS:
        for block in streams.next_blocks():
            connection.send(block)


def _obey(connection: Connection, playlist: Playlist) -> None:
    while True:
        if order := connection.recv():
            playlist.add(*order)
        else:
            playlist.hush()


class _Streams:
    """Each device runs at its own rate, since many refuse 16 kHz.

    The output stays open and plays silence, or HDMI would swallow the start of each line.
    """

    def __init__(self, devices: list[Device], speaker: Device) -> None:
        self.speaker = speaker
        self.playlist = Playlist(speaker.rate)
        self.last_output = time.monotonic()
        self._devices = devices
        self._latest = self.playlist.take()
        # Bounded, so that what was played cannot fall behind its echo when the clocks drift.
        self._unpaired: deque[Slice] = deque(maxlen=_MOST_UNPAIRED)
        self._captured: queue.SimpleQueue[tuple[Samples, Slice]] = queue.SimpleQueue()
        self._resampler: Any = None
        self._heard = np.zeros(0, np.float32)
        self._slices: deque[Slice] = deque(maxlen=BLOCKS_A_SECOND)
        self._open: list[Any] = []

    def listen(self, microphone: Device | None) -> str:
        """Start the streams. With no microphone, silence is heard in time with the speaker."""
        self._start("OutputStream", self.speaker, self._on_output, NoSoundError)
        if microphone:
            self._resampler = soxr.ResampleStream(microphone.rate, SPEECH_RATE, 1, quality="LQ")
            self._start("InputStream", microphone, self._on_input, NoMicrophoneError)
        self.last_output = time.monotonic()
        return microphone.name if microphone else ""

    def next_blocks(self) -> list[Block]:
        if self._captured.qsize() > _MOST_BACKLOG:  # stale speech is worse than none
            while self._captured.qsize() > 1:
                self._captured.get()
        if self._resampler is None:
            time.sleep(1 / BLOCKS_A_SECOND)
            return [_paired(np.zeros(BLOCK, np.float32), self._latest)]
        try:
            captured, played = self._captured.get(timeout=FROZEN_SECONDS)
        except queue.Empty:
            return []
        self._slices.append(played)
        self._heard = np.concatenate([self._heard, self._resampler.resample_chunk(captured)])
        ready = []
        while len(self._heard) >= BLOCK and self._slices:
            ready.append(_paired(self._heard[:BLOCK], self._slices.popleft()))
            self._heard = self._heard[BLOCK:]
        return ready

    def _start(self, kind: str, device: Device, callback: Any, failure: type[NoSoundError]) -> None:
        import sounddevice

        try:
            stream = getattr(sounddevice, kind)(
                device=self._devices.index(device),
                samplerate=device.rate,
                blocksize=round(device.rate / BLOCKS_A_SECOND),
                channels=1,
                latency=_LATENCY_SECONDS,
                callback=callback,
            )
            stream.start()
        except sounddevice.PortAudioError as error:
            raise failure(
                f"The sound device {device.name!r} would not open: {error.args[0]}. "
                "Close any program that is using it, or choose another (see `favhost doctor`)."
            ) from error
        self._open.append(stream)

    def _on_output(self, buffer: Samples, *_: object) -> None:
        self._latest = self.playlist.take()
        buffer[:, 0] = self._latest.for_speaker
        self._unpaired.append(self._latest)
        self.last_output = time.monotonic()

    def _on_input(self, buffer: Samples, *_: object) -> None:
        try:
            played = self._unpaired.popleft()
        except IndexError:
            quiet = np.zeros(BLOCK, np.float32)
            played = Slice(quiet, quiet, self._latest.started, self._latest.finished)
        self._captured.put((buffer[:, 0].copy(), played))


def _paired(heard: Samples, output: Slice) -> Block:
    return Block(heard, output.played, output.started, output.finished)
