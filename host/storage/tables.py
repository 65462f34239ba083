"""Table files: the players, and any answers written in advance."""

import re
from collections.abc import Iterator
from pathlib import Path

from host.dialogue.material import Answers, Table
from host.rules.cards import BEST_FIRST, HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, ROUNDS
from host.storage.nodes import Node, quoted
from host.storage.yaml_reader import read_yaml
from host.text import MAX_ITEM_LENGTH, MAX_NAME_LENGTH, MAX_THEME_LENGTH, identity

_ANSWER_KEYS = ("theme", "items", "favorites", "dislike")
_AND = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)
_SYNONYMS = {"favourites": "favorites"}


def load_table(path: Path | str) -> Table:
    root = read_yaml(Path(path))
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
            names[-1:] = [(name.strip(), entry) for name in _AND.split(last) if name.strip()]
    if len(names) not in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        found = ", ".join(quoted(name) for name, _ in names[: MAX_PLAYERS + 1]) or "nobody"
        raise node.fault(f"the game is for 3 to 6 players, not {len(names)} ({found})")
    if repeat := _first_repeat(names):
        name, entry = repeat
        raise entry.fault(f"two players are called {quoted(name)}; give one a nickname")
    return tuple(name for name, _ in names)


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
    whose = f"{writer}'s answers for round {number}"
    fields = node.fields(whose, _ANSWER_KEYS, synonyms=_SYNONYMS)
    if "theme" not in fields:
        raise node.fault(f'{whose} need a "theme"')
    theme = fields.pop("theme").text("the theme", MAX_THEME_LENGTH)
    if fields.keys() == {"items"}:
        cards, ranks = _exactly(HAND_SIZE, "items", fields["items"], writer), None
    elif fields.keys() == {"favorites", "dislike"}:
        cards, ranks = _exactly(HAND_SIZE - 1, "favorites", fields["favorites"], writer), BEST_FIRST
        cards.append(_dislike(fields["dislike"]))
    else:
        raise node.fault(f'{whose} need either six "items", or five "favorites" and a "dislike"')
    if repeat := _first_repeat(cards):
        item, entry = repeat
        if ranks:  # the item and its line together would give its rank away
            raise entry.fault(f"{whose} have the same item twice")
        raise entry.fault(f"{whose} have {quoted(item)} twice")
    return Answers(number, writer, theme, tuple(item for item, _ in cards), ranks)


def _exactly(count: int, key: str, node: Node, writer: str) -> list[tuple[str, Node]]:
    cards = node.texts(f'"{key}"', MAX_ITEM_LENGTH)
    if len(cards) != count:
        hint = "; an item with a comma in it needs quotes" if len(cards) > count else ""
        if len(cards) == count - 1 and cards and _AND.search(cards[-1][0]):
            hint = '; "and" does not separate items, so use a comma'
        raise node.fault(f"{writer} needs {count} {key}, not {len(cards)}{hint}")
    return cards


def _dislike(node: Node) -> tuple[str, Node]:
    if isinstance(node.value, list):
        return _exactly(1, "dislike", node, "a writer")[0]
    if item := node.text('"dislike"', MAX_ITEM_LENGTH):
        return item, node
    raise node.fault('"dislike" is blank')


def _first_repeat(texts: list[tuple[str, Node]]) -> tuple[str, Node] | None:
    seen = set()
    for text, node in texts:
        if identity(text) in seen:
            return text, node
        seen.add(identity(text))
    return None
