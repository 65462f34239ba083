"""The characters that stand-ins play: who they are, what they answer and what they say of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from fractions import Fraction

from host.dialogue.lines import NOTHING, Line, line
from host.dialogue.material import Pack
from host.rules.cards import BEST_FIRST, FAVORITE, JOKER
from host.rules.view import CardView, HandView
from host.text import identity, words_of

_MIDDLING = (3, 4, 5)


@dataclass(frozen=True)
class Ranking:
    theme: str
    items: tuple[str, ...] = field(repr=False)  # five favorites, best first, then the dislike
    why_best: str = field(default="", repr=False)
    why_worst: str = field(default="", repr=False)


@dataclass(frozen=True)
class Character:
    name: str
    introduction: str
    likes: tuple[str, ...]
    dislikes: tuple[str, ...]
    rankings: tuple[Ranking, ...]

    def ranking(self, theme: str) -> Ranking | None:
        return next((r for r in self.rankings if identity(r.theme) == identity(theme)), None)


def called(name: str, cast: Iterable[Character]) -> Character | None:
    return next((c for c in cast if identity(c.name) == identity(name)), None)


def nearest_theme(
    character: Character, wanted: str, packs: Sequence[Pack] = (), but: Iterable[str] = ()
) -> str | None:
    """By the wanted words that are in a theme, its answers or its pack. Rare ones count most."""
    rankings = {identity(ranking.theme): ranking for ranking in character.rankings}
    asks = {theme.ask for pack in packs for theme in pack.themes}
    uses = Counter(word for ask in asks for word in words_of(ask))
    pack_words: dict[str, frozenset[str]] = {}
    for pack in packs:
        words = words_of(" ".join((pack.name, *(theme.ask for theme in pack.themes))))
        pack_words |= {identity(theme.ask): words for theme in pack.themes}

    def nearness(ranking: Ranking) -> tuple[Fraction, float]:
        places = (
            (4, words_of(ranking.theme)),
            (1, words_of(" ".join(ranking.items))),
            (2, pack_words.get(identity(ranking.theme), frozenset())),
        )
        shared = (
            Fraction(weight, 1 + uses[word])
            for weight, words in places
            for word in words & words_of(wanted)
        )
        spelling = SequenceMatcher(None, identity(wanted), identity(ranking.theme)).ratio()
        return sum(shared, Fraction()), spelling

    spent = set(map(identity, but))
    fresh = [ranking for theme, ranking in rankings.items() if theme not in spent]
    return max(fresh, key=nearness).theme if fresh else None


def introduction(character: Character) -> Line:
    return _optional(line("character.introduction", introduction=character.introduction))


def description(character: Character) -> list[Line]:
    """The answer to "tell me about Robin"."""
    told = [line("character.introduction", introduction=character.introduction)]
    if character.likes:
        told.append(line("character.likes", name=character.name, things=character.likes))
    if character.dislikes:
        told.append(line("character.dislikes", name=character.name, things=character.dislikes))
    return told


def hint(character: Character, hand: HandView) -> Line | None:
    """Rules out one middling card, which is true and helps, but gives no rank away."""
    ranking = character.ranking(hand.theme or "")
    middling = {ranking.items[rank - 1] for rank in _MIDDLING} if ranking else set()
    hidden = [card for card in hand.unplayed if card.item in middling and card.rank is None]
    if len(hidden) < 2:
        return None
    return _optional(line("character.hint", name=character.name, item=hidden[0].item))


def defence(character: Character, hand: HandView, card: CardView) -> Line | None:
    """Only of a card whose rank is revealed, and as the character really ranks it."""
    ranking = character.ranking(hand.theme or "")
    if ranking is None or card.rank is None:
        return None
    if ranking.items[BEST_FIRST.index(card.rank)] != card.item:
        return None
    reason = {FAVORITE: ranking.why_best, JOKER: ranking.why_worst}.get(card.rank, "")
    key = f"character.{'reason' if reason else 'no_reason'}.{card.rank}"
    return _optional(line(key, name=character.name, item=card.item, reason=reason))


def _optional(said: Line) -> Line:
    return replace(said, otherwise=NOTHING)
