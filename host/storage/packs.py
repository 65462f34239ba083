"""Packs of themes: those that ship, the user's own, and any given by path."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from host import folders
from host.dialogue.material import Pack, Theme
from host.errors import BadFileError, BadInputError
from host.storage import theme_lists, yaml_reader
from host.storage.decoding import read_text
from host.storage.nodes import Node, nearest, quoted, suggestion
from host.text import MAX_ITEM_LENGTH, MAX_THEME_LENGTH, identity, tidy

MAX_PACK_NAME_LENGTH = 80

_LISTS = {
    ".txt": theme_lists.in_lines,
    ".md": theme_lists.in_markdown,
    ".markdown": theme_lists.in_markdown,
    ".csv": theme_lists.in_a_column,
    ".tsv": theme_lists.in_a_column,
}
_SUFFIXES = (*yaml_reader.SUFFIXES, *_LISTS)
_PACK_KEYS = ("name", "audience", "themes")
_THEME_KEYS = ("ask", "examples")
# YAML or JSON under another name, as Notepad's `mine.yaml.txt` is.
_STRUCTURED = re.compile(
    r"""\A\s*(?:\{|\[\s*["{])|^[ \t"']*themes[ "']*:(?:\s|#.*+)*+[-\[]""", re.I | re.M
)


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
        warn_of_skipping("a pack", reason)
    available.update((identity(pack.key), pack) for pack in chosen)
    chosen = chosen or [pack for pack in available.values() if not pack.adults_only]
    return _each_once([*available.values(), *chosen]), _each_once(chosen)


def pack_files(language_code: str) -> Iterator[Path]:
    """The shipped packs, those of a language that the user added, and the user's own."""
    for prompts in (folders.shipped("prompts"), folders.config() / "prompts"):
        yield from packs_in(prompts / language_code / "packs")
    yield from packs_in(folders.config() / "packs")


def packs_in(folder: Path) -> list[Path]:
    """Whatever else is in the folder is named in a warning."""
    packs: dict[str, Path] = {}
    visible = folder.glob("[!.~]*")  # editors and macOS leave hidden files beside the real ones
    for path in sorted(visible, key=lambda path: (_precedence(path), path)):
        if os.path.isdir(path):  # noqa: PTH112 - Path raises where it may not look
            warn_of_skipping("a folder", f"{path}: move its packs up into {folder}")
        elif path.suffix and path.suffix.lower() not in _SUFFIXES:
            warn_of_skipping(
                "a file", f"{path}: a pack's name ends in one of {', '.join(_SUFFIXES)}"
            )
        elif (first := packs.setdefault(identity(path.stem), path)) != path:
            warn_of_skipping("a pack", f"{path}: {first.name} has the same key; rename one of them")
    return sorted(packs.values())


def _precedence(path: Path) -> int:
    return {".yml": 0, ".yaml": 1}.get(path.suffix.lower(), 2)


def warn_of_skipping(what: str, reason: object) -> None:
    print(f"favhost: skipping {what}:", tidy(str(reason)), file=sys.stderr)


def load_pack(path: Path) -> Pack:
    text, suffix = read_text(path), path.suffix.lower()
    if suffix in yaml_reader.SUFFIXES or _STRUCTURED.search(text):
        fields, themes = _structured(yaml_reader.parse_yaml(path, text))
    else:
        fields, themes = {}, _listed(_LISTS.get(suffix, theme_lists.in_lines)(path, text))
    if not themes:
        line = fields["themes"].line if "themes" in fields else 1
        raise BadFileError(path, line, "a pack needs at least one theme, in a list")
    key = tidy(path.stem)
    name = fields["name"].text('"name"', MAX_PACK_NAME_LENGTH) if "name" in fields else ""
    if "audience" in fields:
        adults_only = fields["audience"].choice('"audience"', ("everyone", "adults")) == "adults"
    else:  # a plain list has only its name to say so with
        adults_only = "themes" not in fields and "adults" in re.findall("[a-z]+", key.lower())
    return Pack(key, name or key, adults_only, themes)


def _structured(root: Node) -> tuple[dict[str, Node], tuple[Theme, ...]]:
    """A pack with "themes" is ours, so a slip in it is a fault. Any other is read as a list."""
    if not isinstance(root.value, tuple):
        if isinstance(root.value, str) and not root.blank:
            raise root.fault('put "- " before each theme, or end the file\'s name with .txt')
        return {}, _listed(theme_lists.in_a_tree(root))
    if any(identity(str(key.value)) == "themes" for key, _ in root.value):
        fields = root.fields("a pack", _PACK_KEYS)
        entries = fields["themes"].entries('"themes"') if "themes" in fields else []
        return fields, tuple(filter(None, map(_theme, entries)))
    # A misspelt "audience" must not let themes for adults through.
    ours = [pair for pair in root.value if nearest(str(pair[0].value), _PACK_KEYS[:2], 0.8)]
    others = tuple(pair for pair in root.value if pair not in ours)
    fields = replace(root, value=tuple(ours)).fields("a pack", _PACK_KEYS)
    return fields, _listed(theme_lists.in_a_tree(replace(root, value=others)))


def _listed(entries: Iterable[Node]) -> tuple[Theme, ...]:
    """A list that was made for something else is not refused for one entry that does not fit."""
    themes = []
    for entry in entries:
        try:
            themes.append(_theme(entry))
        except BadFileError as fault:
            warn_of_skipping("a theme", fault)
    return tuple(filter(None, themes))


def _theme(node: Node) -> Theme | None:
    if not _has_keys(node):
        ask = node.text("a theme", MAX_THEME_LENGTH)
        return Theme(ask) if ask else None
    fields = node.fields("a theme", _THEME_KEYS, synonyms={"question": "ask", "theme": "ask"})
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
