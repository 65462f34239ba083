"""How the host's voice would pronounce some words. Piper's phonemiser is optional.

It is eSpeak, which ends its process if a data file is missing, and so it runs in a child.
"""

import logging
import re
import sys
import threading
from functools import lru_cache
from importlib.util import find_spec, module_from_spec
from multiprocessing.connection import Connection

from host.worker import Worker, WorkerLostError

_PLAIN_WORDS = re.compile(r"[a-z]{1,24}( [a-z]{1,24}){0,11}")
_NOT_SOUNDS = re.compile("[\u02c8\u02cc\u02d0 ]")  # stress, length and spaces
_VOWEL = re.compile("[aeiouyæɐɑɒɔəɚɛɜɪʊʌᵻ]+")  # noqa: RUF001
_LOAD_SECONDS, _ANSWER_SECONDS = 30.0, 5.0


class Phonemiser:
    """Starts at its first use, and again after a crash. One that cannot start is done without."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._worker: Worker | None = None
        self._can_start = find_spec("piper") is not None

    def sounds(self, words: str, voice: str) -> str:
        with self._lock:
            if not self._can_start:
                return ""
            is_running = self._worker is not None
            try:
                self._worker = self._worker or Worker("phonemiser", _serve)
                self._worker.send((words, voice))
                return str(self._worker.receive(_ANSWER_SECONDS if is_running else _LOAD_SECONDS))
            except (WorkerLostError, OSError) as error:
                logging.getLogger(__name__).warning("The phonemiser failed: %s", error)
                self._can_start = is_running
                self.close()
                return ""

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()


_phonemiser = Phonemiser()


@lru_cache(maxsize=2048)
def phonemes(words: str, voice: str) -> str:
    """Empty where there is no telling."""
    if not (voice and _PLAIN_WORDS.fullmatch(words)):
        return ""
    return _NOT_SOUNDS.sub("", _phonemiser.sounds(words, voice))


def outline(sounds: str) -> str:
    """With every vowel the same, since they vary most between accents and languages."""
    return _VOWEL.sub("V", sounds)


def _serve(connection: Connection) -> None:
    # Running Piper's own __init__ would load NumPy and ONNX Runtime, which this has no use for.
    if package := find_spec("piper"):
        sys.modules["piper"] = module_from_spec(package)
    from piper.phonemize_espeak import EspeakPhonemizer

    espeak = EspeakPhonemizer()
    while True:
        words, voice = connection.recv()
        try:
            connection.send("".join(map("".join, espeak.phonemize(voice, words))))
        except RuntimeError:  # no such voice
            connection.send("")
