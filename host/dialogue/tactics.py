"""Which card a stand-in plays. The sums are exact, so the same leanings give the same card."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from math import prod

from host.dialogue import findings
from host.dialogue.lore import Lore, Opinion
from host.rules.cards import FAVORITE, JOKER, RANKS
from host.rules.view import CardView, HandView, View

_Leanings = tuple[tuple[int, ...], ...]  # for each card, a weight for each rank
_Odds = Mapping[int, Fraction]  # by rank


def choose(view: View, lore: Lore) -> CardView:
    """The card that is likeliest to win the trick, for whoever is to play."""
    hand, on_table = view.held_by(view.turn or ""), view.tricks[-1].plays
    tonight = list(_revealed(view))
    odds = {other.holder: _odds(other, lore, tonight) for other in view.hands}
    before = [odds[card.holder][card.number] for card in on_table]
    to_come = view.hands[len(on_table) + 1 :]
    after = [_likeliest_play(other, odds[other.holder]) for other in to_come if other.unplayed]
    wins = {rank: _chance_to_win(rank, before, after) for rank in RANKS}

    def worth(card: CardView) -> tuple[Fraction, bytes]:
        chances = odds[hand.holder][card.number]
        whim = hashlib.sha256(f"{hand.holder}/{card.item}".encode(errors="replace")).digest()
        return sum((chances[rank] * wins[rank] for rank in RANKS), Fraction()), whim

    return max(hand.titled or hand.unplayed, key=worth)


def _revealed(view: View) -> Iterator[Opinion]:
    for hand in view.all_hands:
        for card in findings.best_first(hand):
            yield Opinion(card.item, card.rank or JOKER, person=hand.author)


def _odds(hand: HandView, lore: Lore, tonight: Sequence[Opinion]) -> dict[int, _Odds]:
    """For each card whose rank is still hidden, by its number."""
    hidden = [card for card in hand.cards if card.rank is None]
    leanings = tuple(lore.leaning(card, tonight) for card in hidden)
    odds = _shared_out(leanings, hand.unshown_ranks)
    return {card.number: chances for card, chances in zip(hidden, odds, strict=True)}


@lru_cache(maxsize=64)
def _shared_out(leanings: _Leanings, ranks: tuple[int, ...]) -> list[_Odds]:
    """Each rank is in a hand once, so what is likely of one card is less so of the others."""

    @cache
    def ways(place: int, free: frozenset[int]) -> int:
        """The weight of all the ways to give these ranks to the cards from this one on."""
        if place == len(leanings):
            return 1
        return sum(leanings[place][rank] * ways(place + 1, free - {rank}) for rank in free)

    odds: list[_Odds] = []
    so_far, whole = {frozenset(ranks): 1}, ways(0, frozenset(ranks))
    for place, leaning in enumerate(leanings, 1):
        shares, onwards = dict.fromkeys(RANKS, 0), defaultdict[frozenset[int], int](int)
        for free, weight in so_far.items():
            for rank in free:
                left = free - {rank}
                onwards[left] += weight * leaning[rank]
                shares[rank] += weight * leaning[rank] * ways(place, left)
        odds.append({rank: Fraction(share, whole) for rank, share in shares.items()})
        so_far = onwards
    return odds


def _likeliest_play(hand: HandView, odds: Mapping[int, _Odds]) -> _Odds:
    """The others are after the favorite."""
    card = max(hand.unplayed, key=lambda card: odds[card.number][FAVORITE])
    return odds[card.number]


def _chance_to_win(rank: int, before: Sequence[_Odds], after: Sequence[_Odds]) -> Fraction:
    def none_of(ranks: Iterable[int], plays: Sequence[_Odds]) -> Fraction:
        barred = tuple(ranks)
        return Fraction(
            prod((1 - sum(play[r] for r in barred) for play in plays), start=Fraction(1))
        )

    if rank == JOKER:
        no_favorite = none_of((JOKER, FAVORITE), before) * none_of((FAVORITE,), after)
        return none_of((JOKER,), before) - no_favorite
    best = JOKER if rank == FAVORITE else FAVORITE
    return none_of(range(best, rank + 1), before) * none_of(range(best, rank), after)
