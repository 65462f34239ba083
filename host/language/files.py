"""Finding and reading a language's YAML."""

from pathlib import Path
from typing import Any

from host import folders
from host.errors import BadInputError
from host.storage.yaml_reader import read_mapping

FALLBACK = "en"

read = read_mapping


def folder(kind: str, code: str, root: Path | None = None) -> Path:
    """A language's `intents` or `prompts`: under `root`, the user's config folder, or shipped."""
    places = [root / kind] if root else [folders.config() / kind, folders.shipped(kind)]
    for place in places:
        if (place / code).is_dir():
            return place / code
    looked = " or ".join(str(place / code) for place in places)
    raise BadInputError(f"no language '{code}': there is no folder {looked}")


def read_merged(directory: Path) -> dict[str, Any]:
    """Every file in a folder, as one: sections of the same name are joined."""
    merged: dict[str, Any] = {}
    for path in sorted(directory.glob("*.yaml")):
        for section, content in read(path).items():
            earlier = merged.get(section)
            both_mappings = isinstance(earlier, dict) and isinstance(content, dict)
            merged[section] = {**merged[section], **content} if both_mappings else content
    return merged
