"""The one public view of a game. It holds no rank that has not been revealed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from host.rules.cards import RANKS, ROUNDS, turned_round
from host.rules.editions import Edition
from host.rules.moves import Draft, Move, is_undoable
from host.rules.position import Hand, Phase, Position, Trick
from host.rules.tricks import Reason, judge

__all__ = ["CardView", "HandView", "Phase", "TrickView", "View", "public_view"]


@dataclass(frozen=True)
class CardView:
    round: int
    holder: str  # these two are seats; `player` and `author` are who really played and wrote it
    writer: str
    number: int  # its place in the hand, from 1
    item: str  # empty if the host has not heard it
    played: bool
    rank: int | None  # None until revealed
    said_as: str = ""  # a reading that a player has taught the host
    player: str = ""  # whose its point would be
    author: str = ""
    invented: bool = False  # by a stand-in
    by_host: bool = False  # a stand-in chose to play it
    set_aside: bool = False  # it is in no trick, but counts as played since its rank is out


@dataclass(frozen=True)
class HandView:
    round: int
    holder: str
    writer: str
    theme: str | None
    cards: tuple[CardView, ...]
    ready: bool
    host_knows_ranks: bool
    dictated: bool = False  # so its titles may be wrong or missing
    backwards: bool = False  # its slips have five for the best
    author: str = ""  # who made the answers, whoever has the writer's seat now
    invented: bool = False  # by a stand-in, whose name the author then is

    @property
    def unplayed(self) -> tuple[CardView, ...]:
        return tuple(card for card in self.cards if not card.played)

    @property
    def titled(self) -> tuple[CardView, ...]:
        """The unplayed cards that the host knows by name."""
        return tuple(card for card in self.unplayed if card.item)

    def on_slip(self, rank: int) -> int:
        """A rank as this hand's slips have it, and the other way about."""
        return turned_round(rank) if self.backwards else rank

    @property
    def unread_ranks(self) -> tuple[int, ...]:
        """Those that the slips still face down can have on them."""
        return tuple(sorted(map(self.on_slip, self.unshown_ranks)))

    @property
    def unshown_ranks(self) -> tuple[int, ...]:
        shown = {card.rank for card in self.cards}
        return tuple(rank for rank in RANKS if rank not in shown)


@dataclass(frozen=True)
class TrickView:
    round: int
    number: int  # within its round, from 1
    plays: tuple[CardView, ...]  # in play order
    winning_card: CardView | None  # None until decided
    reason: Reason | None
    thrown_out: bool = False

    @property
    def winner(self) -> str | None:
        return self.winning_card.player if self.winning_card else None


@dataclass(frozen=True)
class View:
    edition: Edition
    phase: Phase
    players: tuple[str, ...]  # of this round, clockwise
    order: tuple[str, ...]  # from the leader of the trick on the table, or of the first to come
    round: int
    tricks_per_round: int
    themes: tuple[str, ...]  # of every round, as far as they are chosen
    all_hands: tuple[HandView, ...]  # of this round and any before it
    tricks: tuple[TrickView, ...]  # the last may be undecided
    scores: Mapping[str, int]  # of everyone who has been dealt in, in seat order
    round_over: bool
    before_play: bool  # this round is dealt, and has yet to see a card
    stand_ins: frozenset[str]  # the seats that the host plays
    away: frozenset[str]  # and those whose next card it plays
    characters: frozenset[str]  # the players who are no person
    waiting: tuple[str, ...]  # to be dealt in next round, or else next game
    paused: bool
    closed: bool  # the table has said goodbye to the finished game
    # The table's own moves, oldest first: no stand-in's, and no hand from a file or a phone.
    history: tuple[Move, ...] = field(default=(), compare=False, repr=False)

    @property
    def hands(self) -> tuple[HandView, ...]:
        """This round's hands, clockwise from the leader."""
        return tuple(map(self.held_by, self.order)) if self.all_hands else ()

    @property
    def people(self) -> tuple[str, ...]:
        """Those with a score who are not stand-ins, whether or not they are still here."""
        return tuple(player for player in self.scores if player not in self.characters)

    @property
    def present(self) -> tuple[str, ...]:
        """The people who are here, seated or waiting."""
        return tuple(p for p in (*self.players, *self.waiting) if p not in self.stand_ins)

    @property
    def left(self) -> tuple[str, ...]:
        return tuple(player for player in self.people if player not in self.present)

    @property
    def waits_for_next_game(self) -> bool:
        return self.round == ROUNDS[-1] or self.phase is Phase.FINISHED

    @property
    def has_cards(self) -> bool:
        return any(hand.cards for hand in self.all_hands)

    @property
    def trick(self) -> TrickView | None:
        """The trick on the table, which stays there while the players talk about it."""
        return self.tricks[-1] if self.tricks and self.tricks[-1].round == self.round else None

    @property
    def decided(self) -> tuple[TrickView, ...]:
        return tuple(trick for trick in self.tricks if trick.winner)

    @property
    def leftovers(self) -> tuple[CardView, ...]:
        """The unplayed paper cards of a round that is over, whose ranks the table may now say."""
        hands = (hand for hand in self.hands if self.round_over and not hand.host_knows_ranks)
        return tuple(card for hand in hands for card in hand.titled)

    @property
    def unrevealed(self) -> tuple[CardView, ...]:
        """The cards on the table whose ranks the players have yet to say."""
        plays = self.tricks[-1].plays if self.phase is Phase.REVEALING else ()
        on_paper = (card for card in plays if not self.held_by(card.holder).host_knows_ranks)
        return tuple(card for card in on_paper if card.rank is None)

    @property
    def turn(self) -> str | None:
        """Who is to play a card or say a rank."""
        if self.phase is Phase.PLAYING:
            return self.order[len(self.tricks[-1].plays)]
        return self.unrevealed[0].holder if self.unrevealed else None

    @property
    def tricks_left(self) -> int:
        """As far as can be told: the table may yet change for the next round."""
        if self.phase is Phase.FINISHED:
            return 0
        over = [t for t in self.tricks if t.round == self.round and (t.winner or t.thrown_out)]
        return self.tricks_per_round * (ROUNDS[-1] - self.round + 1) - len(over)

    @property
    def winners(self) -> tuple[str, ...]:
        """In seat order; nobody until the game is finished, or if no trick was played."""
        if self.phase is not Phase.FINISHED or not any(
            t.winner or t.thrown_out for t in self.tricks
        ):
            return ()
        best = max(self.scores.values())
        return tuple(player for player, score in self.scores.items() if score == best)

    def held_by(self, holder: str, round_: int | None = None) -> HandView:
        key = (holder, round_ or self.round)
        return next(hand for hand in self.all_hands if (hand.holder, hand.round) == key)

    def written_by(self, writer: str) -> HandView:
        return next(hand for hand in self.hands if hand.writer == writer)


def public_view(position: Position, moves: Sequence[Move]) -> View:
    hands = {
        (hand.round, hand.holder): _hand_view(position, hand)
        for hand in position.hands
        if hand.round <= position.round
    }
    on_table = position.tricks_of(position.round)
    return View(
        edition=position.edition,
        phase=position.phase,
        players=position.roster(),
        order=on_table[-1].order if on_table else position.next_order,
        round=position.round,
        tricks_per_round=position.tricks_in(position.round),
        themes=tuple(hand.theme for hand in position.hands if hand.theme),
        all_hands=tuple(hands.values()),
        tricks=tuple(
            _trick_view(trick, number, hands)
            for round_ in ROUNDS
            for number, trick in enumerate(position.tricks_of(round_), 1)
        ),
        scores=position.scores,
        round_over=position.is_played_out(position.round),
        before_play=position.is_before_play,
        stand_ins=position.stand_ins,
        away=position.away,
        characters=position.characters,
        waiting=position.waiting,
        paused=position.paused,
        closed=position.closed,
        history=tuple(map(_without_secrets, filter(is_undoable, moves))),
    )


def _without_secrets(move: Move) -> Move:
    return replace(move, items=()) if isinstance(move, Draft) and move.in_order else move


def _hand_view(position: Position, hand: Hand) -> HandView:
    played_out = position.is_played_out(hand.round)
    view = HandView(
        hand.round,
        hand.holder,
        hand.writer,
        hand.theme,
        tuple(_card_view(position, hand, n, played_out) for n in range(1, len(hand.cards) + 1)),
        hand.ready,
        hand.host_knows_ranks,
        hand.dictated,
        hand.backwards,
        hand.author or hand.writer,
        hand.invented,
    )
    return _with_last_rank_deduced(view) if played_out else view


def _card_view(position: Position, hand: Hand, number: int, played_out: bool) -> CardView:
    card, trick = hand.card(number), position.trick_with(hand, number)
    place = trick.order.index(hand.holder) if trick else 0
    is_shown = played_out or card.set_aside or (trick and _is_turned(position, trick, place, hand))
    return CardView(
        hand.round,
        hand.holder,
        hand.writer,
        number,
        card.item,
        played=trick is not None or card.set_aside,
        rank=card.rank if is_shown else None,
        said_as=card.said_as,
        player=trick.played_by[place] if trick else hand.holder,
        author=hand.author or hand.writer,
        invented=hand.invented,
        by_host=trick is not None and trick.by_host[place],
        set_aside=card.set_aside,
    )


def _is_turned(position: Position, trick: Trick, place: int, hand: Hand) -> bool:
    """With no count, the host keeps what it knows until the paper cards before it are turned."""
    waits = hand.host_knows_ranks and not position.edition.counts_to_three
    return trick.complete and not (waits and None in position.ranks_in(trick)[:place])


def _with_last_rank_deduced(hand: HandView) -> HandView:
    if len(hand.unshown_ranks) != 1 or sum(card.rank is None for card in hand.cards) != 1:
        return hand
    (last,) = hand.unshown_ranks
    cards = tuple(replace(card, rank=last) if card.rank is None else card for card in hand.cards)
    return replace(hand, cards=cards)


def _trick_view(trick: Trick, number: int, hands: dict[tuple[int, str], HandView]) -> TrickView:
    plays = tuple(hands[trick.round, player].cards[n - 1] for player, n in trick.plays.items())
    ranks = [card.rank for card in plays if card.rank is not None]
    if len(ranks) < len(trick.order) or trick.thrown_out:
        return TrickView(trick.round, number, plays, None, None, trick.thrown_out)
    ruling = judge(ranks)
    return TrickView(trick.round, number, plays, plays[ruling.place], ruling.reason)
