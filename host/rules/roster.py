"""Who sits at the table in each round: joining, leaving, and the stand-ins that fill seats."""

from collections.abc import Sequence
from dataclasses import replace

from host.rules import moves
from host.rules.cards import MAX_PLAYERS, MIN_PLAYERS, ROUNDS
from host.rules.naming import hand_over
from host.rules.position import Hand, Phase, Position
from host.rules.preparing import check_names, paired, seat
from host.rules.refusals import Refusal, require


def join(position: Position, move: moves.Join) -> Position:
    """Into their own seat, the one that they name or a stand-in's, or else to wait for one."""
    player, roster = move.player, position.roster()
    if position.phase is Phase.SEATING and move.stand_in:
        seated = seat(position, moves.Seat((*position.players, player)))
        stand_ins = seated.stand_ins | {player}
        return replace(seated, stand_ins=stand_ins, characters=stand_ins)
    require(not move.stand_in, Refusal.NOT_NOW)
    check_names([*dict.fromkeys((*position.players, *position.waiting, player))])
    is_finished = position.phase is Phase.FINISHED
    if player in roster:
        require(move.seat in ("", player), Refusal.NAME_TAKEN, text=player)
        require(player in position.stand_ins | position.away, Refusal.NAME_TAKEN, text=player)
        return _present(position, player)
    free = (other for other in roster if other in position.stand_ins and not is_finished)
    if taken := move.seat or next(free, None):
        require(taken in roster, Refusal.NO_SUCH_PLAYER)
        require(not is_finished, Refusal.NOT_NOW)
        return _present(hand_over(position, taken, player, move.inherits), player)
    require(position.hands, Refusal.NOT_NOW)
    require(player not in position.waiting, Refusal.NAME_TAKEN, text=player)
    count = len(set(roster) - position.stand_ins) + len(position.waiting) + 1
    require(count <= MAX_PLAYERS, Refusal.TOO_MANY_PLAYERS, count=count)
    return replace(_present(position, player), waiting=(*position.waiting, player))


def leave(position: Position, move: moves.Leave) -> Position:
    gone = {move.player}
    if move.player in position.waiting:
        waiting = tuple(player for player in position.waiting if player != move.player)
        leavers = gone.intersection(position.players)
        return replace(position, waiting=waiting, stand_ins=position.stand_ins | leavers)
    require(position.phase not in (Phase.SEATING, Phase.FINISHED), Refusal.NOT_NOW)
    people = set(position.roster()) - position.stand_ins
    require(move.player in people, Refusal.NO_SUCH_PLAYER)
    if not move.for_good:
        return replace(position, away=position.away | gone)
    require(len(people) > 1, Refusal.NOBODY_LEFT)
    return replace(position, stand_ins=position.stand_ins | gone, away=position.away - gone)


def next_round(position: Position) -> Position:
    """The table closes up, and keeps only the stand-ins that it needs to make three."""
    round_, seated = position.round + 1, (*position.roster(), *position.waiting)
    people = [player for player in seated if player not in position.stand_ins]
    needed = [p for p in seated if p in position.stand_ins][: max(0, MIN_PLAYERS - len(people))]
    players = tuple(dict.fromkeys((*position.players, *position.waiting)))
    roster = [player for player in players if player in (*people, *needed)]
    return replace(_dealt(position, roster, round_), round=round_, players=players, waiting=())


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
    scorers = (player for trick in position.tricks for player in trick.played_by)
    staying, in_order = {*seats, *earlier, *scorers}, iter(seats)
    places = (p for p in dict.fromkeys((*position.players, *seats)) if p in staying)
    players = tuple(next(in_order) if player in seats else player for player in places)
    check_names([*dict.fromkeys((*players, *position.waiting))])
    position = replace(
        position,
        players=players,
        waiting=tuple(player for player in position.waiting if player not in seats),
        first_leader=position.first_leader if position.first_leader in players else None,
        tricks=tuple(trick for trick in position.tricks if trick.numbers),
        stand_ins=position.stand_ins & staying,
        away=position.away & staying,
        characters=position.characters & staying,
        adjustments=tuple(change for change in position.adjustments if change.player in staying),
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


def _present(position: Position, player: str) -> Position:
    return replace(
        position,
        waiting=tuple(other for other in position.waiting if other != player),
        stand_ins=position.stand_ins - {player},
        away=position.away - {player},
        characters=position.characters - {player},
    )
