"""The list of speech models: the shipped one, and the user's additions to it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from host import folders
from host.engines import ENGINES
from host.errors import BadInputError
from host.storage.yaml_reader import read_yaml

ANY_LANGUAGE = "any"

_ROLES = {name: entry.roles for name, entry in ENGINES.items()} | {
    "piper": ("host", "player"),
    "encoder": ("sentences",),  # nothing uses one, but catalogs may list it
}
_PLAIN_NAME = re.compile(r"\w[\w.+-]*")  # names become paths, so they hold no slash or leading dot


@dataclass(frozen=True)
class ModelFile:
    name: str
    sources: tuple[str, ...]
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    engine: str
    roles: tuple[str, ...]
    languages: tuple[str, ...]
    licence: str
    files: tuple[ModelFile, ...]  # none, for a model that the user puts in place

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


class Catalog:
    def __init__(self, models: Iterable[Model]) -> None:
        self._models: dict[str, Model] = {}
        for model in models:
            self._models.setdefault(model.name, model)

    @classmethod
    def load(cls) -> "Catalog":
        """The user's own entries come first, so they are preferred and can replace ours."""
        paths = [root / "catalog.yaml" for root in (folders.config(), folders.shipped("models"))]
        return cls(model for path in paths if path.exists() for model in _read(path))

    def __iter__(self) -> Iterator[Model]:
        return iter(self._models.values())

    def __getitem__(self, name: str) -> Model:
        if name in self._models:
            return self._models[name]
        nearest = get_close_matches(name, self._models, n=1, cutoff=0.5)
        advice = f"Did you mean {nearest[0]}?" if nearest else "See `favhost models list`."
        raise BadInputError(f"There is no model called {name!r}. {advice}")

    def find(self, engine: str, role: str, language: str) -> list[Model]:
        """The models that fit, best first."""
        return [
            model
            for model in self
            if model.engine == engine
            and role in model.roles
            and {language, ANY_LANGUAGE} & set(model.languages)
        ]


def _read(path: Path) -> list[Model]:
    root = read_yaml(path)
    if root.blank:
        return []
    if not isinstance(root.value, tuple):
        raise root.fault("should hold one entry for each model, under its name")
    models = {}
    for key, entry in root.value:
        name = str(key.plain())
        try:
            models[name] = _model(name, entry.plain())
        except ValueError as error:
            raise key.fault(f"the entry {name!r} {error}") from error
    return list(models.values())


def _model(name: str, entry: Any) -> Model:
    _check_keys(entry, required={"engine", "languages"}, optional={"roles", "licence", "files"})
    if not _PLAIN_NAME.fullmatch(name):
        raise ValueError("needs a name of letters, digits, dots and dashes")
    engine = str(entry["engine"]).lower()
    if engine not in _ROLES:
        raise ValueError(f"has the engine {engine!r}, which is none of {', '.join(_ROLES)}")
    roles = _texts(entry.get("roles", _ROLES[engine][0]))
    if not set(roles) <= set(_ROLES[engine]):
        raise ValueError(f"can only have the roles {', '.join(_ROLES[engine])}")
    files = tuple(map(_file, entry.get("files", ())))
    return Model(name, engine, roles, _texts(entry["languages"]), entry.get("licence", ""), files)


def _file(entry: Any) -> ModelFile:
    _check_keys(entry, required={"from", "size", "sha256"}, optional=set())
    sources = _texts(entry["from"])
    if not sources or any(urlsplit(url).scheme not in ("http", "https") for url in sources):
        raise ValueError("needs http or https addresses under `from`")
    name = PurePosixPath(urlsplit(sources[0]).path).name
    if not _PLAIN_NAME.fullmatch(name):
        raise ValueError(f"needs an address that ends in a plain file name, not {sources[0]}")
    size, sha256 = str(entry["size"]), str(entry["sha256"]).lower()
    if not size.isdecimal() or not re.fullmatch("[0-9a-f]{64}", sha256):
        raise ValueError(f"needs a `size` in bytes and a `sha256` of 64 digits for {name}")
    return ModelFile(name, sources, int(size), sha256)


def _check_keys(entry: Any, required: set[str], optional: set[str]) -> None:
    keys = set(entry) if isinstance(entry, dict) else set()
    if unknown := keys - required - optional:
        raise ValueError(f"has the unknown key {min(unknown)!r}")
    if missing := required - keys:
        raise ValueError(f"lacks {' and '.join(sorted(missing))}")


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list) else (str(value),)
