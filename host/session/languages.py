"""Opening the language of play, with its sentence encoder if that can be had."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from host.catalog.store import ModelError, ModelStore
from host.language.language import Language
from host.storage.settings import Settings

if TYPE_CHECKING:
    from host.language.natural.encoder import Encoder


def open_language(settings: Settings, note: Callable[[str], None], fetch: bool) -> Language:
    """Unless told to `fetch`, nothing is downloaded, and nothing loaded before it is needed."""
    language = Language.load(settings.language)
    language.open_encoder = lambda: encoder_for(settings, note, fetch)
    return language


def encoder_for(settings: Settings, note: Callable[[str], None], fetch: bool) -> "Encoder | None":
    from host.language.natural.encoder import Encoder

    store = ModelStore.of(settings)
    if not (models := store.catalog.find("encoder", "sentences", settings.language)):
        return None
    name, can_run = models[0].name, all(map(find_spec, ("onnxruntime", "tokenizers")))

    def folder() -> Path | None:
        try:
            if can_run and fetch:
                return store.repair(name)
        except ModelError as error:
            note(str(error))
        return store.folder(name) if can_run and store.has(name) else None

    advice = f"run: favhost models fetch {name}" if can_run else "use a 64-bit system"
    return Encoder(name, folder, lambda: note(f"To be understood better in sentences, {advice}"))
