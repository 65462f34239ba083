"""Adding, dropping, joining and splitting dictated cards."""

from collections.abc import Sequence

from host.dialogue.meanings import AddCards, CardRef, DropCard, JoinCards, Scores, SplitCard
from host.dialogue.requests import DICTATION, Slot
from host.language.context import DOUBTFUL, Context
from host.language.spans import Span, texts
from host.language.text.writing import as_written
from host.text import identity


def add_card(context: Context, spans: Sequence[Span]) -> Scores:
    items = tuple(map(as_written, texts(spans, Slot.ITEM)))
    return {AddCards(items): 1.0} if items else {}


def drop_card(context: Context, spans: Sequence[Span]) -> Scores:
    if named := texts(spans, Slot.CARD):
        return {DropCard(card): chance for card, chance in _cards(context, named).items()}
    return {DropCard(None): 1.0} if _latest(context) else {}


def join_cards(context: Context, spans: Sequence[Span]) -> Scores:
    each = [_cards(context, [span.text]) for span in spans]
    cards = [*dict.fromkeys(max(one, key=one.__getitem__) for one in each if one)]
    if len(cards) < 2:  # "fish and chips is one card" may come as one span
        said = identity(" ".join(span.text for span in spans))
        cards = [card for card in _latest(context) if identity(card.item) in said]
    chance = 1.0 if len(cards) == 2 else DOUBTFUL
    cards = cards if len(cards) == 2 else [*_latest(context)[-2:]]
    if len(cards) < 2:
        return {}
    one, other = sorted(cards, key=lambda card: card.number)
    shorter, longer = sorted((one.item, other.item), key=len)
    joint = min(context.lexicon.phrases("and"), default=())
    whole = (
        longer
        if identity(shorter) in identity(longer)
        else " ".join((one.item, *joint, other.item))
    )
    return {JoinCards(one, other, whole): chance}


def split_card(context: Context, spans: Sequence[Span]) -> Scores:
    if named := texts(spans, Slot.CARD):
        cards = _cards(context, [" ".join(named)]) or _cards(context, named)
    else:
        joined = [card for card in _latest(context) if _cuts(context, card)]
        cards = dict.fromkeys(
            joined[-1:] or _latest(context)[-1:], 1.0 if len(joined) == 1 else DOUBTFUL
        )
    return {SplitCard(card, _halves(context, card)): chance for card, chance in cards.items()}


def _halves(context: Context, card: CardRef) -> tuple[str, ...]:
    """At the middle "and" or comma, or between the only two words."""
    title, cuts = context.lexicon.split(card.item), _cuts(context, card)
    cuts = cuts or [(1, 1)] * (len(card.item.split()) == len(title) == 2)
    if len(cuts) % 2 == 0:
        return ()
    end, start = cuts[len(cuts) // 2]
    return as_written(title.cut(0, end).written), as_written(title.cut(start).written)


def _cuts(context: Context, card: CardRef) -> list[tuple[int, int]]:
    """Where a first title may end, and a second begin."""
    title = context.lexicon.split(card.item)
    ands = [n for n in range(1, len(title) - 1) if context.lexicon.is_in("and", title.words[n])]
    commas = [n + 1 for n in range(len(title) - 1) if "," in title.gap_after(n)]
    return [(n, n + (n in ands)) for n in commas or ands]


def _latest(context: Context) -> tuple[CardRef, ...]:
    asked = context.expectation
    return asked.just_read or (asked.cards if asked.ask in DICTATION else ())


def _cards(context: Context, named: Sequence[str]) -> dict[CardRef, float]:
    asked = context.expectation
    return context.cards(named, _latest(context) or asked.cards, asked.cards, asked.other_cards)
