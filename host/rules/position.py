"""The whole truth about a game, secrets included. Only the rules core may look at it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from host.rules.cards import ROUNDS
from host.rules.editions import Edition
from host.rules.tricks import judge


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
    told: bool = False  # the host has given its rank away, so it can never be played again
    set_aside: bool = False  # for that reason, though it is in no trick


@dataclass(frozen=True)
class Hand:
    round: int
    holder: str  # these two are seats, which go by the name of whoever has them now
    writer: str
    theme: str | None = None
    cards: tuple[Card, ...] = ()
    ready: bool = False
    host_knows_ranks: bool = False
    dictated: bool = False  # so its titles may be wrong or missing
    backwards: bool = False  # its slips have five for the best
    author: str = ""  # who made the answers, if not whoever has the writer's seat
    invented: bool = False  # by a stand-in

    def card(self, number: int) -> Card:
        return self.cards[number - 1]

    def with_card(self, number: int, card: Card) -> "Hand":
        return replace(self, cards=(*self.cards[: number - 1], card, *self.cards[number:]))


@dataclass(frozen=True)
class Trick:
    round: int
    order: tuple[str, ...]  # the leader first
    numbers: tuple[int, ...] = ()  # the cards played so far
    thrown_out: bool = False
    played_by: tuple[str, ...] = ()  # whose each card's point would be
    by_host: tuple[bool, ...] = ()  # whether a stand-in chose it

    @property
    def plays(self) -> dict[str, int]:
        return dict(zip(self.order, self.numbers, strict=False))

    @property
    def complete(self) -> bool:
        return len(self.numbers) == len(self.order)


@dataclass(frozen=True)
class Adjustment:
    """Points that the table has given or taken."""

    player: str
    points: int
    after_tricks: int  # points that are taken come out of these alone
    may_owe: bool = False


@dataclass(frozen=True)
class Position:
    edition: Edition
    seed: int = field(repr=False)
    players: tuple[str, ...] = ()  # clockwise: all who have had a seat
    waiting: tuple[str, ...] = ()  # for the next round, or else for the next game
    first_leader: str | None = None
    round: int = 1
    hands: tuple[Hand, ...] = ()  # of both rounds, once the game has begun
    tricks: tuple[Trick, ...] = ()  # the last may be unfinished
    stand_ins: frozenset[str] = frozenset()  # the seats that the host plays
    away: frozenset[str] = frozenset()  # and those whose next card it plays
    characters: frozenset[str] = frozenset()  # the players who are no person
    adjustments: tuple[Adjustment, ...] = ()
    ended: bool = False  # before the last trick
    paused: bool = False
    closed: bool = False

    @property
    def phase(self) -> Phase:
        if not self.hands:
            return Phase.SEATING
        if self.ended:
            return Phase.FINISHED
        if not all(hand.ready for hand in self.hands if hand.round == self.round):
            return Phase.WRITING
        if not self.tricks_of(self.round):
            return Phase.READING
        if not self.is_over(self.tricks[-1]):
            return Phase.REVEALING if self.tricks[-1].complete else Phase.PLAYING
        return Phase.FINISHED if self.is_played_out(ROUNDS[-1]) else Phase.TALKING

    def roster(self, round_: int | None = None) -> tuple[str, ...]:
        """Who plays in this round, or in the one given, clockwise."""
        holders = {hand.holder for hand in self.hands if hand.round == (round_ or self.round)}
        return tuple(player for player in self.players if player in holders or not self.hands)

    @property
    def scores(self) -> dict[str, int]:
        """A stand-in whose seat has been taken over has handed its points on."""
        winners, points, counted = [*map(self._winner, self.tricks)], Counter[str | None](), 0
        for change in self.adjustments:
            points.update(winners[counted : change.after_tricks])
            counted = max(counted, change.after_tricks)
            total = points[change.player] + change.points
            points[change.player] = total if change.may_owe else max(0, total)
        points.update(winners[counted:])
        retired = self.characters - self.stand_ins
        return {player: max(0, points[player]) for player in self.players if player not in retired}

    def _winner(self, trick: Trick) -> str | None:
        ranks = [rank for rank in self.ranks_in(trick) if rank is not None]
        is_decided = len(ranks) == len(trick.order) and not trick.thrown_out
        return trick.played_by[judge(ranks).place] if is_decided else None

    def tricks_in(self, round_: int) -> int:
        return self.edition.tricks_per_round(len(self.roster(round_)))

    @property
    def next_order(self) -> tuple[str, ...]:
        """The order of play in the next trick to be opened: the lead passes left every time."""
        lead = self.players.index(self.first_leader) if self.first_leader else 0
        if self.tricks:
            lead = self.players.index(self.tricks[-1].order[0]) + 1
        roster = self.roster()
        return tuple(p for p in self.players[lead:] + self.players[:lead] if p in roster)

    def tricks_of(self, round_: int) -> list[Trick]:
        return [trick for trick in self.tricks if trick.round == round_]

    @property
    def is_before_play(self) -> bool:
        """Whether this round is dealt, and has yet to see a card."""
        played = any(trick.numbers for trick in self.tricks_of(self.round))
        return bool(self.hands) and not (played or self.ended)

    def is_played_out(self, round_: int) -> bool:
        tricks = self.tricks_of(round_)
        return 0 < len(tricks) == self.tricks_in(round_) and self.is_over(tricks[-1])

    def cards_to_come(self, holder: str, round_: int) -> int:
        """How many more the holder has to play in that round."""
        tricks = self.tricks_of(round_)
        return self.tricks_in(round_) - sum(t.thrown_out or holder in t.plays for t in tricks)

    def is_over(self, trick: Trick) -> bool:
        return trick.thrown_out or (trick.complete and None not in self.ranks_in(trick))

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
