"""The moves that come before play: seats, themes and hands."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace

from host.rules import moves
from host.rules.cards import BEST_FIRST, HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, RANKS, ROUNDS
from host.rules.editions import Edition
from host.rules.position import Card, Hand, Phase, Position
from host.rules.refusals import Refusal, require
from host.text import (
    MAX_ITEM_LENGTH,
    MAX_NAME_LENGTH,
    MAX_THEME_LENGTH,
    identity,
    is_blank,
    spelling,
)


def seat(position: Position, move: moves.Seat) -> Position:
    require(position.phase is Phase.SEATING, Refusal.NOT_NOW)
    require(len(move.players) <= MAX_PLAYERS, Refusal.TOO_MANY_PLAYERS, count=len(move.players))
    check_names(move.players)
    leader = position.first_leader if position.first_leader in move.players else None
    stand_ins = position.stand_ins.intersection(move.players)
    return replace(
        position,
        players=move.players,
        first_leader=leader,
        stand_ins=stand_ins,
        characters=stand_ins,
    )


def lead(position: Position, move: moves.Lead) -> Position:
    require(move.player in position.roster(), Refusal.NO_SUCH_PLAYER)
    require(not any(trick.numbers for trick in position.tricks), Refusal.NOT_NOW)
    led = replace(position, first_leader=move.player, tricks=())
    return replace(led, tricks=tuple(replace(t, order=led.next_order) for t in position.tricks))


def begin(position: Position, _move: moves.Begin) -> Position:
    players = position.players
    require(position.phase is Phase.SEATING, Refusal.NOT_NOW)
    require(len(players) >= MIN_PLAYERS, Refusal.TOO_FEW_PLAYERS, count=len(players))
    hands = (hand for round_ in ROUNDS for hand in paired(players, round_, position.edition))
    return replace(position, hands=tuple(hands))


def paired(roster: Sequence[str], round_: int, edition: Edition) -> list[Hand]:
    """An empty hand for each player, to be written by a neighbour."""
    side = edition.writer_side[round_ - 1]
    return [
        Hand(round_, holder, writer=roster[(place + side) % len(roster)])
        for place, holder in enumerate(roster)
    ]


def set_theme(position: Position, move: moves.SetTheme) -> Position:
    hand = _open_hand(position, move.round, move.writer)
    require(not hand.ready, Refusal.NOT_NOW)
    _check_text(move.theme, MAX_THEME_LENGTH)
    return position.with_hand(replace(hand, theme=move.theme))


def drop_theme(position: Position, move: moves.DropTheme) -> Position:
    hand = _open_hand(position, position.round, move.writer)
    require(hand.theme and not hand.cards, Refusal.NOT_NOW)
    return position.with_hand(replace(hand, theme=None))


def draft(position: Position, move: moves.Draft) -> Position:
    if move.reopens:
        hand = hand_written_by(position, move.writer)
        require(hand.dictated and not position.tricks_of(position.round), Refusal.NOT_NOW)
        position = position.with_hand(replace(hand, ready=False))
    hand = _open_hand(position, position.round, move.writer)
    require(hand.theme and not hand.ready, Refusal.NOT_NOW)
    require(len(move.items) <= HAND_SIZE, Refusal.NOT_SIX_CARDS, count=len(move.items))
    items = [*dict.fromkeys(move.items)] if move.twins else move.items
    _check_items(items)
    if move.in_order and len(move.items) == HAND_SIZE:
        theme = hand.theme or ""
        return deal(position, moves.Deal(hand.round, hand.writer, theme, move.items, BEST_FIRST))
    return position.with_hand(replace(hand, cards=tuple(map(Card, move.items))))


def approve(position: Position, move: moves.Approve) -> Position:
    hand = _open_hand(position, position.round, move.writer)
    require(not hand.ready, Refusal.NOT_NOW)
    require(len(hand.cards) == HAND_SIZE, Refusal.NOT_SIX_CARDS, count=len(hand.cards))
    return position.with_hand(replace(hand, ready=True, dictated=True))


def take_down(position: Position, move: moves.TakeDown) -> Position:
    """In a hand that was ready already, each card keeps its place and its rank."""
    hand = hand_written_by(position, move.writer)
    require(hand.theme and not hand.host_knows_ranks, Refusal.NOT_NOW)
    require(len(move.items) == HAND_SIZE, Refusal.NOT_SIX_CARDS, count=len(move.items))
    titles = dict.fromkeys(filter(None, move.items))
    _check_items([*titles])
    readings = {card.item: card.said_as for card in hand.cards}
    ranks = [card.rank for card in hand.cards] if hand.ready else [None] * HAND_SIZE
    cards = tuple(map(Card, move.items, ranks, (readings.get(item, "") for item in move.items)))
    dictated = hand.dictated or not hand.ready
    return position.with_hand(replace(hand, cards=cards, ready=True, dictated=dictated))


def deal(position: Position, move: moves.Deal) -> Position:
    hand = _open_hand(position, move.round, move.writer)
    known = move.ranks is not None
    require(len(move.items) == HAND_SIZE, Refusal.NOT_SIX_CARDS, count=len(move.items))
    require(move.ranks is None or tuple(sorted(move.ranks)) == RANKS, Refusal.NO_SUCH_RANK)
    _check_text(move.theme, MAX_THEME_LENGTH)
    # Sorted, so that which twin a refusal names says nothing about the ranking.
    _check_items(sorted(move.items))

    def lot(card: Card) -> bytes:
        """Drawn from the item alone, so even someone with the seed learns nothing of ranks."""
        salted = f"{position.seed}/{move.round}/{move.writer}/{card.item}"
        return hashlib.sha256(salted.encode(errors="replace")).digest()

    cards = tuple(map(Card, move.items, move.ranks or [None] * HAND_SIZE))
    cards = cards if move.shuffled else tuple(sorted(cards, key=lot))
    author = "" if hand.writer in position.characters else move.pen_name
    dealt = Hand(hand.round, hand.holder, hand.writer, move.theme, cards, True, known)
    return position.with_hand(replace(dealt, author=author, invented=move.by_stand_in))


def withdraw(position: Position, move: moves.Withdraw) -> Position:
    hand = _open_hand(position, move.round, move.writer)
    require(hand.host_knows_ranks, Refusal.NOT_NOW)
    return position.with_hand(Hand(hand.round, hand.holder, hand.writer, hand.theme))


def respell(position: Position, move: moves.Respell) -> Position:
    hand = hand_with_card(position, position.round, move.holder, move.number)
    others = {card.item for number, card in enumerate(hand.cards, 1) if number != move.number}
    _check_items([*filter(None, others), move.item])
    card = replace(hand.card(move.number), item=move.item, said_as="")
    return position.with_hand(hand.with_card(move.number, card))


def teach_reading(position: Position, move: moves.TeachReading) -> Position:
    hand = hand_with_card(position, position.round, move.holder, move.number)
    _check_text(move.reading, MAX_ITEM_LENGTH)
    card = replace(hand.card(move.number), said_as=move.reading)
    return position.with_hand(hand.with_card(move.number, card))


def hand_with_card(position: Position, round_: int, holder: str, number: int) -> Hand:
    require(position.hands and round_ in ROUNDS[: position.round], Refusal.NOT_NOW)
    require(holder in position.roster(round_), Refusal.NO_SUCH_PLAYER)
    hand = position.held_by(holder, round_)
    require(1 <= number <= len(hand.cards), Refusal.NO_SUCH_CARD)
    return hand


def hand_written_by(position: Position, writer: str) -> Hand:
    require(position.hands, Refusal.NOT_NOW)
    require(writer in position.roster(), Refusal.NO_SUCH_PLAYER)
    return position.written_by(writer, position.round)


def _open_hand(position: Position, round_: int, writer: str) -> Hand:
    """A hand whose round has not yet been read out."""
    require(position.hands and round_ in ROUNDS, Refusal.NOT_NOW)
    require(writer in position.roster(round_), Refusal.NO_SUCH_PLAYER)
    being_written = round_ == position.round and position.phase is Phase.WRITING
    require(being_written or round_ > position.round, Refusal.NOT_NOW)
    return position.written_by(writer, round_)


def check_names(names: Sequence[str]) -> None:
    _check_texts(names, MAX_NAME_LENGTH, identity, Refusal.NAME_TAKEN)


def _check_items(items: Sequence[str]) -> None:
    _check_texts(items, MAX_ITEM_LENGTH, spelling, Refusal.DUPLICATE_ITEM)


def _check_texts(
    texts: Sequence[str], limit: int, key: Callable[[str], str], if_repeated: Refusal
) -> None:
    seen: set[str] = set()
    for text in texts:
        _check_text(text, limit)
        require(key(text) not in seen, if_repeated, text=text)
        seen.add(key(text))


def _check_text(text: str, limit: int) -> None:
    require(not is_blank(text), Refusal.BLANK)
    require(len(text) <= limit, Refusal.TOO_LONG, limit=limit)
