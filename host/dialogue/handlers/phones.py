"""The spoken side of playing with phones."""

from dataclasses import replace

from host.dialogue.expectation import Ask
from host.dialogue.handlers import evening, roster
from host.dialogue.lines import line
from host.dialogue.meanings import (
    AddPlayers,
    FreePhone,
    Meaning,
    ReopenAnswers,
    SendAnswers,
    TakePhone,
)
from host.dialogue.moving import make
from host.dialogue.state import Effect, Reply, State, remark, say
from host.rules import moves
from host.rules.cards import BEST_FIRST
from host.rules.view import Phase


def invite(state: State) -> Reply:
    if state.evening.invitation is None:
        return replace(remark(state), effect=Effect.OPEN_PHONES)
    return say(state, *evening.directions(state))


def take(state: State, meaning: TakePhone) -> Reply:
    player, view = meaning.player, state.view
    present = player in (*view.players, *view.waiting, *state.evening.next_game)
    joined = replace(state, phones=state.phones | {player})
    if present and player not in view.stand_ins:
        if player in state.phones:
            return remark(state)
        return _update(state, say(joined, line("phones.joined", player=player)))
    if view.phase is Phase.FINISHED:  # seating them now would take the recap from everyone
        waiting = joined.with_evening(
            next_game=tuple(dict.fromkeys((*state.evening.next_game, player)))
        )
        return say(waiting, line("roster.next_game", player=player))
    return roster.add(joined.with_exchange(aside=None), AddPlayers((player,)))


def wait_for_resume(state: State, meaning: Meaning) -> Reply:
    """One of the unfinished game's players is back, so the question is put again."""
    assert isinstance(meaning, TakePhone)
    return say(replace(state, phones=state.phones | {meaning.player}))


def free(state: State, meaning: FreePhone) -> Reply:
    if meaning.player not in state.phones:
        return say(state, line("phones.not_held", player=meaning.player))
    freed = replace(state, phones=state.phones - {meaning.player})
    return say(freed, line("phones.freed", player=meaning.player))


def take_answers(state: State, meaning: SendAnswers) -> Reply:
    hand = next((hand for hand in state.view.hands if hand.writer == meaning.writer), None)
    if hand is None or hand.round != meaning.round or hand.theme is None:
        return remark(state)
    items = (*meaning.favorites, meaning.dislike)
    move = moves.Deal(hand.round, hand.writer, hand.theme, items, BEST_FIRST)
    return _update(state, make(state, move, line("phones.received", writer=hand.writer)))


def reopen_answers(state: State, meaning: ReopenAnswers) -> Reply:
    move = moves.Withdraw(meaning.round, meaning.writer)
    return _update(state, make(state, move, line("phones.reopened", writer=meaning.writer)))


def _update(before: State, reply: Reply) -> Reply:
    """News from a phone repeats the pending question only if it has changed the question."""
    after = reply.state
    waiting_for_phones = after.ask is Ask.WRITING and not after.on_paper
    same = (before.ask, before.hand_in_dictation) == (after.ask, after.hand_in_dictation)
    return remark(after, *reply.lines) if same and not waiting_for_phones else reply
