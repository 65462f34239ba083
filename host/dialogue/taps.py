"""What a tap on a phone does. One that has come too late does nothing."""

from dataclasses import replace

from host.dialogue import actions, reactions
from host.dialogue.handlers import evening, phones, stand_ins
from host.dialogue.meanings import (
    FreePhone,
    Meaning,
    OfferTheme,
    PlayCard,
    RenamePlayer,
    ReopenAnswers,
    SendAnswers,
    TakePhone,
)
from host.dialogue.requests import handle
from host.dialogue.state import Reply, State, remark
from host.rules.refusals import IllegalMoveError

# A player's own business, which need not wait for the host to ask.
_UNPROMPTED = (TakePhone, FreePhone, RenamePlayer, OfferTheme, SendAnswers, ReopenAnswers)


def react(state: State, meaning: Meaning) -> Reply:
    if state.exchange.held:
        return reactions.take(state, meaning)
    if isinstance(meaning, _UNPROMPTED):
        return _unprompted(state, meaning)
    if all(action.meaning != meaning for action in actions.available(state)):
        return remark(state)
    if isinstance(meaning, PlayCard):  # confirmed on the phone, so it needs no beat
        return reactions.act(state.with_exchange(paused=False, nudged=False, offer=None), meaning)
    return reactions.take(state, meaning)


def is_news(meaning: Meaning, reply: Reply) -> bool:
    """Whether the reply only tells of a tap, and leaves the host's question as it was."""
    return isinstance(meaning, _UNPROMPTED) and not reply.asks


def _unprompted(state: State, meaning: Meaning) -> Reply:
    if evening.is_rejoining(state, meaning):
        return phones.wait_for_resume(state, meaning)
    try:
        reply = stand_ins.act(handle(state, meaning))
    except IllegalMoveError:
        return remark(state)
    if (
        reply.asks
        and state.exchange.choices
        and reply.state.exchange.choices == state.exchange.choices
    ):
        kept = evening.keeps_the_unfinished_game(state, meaning)
        return replace(reply, state=reply.state.with_exchange(choices=())).after(*kept)
    return reply
