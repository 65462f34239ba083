"""A person is not a seat: a new name follows its owner, and a seat's new holder gets its cards."""

from collections.abc import Callable
from dataclasses import replace

from host.rules import moves
from host.rules.cards import ROUNDS
from host.rules.position import Hand, Position
from host.rules.preparing import check_names
from host.rules.refusals import Refusal, require


def rename(position: Position, move: moves.Rename) -> Position:
    names = [*dict.fromkeys((*position.players, *position.waiting))]
    require(move.player in names, Refusal.NO_SUCH_PLAYER)
    new = _swapping(move.player, move.name)
    check_names([*map(new, names)])
    is_a_character = move.player in position.characters
    hands = (
        replace(hand, author=new(hand.author)) if hand.invented == is_a_character else hand
        for hand in position.hands
    )
    position = replace(
        position,
        players=tuple(map(new, position.players)),
        waiting=tuple(map(new, position.waiting)),
        hands=tuple(hands),
        stand_ins=frozenset(map(new, position.stand_ins)),
        away=frozenset(map(new, position.away)),
        characters=frozenset(map(new, position.characters)),
    )
    return _with_points(_with_seats(position, new, ROUNDS[0]), new)


def hand_over(position: Position, seat: str, player: str, inherits: bool) -> Position:
    """What the seat has written stays its author's, and so do a person's points."""
    new, is_a_character = _swapping(seat, player), seat in position.characters
    since = ROUNDS[0] if inherits else position.round
    hands = tuple(_signed(hand) if hand.writer == seat else hand for hand in position.hands)
    position = _with_seats(replace(position, hands=hands), new, since)
    position = _with_points(position, new) if inherits or is_a_character else position
    is_gone = inherits or (is_a_character and all(h.holder != seat for h in position.hands))
    players = [other for other in position.players if other != player]
    place = players.index(seat)
    players[place : place + is_gone] = [player]
    leavers = set() if inherits or is_a_character else {seat}
    return replace(
        position,
        players=tuple(players),
        stand_ins=(position.stand_ins - {seat}) | leavers,
        away=position.away - {seat},
        characters=position.characters.intersection(players),
    )


def _signed(hand: Hand) -> Hand:
    return replace(hand, author=hand.author or hand.writer) if hand.cards else hand


def _with_seats(position: Position, new: Callable[[str], str], since: int) -> Position:
    hands = (
        replace(h, holder=new(h.holder), writer=new(h.writer)) if h.round >= since else h
        for h in position.hands
    )
    tricks = (
        replace(t, order=tuple(map(new, t.order))) if t.round >= since else t
        for t in position.tricks
    )
    leader = position.first_leader and new(position.first_leader)
    return replace(position, hands=tuple(hands), tricks=tuple(tricks), first_leader=leader)


def _with_points(position: Position, new: Callable[[str], str]) -> Position:
    return replace(
        position,
        tricks=tuple(replace(t, played_by=tuple(map(new, t.played_by))) for t in position.tricks),
        adjustments=tuple(replace(a, player=new(a.player)) for a in position.adjustments),
    )


def _swapping(old: str, new: str) -> Callable[[str], str]:
    return lambda name: new if name == old else name
