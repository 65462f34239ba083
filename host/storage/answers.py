"""The checks on a table's players and answers, whatever kind of file they came in."""

import re

from host.dialogue.material import Answers
from host.numbering import split_at_numbers, without_numbers
from host.rules.cards import BEST_FIRST, HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS
from host.storage.nodes import Node, quoted
from host.text import MAX_ITEM_LENGTH, MAX_THEME_LENGTH, spelling

AND = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)


def checked_players(names: list[tuple[str, Node]], place: Node) -> tuple[str, ...]:
    if len(names) not in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        found = ", ".join(quoted(name) for name, _ in names[: MAX_PLAYERS + 1]) or "nobody"
        raise place.fault(f"the game is for 3 to 6 players, not {len(names)} ({found})")
    if repeat := _first_repeat(names):
        name, entry = repeat
        raise entry.fault(f"two players are called {quoted(name)}; give one a nickname")
    return tuple(name for name, _ in names)


def whose(writer: str, number: int) -> str:
    return f"{writer}'s answers for round {number}"


def checked_answers(fields: dict[str, Node], place: Node, number: int, writer: str) -> Answers:
    answers = whose(writer, number)
    if "theme" not in fields:
        raise place.fault(f'{answers} need a "theme"')
    theme = fields["theme"].text("the theme", MAX_THEME_LENGTH)
    if fields.keys() == {"theme", "favorites", "dislike"}:
        return Answers(number, writer, theme, ranked_items(fields, writer, answers), BEST_FIRST)
    if fields.keys() != {"theme", "items"}:
        raise place.fault(f'{answers} need either six "items", or five "favorites" and a "dislike"')
    cards = _exactly(HAND_SIZE, "items", fields["items"], writer)
    return Answers(number, writer, theme, _distinct(cards, answers, ranked=False), None)


def ranked_items(fields: dict[str, Node], writer: str, answers: str) -> tuple[str, ...]:
    """The "favorites", best first, and then the "dislike"."""
    favorites = _exactly(HAND_SIZE - 1, "favorites", fields["favorites"], writer)
    return _distinct([*favorites, _dislike(fields["dislike"])], answers, ranked=True)


def _distinct(cards: list[tuple[str, Node]], answers: str, ranked: bool) -> tuple[str, ...]:
    items = without_numbers([item for item, _ in cards], in_their_order=ranked)
    if repeat := _first_repeat([(i, entry) for i, (_, entry) in zip(items, cards, strict=True)]):
        item, entry = repeat
        if ranked:  # the item and its line together would give its rank away
            raise entry.fault(f"{answers} have the same item twice")
        raise entry.fault(f"{answers} have {quoted(item)} twice")
    return tuple(items)


def _exactly(count: int, key: str, node: Node, writer: str) -> list[tuple[str, Node]]:
    if isinstance(node.value, str) and (entries := split_at_numbers(node.value)):
        node = Node(node.file, node.line, [Node(node.file, node.line, e) for e in entries])
    cards = node.texts(f'"{key}"', MAX_ITEM_LENGTH)
    if len(cards) != count:
        hint = "; an item with a comma in it needs quotes" if len(cards) > count else ""
        if len(cards) == count - 1 and cards and AND.search(cards[-1][0]):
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
        if spelling(text) in seen:
            return text, node
        seen.add(spelling(text))
    return None
