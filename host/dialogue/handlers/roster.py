"""People who join or leave while the evening is under way, and tables too small or too large."""

from dataclasses import replace

from host.dialogue.handlers import evening, lesson, reseating, seating
from host.dialogue.handlers.confirming import ask_to_confirm
from host.dialogue.lines import Line, line
from host.dialogue.meanings import (
    AddPlayers,
    Arrival,
    DealIn,
    Departure,
    RemovePlayer,
    RemovePlayers,
    Reorder,
    TakeOver,
    TeamUp,
)
from host.dialogue.moving import make
from host.dialogue.state import Introducing, Renaming, Reply, State, refuse, say
from host.rules import moves
from host.rules.cards import MAX_PLAYERS
from host.rules.teams import members, team
from host.rules.view import Phase, View
from host.text import identity


def add(state: State, meaning: AddPlayers) -> Reply:
    """Until the first theme, a name is simply seated."""
    if isinstance(asked := state.exchange.aside, Introducing) and asked.seat:
        return take_over(state, TakeOver(meaning.names[0], asked.seat))
    state = evening.reseated(state)
    seated = {identity(player): player for player in state.view.players}
    if (
        len(seated) > 1
        and sorted(map(identity, meaning.names)) == sorted(seated)
        and state.view.themes
    ):
        return reseating.reorder(state, Reorder(tuple(seated[identity(n)] for n in meaning.names)))
    aside = state.exchange.aside
    is_too_late = not (isinstance(aside, Renaming) or seating.can_reopen(state.view))
    if aside is None or isinstance(aside, Introducing) or is_too_late:
        state = seating.reopened(state.with_exchange(aside=None))
        if state.view.phase is not Phase.SEATING or state.view.stand_ins:
            reply = say(state)
            for name in meaning.names:
                reply = admit(reply.state, name).after(*reply.lines)
            return _offer_this_round(reply, meaning.names[-1])
    return seating.add(state, meaning)


def join(state: State, meaning: Arrival) -> Reply:
    view = state.view
    absent = view.away or view.left
    name = meaning.name or (next(iter(absent)) if len(absent) == 1 else None)
    if name is None:
        return say(state.with_exchange(aside=Introducing()))
    if view.phase is Phase.FINISHED and state.evening.invitation:  # the recap stays on the screens
        return admit(state, name)
    return add(state, AddPlayers((name,)))


def take_over(state: State, meaning: TakeOver) -> Reply:
    if meaning.name is None:
        return say(state.with_exchange(aside=Introducing(meaning.seat)))
    state = evening.reseated(state.with_exchange(aside=None))
    view, seat = state.view, meaning.seat
    name = _as_known(meaning.name, view)
    if name == seat:
        return admit(state, name)
    if view.phase is Phase.SEATING and seat not in view.stand_ins:
        players = tuple(name if player == seat else player for player in view.players)
        return make(state, moves.Seat(players), line("seating.players", players=players))
    return lesson.offered(make(state, moves.Join(name, seat=seat), _welcome(name, seat, view)))


def is_for_good(state: State, meaning: Departure) -> bool:
    if not (meaning.for_good and meaning.player):
        return False
    return evening.is_under_way(state.view) or ends_the_recap(state, RemovePlayer(meaning.player))


def ends_the_recap(state: State, meaning: RemovePlayer) -> bool:
    is_watched = state.evening.live or state.evening.invitation is not None
    is_seated = meaning.player not in state.view.waiting
    return is_watched and is_seated and state.view.phase is Phase.FINISHED


def leave(state: State, meaning: Departure) -> Reply:
    view = state.view
    player = meaning.player or (None if meaning.for_good else view.turn)
    if player is None:
        return ask_to_confirm(state, *(replace(meaning, player=player) for player in view.present))
    if meaning.member:
        return _leave_the_team(state, player, meaning.member) if meaning.for_good else say(state)
    if player in view.waiting or view.phase in (Phase.SEATING, Phase.FINISHED):
        return remove(state, RemovePlayer(player)) if meaning.for_good else say(state)
    key = "roster.left" if meaning.for_good else "roster.covering"
    return make(state, moves.Leave(player, meaning.for_good), line(key, player=player))


def remove(state: State, meaning: RemovePlayer) -> Reply:
    if meaning.player in state.view.waiting:
        return make(state, moves.Leave(meaning.player), line("roster.gone", player=meaning.player))
    if evening.is_under_way(state.view) and not evening.is_unwritten(state.view):
        return ask_to_confirm(state, Departure(meaning.player))
    return remove_all(state, RemovePlayers((meaning.player,)))


def remove_all(state: State, meaning: RemovePlayers) -> Reply:
    return reseating.remove(seating.reopened(evening.reseated(state)), meaning)


def team_up(state: State, meaning: TeamUp) -> Reply:
    state = evening.reseated(state)
    view, teams = state.view, line("roster.teams", teams=meaning.teams)
    if view.phase is Phase.SEATING:
        return make(state, moves.Seat(meaning.players), teams)
    old, new = next(
        pair for pair in zip(view.players, meaning.players, strict=False) if len({*pair}) > 1
    )
    return make(state, moves.Rename(old, new), teams)


def admit(state: State, name: str) -> Reply:
    """To a game that has begun: into a seat that the host is playing, or else to wait."""
    view, name = state.view, _as_known(name, state.view)
    if name in view.players and name in view.stand_ins | view.away:
        return make(state, moves.Join(name), line("roster.back", player=name))
    is_over = view.phase is Phase.FINISHED
    seat = next((p for p in view.players if p in view.stand_ins and not is_over), None)
    if name in view.players or (name in view.waiting and not seat):
        return refuse(state, line("refusal.name_taken", text=name))
    if seat:
        return make(state, moves.Join(name), _welcome(name, seat, view))
    if len(view.present) >= MAX_PLAYERS:
        seats = view.present if is_over else view.players
        return seating.offer_teams(state, (*seats, name), len(seats))
    if name in view.scores:
        key = "roster.back_next_game" if view.waits_for_next_game else "roster.back_next_round"
    else:
        key = "roster.next_game" if view.waits_for_next_game else "roster.next_round"
    place = view.present[-1], view.players[0]
    return make(state, moves.Join(name), line(key, player=name, between=place))


def _welcome(name: str, seat: str, view: View) -> Line:
    key = "roster.takes_over" if seat in view.characters else "roster.takes_cards"
    return line(key, player=name, seat=seat)


def _as_known(name: str, view: View) -> str:
    known = (*view.scores, *view.waiting)
    return next((other for other in known if identity(other) == identity(name)), name)


def _leave_the_team(state: State, player: str, member: str) -> Reply:
    state = evening.reseated(state)
    rest = team(name for name in members(player) if name != member)
    phones = frozenset(rest if name == player else name for name in state.phones)
    state = replace(state, phones=phones).with_evening(met=state.evening.met | {rest})
    return make(
        state, moves.Rename(player, rest), line("roster.team_left", player=member, rest=rest)
    )


def _offer_this_round(reply: Reply, name: str) -> Reply:
    """Before the first card, the table may prefer that nobody has to wait."""
    state, view = reply.state, reply.state.view
    name = _as_known(name, view)
    is_welcome = name in view.waiting and (state.brisk or name in view.scores)
    if is_welcome and view.before_play and not state.exchange.choices:
        return ask_to_confirm(state, DealIn(name)).after(*reply.lines[:-1])
    return reply if state.exchange.choices else lesson.offered(reply)
