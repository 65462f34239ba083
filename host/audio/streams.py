"""The child process behind a sound card: two PortAudio streams, paired block by block."""

import queue
import threading
import time
from collections import deque
from dataclasses import replace
from multiprocessing.connection import Connection
from typing import Any

import numpy as np

from host.audio import pipewire
from host.audio.devices import (
    Device,
    NoMicrophoneError,
    NoSoundError,
    find_microphone,
    find_speaker,
    query_devices,
)
from host.audio.duplex import BLOCK, BLOCKS_A_SECOND, Block, Playlist, Slice, blocks
from host.audio.resampling import BlockResampler
from host.audio.samples import Samples, power

FROZEN_SECONDS = 2.5  # a dead device raises nothing: its callbacks just stop

# The speaker's buffer delays every word, and two blocks are the least that PortAudio gives. The
# microphone's is emptied as it fills, so its size is only room for a busy moment.
_LATENCY_SECONDS = {"OutputStream": 0.04, "InputStream": 0.08}
_MOST_BACKLOG = blocks(6)
_SPARE = blocks(_LATENCY_SECONDS["OutputStream"])  # no echo can come back sooner
_DRIFT_WINDOW = blocks(2)
_BATCH = blocks(0.16)
_STAY_ALERT = blocks(4)
_STIR = 3  # times the usual power
_USUAL_RATES = (48_000, 16_000, 44_100, 32_000, 24_000, 96_000, 22_050, 8_000)
_BUSY = -9985  # paDeviceUnavailable
_ROUTING_SECONDS = 3.0  # between looks at PipeWire, each of which starts a program
_ONLY_A_MONITOR = (
    "No microphone was found: PipeWire offers only the speaker's own sound. Plug one in, or choose "
    "it as the input in the system's sound settings."
)
_NOTHING_LINKED = "PipeWire gives the host no microphone. Plug one in, or restart the sound server."

_Batch = list[tuple[Samples, Slice]]


def serve(connection: Connection, microphone: str | None, speaker: str | None, deaf: bool) -> None:
    """Send the devices' names, then lists of blocks. Returns if either device is lost."""
    try:
        devices = query_devices()
        streams = _Streams(find_speaker(devices, speaker, microphone))
        microphone_name = streams.listen(None if deaf else find_microphone(devices, microphone))
        routing = None if deaf else _checked_routing(streams)
    except NoSoundError as error:
        connection.send(error)
        return
    through_pipewire = bool(routing and routing.has_our_streams)
    connection.send((microphone_name, streams.speaker.name, through_pipewire))
    threading.Thread(target=_obey, args=(connection, streams.playlist), daemon=True).start()
    unplugged = threading.Event()
    if through_pipewire:
        threading.Thread(target=_watch_routing, args=(unplugged,), daemon=True).start()
    while time.monotonic() - streams.last_output < FROZEN_SECONDS and not unplugged.is_set():
        if ready := streams.next_blocks():
            connection.send(ready)


def _checked_routing(streams: "_Streams") -> pipewire.Routing | None:
    """PipeWire links a stream a moment after it starts, and only then does sound arrive."""
    if pipewire.routing() is None:
        return None
    hearing = streams.hearing.wait(FROZEN_SECONDS)
    routing = pipewire.routing()
    if routing and routing.has_our_streams and not hearing:
        raise NoMicrophoneError(_NOTHING_LINKED)
    if routing and routing.hears_a_speaker:
        raise NoMicrophoneError(_ONLY_A_MONITOR)
    return routing


def _watch_routing(unplugged: threading.Event) -> None:
    """When a microphone goes, PipeWire moves its stream to the speaker without a break."""
    while not unplugged.wait(_ROUTING_SECONDS):
        if (routing := pipewire.routing()) and routing.hears_a_speaker:
            unplugged.set()


def _obey(connection: Connection, playlist: Playlist) -> None:
    while True:
        if order := connection.recv():
            playlist.add(*order)
        else:
            playlist.hush()


def _at_a_working_rate(device: Device, direction: str) -> Device:
    """PortAudio reports one rate a device, but a speakerphone may hear at 16 kHz and play at 48."""
    import sounddevice

    check = getattr(sounddevice, f"check_{direction}_settings")
    for rate in dict.fromkeys((device.rate, *_USUAL_RATES)):
        try:
            check(device=device.number, channels=1, samplerate=rate)
        except sounddevice.PortAudioError as error:
            if _BUSY in error.args:  # each further try would wait a second for it
                break
        else:
            return replace(device, rate=rate)
    return device  # opening it will give the reason


class _Streams:
    """Each device runs at its own rate, since many refuse 16 kHz.

    The output stays open and plays silence, or HDMI would swallow the start of each line.
    """

    def __init__(self, speaker: Device) -> None:
        self.speaker = _at_a_working_rate(speaker, "output")
        self.playlist = Playlist(self.speaker.rate)
        self.last_output = time.monotonic()
        self.hearing = threading.Event()
        self._latest = self.playlist.take()
        self._unpaired = Unpaired()
        self._batcher = _Batcher()
        self._captured: queue.SimpleQueue[_Batch] = queue.SimpleQueue()
        self._resampler: BlockResampler | None = None
        self._open: list[Any] = []

    def listen(self, microphone: Device | None) -> str:
        """Start the streams. With no microphone, silence is heard in time with the speaker."""
        self._start("OutputStream", self.speaker, self._on_output, NoSoundError)
        if microphone:
            microphone = _at_a_working_rate(microphone, "input")
            self._resampler = BlockResampler(microphone.rate)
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
            captured, played = zip(*self._captured.get(timeout=FROZEN_SECONDS), strict=True)
        except queue.Empty:
            return []
        heard = self._resampler.convert(np.concatenate(captured))
        return [*map(_paired, heard.reshape(-1, BLOCK), played)]

    def _start(self, kind: str, device: Device, callback: Any, failure: type[NoSoundError]) -> None:
        import sounddevice

        try:
            stream = getattr(sounddevice, kind)(
                device=device.number,
                samplerate=device.rate,
                blocksize=round(device.rate / BLOCKS_A_SECOND),
                channels=1,
                latency=_LATENCY_SECONDS[kind],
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
        self._unpaired.add(self._latest)
        self.last_output = time.monotonic()

    def _on_input(self, buffer: Samples, *_: object) -> None:
        self.hearing.set()
        if not (played := self._unpaired.take()):
            quiet = np.zeros(BLOCK, np.float32)
            played = Slice(quiet, quiet, self._latest.started, self._latest.finished)
        if batch := self._batcher.add(buffer[:, 0].copy(), played):
            self._captured.put(batch)


class Unpaired:
    """What was played, waiting for the microphone's block. One thread adds, and another takes.

    A block that is dropped or made up here shifts the echo, which lets it past the canceller. So a
    burst from either stream is ridden out, and only a surplus that lasts is dropped: that comes of
    drifting clocks, and would leave what was played behind its echo.
    """

    def __init__(self) -> None:
        self._slices: deque[Slice] = deque(maxlen=_DRIFT_WINDOW)
        self._left: deque[int] = deque(maxlen=_DRIFT_WINDOW)  # after each of the latest takes

    def add(self, played: Slice) -> None:
        self._slices.append(played)

    def take(self) -> Slice | None:
        self._left.append(len(self._slices) - 1)
        if (surplus := min(self._left) - _SPARE) > 0:
            for _ in range(surplus):
                self._slices.popleft()
            self._left = deque((left - surplus for left in self._left), _DRIFT_WINDOW)
        return self._slices.popleft() if self._slices else None


class _Batcher:
    """In a quiet room, waking two processes for every block is most of the host's work. So blocks
    go in batches there, and one by one from the moment that anything stirs."""

    def __init__(self) -> None:
        self._batch: _Batch = []
        self._usual_power = 0.0
        self._alert = _STAY_ALERT

    def add(self, captured: Samples, played: Slice) -> _Batch:
        level = power(captured)
        sounding = played.played.any()
        self._alert = (
            _STAY_ALERT if sounding or level > _STIR * self._usual_power else self._alert - 1
        )
        self._usual_power += (level - self._usual_power) / _STAY_ALERT
        self._batch.append((captured, played))
        if self._alert <= 0 and len(self._batch) < _BATCH:
            return []
        batch, self._batch = self._batch, []
        return batch


def _paired(heard: Samples, output: Slice) -> Block:
    return Block(heard, output.played, output.started, output.finished)
