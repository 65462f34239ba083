"""Filling seats with stand-ins, and choosing which."""

from dataclasses import replace
from difflib import get_close_matches

from host.dialogue.handlers import evening, seating
from host.dialogue.handlers.confirming import ask_to_confirm
from host.dialogue.lines import line
from host.dialogue.meanings import Command, PlayAgainst
from host.dialogue.state import Reply, State, remark, say
from host.rules import moves
from host.rules.cards import MIN_PLAYERS
from host.rules.view import Phase
from host.text import identity


def add_stand_in(state: State, at_least: int = 1) -> Reply:
    """Enough of them to make three, or else as many as are asked for."""
    state = seating.reopened(evening.reseated(state))
    if state.view.phase is not Phase.SEATING:
        return say(state, line("stand_in.for_whom"))
    if not state.view.players:
        return say(state, line("stand_in.names_first"))
    missing = MIN_PLAYERS - len(state.view.players)
    filled = seating.with_stand_ins(state, max(at_least, missing))
    names = filled.state.view.players[len(state.view.players) :]
    if not names:
        return say(state, line("stand_in.no_answers"))
    reply = seating.begin(filled.state) if missing > 0 else say(filled.state)
    return reply.after(line("stand_in.seated", players=names), *filled.lines)


def play_against(state: State, meaning: PlayAgainst) -> Reply:
    """They take the places of any stand-ins that are seated."""
    cast = {identity(character.name): character.name for character in state.company.cast}
    found = [get_close_matches(identity(name), cast, n=1) for name in meaning.names]
    if not cast:
        return say(state, line("stand_in.no_cast"))
    if not all(found):
        return say(state, line("stand_in.cast", names=tuple(cast.values())))
    names = tuple(dict.fromkeys(cast[match] for (match,) in found))
    state = seating.reopened(evening.reseated(state))
    state = state.with_company(invited=tuple(dict.fromkeys((*names, *state.company.invited))))
    if state.view.phase is not Phase.SEATING:
        return say(state, line("stand_in.next_time", names=names))
    if state.view.characters:
        state = replace(state, game=state.game.after(moves.Seat(state.view.present)))
    return add_stand_in(state, len(names))


def that_is_everyone(state: State) -> Reply:
    if not (0 < len(state.view.players) < MIN_PLAYERS and state.can_stand_in):
        return seating.begin(state)
    is_as_offered = state.brisk and "stand_in.offer" in state.manner.taught
    return add_stand_in(state) if is_as_offered else ask_to_confirm(state, Command.ADD_STAND_IN)


def nobody_else(state: State) -> Reply:
    """In a script, a "no" among the names does not close the table."""
    return that_is_everyone(state) if state.evening.live else remark(state)
