"""The whole truth about a game, secrets included. Only the rules core may look at it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from host.rules.cards import ROUNDS
from host.rules.editions import Edition


class Phase(StrEnum):
    SEATING = auto()
    WRITING = auto()
    READING = auto()  # the hands are read out, and the table may ask about them
    PLAYING = auto()
    REVEALING = auto()
    TALKING = auto()  # a trick is decided
    FINISHED = auto()


@dataclass(frozen=True)
class Card:
    item: str
    rank: int | None = field(default=None, repr=False)
    said_as: str = ""


@dataclass(frozen=True)
class Hand:
    round: int
    holder: str
    writer: str
    theme: str | None = None
    cards: tuple[Card, ...] = ()
    ready: bool = False
    host_knows_ranks: bool = False

    def card(self, number: int) -> Card:
        return self.cards[number - 1]

    def with_card(self, number: int, card: Card) -> "Hand":
        return replace(self, cards=(*self.cards[: number - 1], card, *self.cards[number:]))


@dataclass(frozen=True)
class Trick:
    round: int
    order: tuple[str, ...]  # the leader first
    numbers: tuple[int, ...] = ()  # the cards played so far

    @property
    def plays(self) -> dict[str, int]:
        return dict(zip(self.order, self.numbers, strict=False))

    @property
    def complete(self) -> bool:
        return len(self.numbers) == len(self.order)


@dataclass(frozen=True)
class Position:
    edition: Edition
    seed: int = field(repr=False)
    players: tuple[str, ...] = ()
    first_leader: str | None = None
    round: int = 1
    hands: tuple[Hand, ...] = ()  # of both rounds, once the game has begun
    tricks: tuple[Trick, ...] = ()  # the last may be unfinished

    @property
    def phase(self) -> Phase:
        if not self.hands:
            return Phase.SEATING
        if not all(hand.ready for hand in self.hands if hand.round == self.round):
            return Phase.WRITING
        if not self.tricks_of(self.round):
            return Phase.READING
        if not self.tricks[-1].complete:
            return Phase.PLAYING
        if None in self.ranks_in(self.tricks[-1]):
            return Phase.REVEALING
        return Phase.FINISHED if self.is_played_out(ROUNDS[-1]) else Phase.TALKING

    @property
    def tricks_per_round(self) -> int:
        return self.edition.tricks_per_round(len(self.players))

    @property
    def next_order(self) -> tuple[str, ...]:
        """The order of play in the next trick to be opened: the lead passes left every time."""
        first = self.players.index(self.first_leader) if self.first_leader else 0
        lead = (first + len(self.tricks)) % max(len(self.players), 1)
        return self.players[lead:] + self.players[:lead]

    def tricks_of(self, round_: int) -> list[Trick]:
        return [trick for trick in self.tricks if trick.round == round_]

    def is_played_out(self, round_: int) -> bool:
        tricks = self.tricks_of(round_)
        return len(tricks) == self.tricks_per_round and self.is_decided(tricks[-1])

    def is_decided(self, trick: Trick) -> bool:
        return trick.complete and None not in self.ranks_in(trick)

    def is_announced(self, trick: Trick) -> bool:
        """Whether ranks that only the host knew have been given away in this trick."""
        hands = (self.held_by(player, trick.round) for player in trick.order)
        return trick.complete and any(hand.host_knows_ranks for hand in hands)

    def ranks_in(self, trick: Trick) -> list[int | None]:
        plays = trick.plays.items()
        return [self.held_by(player, trick.round).card(number).rank for player, number in plays]

    def trick_with(self, hand: Hand, number: int) -> Trick | None:
        tricks = self.tricks_of(hand.round)
        return next((trick for trick in tricks if trick.plays.get(hand.holder) == number), None)

    def held_by(self, holder: str, round_: int) -> Hand:
        return next(h for h in self.hands if (h.holder, h.round) == (holder, round_))

    def written_by(self, writer: str, round_: int) -> Hand:
        return next(h for h in self.hands if (h.writer, h.round) == (writer, round_))

    def with_hand(self, hand: Hand) -> "Position":
        key = (hand.round, hand.holder)
        hands = tuple(hand if (old.round, old.holder) == key else old for old in self.hands)
        return replace(self, hands=hands)

    def with_last_trick(self, trick: Trick) -> "Position":
        return replace(self, tricks=(*self.tricks[:-1], trick))
