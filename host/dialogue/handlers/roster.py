"""People who join or leave while the evening is under way, and tables too small or too large."""

from dataclasses import replace

from host.dialogue.handlers import evening, lesson, reseating, seating
from host.dialogue.handlers.confirming import ask_to_confirm
from host.dialogue.lines import line
from host.dialogue.meanings import (
    AddPlayers,
    Arrival,
    Command,
    DealIn,
    Departure,
    RemovePlayer,
    RemovePlayers,
    Reorder,
    TeamUp,
)
from host.dialogue.moving import make
from host.dialogue.state import Introducing, Renaming, Reply, State, remark, say
from host.rules import moves
from host.rules.cards import MAX_PLAYERS, MIN_PLAYERS, ROUNDS
from host.rules.view import Phase
from host.text import identity


def add(state: State, meaning: AddPlayers) -> Reply:
    """Until the first theme, a name is simply seated."""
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
                reply = _deal_in(reply.state, name).after(*reply.lines)
            return _offer_this_round(reply, meaning.names[-1])
    return seating.add(state, meaning)


def join(state: State, meaning: Arrival) -> Reply:
    absent = state.view.away or (state.view.stand_ins - set(state.evening.stand_in_names))
    name = meaning.name or (next(iter(absent)) if len(absent) == 1 else None)
    if name is None:
        return say(state.with_exchange(aside=Introducing()))
    return add(state, AddPlayers((name,)))


def is_for_good(state: State, meaning: Departure) -> bool:
    return evening.is_under_way(state.view) and meaning.for_good and meaning.player is not None


def leave(state: State, meaning: Departure) -> Reply:
    view = state.view
    player = meaning.player or (None if meaning.for_good else view.turn)
    if player is None:
        people = (player for player in view.players if player not in view.stand_ins)
        return ask_to_confirm(state, *(replace(meaning, player=player) for player in people))
    if view.phase in (Phase.SEATING, Phase.FINISHED):
        return remove(state, RemovePlayer(player)) if meaning.for_good else say(state)
    key = "roster.left" if meaning.for_good else "roster.covering"
    state = replace(state, phones=state.phones - {player}) if meaning.for_good else state
    return make(state, moves.Leave(player, meaning.for_good), line(key, player=player))


def remove(state: State, meaning: RemovePlayer) -> Reply:
    if evening.is_under_way(state.view) and not evening.is_barely_begun(state.view):
        return ask_to_confirm(state, Departure(meaning.player))
    return remove_all(state, RemovePlayers((meaning.player,)))


def remove_all(state: State, meaning: RemovePlayers) -> Reply:
    return reseating.remove(seating.reopened(evening.reseated(state)), meaning)


def add_stand_in(state: State) -> Reply:
    """Enough of them to make three, or else one."""
    state = seating.reopened(evening.reseated(state))
    if state.view.phase is not Phase.SEATING:
        return say(state, line("stand_in.for_whom"))
    if not state.view.players:
        return say(state, line("stand_in.names_first"))
    missing = MIN_PLAYERS - len(state.view.players)
    filled = seating.with_stand_ins(state, max(1, missing))
    names = filled.view.players[len(state.view.players) :]
    if not names:
        return say(state, line("stand_in.no_answers"))
    reply = seating.begin(filled) if missing > 0 else say(filled)
    return reply.after(line("stand_in.seated", players=names))


def that_is_everyone(state: State) -> Reply:
    if 0 < len(state.view.players) < MIN_PLAYERS and state.can_stand_in:
        return ask_to_confirm(state, Command.ADD_STAND_IN)
    return seating.begin(state)


def nobody_else(state: State) -> Reply:
    """In a script, a "no" among the names does not close the table."""
    return that_is_everyone(state) if state.evening.live else remark(state)


def team_up(state: State, meaning: TeamUp) -> Reply:
    view, teams = state.view, line("roster.teams", teams=meaning.teams)
    if view.phase is Phase.SEATING:
        return make(state, moves.Seat(meaning.players), teams)
    old, new = next(
        pair for pair in zip(view.players, meaning.players, strict=False) if len({*pair}) > 1
    )
    phones = frozenset(new if player == old else player for player in state.phones)
    return make(replace(state, phones=phones), moves.Rename(old, new), teams)


def _offer_this_round(reply: Reply, name: str) -> Reply:
    """Before the first card, the table may prefer that nobody has to wait."""
    state = reply.state
    waits = name in (*state.view.waiting, *state.evening.next_game)
    if waits and state.brisk and state.view.before_play and not state.exchange.choices:
        return ask_to_confirm(state, DealIn(name)).after(*reply.lines[:-1])
    return reply if state.exchange.choices else lesson.offered(reply)


def _deal_in(state: State, name: str) -> Reply:
    view = state.view
    name = next((known for known in view.scores if identity(known) == identity(name)), name)
    if name in view.players:
        if name not in view.stand_ins | view.away:
            return say(state, line("refusal.name_taken", text=name))
        return make(state, moves.Join(name), line("roster.back", player=name))
    if seat := next((player for player in view.players if player in view.stand_ins), None):
        return make(state, moves.Join(name), line("roster.takes_over", player=name, seat=seat))
    if len(view.players) + len(view.waiting) + len(state.evening.next_game) >= MAX_PLAYERS:
        return seating.offer_teams(state, (*view.players, name), len(view.players))
    if view.round < ROUNDS[-1]:
        place = (*view.players, *view.waiting)[-1], view.players[0]
        return make(state, moves.Join(name), line("roster.next_round", player=name, between=place))
    waiting = state.with_evening(next_game=tuple(dict.fromkeys((*state.evening.next_game, name))))
    return say(waiting, line("roster.next_game", player=name))
