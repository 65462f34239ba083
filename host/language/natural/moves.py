"""Cards and ranks, from a sentence that the classifier takes for a move or a correction."""

from collections.abc import Sequence
from dataclasses import replace

from host.dialogue.expectation import Ask
from host.dialogue.meanings import (
    CardRef,
    Instead,
    Meaning,
    PlayCard,
    RankClaim,
    SameRank,
    SayRanks,
)
from host.language.natural.mentions import Mention
from host.language.natural.parsed import Parsed
from host.language.similarity import SURE

Found = tuple[Sequence[Meaning], bool]  # the options, and whether their parts are beyond doubt
NOTHING: Found = ((), False)
_IN_PLAY = (Ask.CARD, Ask.RANK, Ask.NEXT, Ask.REMATCH)
WORDS_TO_CORRECT = 3


def card_in(parsed: Parsed, *pools: Sequence[CardRef]) -> tuple[list[CardRef], bool]:
    """The card that is meant, or several that it could be, from the first pool that has any."""
    mention, clear = parsed.meant("card", lambda one: any({*one.cards} & {*pool} for pool in pools))
    cards = next((held for pool in pools if mention and (held := _among(mention, pool))), [])
    return cards[:3], bool(
        clear and mention and mention.score >= SURE and not mention.is_guess and len(cards) == 1
    )


def _among(mention: Mention, pool: Sequence[CardRef]) -> list[CardRef]:
    """Of two slips of a hand that say the same thing, either will do."""
    return [*{(c.holder, c.item): c for c in reversed(pool) if c in mention.cards}.values()][::-1]


def player_in(parsed: Parsed) -> str | None:
    return next((mention.player for mention in parsed.mentions if mention.player), None)


def play(parsed: Parsed) -> Found:
    cards, sure = card_in(parsed, parsed.context.expectation.cards)
    said, starts = parsed.said, [one.start for one in parsed.mentions if one.cards]
    before = said.cut(0, starts[0]) if len(starts) == 1 else said.cut(0, 0)
    if before.closing(parsed.context.lexicon.phrases("negations")) and "," not in said.gap_after(
        len(before) - 1
    ):
        return NOTHING  # "no nachos"
    return [PlayCard(card) for card in cards], sure


def swap_card(parsed: Parsed) -> Found:
    expectation = parsed.context.expectation
    cards, sure = card_in(parsed, expectation.other_cards, expectation.cards)
    named = [card for mention in parsed.mentions for card in mention.cards]
    options: list[Meaning] = []
    for card in cards:
        played = (c for c in expectation.played if c in named and c != card)
        mistaken = next(
            (c for c in played if (c.round, c.holder) == (card.round, card.holder)), None
        )
        if mistaken or card.holder in (c.holder for c in expectation.in_play) or expectation.held:
            options.append(Instead(PlayCard(card), mistaken))
        elif card in expectation.cards and expectation.ask is Ask.CARD and len({*named}) > 1:
            options.append(PlayCard(card))
    return options, sure


def rank(parsed: Parsed, correcting: bool = False) -> Found:
    expectation = parsed.context.expectation
    if claims := _pairs(parsed):
        return [SayRanks(claims)], all(one.score >= SURE for one in parsed.mentions)
    mention, clear = parsed.meant("rank")
    if mention is None or expectation.ask not in _IN_PLAY:
        return NOTHING
    claim, sure = RankClaim(mention.rank), clear and mention.score >= SURE
    asked = expectation.cards if expectation.ask is Ask.RANK else ()
    cards, sure_card = card_in(parsed, asked, expectation.in_play, expectation.played[::-1])
    if cards:
        return [SayRanks((replace(claim, card=card),)) for card in cards], sure and sure_card
    if any(one.cards and one.score >= SURE for one in parsed.mentions):
        return NOTHING  # about a card that has not been played
    if (player := player_in(parsed)) and (correcting or _is_owner(parsed, player)):
        return [SayRanks((replace(claim, player=player),))], sure
    if not correcting or not expectation.shown or (asked and asked == expectation.in_play):
        return ([SayRanks((claim,))], sure) if asked else NOTHING
    return _unnamed_correction(parsed, claim, sure)


def _pairs(parsed: Parsed) -> tuple[RankClaim, ...]:
    """Several cards of the trick in one breath, each followed by its rank."""
    named = [one for one in parsed.mentions if not one.player]
    cards = [_among(one, parsed.context.expectation.in_play) for one in named[::2]]
    ranks = [one.rank for one in named[1::2] if one.kind == "rank"]
    if not (len(cards) == len(ranks) > 1 and all(cards)):
        return ()
    claims = {found[0]: RankClaim(said, found[0]) for found, said in zip(cards, ranks, strict=True)}
    return tuple(claims.values())


def opinion(parsed: Parsed) -> Found:
    """ "Sorry, Lima should be a one" is worth a question, and "Lima should be a one" is not."""
    is_apology = parsed.said.opening(parsed.context.lexicon.phrases("corrections"))
    return (rank(parsed, correcting=True)[0], False) if is_apology else NOTHING


def _unnamed_correction(parsed: Parsed, claim: RankClaim, sure: bool) -> Found:
    """ "It's a two, not a five" is about the card that the host has as a five."""
    expectation = parsed.context.expectation
    wrong = {one.rank for one in parsed.mentions if one.kind == "rank"} - {claim.rank}
    if cards := [card for card, rank in expectation.shown if rank in wrong]:
        return [SayRanks((replace(claim, card=card),)) for card in cards], sure and len(cards) == 1
    if len(parsed.said) < WORDS_TO_CORRECT:
        return NOTHING
    return [Instead(SayRanks((claim,)))], sure and expectation.ask is Ask.RANK


def _is_owner(parsed: Parsed, player: str) -> bool:
    """Of the card, as in "Ben had a two". Any other name is the writer's, or a friend's."""
    mention = next(one for one in parsed.mentions if one.player == player)
    possessive = any(t.start == mention.start and t.shown.endswith("'s") for t in parsed.tokens)
    return possessive or bool(
        parsed.said.cut(mention.end).opening(parsed.context.lexicon.phrases("having"))
    )


def same_rank(parsed: Parsed) -> Found:
    expectation = parsed.context.expectation
    if any(one.kind == "rank" and one.rank != 1 for one in parsed.mentions):
        return rank(parsed)
    shown, player = len(expectation.in_play) - len(expectation.cards), player_in(parsed)
    beyond_doubt = (shown == 1 or player is not None) and len(parsed.said) >= WORDS_TO_CORRECT
    return ([SameRank(player)], beyond_doubt) if shown > 0 else NOTHING
