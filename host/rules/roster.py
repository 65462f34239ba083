"""Who sits at the table in each round: joining, leaving, and the stand-ins that fill seats."""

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
    # Answers that were written in advance stay with their writer.
    written = {hand.writer: hand for hand in position.hands if hand.round == round_}
    hands: list[Hand] = [hand for hand in position.hands if hand.round != round_]
    for hand in paired(roster, round_, position.edition):
        hands.append(replace(written.get(hand.writer, hand), holder=hand.holder))
    return replace(position, round=round_, hands=tuple(hands))


def _back(position: Position, player: str) -> Position:
    require(player in position.roster(), Refusal.NOT_NOW)
    require(player in position.stand_ins | position.away, Refusal.NAME_TAKEN, text=player)
    return replace(position, stand_ins=position.stand_ins - {player}, away=position.away - {player})
