"""The moves of trick play."""

from dataclasses import replace

from host.rules import moves
from host.rules.cards import RANKS
from host.rules.position import Hand, Phase, Position, Trick
from host.rules.preparing import hand_with_card
from host.rules.refusals import Refusal, require
from host.rules.roster import next_round
from host.rules.secrets import playable, with_told_cards


def proceed(position: Position, _move: moves.Proceed) -> Position:
    require(position.phase in (Phase.READING, Phase.TALKING), Refusal.NOT_NOW)
    if position.is_played_out(position.round):
        return next_round(position)
    return replace(position, tricks=(*position.tricks, Trick(position.round, position.next_order)))


def play(position: Position, move: moves.Play) -> Position:
    require(position.phase is Phase.PLAYING, Refusal.NOT_NOW)
    require(not position.paused, Refusal.PAUSED)
    item = _unplayed(position, move.player, move.number).card(move.number).item
    trick = position.tricks[-1]
    turn = trick.order[len(trick.numbers)]
    require(move.player == turn, Refusal.NOT_YOUR_TURN, item=item, holder=move.player)
    trick = replace(
        trick,
        numbers=(*trick.numbers, move.number),
        played_by=(*trick.played_by, move.player),
        by_host=(*trick.by_host, move.by_stand_in),
    )
    position = replace(position, away=position.away - {move.player}).with_last_trick(trick)
    return with_told_cards(position) if trick.complete else position


def pause(position: Position, move: moves.Pause) -> Position:
    return replace(position, paused=move.paused)


def close(position: Position, _move: moves.Close) -> Position:
    require(position.phase is Phase.FINISHED, Refusal.NOT_NOW)
    return replace(position, closed=True)


def exchange(position: Position, move: moves.Exchange) -> Position:
    require(position.tricks_of(position.round), Refusal.NOT_NOW)
    trick = position.tricks[-1]
    require(not position.is_announced(trick), Refusal.RANKS_ANNOUNCED)
    hand = _unplayed(position, move.player, move.number)
    require(move.player in trick.plays, Refusal.NOT_NOW)
    if not hand.host_knows_ranks:
        # A rank already said was read off the card that is really on the table.
        mistaken = trick.plays[move.player]
        hand = _with_rank(hand, move.number, hand.card(mistaken).rank)
        hand = _with_rank(hand, mistaken, None)
    numbers = tuple((trick.plays | {move.player: move.number}).values())
    return position.with_hand(hand).with_last_trick(replace(trick, numbers=numbers))


def reveal(position: Position, move: moves.Reveal) -> Position:
    require(move.cards, Refusal.NO_SUCH_CARD)
    for shown in move.cards:
        hand = hand_with_card(position, shown.round, shown.holder, shown.number)
        item = hand.card(shown.number).item
        trick, author = position.trick_with(hand, shown.number), hand.author or hand.writer
        require(shown.rank in RANKS, Refusal.NO_SUCH_RANK)
        if not position.is_played_out(shown.round):
            require(trick, Refusal.NOT_PLAYED, item=item)
            require(trick and trick.complete, Refusal.NOT_NOW)
        require(not hand.host_knows_ranks, Refusal.RANK_KNOWN, item=item, writer=author)
        position = position.with_hand(_with_rank(hand, shown.number, shown.rank))
    for shown in () if move.insisted else move.cards:
        _check_shown_once(position.held_by(shown.holder, shown.round), shown.number)
    return position


def _check_shown_once(hand: Hand, number: int) -> None:
    card = hand.card(number)
    for other in hand.cards:
        require(
            other is card or other.rank != card.rank,
            Refusal.RANK_SHOWN,
            item=other.item,
            rank=card.rank or 0,
            writer=hand.writer,
        )


def _unplayed(position: Position, player: str, number: int) -> Hand:
    hand = hand_with_card(position, position.round, player, number)
    item = hand.card(number).item
    require(not position.trick_with(hand, number), Refusal.ALREADY_PLAYED, item=item)
    require(number in playable(position, hand), Refusal.RANKS_ANNOUNCED)
    return hand


def _with_rank(hand: Hand, number: int, rank: int | None) -> Hand:
    return hand.with_card(number, replace(hand.card(number), rank=rank))
