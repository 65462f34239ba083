"""A recording of the microphone, kept only when the settings ask for one."""

import contextlib
import os
import time
import wave
from pathlib import Path
from typing import BinaryIO

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.errors import BadInputError

_MOST_FRAMES = 2**31 - 2**16  # a WAV file ends at 4 GB, which is 37 hours


class Recorder:
    """A WAV file that is valid after every write, and readable by its owner alone."""

    def __init__(self, path: Path) -> None:
        try:
            self._file: BinaryIO = open(path, "wb", opener=_private)  # noqa: SIM115
        except OSError as error:
            raise BadInputError(f"Cannot record to {path}: {error.strerror}.") from error
        self._wav = wave.open(self._file, "wb")  # noqa: SIM115
        self._wav.setparams((1, 2, SPEECH_RATE, 0, "NONE", ""))

    @classmethod
    def new_in(cls, folder: Path) -> "Recorder":
        with contextlib.suppress(OSError):  # opening the file gives the better message
            folder.expanduser().mkdir(parents=True, exist_ok=True)
        return cls(folder.expanduser() / time.strftime("%Y-%m-%d-%H%M%S.wav"))

    def write(self, samples: Samples) -> None:
        if self._wav.getnframes() > _MOST_FRAMES:
            raise OSError(0, "the file is as long as a WAV can be")
        self._wav.writeframes((samples.clip(-1, 1) * 32767).astype(np.int16).tobytes())

    def close(self) -> None:
        for part in (self._wav, self._file):
            with contextlib.suppress(OSError):  # a write has already failed, and been reported
                part.close()


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
