"""Cards and ranks, and their corrections."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from host.dialogue.expectation import Ask
from host.dialogue.meanings import (
    ONLY_TALK,
    Instead,
    NoMeaning,
    PlayCard,
    PlayUnheard,
    RankClaim,
    SameRank,
    SayRanks,
    Scores,
)
from host.dialogue.requests import Slot
from host.language.context import DOUBTFUL, Context
from host.language.filling.free_text import most_like
from host.language.spans import Span, texts
from host.language.text.writing import as_written
from host.rules.cards import MAX_PLAYERS
from host.text import identity


def play(context: Context, spans: Sequence[Span]) -> Scores:
    asked = context.expectation
    named = texts(spans, Slot.CARD)
    # A description may well hold a word of the title, as "the bath one" does.
    cards = context.cards(named or texts(spans, Slot.DESCRIPTION), asked.cards, asked.other_cards)
    if named and asked.dictated and not (cards or asked.held):
        item = as_written(named[-1]).rstrip("?!")
        return {PlayUnheard(item, most_like(context, item, asked.cards)): 1.0}
    return {PlayCard(card): chance for card, chance in cards.items()}


def swap_card(context: Context, spans: Sequence[Span]) -> Scores:
    asked, meant = context.expectation, texts(spans, Slot.CARD)
    for old in context.cards(texts(spans, Slot.MISTAKEN), asked.played[::-1], numbers=False):
        hand = [card for card in context.hand_of(old) if card != old]
        if cards := context.cards(meant, hand, numbers=False):
            return {Instead(PlayCard(card), old): chance for card, chance in cards.items()}
    last = asked.held or next(reversed(asked.in_play), None)
    last_hand = context.hand_of(last) if last else []
    is_due = asked.ask is Ask.CARD or (asked.ask is Ask.NEXT and _is_leading(context))
    to_play = asked.cards if is_due and not asked.held else ()
    pools = (to_play, last_hand) if asked.choices or not last_hand else (last_hand, to_play)
    return {
        PlayCard(card) if card in to_play else Instead(PlayCard(card)): chance
        for card, chance in context.cards(meant, *pools, (*asked.cards, *asked.other_cards)).items()
        if card not in asked.played
    }


def _is_leading(context: Context) -> bool:
    """Between tricks, the next leader's card mends the last trick, unless they are trying again."""
    asked = context.expectation
    missed = (context.lexicon.split(turn.text) for turn in asked.turns[-1:] if not turn.taken_up)
    is_queried = any(isinstance(choice, PlayCard | PlayUnheard) for choice in asked.choices)
    return is_queried or not asked.in_play or any(context.card(s, asked.cards) for s in missed)


def rank(context: Context, spans: Sequence[Span]) -> Scores:
    """One card's rank, however many times it is said."""
    values = {span.rank for span in spans if span.slot is Slot.RANK and span.rank is not None}
    subjects = (span for slot in (Slot.CARD, Slot.PLAYER) for span in spans if span.slot is slot)
    subject = next(subjects, None)
    return {
        _unless_known(context, claim): chance / len(values)
        for value in sorted(values)
        for claim, chance in _claims(context, value, subject).items()
    }


def ranks(context: Context, spans: Sequence[Span]) -> Scores:
    each = [_claims(context, value, subject) for value, subject in _pairs(spans)]
    if len(each) < 2:
        return rank(context, spans)
    return {
        SayRanks(claims): math.prod(one[claim] for one, claim in zip(each, claims, strict=True))
        for claims in (product(*each) if len(each) <= MAX_PLAYERS else ())
    }


def correct_rank(context: Context, spans: Sequence[Span]) -> Scores:
    asked = context.expectation
    if any(span.slot in (Slot.CARD, Slot.PLAYER) for span in spans):
        several = sum(subject is not None for _, subject in _pairs(spans)) > 1
        return (ranks if several else rank)(context, spans)
    meant = [span.rank for span in spans if span.slot is Slot.RANK and span.rank is not None]
    wrong = {span.rank for span in spans if span.slot is Slot.WAS} - {*meant}
    if not meant:
        return {}
    bare = SayRanks((RankClaim(meant[-1]),))
    # After "was that a two?", or before the trick's first rank, there is nothing to correct.
    is_queried = any(isinstance(choice, SayRanks) for choice in asked.choices)
    if asked.ask is Ask.RANK and (is_queried or asked.cards == asked.in_play):
        return {bare: 1.0}
    if cards := [card for card, shown in asked.shown if shown in wrong]:
        return {SayRanks((RankClaim(meant[-1], card),)): 1 / len(cards) for card in cards}
    # Once the trick is over, there is no telling whose card "mine" is.
    return {Instead(bare): 1.0 if asked.ask is Ask.RANK else DOUBTFUL} if asked.shown else {}


def same_rank(context: Context, spans: Sequence[Span]) -> Scores:
    shown = len(context.expectation.in_play) - len(context.expectation.cards)
    if shown <= 0:
        return ONLY_TALK
    players = context.players(texts(spans, Slot.PLAYER))
    named: Scores = {SameRank(player): chance for player, chance in players.items()}
    return named or {SameRank(): 1.0 if shown == 1 else DOUBTFUL}


def _pairs(spans: Sequence[Span]) -> Iterator[tuple[int, Span | None]]:
    """Each rank with the card or player before it, or else with the one after it in its clause."""
    parts = [span for span in spans if span.slot in (Slot.RANK, Slot.CARD, Slot.PLAYER)]
    subject = None
    while parts:
        part = parts.pop(0)
        if part.rank is None:
            subject = part
            continue
        if not subject and parts and parts[0].rank is None and not parts[0].opens_a_clause:
            subject = parts.pop(0)
        yield part.rank, subject
        subject = None


def _claims(context: Context, value: int, subject: Span | None) -> dict[RankClaim, float]:
    asked = context.expectation
    if subject is None:
        return {RankClaim(value): 1.0}
    due = asked.cards if asked.ask is Ask.RANK else asked.leftovers
    if subject.slot is Slot.PLAYER:
        players = context.players([subject.text])
        return {RankClaim(value, player=player): chance for player, chance in players.items()}
    latest = [*{(card.holder, card.item): card for card in asked.played}.values()]
    pools = (due, asked.in_play, latest, (*asked.other_cards, *asked.cards))
    cards = context.cards([subject.text], *pools, numbers=False)
    is_one_title = len({identity(card.item) for card in cards}) == 1 and asked.ask is Ask.RANK
    if is_one_title and (first := next(iter(cards))) in due:
        cards = {first: sum(cards.values())}  # of two with one title, the one that was asked for
    return {RankClaim(value, card): chance for card, chance in cards.items()}


def _unless_known(context: Context, claim: RankClaim) -> SayRanks | NoMeaning:
    """Saying a card's rank over again is talk, and so is guessing at an unplayed card's."""
    asked = context.expectation
    is_known = any(
        shown == claim.rank and (card == claim.card or card.holder == claim.player)
        for card, shown in asked.shown
        if asked.ask is not Ask.RANK or card in asked.in_play
    )
    is_a_guess = claim.card and claim.card not in (*asked.played, *asked.in_play, *asked.leftovers)
    is_talk = (is_known and not asked.choices) or (is_a_guess and asked.ask.free_talk)
    return NoMeaning.TALK if is_talk else SayRanks((claim,))
