"""Who is playing, what they are called and who goes first."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from host.dialogue import characters
from host.dialogue.handlers import lesson
from host.dialogue.lines import Line, Occasion, line
from host.dialogue.meanings import AddPlayers, ChooseLeader, RenamePlayer, SayName, TeamUp
from host.dialogue.moving import make
from host.dialogue.state import LessonOffer, Renaming, Reply, State, remark, say
from host.rules import moves
from host.rules.cards import MAX_PLAYERS
from host.rules.refusals import Refusal, require
from host.rules.teams import members, team
from host.rules.view import Phase, View
from host.text import MAX_NAME_LENGTH, identity


def add(state: State, meaning: AddPlayers) -> Reply:
    if isinstance(state.exchange.aside, Renaming):
        return rename(state, RenamePlayer(state.exchange.aside.player, meaning.names[0]))
    state = reopened(state)
    seated = state.view.players
    known = {identity(name) for name in seated}
    restated = len(meaning.names) > 1 and identity(meaning.names[0]) in known
    players = [] if restated else list(seated)
    twins = []
    for name in meaning.names:
        twin = next((p for p in players if _alike(name, p, meaning)), None)
        players.append(_numbered(name, players) if twin else name)
        twins += [(twin, players[-1])] if twin else []
    if len(players) > MAX_PLAYERS:
        return offer_teams(state, players, MAX_PLAYERS)
    reply = make(state, moves.Seat(tuple(players)), _roll_call(tuple(players), seated))
    if not twins:
        return reply
    first, second = twins[0]
    asking = reply.state.with_exchange(aside=Renaming(second))
    return say(asking, *reply.lines, line("seating.sound_alike", name=first))


def offer_teams(state: State, people: Sequence[str], seats: int) -> Reply:
    """Neighbours share a seat, from the end of the table back."""
    players = list(people)
    while len(players) > seats:
        pairs = [*map(team, pairwise(players))]
        place = min(reversed(range(len(pairs))), key=lambda n: len(members(pairs[n])))
        place = place if state.view.phase in (Phase.SEATING, Phase.FINISHED) else len(pairs) - 1
        players[place : place + 2] = [pairs[place][:MAX_NAME_LENGTH]]
    teams = TeamUp(tuple(players), tuple(name for name in players if name not in people))
    asking = state.with_exchange(choices=(teams,))
    return say(asking, line("seating.too_many", count=len(people)))


def with_stand_ins(state: State, count: int) -> Reply:
    """A character is introduced the first time that it sits down with these people."""
    company, taken = state.company, {identity(player) for player in state.view.players}
    names = dict.fromkeys((*company.invited, *state.evening.stand_in_names))
    free = [name for name in names if identity(name) not in taken]
    people, told = state.view.present, []
    for name in free[:count] if state.can_stand_in else ():
        state = replace(state, game=state.game.after(moves.Join(name, stand_in=True)))
        has_met = company.friends.themes_of(name) and all(map(company.friends.knows, people))
        is_new = not (name in company.introduced or has_met)
        if is_new and (character := state.character(name)):
            state = state.with_company(introduced=state.company.introduced | {name})
            told.append(characters.introduction(character))
    return say(state, *told)


def reminders(state: State) -> list[Line]:
    """Of an earlier evening, as tonight's first game begins."""
    reminder = state.evening.game_number == 1 and state.company.friends.reminder(state.view)
    return [replace(reminder, occasion=Occasion.ONCE)] if reminder else []


def rename(state: State, meaning: RenamePlayer) -> Reply:
    player = meaning.player or next(reversed(state.view.players), None)
    if player is None:
        return say(state)
    if meaning.name is None:
        return say(state.with_exchange(aside=Renaming(player)))
    met = frozenset(meaning.name if name == player else name for name in state.evening.met)
    aside = state.exchange.aside if state.brisk and lesson.is_offered(state) else None
    renamed = state.with_phone_renamed(player, meaning.name)
    renamed = renamed.with_evening(met=met).with_exchange(aside=aside)
    return make(
        renamed, moves.Rename(player, meaning.name), line("seating.renamed", name=meaning.name)
    )


def say_name(state: State, meaning: SayName) -> Reply:
    player = meaning.player or next(reversed(state.view.players), None)
    if player is None:
        return say(state, line("stand_in.names_first"))
    require(len(meaning.reading) <= MAX_NAME_LENGTH, Refusal.TOO_LONG, limit=MAX_NAME_LENGTH)
    taught = state.with_manner(readings={**state.manner.readings, player: meaning.reading})
    return say(taught, line("seating.said_as", reading=meaning.reading))


def more_names(state: State) -> Reply:
    return remark(state, line("seating.add_or_fix", player=state.view.players[-1]))


def clear(state: State) -> Reply:
    return make(state, moves.Seat(()), line("seating.cleared"))


def choose_leader(state: State, meaning: ChooseLeader) -> Reply:
    return make(state, moves.Lead(meaning.player), line("seating.leader", player=meaning.player))


def begin(state: State) -> Reply:
    if not state.view.players:
        return say(state)
    chosen = any(isinstance(move, moves.Lead) for move in state.view.history)
    order = state.view.order
    begun = make(state, moves.Begin()).state
    if state.evening.game_number == 1 and not (state.manner.novices or state.brisk):
        begun = begun.with_exchange(aside=LessonOffer())
    leader = (
        []
        if chosen or begun.lone_player
        else [line("seating.default_leader", player=order[0], other=order[1])]
    )
    return lesson.offered(say(begun, *reminders(begun), *leader))


def can_reopen(view: View) -> bool:
    """Seats can still change just after the table has said that it is complete."""
    return view.history[-1:] == (moves.Begin(),) and bool(view.stand_ins or not view.themes)


def reopened(state: State) -> State:
    if not can_reopen(state.view):
        return state
    return replace(state, game=state.game.undo()[0]).with_exchange(aside=None)


def _alike(name: str, player: str, meaning: AddPlayers) -> bool:
    return identity(name) == identity(player) or (name, player) in meaning.alike


def _numbered(name: str, players: list[str]) -> str:
    """A name that can be told apart aloud, until its owner picks a better one."""
    taken = {identity(player) for player in players}
    candidates = (f"{name} {number}" for number in range(2, len(players) + 3))
    return next(candidate for candidate in candidates if identity(candidate) not in taken)


def _roll_call(players: tuple[str, ...], before: tuple[str, ...]) -> Line:
    if players[:-1] == before:
        return line("seating.welcome", name=players[-1])
    return line("seating.players", players=players)
