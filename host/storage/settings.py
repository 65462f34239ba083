"""The settings file. Flags of the same name override it."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    engine: str = "auto"  # auto, vosk, whisper
    voice: str = "auto"  # auto, pyttsx3, piper
    edition: str = "second"  # second, english
    packs: tuple[str, ...] = ()
    input_device: str | None = None  # any part of its name
    output_device: str | None = None
    models_dir: Path | None = None  # a folder of the user's own, used in place of the store
    echo_cancellation: bool = True
    record: Path | None = None  # a folder to keep what the microphone heard in
    wake_phrase: str | None = None  # None: the language's own
    phones: bool = False
    port: int = 8765
    bind: str = "0.0.0.0"
