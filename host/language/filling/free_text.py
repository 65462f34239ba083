"""Names, themes and dictated items, and their repair."""

from collections.abc import Sequence

from host.dialogue.meanings import (
    ONLY_TALK,
    AddPlayers,
    Arrival,
    CardRef,
    ChangeCard,
    ChangeTheme,
    Command,
    Dictate,
    Instead,
    OfferTheme,
    Pronounce,
    RenamePlayer,
    Scores,
    Spell,
    ThemeHint,
)
from host.dialogue.requests import DICTATION, Slot
from host.language.context import Context
from host.language.spans import Span, texts
from host.language.text.similarity import similarity
from host.language.text.writing import as_name, as_written, snapped, sound_alike
from host.rules.cards import HAND_SIZE

LOOSELY = 50.0  # a correction is about the name or card most like it, or else about the last


def names(context: Context, spans: Sequence[Span]) -> Scores:
    asked = context.expectation
    given = _as_many_as_wanted(context, [*map(as_name, texts(spans, Slot.NAME))])
    alike = tuple(
        (name, earlier)
        for place, name in enumerate(given)
        for earlier in (*asked.players, *given[:place])
        if sound_alike(context.lexicon, name, earlier)
    )
    return {AddPlayers(tuple(given), alike): 1.0} if given else {}


def rename(context: Context, spans: Sequence[Span]) -> Scores:
    if context.expectation.single:
        return names(context, spans)
    name = next(map(as_name, reversed(texts(spans, Slot.NAME))), None)
    if old := texts(spans, Slot.PLAYER):
        return {RenamePlayer(one, name): chance for one, chance in context.players(old).items()}
    nearest = context.player(context.lexicon.split(name), LOOSELY) if name else None
    return {RenamePlayer(nearest, name): 1.0}


def join(context: Context, spans: Sequence[Span]) -> Scores:
    known = context.players(texts(spans, Slot.PLAYER))
    if len(new := texts(spans, Slot.NAME)) > 1:
        return names(context, spans)
    return {Arrival(as_name(new[0]) if new else next(iter(known), None)): 1.0}


def theme(context: Context, spans: Sequence[Span]) -> Scores:
    given = texts(spans, Slot.THEME)
    return {OfferTheme(_theme(context, text)): 1 / len(given) for text in given}


def theme_hint(context: Context, spans: Sequence[Span]) -> Scores:
    hint = as_written(" ".join(texts(spans, Slot.THEME))).rstrip("?!")
    return {ThemeHint(hint) if hint else Command.SUGGEST_THEME: 1.0}


def change_theme(context: Context, spans: Sequence[Span]) -> Scores:
    new = next((_theme(context, text) for text in reversed(texts(spans, Slot.THEME))), None)
    if writers := context.players(texts(spans, Slot.PLAYER)):
        return {ChangeTheme(writer, new): chance for writer, chance in writers.items()}
    return {ChangeTheme(None, new): 1.0}


def _theme(context: Context, text: str) -> str:
    """A question keeps its mark, unlike a theme that is only offered in a questioning voice."""
    is_a_question = context.lexicon.split(text).opening(context.lexicon.phrases("question_words"))
    return as_written(text).rstrip("!" if is_a_question else "?!")


def other_theme(context: Context, spans: Sequence[Span]) -> Scores:
    themes = theme(context, spans)
    if context.expectation.choices:
        return themes
    return {Instead(one): chance for one, chance in themes.items() if isinstance(one, OfferTheme)}


def items(context: Context, spans: Sequence[Span]) -> Scores:
    given = _as_many_as_wanted(context, texts(spans, Slot.ITEM))
    if not context.expectation.ask.open_ended and len(given) != HAND_SIZE:
        return ONLY_TALK  # only a whole hand is taken unasked
    if context.expectation.alone and given:  # the host has asked for a dislike, to come last
        said = context.templates.match(context.lexicon.split(given[-1]), "named_dislike")
        given[-1] = next((match.slots["text"].written for match in said), given[-1])
    return {Dictate(tuple(_item(context, text) for text in given)): 1.0} if given else {}


def change_card(context: Context, spans: Sequence[Span]) -> Scores:
    asked, new = context.expectation, texts(spans, Slot.ITEM)[-1:]

    def changed(card: CardRef | None) -> ChangeCard:
        return ChangeCard(card, _item(context, new[0], card) if new else None)

    if named := texts(spans, Slot.CARD):
        cards = context.cards(named, asked.cards or asked.just_read, asked.other_cards)
        return {changed(card): chance for card, chance in cards.items()}
    if asked.ask not in DICTATION and not asked.just_read:
        return {}
    latest = asked.just_read or asked.cards
    if new and (asked.single or asked.choices or not latest):
        return items(context, spans)
    return {changed(most_like(context, new[0], latest) if new else None): 1.0}


def spell(context: Context, spans: Sequence[Span]) -> Scores:
    asked, named = context.expectation, texts(spans, Slot.CARD) + texts(spans, Slot.PLAYER)
    if cards := context.cards(named, asked.cards or asked.just_read, asked.other_cards):
        return {Spell(card): chance for card, chance in cards.items()}
    players: Scores = {Spell(player=one): p for one, p in context.players(named).items()}
    return players if named else {Spell(): 1.0}


def pronounce(context: Context, spans: Sequence[Span]) -> Scores:
    asked, readings = context.expectation, texts(spans, Slot.ITEM)[-1:]
    every = (*asked.in_play[::-1], *asked.cards, *asked.other_cards)
    unreadable = [c for c in every if context.lexicon.reading(c.said_as or c.item) is None]
    cards = dict.fromkeys(unreadable[:1], 1.0)
    if named := texts(spans, Slot.CARD):
        cards = context.cards(named, asked.cards, asked.other_cards)
    return {Pronounce(card, as_written(r)): p for card, p in cards.items() for r in readings}


def _as_many_as_wanted(context: Context, given: list[str]) -> list[str]:
    return [" ".join(given)] if context.expectation.single and given else given


def most_like(context: Context, text: str, cards: Sequence[CardRef]) -> CardRef | None:
    def likeness(card: CardRef) -> float:
        words = (context.lexicon.split(each).words for each in (text, card.item))
        return similarity(context.lexicon, *words)

    nearest = max(reversed(cards), key=likeness)
    return nearest if likeness(nearest) > LOOSELY else None


def _item(context: Context, text: str, replacing: CardRef | None = None) -> str:
    """Snapped to a known spelling, but never back to the one that is being corrected."""
    asked = context.expectation
    in_hand = [card.item for card in asked.cards if card != replacing]
    taken = {card.item for card in asked.cards} if replacing or asked.single else set()
    known = [example for example in asked.examples if example not in taken]
    return snapped(context.lexicon, text, known, [] if asked.single else in_hand)
