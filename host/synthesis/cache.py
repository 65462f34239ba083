"""Rendered speech, kept so that it need not be rendered again."""

import contextlib
import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from host.audio.samples import Clip
from host.portability import memory_bytes

MOST_BYTES_IN_MEMORY = (16 if memory_bytes() > 0.6e9 else 4) * 2**20  # a minute takes about 5 MB
MOST_FILES = 400

_FULL_SCALE = 2**15


class Key(NamedTuple):
    voice: str
    speed: float
    text: str


class SpeechCache:
    """The least recently used clips go first. Only `is_stock` texts are written to `folder`:
    those are the host's own wording, with nothing of the players' in it."""

    def __init__(
        self, folder: Path | None = None, is_stock: Callable[[str], bool] = lambda _: False
    ) -> None:
        self._folder = folder
        self._is_stock = is_stock
        self._clips: OrderedDict[Key, Clip] = OrderedDict()
        self._lock = threading.Lock()
        self.bytes_in_memory = 0

    def get(self, key: Key) -> Clip | None:
        with self._lock:
            if key in self._clips:
                self._clips.move_to_end(key)
                return self._clips[key]
        path = self._path(key)
        clip = _read(path) if path else None
        if clip:
            self._remember(key, clip)
        return clip

    def put(self, key: Key, clip: Clip) -> None:
        self._remember(key, clip)
        if path := self._path(key):
            with contextlib.suppress(OSError):  # a full or read-only disk only costs time
                _write(path, clip)
                files = sorted(path.parent.iterdir(), key=lambda file: -file.stat().st_mtime)
                for stale in files[MOST_FILES:]:
                    stale.unlink()

    def _remember(self, key: Key, clip: Clip) -> None:
        with self._lock:
            if key not in self._clips:
                self._clips[key] = clip
                self.bytes_in_memory += clip.samples.nbytes
            while self.bytes_in_memory > MOST_BYTES_IN_MEMORY:
                self.bytes_in_memory -= self._clips.popitem(last=False)[1].samples.nbytes

    def _path(self, key: Key) -> Path | None:
        if self._folder is None or not self._is_stock(key.text):
            return None
        return self._folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.npz"


def _write(path: Path, clip: Clip) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path, samples=(clip.samples * _FULL_SCALE).astype(np.int16), rate=clip.rate)


def _read(path: Path) -> Clip | None:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            return Clip(saved["samples"].astype(np.float32) / _FULL_SCALE, int(saved["rate"]))
    except Exception:  # missing, or failed the archive's checksum in any of several ways
        return None
