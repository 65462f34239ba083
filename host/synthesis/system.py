"""pyttsx3: the system's own speech engine, which needs no download."""

import sys
import tempfile
from collections.abc import Iterable
from functools import partial
from typing import Any

from host.audio.samples import Clip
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
        raise RuntimeError("it needs eSpeak. Run: sudo apt install espeak-ng") from error
    engine.setProperty("voice", _voice_for(language, engine.getProperty("voices")))

    def speak(text: str, speed: float) -> Clip:
        with tempfile.NamedTemporaryFile(prefix="favhost-", suffix=".wav") as file:
            engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
            _let_espeak_finish()
            engine.save_to_file(text, file.name)
            engine.runAndWait()
            _let_espeak_finish()
            samples, rate = soundfile.read(file.name, dtype="float32", always_2d=True)
        return Clip(samples[:, 0], rate)

    return speak


def _let_espeak_finish() -> None:
    """eSpeak works on a thread of its own. pyttsx3 cancels a text if it finds that thread still
    busy with a setting, and `runAndWait` can return before the file is whole."""
    if espeak := sys.modules.get("pyttsx3.drivers._espeak"):
        espeak.Synchronize()


def _voice_for(language: str, voices: Iterable[Any]) -> str:
    by_tag: dict[str, str] = {}
    for voice in voices:
        for tag in voice.languages:
            by_tag.setdefault(_plain(tag), voice.id)
    wanted = _plain(language)
    base = wanted.partition("-")[0]
    for tag in (wanted, f"{base}-us", base, *(t for t in by_tag if t.startswith(f"{base}-"))):
        if tag in by_tag:
            return by_tag[tag]
    raise RuntimeError(f"the system has no voice for the language {language!r}")


def _plain(tag: str) -> str:
    return tag.lower().replace("_", "-")
