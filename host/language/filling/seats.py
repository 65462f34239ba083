"""Requests that name several players."""

from collections.abc import Sequence

from host.dialogue.meanings import (
    Departure,
    RemovePlayer,
    RemovePlayers,
    RenamePlayer,
    Reorder,
    SayName,
    Scores,
    SwapSeats,
    TakeOver,
)
from host.dialogue.requests import Slot
from host.language.context import Context
from host.language.spans import Span, texts
from host.language.text.writing import as_name


def remove(context: Context, spans: Sequence[Span]) -> Scores:
    if len(players := _players(context, spans)) > 1:
        return {RemovePlayers(players): 1.0}
    named = context.players(texts(spans, Slot.PLAYER))
    return {
        Departure(player, member=member) if member else RemovePlayer(player): chance
        for player, chance in named.items()
        for member in [context.member(texts(spans, Slot.PLAYER), player)]
    }


def leave(context: Context, spans: Sequence[Span], for_good: bool = True) -> Scores:
    said = texts(spans, Slot.PLAYER)
    named: Scores = {
        Departure(player, for_good, context.member(said, player)): chance
        for player, chance in context.players(said).items()
    }
    return named or {Departure(None, for_good): 1.0}


def take_over(context: Context, spans: Sequence[Span]) -> Scores:
    name = next(map(as_name, texts(spans, Slot.NAME)), None)
    seats = context.players(texts(spans, Slot.PLAYER)[-1:])
    return {TakeOver(name, seat): chance for seat, chance in seats.items()}


def merge_names(context: Context, spans: Sequence[Span]) -> Scores:
    """If only the name that is to go has a seat, the other takes its place."""
    kept_first = sorted(spans, key=lambda span: span.slot is not Slot.PLAYER)
    stays, dropped = _players(context, kept_first[:1]), _players(context, kept_first[1:])
    if not dropped:
        return {}
    if stays and (going := tuple(player for player in dropped if player not in stays)):
        return {RemovePlayers(going): 1.0}
    return {RenamePlayer(dropped[0], as_name(kept_first[0].text)): 1.0}


def reorder(context: Context, spans: Sequence[Span]) -> Scores:
    return {Reorder(_players(context, spans)): 1.0}


def swap_seats(context: Context, spans: Sequence[Span]) -> Scores:
    players = _players(context, spans)
    return {SwapSeats(*players) if len(players) == 2 else Reorder(()): 1.0}


def say_name(context: Context, spans: Sequence[Span]) -> Scores:
    readings, named = texts(spans, Slot.ITEM)[-1:], texts(spans, Slot.PLAYER)
    # A recogniser spells a name as it sounds, so the reading may be all that tells whose it is.
    players = context.players(named) or context.players(readings)
    whose: dict[str | None, float] = dict(players.items()) if players or named else {None: 1.0}
    return {SayName(p, as_name(r)): whose[p] for p in whose for r in readings}


def _players(context: Context, spans: Sequence[Span]) -> tuple[str, ...]:
    """In the order that they were named. A template gives a whole list as one span."""
    found: list[str | None] = []
    for said in (context.lexicon.split(span.text) for span in spans):
        words = (context.player(said.cut(n, n + 1)) for n in range(len(said)))
        found += [whole] if (whole := context.player(said)) else words
    return tuple(dict.fromkeys(filter(None, found)))
