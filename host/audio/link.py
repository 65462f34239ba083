"""A sound device that may go away, and is looked for until it comes back."""

import contextlib
import time
from collections.abc import Callable

from host.audio.devices import NoSoundError
from host.audio.duplex import Block, Duplex, SoundLostError
from host.audio.recorder import Recorder
from host.audio.samples import Clip

_FIRST_RETRY_SECONDS = 0.5
_SLOWEST_RETRY_SECONDS = 4.0
_NAP_SECONDS = 0.05


class SoundLink:
    """Nothing here raises for a lost device: `read` gives None, and takes a moment over it."""

    def __init__(self, open_device: Callable[[], Duplex], notify: Callable[[str], None]) -> None:
        # Called once for each new reason that the device will not open.
        self.on_failure: Callable[[NoSoundError], None] = lambda _: None
        self.recorder: Recorder | None = None
        self._open_device = open_device
        self._notify = notify
        self._device: Duplex | None = None
        self._reason = ""
        self._retry_at = 0.0
        self._retry_seconds = _FIRST_RETRY_SECONDS

    @property
    def up(self) -> bool:
        return self._device is not None

    @property
    def live(self) -> bool:
        return self._device is None or self._device.live

    def connect(self) -> None:
        """Open the device, or raise NoSoundError."""
        self._device = self._open_device()
        self._reason, self._retry_seconds = "", _FIRST_RETRY_SECONDS

    def read(self) -> Block | None:
        if self._device is None:
            self._retry()
            return None
        try:
            block = self._device.read()
        except SoundLostError:
            self.close()
            self._notify("Lost the sound device. Waiting for it to come back.")
            return None
        self._record(block)
        return block

    def play(self, cue: int, clip: Clip) -> None:
        with contextlib.suppress(SoundLostError):  # the next read finds out
            if self._device:
                self._device.play(cue, clip)

    def hush(self) -> None:
        with contextlib.suppress(SoundLostError):
            if self._device:
                self._device.hush()

    def close(self) -> None:
        device, self._device = self._device, None
        if device:
            device.close()

    def _record(self, block: Block) -> None:
        try:
            if self.recorder:
                self.recorder.write(block.heard)
        except OSError as error:
            self.recorder = None
            self._notify(f"Stopped recording: {error.strerror}.")

    def _retry(self) -> None:
        if time.monotonic() < self._retry_at:
            time.sleep(_NAP_SECONDS)
            return
        try:
            self.connect()
        except NoSoundError as error:
            if str(error) != self._reason:
                self._reason = str(error)
                self._notify(f"{error} Still trying.")
                self.on_failure(error)
            self._retry_at = time.monotonic() + self._retry_seconds
            self._retry_seconds = min(self._retry_seconds * 1.5, _SLOWEST_RETRY_SECONDS)
        else:
            self._notify("The sound device is working.")
