"""`favhost models`: list, fetch, remove and import speech models."""

import argparse
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from host.catalog.models import Model
from host.catalog.store import ModelError, ModelStore
from host.cli.options import add_settings, settings_from
from host.errors import BadFileError, BadInputError
from host.recognition import choice
from host.storage.settings import Settings
from host.synthesis.suitability import piper_suits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    listing = actions.add_parser("list", help="show every model, and which are here")
    fetch = actions.add_parser("fetch", help="download models, or mend damaged ones")
    fetch.add_argument("names", nargs="*", metavar="NAME", help="default: what play would use")
    fetch.set_defaults(action=_fetch)
    remove = actions.add_parser("remove", help="delete models from this machine")
    remove.add_argument("names", nargs="+", metavar="NAME")
    remove.set_defaults(action=_remove)
    adopt = actions.add_parser("import", help="install models that were downloaded elsewhere")
    adopt.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
    adopt.set_defaults(action=_import)
    for action in (listing, fetch, remove, adopt):
        add_settings(action, "models_dir")
    add_settings(fetch, "engine")


def run(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments)
    status: int = arguments.action(ModelStore.of(settings), settings, arguments)
    return status


def _list(store: ModelStore, _: Settings, __: argparse.Namespace) -> int:
    rows = [("NAME", "ENGINE", "FOR", "LANGUAGE", "SIZE", "STATE", "LICENCE")]
    rows += [_row(store, model) for model in store.catalog]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print(f"\nKept in {store.root}")
    return 0


def _row(store: ModelStore, model: Model) -> tuple[str, str, str, str, str, str, str]:
    state = "installed" if store.has(model.name) else "absent"
    size = f"{model.size / 1e6:.0f} MB" if model.files else "-"
    roles, languages = ",".join(model.roles), ",".join(model.languages)
    return model.name, model.engine, roles, languages, size, state, model.licence


def _fetch(store: ModelStore, settings: Settings, arguments: argparse.Namespace) -> int:
    named = [[store.catalog[name].name] for name in arguments.names]
    fetched = [_fetch_one_of(store, models) for models in named or _needs(store, settings)]
    if not named and (spares := _spares(store, settings)) and not _fetch_one_of(store, spares):
        warning = f"without {spares[0]}, the host has no quicker engine to change to"
        print(f"favhost: warning: {warning}", file=sys.stderr)
    return 0 if all(fetched) else 1


def _spares(store: ModelStore, settings: Settings) -> list[str]:
    """What play changes to if its engine proves too slow, by when the network may be gone."""
    plans = choice.choices(store, settings.engine, settings.language)
    return [plan.model for plan in plans if plan.engine == choice.QUICKEST != plans[0].engine]


def _needs(store: ModelStore, settings: Settings) -> list[list[str]]:
    """For each thing that play needs, the models that would do, best first."""
    plans = choice.choices(store, settings.engine, settings.language)
    piper = piper_suits(settings.voice)
    needs = [
        [plan.model for plan in plans],
        choice.dictation_models(store, plans[0].engine, settings.language),
        [model.name for model in store.catalog.find("piper", "host", settings.language) if piper],
    ]
    return [models for models in needs if models]


def _fetch_one_of(store: ModelStore, models: list[str]) -> bool:
    name, failures = store.first_of(models, store.repair)
    for failure in failures:
        print(f"favhost: {failure}", file=sys.stderr)
    if name:
        print(f"{name} is installed.")
    return name is not None


def _remove(store: ModelStore, _: Settings, arguments: argparse.Namespace) -> int:
    for model in [store.catalog[name] for name in arguments.names]:
        if store.has(model.name):
            store.remove(model.name)
            print(f"Removed {model.name}.")
        else:
            print(f"{model.name} is not installed.")
    return 0


def _import(store: ModelStore, _: Settings, arguments: argparse.Namespace) -> int:
    try:
        models = store.adopt([file for path in arguments.paths for file in _files(path)])
    except OSError as error:
        raise BadFileError(error.filename, None, f"cannot be read: {error.strerror}") from error
    except ModelError as error:
        raise BadInputError(str(error)) from error
    for model in models:
        print(f"{model.name} is installed.")
    return 0


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        path.stat()
        yield path
    for folder, _, names in os.walk(path):
        yield from filter(Path.is_file, (Path(folder, name) for name in names))
