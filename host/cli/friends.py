"""`favhost games stats` and `favhost games forget`."""

import argparse
import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

from host import folders
from host.dialogue.findings import Read
from host.dialogue.friends import Friends
from host.errors import BadInputError, HostError
from host.rules.cards import BEST_FIRST
from host.storage import friends as store
from host.storage.nodes import quoted, suggestion
from host.text import identity, tidy


def show(arguments: argparse.Namespace) -> int:
    friends = _load()
    if arguments.name is not None:
        _show_one(friends, _known(arguments.name, friends))
    elif friends.names:
        _show_all(friends)
    else:
        print("The host remembers nobody yet.")
    return 0


def forget(arguments: argparse.Namespace) -> int:
    name = _known(arguments.name, _load())
    try:
        store.forget(name)
    except OSError as error:
        raise HostError(f"cannot forget {name}: {error}") from None
    print(f"{name}'s wins, reads, themes and tastes are forgotten.")
    print(f"Saved games are not changed. They are in {folders.saved_games()}")
    return 0


def _load() -> Friends:
    for path in store.unreadable():
        print(f"favhost: skipping {path}: it is damaged, or from a newer release", file=sys.stderr)
    return store.load_friends()


def _known(typed: str, friends: Friends) -> str:
    for name in friends.names:
        if identity(name) == identity(typed):
            return name
    advice = f"; {suggestion(typed, friends.names)}" if friends.names else ""
    raise BadInputError(f"the host remembers nobody called {quoted(tidy(typed))}{advice}")


def _show_all(friends: Friends) -> None:
    table = Table("NAME", "FINISHED", "WON", "THEMES", "READS BEST", box=None, pad_edge=False)
    for name in sorted(friends.names, key=lambda name: (-friends.won(name), identity(name))):
        counts = friends.played(name), friends.won(name), len(friends.themes_of(name))
        best = [_share(read) for read in friends.reads_by(name)[:1] if read.is_telling]
        table.add_row(*map(Text, (name, *map(str, counts), *best)))
    Console().print(table)


def _show_one(friends: Friends, name: str) -> None:
    print(f"{name} has won {friends.won(name)} of {friends.played(name)} finished games.")
    if reads := friends.reads_by(name):
        print(f"Reads: {', '.join(map(_share, reads))}. Blind luck is 50%.")
    for answered in friends.answered_by(name):
        ranked = sorted(answered.ranks.items(), key=lambda entry: BEST_FIRST.index(entry[1]))
        items = ", ".join(f"{item} ({rank})" for item, rank in ranked)
        print(f"  {answered.theme}: {items or 'nothing was revealed'}")


def _share(read: Read) -> str:
    return f"{read.writer} {round(100 * read.share)}%"
