"""Table files: the players, and any answers written in advance."""

import re
from collections.abc import Iterator
from pathlib import Path

from host.dialogue.material import Answers, Table
from host.rules.cards import ROUNDS
from host.storage.answers import AND, checked_answers, checked_players, whose
from host.storage.decoding import read_text
from host.storage.nodes import Node
from host.storage.table_sheets import table_in_sheet
from host.storage.yaml_reader import SUFFIXES, parse_yaml
from host.text import MAX_NAME_LENGTH, identity

_ANSWER_KEYS = ("theme", "items", "favorites", "dislike")
_SYNONYMS = {"favourites": "favorites"}
_PLAYERS_KEY = re.compile(r"""(^|[{,])[ \t"']*players[ "']*:""", re.IGNORECASE | re.MULTILINE)


def load_table(path: Path | str) -> Table:
    path = Path(path)
    text, suffix = read_text(path), path.suffix.lower()
    if suffix not in SUFFIXES and not _PLAYERS_KEY.search(text):
        return table_in_sheet(path, text)
    root = parse_yaml(path, text)
    fields = {} if root.blank else root.fields("a table file", ("players", "rounds"))
    if "players" not in fields:
        raise root.fault('a table file needs its players, as in "players: [Ana, Ben, Cleo]"')
    players = _players(fields["players"], _writers(fields.get("rounds")))
    answers = _all_answers(fields["rounds"], players) if "rounds" in fields else ()
    return Table(players, tuple(answers))


def _writers(rounds: Node | None) -> set[str]:
    """The names that answers stand under, before anything about them is checked."""
    entries = rounds.value if rounds and isinstance(rounds.value, list) else []
    keys = (key for entry in entries if isinstance(entry.value, tuple) for key, _ in entry.value)
    return {identity(key.value) for key in keys if isinstance(key.value, str)}


def _players(node: Node, writers: set[str]) -> tuple[str, ...]:
    names = node.texts('"players"', MAX_NAME_LENGTH)
    if names and (node.in_brackets or isinstance(node.value, str)):
        # A list on one line may end as a sentence does. "Mum and Dad" can still be one player.
        last, entry = names[-1]
        if not entry.in_quotes and identity(last) not in writers:
            names[-1:] = [(name.strip(), entry) for name in AND.split(last) if name.strip()]
    return checked_players(names, node)


def _all_answers(node: Node, players: tuple[str, ...]) -> Iterator[Answers]:
    rounds = node.entries('"rounds"')
    if len(rounds) > len(ROUNDS):  # otherwise a blank entry stands for a round that is left out
        rounds = [entry for entry in rounds if not entry.blank]
    if len(rounds) > len(ROUNDS):
        cause = f'a game has {len(ROUNDS)} rounds, not {len(rounds)}; each "- " starts a new round'
        raise rounds[len(ROUNDS)].fault(cause)
    for number, entry in enumerate(rounds, 1):
        writers = {} if entry.blank else entry.fields(f"round {number}", players, noun="player")
        for writer in players:
            if writer in writers:
                yield _answers(writers[writer], number, writer)


def _answers(node: Node, number: int, writer: str) -> Answers:
    fields = node.fields(whose(writer, number), _ANSWER_KEYS, synonyms=_SYNONYMS)
    return checked_answers(fields, node, number, writer)
