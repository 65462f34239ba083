"""pyttsx3: the system's own speech engine, which needs no download."""

import sys
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from host.audio.samples import Clip
from host.portability import IS_LINUX
from host.synthesis.isolated import IsolatedVoice, Synthesise

_WORDS_A_MINUTE = 170


def system_voice(language: str) -> IsolatedVoice:
    return IsolatedVoice("pyttsx3", language, partial(_load, language))


def _load(language: str) -> Synthesise:
    import pyttsx3
    import soundfile

    try:
        engine = pyttsx3.init()
    except (OSError, RuntimeError) as error:
        if not IS_LINUX:
            raise
        raise RuntimeError("it needs eSpeak. Run: sudo apt install espeak-ng") from error
    voices, usual = engine.getProperty("voices"), engine.getProperty("voice")
    engine.setProperty("voice", _voice_for(language, voices, usual))

    def speak(text: str, speed: float) -> Clip:
        with tempfile.TemporaryDirectory(prefix="favhost-") as folder:
            file = str(Path(folder, "speech.wav"))  # macOS writes AIFF, which reads as well
            engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
            _let_espeak_finish()
            engine.save_to_file(text, file)
            engine.runAndWait()
            _let_espeak_finish()
            samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
        return Clip(samples[:, 0], rate)

    return speak


def _let_espeak_finish() -> None:
    """eSpeak works on a thread of its own. pyttsx3 cancels a text if it finds that thread still
    busy with a setting, and `runAndWait` can return before the file is whole."""
    if espeak := sys.modules.get("pyttsx3.drivers._espeak"):
        espeak.Synchronize()


def _voice_for(language: str, voices: Iterable[Any], usual: str = "") -> str:
    """Of equals, the system's usual voice: the first on a Mac's list is a novelty."""
    by_tag: dict[str, str] = {}
    for voice in sorted(voices, key=lambda voice: voice.id != usual):
        for tag in filter(None, voice.languages):
            by_tag.setdefault(_plain(tag), voice.id)
    wanted = _plain(language)
    base = wanted.partition("-")[0]
    for tag in (wanted, f"{base}-us", base, *(t for t in by_tag if t.startswith(f"{base}-"))):
        if tag in by_tag:
            return by_tag[tag]
    raise RuntimeError(f"the system has no voice for the language {language!r}")


def _plain(tag: str) -> str:
    return tag.lower().replace("_", "-")
