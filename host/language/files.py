"""Finding and reading a language's YAML."""

from pathlib import Path
from typing import Any

import yaml

from host import folders
from host.errors import BadFileError, BadInputError

FALLBACK = "en"

# The base loaders read every scalar as text, so an unquoted "no" stays a word.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def folder(kind: str, code: str, root: Path | None = None) -> Path:
    """A language's `intents` or `prompts`: under `root`, the user's config folder, or shipped."""
    places = [root / kind] if root else [folders.config() / kind, folders.shipped(kind)]
    for place in places:
        if (place / code).is_dir():
            return place / code
    looked = " or ".join(str(place / code) for place in places)
    raise BadInputError(f"no language '{code}': there is no folder {looked}")


def read(path: Path) -> dict[str, Any]:
    try:
        content = yaml.load(path.read_bytes(), _LOADER) or {}
    except OSError as error:
        raise BadFileError(path, None, error.strerror or "cannot be read") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or "not readable as YAML"
        raise BadFileError(path, mark and mark.line + 1, cause) from None
    if not isinstance(content, dict):
        raise BadFileError(path, None, "expected `key: value` lines")
    return content


def read_merged(directory: Path) -> dict[str, Any]:
    """Every file in a folder, as one: sections of the same name are joined."""
    merged: dict[str, Any] = {}
    for path in sorted(directory.glob("*.yaml")):
        for section, content in read(path).items():
            earlier = merged.get(section)
            both_mappings = isinstance(earlier, dict) and isinstance(content, dict)
            merged[section] = {**merged[section], **content} if both_mappings else content
    return merged
