"""What every voice offers, and the care they all take with text and sound."""

import unicodedata
from typing import Protocol

import numpy as np
from anyascii import anyascii

from host.audio.samples import Clip
from host.errors import HostError
from host.text import tidy

PEAK = 0.5  # leaves room for "louder"

MARGIN_SECONDS = 0.02
_QUIET = 0.015  # of the peak
# Brackets open phoneme input or markup in one engine or another. The rest would be read by name.
_NOT_SPOKEN = str.maketrans(dict.fromkeys("[]<>{}\\_*|^~`", " "))
_NOT_WRITTEN_IN_LATIN = frozenset(
    {"am", "ar", "be", "bg", "bn", "el", "fa", "gu", "he", "hi", "hy", "ja", "ka", "kk", "kn"}
    | {"ko", "mk", "ml", "mr", "ne", "pa", "ru", "sr", "ta", "te", "th", "uk", "ur", "zh"}
)


class VoiceError(HostError):
    """A voice could not be loaded, or failed to speak."""


class Voice(Protocol):
    @property
    def name(self) -> str: ...

    def render(self, text: str, speed: float = 1.0) -> Clip:
        """The text as speech, trimmed and peaking at PEAK; empty if there is nothing to say."""

    def close(self) -> None: ...


def speakable(text: str, language: str) -> str:
    """Text that an engine can only read as words. Empty if it holds none."""
    if language[:2] not in _NOT_WRITTEN_IN_LATIN:
        text = "".join(map(_romanised, text))  # or each one is read as "Japanese letter"
    text = tidy(text.translate(_NOT_SPOKEN))
    return text if any(unicodedata.category(c)[0] in "LNS" for c in text) else ""


def _romanised(character: str) -> str:
    foreign = character.isalpha() and not unicodedata.name(character, "").startswith("LATIN")
    return anyascii(character).lower() if foreign else character


def polished(clip: Clip) -> Clip:
    """Without the silence that engines leave at both ends, and at the common level."""
    loudness = np.abs(clip.samples)
    peak = float(loudness.max(initial=0))
    if peak < 1e-4:
        return Clip.silence(0, clip.rate)
    sounding = np.flatnonzero(loudness > peak * _QUIET)
    margin = round(MARGIN_SECONDS * clip.rate)
    kept = clip.samples[max(0, sounding[0] - margin) : sounding[-1] + margin]
    return Clip(kept * np.float32(PEAK / peak), clip.rate)
