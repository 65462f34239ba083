"""How the host's voice would pronounce some words. Piper's phonemiser is optional."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

_SAFE = re.compile(r"[a-z]{1,24}( [a-z]{1,24}){0,11}")  # it is native code, in the host's process
_NOT_SOUNDS = re.compile("[\u02c8\u02cc\u02d0 ]")  # stress, length and spaces
_VOWEL = re.compile("[aeiouyæɐɑɒɔəɚɛɜɪʊʌᵻ]+")  # noqa: RUF001
_lock = threading.Lock()


@lru_cache(maxsize=2048)
def phonemes(words: str, voice: str) -> str:
    """Empty where there is no telling."""
    with _lock:
        if not (voice and _SAFE.fullmatch(words) and (phonemiser := _phonemiser())):
            return ""
        try:
            sentences = phonemiser.phonemize(voice, words)
        except RuntimeError:  # no such voice
            return ""
    return _NOT_SOUNDS.sub("", "".join(sound for sentence in sentences for sound in sentence))


def outline(sounds: str) -> str:
    """With every vowel the same, since they vary most between accents and languages."""
    return _VOWEL.sub("V", sounds)


@cache
def _phonemiser() -> Any:
    try:
        from piper.phonemize_espeak import EspeakPhonemizer
    except ImportError:
        return None
    return EspeakPhonemizer()
