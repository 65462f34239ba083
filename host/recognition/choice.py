"""Which recogniser to run, on which models."""

from dataclasses import dataclass

from host.catalog.store import ModelError, ModelStore
from host.engines import ENGINES
from host.portability import memory_bytes

QUICKEST = [*ENGINES][-1]

_ROOM_FOR_DICTATION = 1.5e9  # bytes of memory


@dataclass(frozen=True)
class EngineChoice:
    engine: str
    model: str


def choices(store: ModelStore, wanted: str, language_code: str) -> list[EngineChoice]:
    """Every way to hear this language with the wanted engine, or `auto`, best first."""
    allowed = [name for name in ENGINES if wanted in ("auto", name)]
    engines = [name for name in allowed if ENGINES[name].installed]
    if not engines:
        needs = " and ".join(ENGINES[allowed[-1]].libraries)
        raise ModelError(f"The {wanted} engine needs the Python package {needs}, which is missing.")
    engines.sort(key=lambda name: ENGINES[name].memory > memory_bytes())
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
    if memory_bytes() < _ROOM_FOR_DICTATION:
        return []
    return _models(store, engine, "dictation", language_code)


def _models(store: ModelStore, engine: str, role: str, language_code: str) -> list[str]:
    """One that is already here beats one that would need the network."""
    names = [model.name for model in store.catalog.find(engine, role, language_code)]
    return sorted(names, key=lambda name: not store.has(name))
