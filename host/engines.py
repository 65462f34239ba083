"""The registry of speech recognisers.

An engine is an entry here, and a folder `host/recognition/NAME` whose module `engine` has a class
`NameEngine` that is a `host.recognition.engine.SpeechEngine`.
"""

from dataclasses import dataclass
from importlib.util import find_spec


@dataclass(frozen=True)
class EngineEntry:
    libraries: tuple[str, ...]
    roles: tuple[str, ...]  # that its models can have in the catalog
    memory: float = 0  # bytes that the machine needs for the whole host to run with it
    checks_own_files: bool = False  # or else it may load a damaged model without a word

    @property
    def installed(self) -> bool:
        return all(map(find_spec, self.libraries))


# The most accurate first, and the quickest last.
ENGINES = {
    "whisper": EngineEntry(("ctranslate2", "tokenizers"), ("moves", "dictation"), 0.8e9, True),
    "vosk": EngineEntry(("vosk",), ("moves",)),
}
