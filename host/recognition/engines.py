"""Which recogniser to run, on which models."""

import os
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from host.catalog.store import ModelError, ModelStore
from host.language.language import Language
from host.recognition.engine import Engine

_LIBRARIES = {"whisper": ("ctranslate2", "tokenizers"), "vosk": ("vosk",)}  # the better first

# Bytes of memory that the machine needs for the whole host to run with these.
_ROOM_FOR_WHISPER = 0.8e9
_ROOM_FOR_DICTATION = 1.5e9


@dataclass(frozen=True)
class EngineChoice:
    engine: str
    model: str


def installed_engines() -> list[str]:
    return [engine for engine, needs in _LIBRARIES.items() if all(map(find_spec, needs))]


def plans(store: ModelStore, wanted: str, language_code: str) -> list[EngineChoice]:
    """Every way to hear this language with the wanted engine, or `auto`, best first."""
    engines = [engine for engine in installed_engines() if wanted in ("auto", engine)]
    if not engines:
        needs = " and ".join(_LIBRARIES.get(wanted, _LIBRARIES["vosk"]))
        raise ModelError(f"The {wanted} engine needs the Python package {needs}, which is missing.")
    if _memory() < _ROOM_FOR_WHISPER:
        engines.reverse()
    found = [
        EngineChoice(engine, model)
        for engine in engines
        for model in _models(store, engine, "moves", language_code)
    ]
    if not found:
        raise ModelError(
            f"The catalog has no {' or '.join(engines)} model for the language {language_code!r}."
        )
    return found


def dictation_models(store: ModelStore, engine: str, language_code: str) -> list[str]:
    """Larger models for open-ended answers, best first, if the machine has room for one."""
    if _memory() < _ROOM_FOR_DICTATION:
        return []
    return _models(store, engine, "dictation", language_code)


def load(engine: str, language: Language, folder: Path, dictation: Path | None) -> Engine:
    if engine == "vosk":
        from host.recognition.vosk.engine import VoskEngine

        return VoskEngine(language, folder)

    from host.recognition.whisper.engine import WhisperEngine

    return WhisperEngine(language, folder, dictation)


def _models(store: ModelStore, engine: str, role: str, language_code: str) -> list[str]:
    """One that is already here beats one that would need the network."""
    names = [model.name for model in store.catalog.find(engine, role, language_code)]
    return sorted(names, key=lambda name: not store.has(name))


def _memory() -> int:
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
