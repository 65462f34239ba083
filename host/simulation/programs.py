"""Voices that are programs on the PATH: flite and espeak-ng. Only synthetic players use them."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import soundfile
from anyascii import anyascii

from host.audio.samples import Clip
from host.synthesis.voice import VoiceError, polished, speakable

_TIMEOUT_SECONDS = 60


class Speak(Protocol):
    def __call__(self, text: str, speed: float = 1.0) -> Clip: ...


def flite(voice: str) -> Speak:
    def speak(text: str, speed: float = 1.0) -> Clip:
        command = ["flite", "-voice", voice, "--setf", f"duration_stretch={1 / speed:.3f}"]
        plain = anyascii(text).replace("&", " and ")  # flite skips accents, and says "ampersand"
        return _run(command, "-o", speakable(plain, "en"))

    return speak


def espeak(voice: str, words_a_minute: int = 150) -> Speak:
    def speak(text: str, speed: float = 1.0) -> Clip:
        command = ["espeak-ng", "-v", voice, "-s", str(round(words_a_minute * speed))]
        return _run(command, "-w", speakable(text, voice))

    return speak


def _run(command: Sequence[str], output_flag: str, text: str) -> Clip:
    """The text goes in a file, where it cannot be taken for an option."""
    if not text:
        return Clip.silence(0)
    with tempfile.TemporaryDirectory(prefix="favhost-") as folder:
        source, wav = Path(folder, "text"), Path(folder, "speech.wav")
        source.write_text(f"{text}\n", encoding="utf-8")
        try:
            subprocess.run(
                [*command, "-f", source, output_flag, wav],
                capture_output=True,
                check=True,
                timeout=_TIMEOUT_SECONDS,
            )
            samples, rate = soundfile.read(wav, dtype="float32")
        except (OSError, subprocess.SubprocessError, soundfile.SoundFileError) as error:
            raise VoiceError(f"The {command[0]} voice failed: {error}") from error
    return polished(Clip(samples, rate))
