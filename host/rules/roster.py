"""Who sits at the table in each round: joining, leaving, and the stand-ins that fill seats."""

from collections.abc import Sequence
from dataclasses import replace

from host.rules import moves
from host.rules.cards import MAX_PLAYERS, MIN_PLAYERS, ROUNDS
from host.rules.position import Hand, Phase, Position
from host.rules.preparing import check_names, paired, rename, seat
from host.rules.refusals import Refusal, require


def join(position: Position, move: moves.Join) -> Position:
    """A newcomer takes a stand-in's seat, hand and points, or else waits for the next round."""
    require(position.phase is not Phase.FINISHED, Refusal.NOT_NOW)
    if move.player in position.players:
        return _back(position, move.player)
    if position.phase is Phase.SEATING and move.stand_in:
        seated = seat(position, moves.Seat((*position.players, move.player)))
        return replace(seated, stand_ins=seated.stand_ins | {move.player})
    require(not move.stand_in, Refusal.NOT_NOW)
    if taken := next((p for p in position.roster() if p in position.stand_ins), None):
        return _back(rename(position, moves.Rename(taken, move.player)), move.player)
    require(position.hands and position.round < ROUNDS[-1], Refusal.NOT_NOW)
    count = len(position.roster()) + len(position.waiting) + 1
    require(count <= MAX_PLAYERS, Refusal.TOO_MANY_PLAYERS, count=count)
    check_names((*position.players, move.player))
    return replace(position, players=(*position.players, move.player))


def leave(position: Position, move: moves.Leave) -> Position:
    require(position.phase not in (Phase.SEATING, Phase.FINISHED), Refusal.NOT_NOW)
    if move.player in position.waiting:
        return replace(position, players=tuple(p for p in position.players if p != move.player))
    people = set(position.roster()) - position.stand_ins
    require(move.player in people, Refusal.NO_SUCH_PLAYER)
    if not move.for_good:
        return replace(position, away=position.away | {move.player})
    require(len(people) > 1, Refusal.NOBODY_LEFT)
    gone = {move.player}
    return replace(position, stand_ins=position.stand_ins | gone, away=position.away - gone)


def next_round(position: Position) -> Position:
    """The table closes up, and keeps only the stand-ins that it needs to make three."""
    round_, seated = position.round + 1, (*position.roster(), *position.waiting)
    people = [player for player in seated if player not in position.stand_ins]
    needed = [p for p in seated if p in position.stand_ins][: max(0, MIN_PLAYERS - len(people))]
    roster = [player for player in position.players if player in (*people, *needed)]
    return replace(_dealt(position, roster, round_), round=round_)


def reseat(position: Position, move: moves.Reseat) -> Position:
    require(position.is_before_play, Refusal.NOT_NOW)
    seats = move.players
    require(len(seats) >= MIN_PLAYERS, Refusal.TOO_FEW_PLAYERS, count=len(seats))
    require(set(seats) - position.stand_ins, Refusal.NOBODY_LEFT)
    check_names(seats)
    count = len({*seats, *position.waiting})
    require(count <= MAX_PLAYERS, Refusal.TOO_MANY_PLAYERS, count=count)
    # Whoever played an earlier round keeps a place, and with it their points.
    earlier = (hand.holder for hand in position.hands if hand.round < position.round)
    staying, in_order = {*seats, *position.waiting, *earlier}, iter(seats)
    places = (p for p in dict.fromkeys((*position.players, *seats)) if p in staying)
    players = tuple(next(in_order) if player in seats else player for player in places)
    check_names(players)
    position = replace(
        position,
        players=players,
        first_leader=position.first_leader if position.first_leader in players else None,
        tricks=tuple(trick for trick in position.tricks if trick.numbers),
        stand_ins=position.stand_ins & staying,
        away=position.away & staying,
        awards=tuple(award for award in position.awards if award[0] in staying),
    )
    for round_ in ROUNDS[position.round - 1 :]:
        position = _dealt(position, seats, round_)
    return position


def _dealt(position: Position, roster: Sequence[str], round_: int) -> Position:
    """Answers that are written already stay with their writer."""
    written = {hand.writer: hand for hand in position.hands if hand.round == round_}
    hands: list[Hand] = [hand for hand in position.hands if hand.round != round_]
    for hand in paired(roster, round_, position.edition):
        hands.append(replace(written.get(hand.writer, hand), holder=hand.holder))
    return replace(position, hands=tuple(hands))


def _back(position: Position, player: str) -> Position:
    require(player in position.roster(), Refusal.NOT_NOW)
    require(player in position.stand_ins | position.away, Refusal.NAME_TAKEN, text=player)
    return replace(position, stand_ins=position.stand_ins - {player}, away=position.away - {player})
