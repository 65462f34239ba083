"""Mending the seats, until the round's first card."""

from collections.abc import Sequence

from host.dialogue.handlers import lesson
from host.dialogue.lines import Line, line
from host.dialogue.meanings import DealIn, RemovePlayers, Reorder, SwapSeats
from host.dialogue.moving import make
from host.dialogue.state import Reply, State, say
from host.rules import moves
from host.rules.refusals import Refusal, require
from host.rules.view import Phase


def reorder(state: State, meaning: Reorder) -> Reply:
    """Those who are named sit side by side, from the seat of the first."""
    players = state.view.players
    first, *others = [p for p in dict.fromkeys(meaning.players) if p in players] or [""]
    if not others:
        return say(state, line("seating.say_the_order", players=players))
    order = [player for player in players if player not in others]
    place = order.index(first) + 1
    return _in_order(state, [*order[:place], *others, *order[place:]])


def swap(state: State, meaning: SwapSeats) -> Reply:
    swaps = {meaning.one: meaning.other, meaning.other: meaning.one}
    require(set(swaps) <= set(state.view.players), Refusal.NO_SUCH_PLAYER)
    return _in_order(state, [swaps.get(player, player) for player in state.view.players])


def remove(state: State, meaning: RemovePlayers) -> Reply:
    require(set(meaning.players) <= set(state.view.players), Refusal.NO_SUCH_PLAYER)
    players = [player for player in state.view.players if player not in meaning.players]
    told = [line("seating.removed", player=player) for player in meaning.players]
    if players and state.brisk:
        told.append(line("seating.players", players=tuple(players)))
    return _seat(state, players, *told)


def deal_in(state: State, meaning: DealIn) -> Reply:
    players, name = state.view.players, meaning.player
    state = state.with_slips(dictating=False)
    told = line("roster.dealt_in", player=name, between=(players[-1], players[0]))
    return lesson.offered(_seat(state, [*players, name], told))


def _in_order(state: State, players: Sequence[str]) -> Reply:
    return _seat(state, players, line("seating.order", players=tuple(players)))


def _seat(state: State, players: Sequence[str], *told: Line) -> Reply:
    if state.view.phase is Phase.SEATING:
        return make(state, moves.Seat(tuple(players)), *told)
    reply = make(state, moves.Reseat(tuple(players)), *told)
    holders = {hand.writer: hand.holder for hand in state.view.hands if hand.theme}
    moved = tuple(
        line("writing.pass", writer=hand.writer, holder=hand.holder)
        for hand in reply.state.view.hands
        if holders.get(hand.writer, hand.holder) != hand.holder
    )
    if not moved:
        return reply
    return say(
        reply.state, *told, line("seating.new_passes", passes=moved), *reply.lines[len(told) :]
    )
