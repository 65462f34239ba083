"""What a game has shown about its players. It is worked out from the public view alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from itertools import combinations

from host.rules.cards import BEST_FIRST, FAVORITE, HAND_SIZE, JOKER
from host.rules.tricks import Reason
from host.rules.view import CardView, HandView, View
from host.text import identity, spelling

_WELL_READ = Fraction(2, 3)  # of the choices, where blind luck gets half
_LOW = 4  # a rank that seldom wins


@dataclass(frozen=True)
class Standing:
    place: int  # from 1; the place after two who are level first is the third
    players: tuple[str, ...]
    points: int


@dataclass(frozen=True)
class Read:
    """Each card that the reader played was chosen over the others that were left in the hand."""

    reader: str
    writer: str
    right: int  # the choices in which the played card was the better one
    choices: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.right, self.choices)

    @property
    def is_telling(self) -> bool:
        """One card can be luck."""
        return self.choices >= HAND_SIZE and self.share >= _WELL_READ

    @property
    def is_perfect(self) -> bool:
        return self.is_telling and self.right == self.choices


class Twist(StrEnum):
    """The most surprising first."""

    UPSET = auto()  # a joker caught a favorite
    MISREAD = auto()  # a holder's first choice was the writer's dislike
    LOW_WIN = auto()
    OVERLOOKED = auto()  # a favorite was never played


@dataclass(frozen=True)
class Surprise:
    twist: Twist
    card: CardView


@dataclass(frozen=True)
class Overlap:
    """Two people wrote the same thing."""

    better: CardView
    worse: CardView


Finding = Read | Overlap | Surprise


def standings(view: View) -> tuple[Standing, ...]:
    """The best first."""
    scores = view.scores
    return tuple(
        Standing(
            place=1 + sum(other > points for other in scores.values()),
            players=tuple(player for player in scores if scores[player] == points),
            points=points,
        )
        for points in sorted(set(scores.values()), reverse=True)
    )


def champions(view: View) -> tuple[str, ...]:
    return view.winners if view.decided else ()


def best_first(hand: HandView) -> tuple[CardView, ...]:
    """The cards whose titles and ranks are both known, with the dislike last."""
    known = (card for card in hand.cards if card.item and card.rank is not None)
    return tuple(sorted(known, key=lambda card: BEST_FIRST.index(card.rank)))


def lists_of(view: View, writer: str) -> tuple[HandView, ...]:
    """The hands of this writer's that have shown anything."""
    return tuple(hand for hand in view.all_hands if hand.author == writer and best_first(hand))


def number_ones(view: View) -> tuple[CardView, ...]:
    """People's only, writer by writer."""
    return tuple(card for card in _peoples_cards(view) if card.rank == FAVORITE)


def findings(view: View, most: int = 3) -> tuple[Finding, ...]:
    """One of each kind as far as there is one, and then more surprises."""
    telling = [read for read in reads(view) if read.is_telling]
    best_read = sorted(telling, key=lambda r: (r.share, r.writer in view.people))[-1:]
    surprises = _surprises(view)
    found: list[Finding] = [*best_read, *surprises[:1], *_overlaps(view)[:1], *surprises[1:]]
    return tuple(found[:most])


def reads(view: View) -> tuple[Read, ...]:
    """One for each writer whose cards a person has chosen from."""
    return summed(read for hand in view.all_hands for read in _choices(hand, view))


def summed(reads: Iterable[Read]) -> tuple[Read, ...]:
    """One for each reader and writer, under their names as last spelt."""
    totals: dict[tuple[str, str], Read] = {}
    for read in reads:
        pair = identity(read.reader), identity(read.writer)
        if before := totals.get(pair):
            read = replace(
                read, right=before.right + read.right, choices=before.choices + read.choices
            )
        totals[pair] = read
    return tuple(totals.values())


def _choices(hand: HandView, view: View) -> Iterator[Read]:
    set_aside = {card.rank for card in hand.cards if card.set_aside}
    left = [rank for rank in BEST_FIRST if rank not in set_aside]
    for trick in view.tricks:
        for card in trick.plays:
            if card not in hand.cards or card.rank is None or card.rank not in left:
                continue
            caught_a_favorite = trick.reason is Reason.UPSET and card.rank == JOKER
            better = 0 if caught_a_favorite else left.index(card.rank)
            left.remove(card.rank)
            if left and not card.by_host and card.player != card.author:
                yield Read(card.player, card.author, len(left) - better, len(left))


def _surprises(view: View) -> list[Surprise]:
    """The latest of each kind, with those from people's answers first."""
    latest = {found.twist: found for found in _twists(view) if _is_news(found, view)}
    theirs, order = _peoples_cards(view), list(Twist)
    return sorted(latest.values(), key=lambda s: (s.card not in theirs, order.index(s.twist)))


def _is_news(surprise: Surprise, view: View) -> bool:
    """What the host chose for somebody who was away says nothing of them."""
    card = surprise.card
    return bool(card.item) and (card.player in view.characters or not card.by_host)


def _twists(view: View) -> Iterator[Surprise]:
    for trick in view.decided:
        for card in trick.plays:
            if card == trick.winning_card and trick.reason is Reason.UPSET:
                yield Surprise(Twist.UPSET, card)
            elif card == trick.winning_card and (card.rank or 0) >= _LOW:
                yield Surprise(Twist.LOW_WIN, card)
            elif card.rank == JOKER and trick.number == 1 and card != trick.winning_card:
                yield Surprise(Twist.MISREAD, card)
    yield from (Surprise(Twist.OVERLOOKED, card) for card in number_ones(view) if not card.played)


def _overlaps(view: View) -> list[Overlap]:
    """The best liked first."""
    cards = sorted(_peoples_cards(view), key=lambda card: BEST_FIRST.index(card.rank))
    return [
        Overlap(one, other)
        for one, other in combinations(cards, 2)
        if one.author != other.author and spelling(one.item) == spelling(other.item)
    ]


def _peoples_cards(view: View) -> list[CardView]:
    hands = (hand for person in view.people for hand in lists_of(view, person))
    return [card for hand in hands if not hand.invented for card in best_first(hand)]
