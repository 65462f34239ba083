"""The characters that stand-ins play: who they are, what they answer and what they say of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from host.dialogue.lines import NOTHING, Line, line
from host.dialogue.material import Likeness
from host.rules.cards import BEST_FIRST, FAVORITE, JOKER
from host.rules.view import CardView, HandView
from host.text import identity

_MIDDLING = (3, 4, 5)
_MANY_THEMES = 5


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
    character: Character, wanted: str, likeness: Likeness, but: Iterable[str] = ()
) -> str | None:
    """A word that many themes have, such as "favorite", would make them all seem near."""
    themes, spent = [ranking.theme for ranking in character.rankings], set(map(identity, but))
    uses = Counter(identity(word) for theme in themes for word in theme.split())
    subject = " ".join(word for word in wanted.split() if uses[identity(word)] < _MANY_THEMES)
    fresh = [theme for theme in themes if identity(theme) not in spent]
    fits = dict(zip(fresh, likeness(subject or wanted, fresh, False), strict=True))
    return max(fresh, key=lambda theme: round(fits[theme], 3), default=None)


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
