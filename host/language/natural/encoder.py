"""A small sentence encoder, which places sentences that mean alike near each other."""

import atexit
import logging
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from host.portability import return_free_memory

Vector = NDArray[np.float32]

_MOST_TOKENS = 48

# The process aborts if Python exits while one of its background threads is inside ONNX Runtime.
_in_native_code = threading.Lock()
atexit.register(_in_native_code.acquire)


class Encoder:
    """It loads when first wanted. If it is missing or will not load, `on_missing` is told once."""

    def __init__(
        self, name: str, folder: Callable[[], Path | None], on_missing: Callable[[], None]
    ) -> None:
        self.name = name
        self._folder, self._on_missing = folder, on_missing
        self._lock = threading.Lock()
        self._loaded: tuple[Any, ...] | None = None
        self.encode = lru_cache(maxsize=256)(self._encode)

    @property
    def ready(self) -> bool:
        """Play does not wait while another thread is fetching or loading it."""
        if self._loaded is None and not self._lock.locked():
            self.load()
        return bool(self._loaded)

    def load(self) -> None:
        with self._lock:
            if self._loaded is None:
                folder = self._folder()
                with _in_native_code:
                    self._loaded = self._open(folder) if folder else ()
                return_free_memory()
                if not self._loaded:
                    self._on_missing()

    def _encode(self, text: str) -> Vector:
        assert self._loaded
        tokenizer, session = self._loaded
        with _in_native_code:
            ids = np.array([[n for n in tokenizer.encode(text).ids if n][:_MOST_TOKENS]], np.int64)
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            mean = session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _open(self, folder: Path) -> tuple[Any, ...]:
        try:
            import onnxruntime
            from tokenizers import Tokenizer

            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads, options.log_severity_level = 1, 4
            options.enable_cpu_mem_arena = False
            session = onnxruntime.InferenceSession(str(next(folder.glob("*.onnx"))), options)
            definition = (folder / "tokenizer.json").read_text(encoding="utf-8")
            return Tokenizer.from_str(definition).compile(), session
        except Exception:  # both libraries raise the bare class
            logging.getLogger(__name__).exception("The sentence encoder did not load.")
            return ()
