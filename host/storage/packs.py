"""Packs of themes: those that ship, the user's own, and any given by path."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from host import folders
from host.dialogue.material import Pack, Theme
from host.errors import BadFileError, BadInputError
from host.storage.nodes import Node, nearest, quoted, suggestion
from host.storage.yaml_reader import read_yaml
from host.text import MAX_ITEM_LENGTH, MAX_THEME_LENGTH, identity, tidy

MAX_PACK_NAME_LENGTH = 80

_SUFFIXES = (".yaml", ".yml")
_THEME_KEYS = ("ask", "examples")


def load_packs(
    language_code: str, wanted: Sequence[str] = ()
) -> tuple[tuple[Pack, ...], tuple[Pack, ...]]:
    """Every pack there is, and those to play with: `wanted` holds keys, names or paths."""
    available: dict[str, Pack] = {}
    broken: dict[str, BadFileError] = {}
    for path in pack_files(language_code):  # a user's pack replaces a shipped one of the same key
        try:
            available[identity(path.stem)] = load_pack(path)
        except BadFileError as fault:
            broken[identity(path.stem)] = fault
    chosen = [_choose(name, available, broken) for name in wanted]
    for reason in broken.values():
        print("favhost: skipping a pack:", tidy(str(reason)), file=sys.stderr)
    available.update((identity(pack.key), pack) for pack in chosen)
    chosen = chosen or [pack for pack in available.values() if not pack.adults_only]
    return _each_once([*available.values(), *chosen]), _each_once(chosen)


def pack_files(language_code: str) -> Iterator[Path]:
    """The shipped packs, those of a language that the user added, and the user's own."""
    for prompts in (folders.shipped("prompts"), folders.config() / "prompts"):
        yield from packs_in(prompts / language_code / "packs")
    yield from packs_in(folders.config() / "packs")


def packs_in(folder: Path) -> list[Path]:
    # Editors and macOS leave hidden files beside the real ones.
    visible = folder.glob("[!.~]*")
    return sorted(path for path in visible if path.suffix.lower() in _SUFFIXES)


def load_pack(path: Path) -> Pack:
    root = read_yaml(path)
    fields = {} if root.blank else root.fields("a pack", ("name", "audience", "themes"))
    if "themes" not in fields:
        raise root.fault('a pack needs "themes:", followed by a list of them')
    themes = tuple(filter(None, map(_theme, fields["themes"].entries('"themes"'))))
    if not themes:
        raise fields["themes"].fault("a pack needs at least one theme")
    key = tidy(path.stem)
    name = fields["name"].text('"name"', MAX_PACK_NAME_LENGTH) if "name" in fields else ""
    audience = fields.get("audience")
    adults_only = audience and audience.choice('"audience"', ("everyone", "adults")) == "adults"
    return Pack(key, name or key, bool(adults_only), themes)


def _theme(node: Node) -> Theme | None:
    if not _has_keys(node):
        ask = node.text("a theme", MAX_THEME_LENGTH)
        return Theme(ask) if ask else None
    fields = node.fields("a theme", _THEME_KEYS)
    if not fields:
        return None
    ask = fields["ask"].text("a theme", MAX_THEME_LENGTH) if "ask" in fields else ""
    if not ask:
        raise node.fault('these examples have no "ask"; they belong under it, with no "- "')
    if "examples" not in fields:
        return Theme(ask)
    examples = fields["examples"].texts('"examples"', MAX_ITEM_LENGTH)
    return Theme(ask, tuple(example for example, _ in examples))


def _has_keys(node: Node) -> bool:
    """Tell `ask: Films`, even with its key misspelt, from a theme like `Films: the worst`."""
    if not isinstance(node.value, tuple):
        return False
    if node.as_typed is None:
        return True
    key = node.value[0][0].text("a theme", MAX_THEME_LENGTH)
    return key in _THEME_KEYS or _resembles_a_key(key)


def _resembles_a_key(key: str) -> bool:
    if identity(key) in ("theme", "question"):
        return True
    return " " not in key and nearest(key, _THEME_KEYS, likeness=0.66) is not None


def _choose(name: str, available: dict[str, Pack], broken: dict[str, BadFileError]) -> Pack:
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path's own raises for an unknown user
    if is_path(name):
        in_a_pack_folder = path.name == name and identity(path.stem) in available
        if os.path.lexists(path) or not in_a_pack_folder:
            return load_pack(path)
        name = path.stem
    if identity(name) in broken:
        raise broken[identity(name)]
    if pack := available.get(identity(name)):
        return pack
    for pack in reversed(available.values()):
        if identity(pack.name) == identity(name):
            return pack
    if name and os.path.lexists(path):
        return load_pack(path)
    keys = [pack.key for pack in available.values()]
    cause = f"there is no pack called {quoted(name)}; {suggestion(name, keys)}"
    raise BadInputError("\n".join([cause, *map(str, broken.values())]))


def is_path(name: str) -> bool:
    """Whether a wanted pack is given as a file, and not by its key or name."""
    return "/" in name or os.sep in name or name.lower().endswith(_SUFFIXES)


def _each_once(packs: list[Pack]) -> tuple[Pack, ...]:
    return tuple(pack for index, pack in enumerate(packs) if pack not in packs[:index])
