"""Requests about stand-ins, and about whom the host remembers."""

from collections.abc import Sequence

from host.dialogue.meanings import (
    ONLY_TALK,
    AboutStandIn,
    AskStandIn,
    Forget,
    PlayAgainst,
    Scores,
)
from host.dialogue.requests import Slot
from host.language.context import Context
from host.language.spans import Span, texts
from host.language.text.similarity import SAME_SOUND
from host.language.text.writing import as_name


def about_stand_in(context: Context, spans: Sequence[Span]) -> Scores:
    name = _named(context, spans)
    return (
        {AboutStandIn(name): 1.0} if name in (None, *context.expectation.stand_ins) else ONLY_TALK
    )


def ask_stand_in(context: Context, spans: Sequence[Span]) -> Scores:
    """The same question, put to a person, is table talk."""
    asked, name = context.expectation, _named(context, spans)
    cards = context.cards(texts(spans, Slot.CARD), asked.in_play, asked.cards, asked.other_cards)
    if name not in asked.stand_ins and (name or not (cards or asked.alone)):
        return ONLY_TALK
    return {AskStandIn(name, max(cards, key=cards.__getitem__, default=None)): 1.0}


def play_against(_: Context, spans: Sequence[Span]) -> Scores:
    names = tuple(map(as_name, texts(spans, Slot.NAME)))
    return {PlayAgainst(names): 1.0} if names else {}


def forget(context: Context, spans: Sequence[Span]) -> Scores:
    """Somebody may be remembered who is not at the table tonight."""
    said = [span.text for span in spans]
    here = (context.player(context.lexicon.split(text), SAME_SOUND) for text in said)
    return {Forget(next(filter(None, here), None) or next(map(as_name, said), None)): 1.0}


def _named(context: Context, spans: Sequence[Span]) -> str | None:
    return next(iter(context.players(texts(spans, Slot.PLAYER))), None)
