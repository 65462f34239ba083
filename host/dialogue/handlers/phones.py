"""The spoken side of playing with phones."""

from dataclasses import replace

from host.dialogue.expectation import Ask
from host.dialogue.handlers import evening, roster
from host.dialogue.lines import line
from host.dialogue.meanings import (
    AddPlayers,
    FreePhone,
    ReopenAnswers,
    SendAnswers,
    TakePhone,
)
from host.dialogue.moving import make
from host.dialogue.state import Effect, Reply, State, remark, say
from host.rules import moves
from host.rules.cards import BEST_FIRST
from host.rules.refusals import IllegalMoveError
from host.rules.teams import members
from host.rules.view import Phase


def invite(state: State) -> Reply:
    if state.evening.invitation is None:
        return replace(remark(state), effect=Effect.OPEN_PHONES)
    return say(state, *evening.directions(state))


def take(state: State, meaning: TakePhone) -> Reply:
    player, view = meaning.player, state.view
    joined = replace(state, phones=state.phones | {player})
    if state.offers_to_resume:
        return _wait_for_the_answer(joined, player)
    if player in _names(view.present):
        if player in state.phones:
            return remark(state)
        return _update(state, say(joined, line("phones.joined", player=player)))
    if view.phase is Phase.FINISHED:  # seating them now would take the recap from everyone
        return roster.admit(joined, player)
    return roster.add(joined.with_exchange(aside=None), AddPlayers((player,)))


def seat_arrivals(reply: Reply) -> Reply:
    """Once the table has settled which game it is playing."""
    while reply.state.evening.arrivals and not (reply.state.offers_to_resume or reply.effect):
        first, *rest = reply.state.evening.arrivals
        state = reply.state.with_evening(arrivals=tuple(rest))
        try:
            reply = take(state, TakePhone(first)).after(*reply.lines)
        except IllegalMoveError:
            reply = replace(reply, state=state)
        reply = replace(reply, asks=True)
    return reply


def free(state: State, meaning: FreePhone) -> Reply:
    names = {meaning.player, *members(meaning.player)}
    freed = replace(state, phones=state.phones - names)
    if state.offers_to_resume and (invitation := state.evening.invitation):
        arrivals = tuple(name for name in state.evening.arrivals if name not in names)
        invitation = replace(invitation, seated=invitation.seated - names)
        return remark(freed.with_evening(arrivals=arrivals, invitation=invitation))
    if not state.has_phone(meaning.player):
        return say(state, line("phones.not_held", player=meaning.player))
    if meaning.player not in _names(state.view.present):
        return remark(freed)
    return say(freed, line("phones.freed", player=meaning.player))


def take_answers(state: State, meaning: SendAnswers) -> Reply:
    hand = next((hand for hand in state.view.hands if hand.writer == meaning.writer), None)
    if hand is None or hand.round != meaning.round or hand.theme is None:
        return replace(remark(state), refusal=line("refusal.too_late"))
    items = (*meaning.favorites, meaning.dislike)
    move = moves.Deal(hand.round, hand.writer, hand.theme, items, BEST_FIRST)
    return _update(state, make(state, move, line("phones.received", writer=hand.writer)))


def reopen_answers(state: State, meaning: ReopenAnswers) -> Reply:
    move = moves.Withdraw(meaning.round, meaning.writer)
    return _update(state, make(state, move, line("phones.reopened", writer=meaning.writer)))


def _wait_for_the_answer(state: State, player: str) -> Reply:
    """No name settles whether to carry on with the saved game, so the question is put again."""
    arrivals = state.evening.arrivals
    if player not in (*_names(state.game_on_show.view.present), *arrivals):
        state = state.with_evening(arrivals=(*arrivals, player))
    return say(state)


def _names(players: tuple[str, ...]) -> set[str]:
    return {name for player in players for name in (player, *members(player))}


def _update(before: State, reply: Reply) -> Reply:
    """News from a phone repeats the pending question only if it has changed the question."""
    after = reply.state
    waiting_for_phones = after.ask is Ask.WRITING and not after.on_paper
    same = (before.ask, before.hand_in_dictation) == (after.ask, after.hand_in_dictation)
    return remark(after, *reply.lines) if same and not waiting_for_phones else reply
