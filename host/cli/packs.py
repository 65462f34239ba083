"""`favhost packs`: list, show and check packs of themes, and check characters."""

import argparse
import os
import sys
from collections import Counter
from pathlib import Path

from host import folders
from host.dialogue.material import Pack
from host.errors import BadFileError, BadInputError
from host.storage.characters import character_files, is_a_character, load_character
from host.storage.packs import is_path, load_pack, load_packs, pack_files, packs_in
from host.storage.settings import load_settings
from host.text import identity, tidy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="name every pack (the default)")
    show = actions.add_parser("show", help="print a pack's themes and examples")
    show.add_argument("packs", nargs="+", metavar="PACK", help="a pack's name, or a file")
    show.set_defaults(action=_show)
    check = actions.add_parser("check", help="find the mistakes in packs and characters")
    check.add_argument(
        "packs", nargs="*", metavar="PACK", help="a name, file or folder (default: all)"
    )
    check.set_defaults(action=_check)


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.action(arguments, load_settings().language)
    return status


def _list(arguments: argparse.Namespace, language: str) -> int:
    packs, _ = load_packs(language)
    key_width = max((len(pack.key) for pack in packs), default=0)
    name_width = max((len(pack.name) for pack in packs), default=0)
    for pack in packs:
        print(f"{pack.key:{key_width}}  {pack.name:{name_width}}  {_summary(pack)}")
    print(f"\nPacks of your own go in {folders.config() / 'packs'}")
    return 0


def _show(arguments: argparse.Namespace, language: str) -> int:
    _, packs = load_packs(language, arguments.packs)
    for pack in packs:
        print(f"{pack.name}: {_summary(pack)}")
        for theme in pack.themes:
            print(f"  {theme.ask}")
            if theme.examples:
                print(f"      {', '.join(theme.examples)}")
    return 0


def _check(arguments: argparse.Namespace, language: str) -> int:
    status = 0
    sources = [source for name in arguments.packs for source in _sources(name)]
    for source in sources or (*pack_files(language), *character_files(language)):
        try:
            _check_one(source, language)
        except BadInputError as fault:
            print("favhost:", tidy(str(fault)), file=sys.stderr)
            status = fault.status
    return status


def _check_one(source: Path | str, language: str) -> None:
    if os.path.isfile(source) and is_a_character(Path(source), language):  # noqa: PTH113
        character = load_character(Path(source))
        answers = _themes(len(character.rankings))
        print(f"{tidy(str(source))}: OK, {character.name} answers {answers}")
    else:
        pack = _load(source, language)
        print(f"{tidy(str(source))}: OK, {_summary(pack)}")
        _note_repeats(pack)


def _sources(name: str) -> list[Path] | list[str]:
    if not os.path.isdir(name):  # noqa: PTH112 - Path raises for a name that is too long
        return [name]
    if paths := packs_in(Path(name)):
        return paths
    raise BadFileError(name, None, "there is no pack in this folder")


def _load(source: Path | str, language: str) -> Pack:
    if isinstance(source, Path) or (is_path(source) and os.path.lexists(source)):
        return load_pack(Path(source))
    _, (pack,) = load_packs(language, [source])
    return pack


def _note_repeats(pack: Pack) -> None:
    counts = Counter(identity(theme.ask) for theme in pack.themes)
    for theme in pack.themes:
        if (count := counts.pop(identity(theme.ask), 0)) > 1:
            print(f'  note: "{theme.ask}" is listed {count} times')


def _summary(pack: Pack) -> str:
    audience = ", adults only (off unless asked for)" if pack.adults_only else ""
    return _themes(len(pack.themes)) + audience


def _themes(count: int) -> str:
    return f"{count} theme{'' if count == 1 else 's'}"
