"""What every speech engine offers. It knows sounds and spellings, and nothing of what they mean."""

from pathlib import Path
from typing import Protocol

from host.audio.samples import Samples
from host.evidence import Evidence, Listening


class SpeechEngine(Protocol):
    def __init__(self, folder: Path, language: str, dictation: Path | None) -> None: ...

    def begin(self, listening: Listening) -> None:
        """Start on a new utterance."""

    def feed(self, samples: Samples) -> None:
        """Take the next stretch of it, at 16 kHz."""

    def decode(self) -> Evidence:
        """What all of it so far may say. The speaker may only have paused, so more can follow."""

    def pace(self) -> float:
        """Roughly the seconds that a short answer takes this machine to decode."""
