"""What a tap on a phone does. One that does nothing comes back with the reason."""

from dataclasses import replace

from host.dialogue import actions, reactions
from host.dialogue.handlers import stand_ins
from host.dialogue.lines import Line, line
from host.dialogue.meanings import (
    FreePhone,
    Meaning,
    OfferTheme,
    PlayCard,
    RenamePlayer,
    ReopenAnswers,
    SayRanks,
    SendAnswers,
    TakePhone,
)
from host.dialogue.moving import explain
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
        return _refused(state, line("refusal.paused" if state.paused else "refusal.too_late"))
    if isinstance(meaning, PlayCard):  # confirmed on the phone, so it needs no beat
        return reactions.act(state.with_exchange(nudged=False, offer=None), meaning)
    reply = reactions.take(state, meaning)
    if isinstance(meaning, SayRanks):  # a finger can slip, so a later clash reopens it
        tapped = (claim.card for claim in meaning.claims if claim.card)
        is_settled = state.exchange.aside is not None
        guessed = reply.state.slips.guessed.union(() if is_settled else tapped)
        return replace(reply, state=reply.state.with_slips(guessed=guessed))
    return reply


def is_news(meaning: Meaning, reply: Reply) -> bool:
    """Whether the reply only tells of a tap, and leaves the host's question as it was."""
    return isinstance(meaning, _UNPROMPTED) and not reply.asks


def _unprompted(state: State, meaning: Meaning) -> Reply:
    if state.offers_to_resume and not isinstance(meaning, TakePhone | FreePhone):
        return _refused(state, line("refusal.not_resumed"))
    try:
        reply = stand_ins.act(handle(state, meaning))
    except IllegalMoveError as error:
        return _refused(state, explain(state, error))
    is_stale = state.exchange.choices and reply.state.exchange.choices == state.exchange.choices
    if reply.asks and is_stale and not state.offers_to_resume:
        return replace(reply, state=reply.state.with_exchange(choices=()))
    return reply


def _refused(state: State, reason: Line) -> Reply:
    """The phone shows why, and the table need not hear it."""
    return replace(remark(state), refusal=reason)
