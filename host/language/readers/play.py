"""Cards and hands."""

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Instead, PlayCard, RankClaim, ReadHand, SayRanks
from host.language.candidates import NEAR_MISS, Candidate, Tier, candidate
from host.language.choosing import Context
from host.language.readers.ranks import rank_in
from host.language.reading import Verdict
from host.language.similarity import SAME_SOUND, SURE
from host.language.templates import Match


def play_card(context: Context, match: Match) -> Candidate | None:
    expectation = context.expectation
    if "player" in match.slots and not context.player(match.slots["player"]):
        return None
    if match.fixed_words and context.by_number(match.said, expectation.cards):
        return None  # "card one" is a number, even beside a card called Card
    between_tricks = expectation.ask is Ask.NEXT
    others = () if between_tricks else expectation.other_cards
    choice = context.card(match.slots["card"], expectation.cards, others)
    if choice is None:
        return NEAR_MISS if match.intent == "play_card" and not between_tricks else None
    if choice.card not in expectation.cards:
        # It only draws an explanation, so there is nothing to confirm.
        return candidate(PlayCard(choice.card), score=choice.score)
    if between_tricks and choice.score < SURE:
        return None
    if between_tricks and match.intent == "name_card":  # as likely a remark about the card
        by_title = not context.by_number(match.slots["card"], expectation.cards)
        options = map(PlayCard, choice.cards)
        return (
            candidate(*options, verdict=Verdict.CONFIRM, score=choice.score) if by_title else None
        )
    tier = Tier.TITLE if choice.score >= SAME_SOUND else Tier.TEMPLATE
    options = map(PlayCard, choice.cards)
    return candidate(*options, verdict=choice.verdict, tier=tier, score=choice.score)


def other_card(context: Context, match: Match) -> Candidate | None:
    expectation = context.expectation
    last = expectation.held or next(reversed(expectation.in_play), None)
    last_hand = context.hand_of(last) if last else []
    to_play = expectation.cards if expectation.ask is Ask.CARD else ()
    pools = (to_play, last_hand) if expectation.choices or not last_hand else (last_hand, to_play)
    choice = context.card(match.slots["card"], *pools, expectation.other_cards)
    is_rank = any(context.templates.match(match.slots["card"], "bare_number"))
    if choice is None or (is_rank and expectation.ask is not Ask.CARD):
        return None
    if "mistaken" in match.slots and (earlier := earlier_card(context, match)):
        return earlier
    if "mistaken" in match.slots:
        mistaken = context.card(match.slots["mistaken"], (*expectation.in_play, *to_play))
        if mistaken is None or mistaken.card == choice.card:
            return None
    if match.intent == "brief_other_card":
        has_played = choice.card.holder in (c.holder for c in (*expectation.in_play, last) if c)
        replaces_a_card = has_played and choice.card not in expectation.in_play
        if choice.verdict is not Verdict.ACT or not replaces_a_card:
            return None  # "no nachos" is no way to play them
    options = (Instead(PlayCard(card)) for card in choice.cards)
    return candidate(*options, verdict=choice.verdict, score=choice.score)


def earlier_card(context: Context, match: Match) -> Candidate | None:
    """ "I played Lima, not Oslo", of any trick."""
    mistaken = context.card(
        match.slots["mistaken"], context.expectation.played[::-1], numbers=False
    )
    if mistaken is None or mistaken.score < SURE:
        return None
    for old in mistaken.cards:
        hand = [card for card in context.hand_of(old) if card != old]
        if choice := context.card(match.slots["card"], hand, numbers=False):
            options = (Instead(PlayCard(card), old) for card in choice.cards)
            return candidate(*options, verdict=choice.verdict, score=choice.score)
    return None


def other_rank(context: Context, match: Match) -> Candidate | None:
    expectation = context.expectation
    ranks = SayRanks((RankClaim(rank_in(match)),))
    if match.said.words in context.lexicon.phrases("chatter_openers"):
        return None  # "no one"
    # After "was that a two?", or before the trick's first rank, there is nothing to correct.
    dismayed = context.lexicon.split(match.said.source).opening(context.lexicon.phrases("dismay"))
    unanswered = dismayed or any(isinstance(choice, SayRanks) for choice in expectation.choices)
    if expectation.ask is Ask.RANK and (unanswered or expectation.cards == expectation.in_play):
        return candidate(ranks)
    # "Sorry, four" may be about the last card or the next.
    verdict = Verdict.CONFIRM if match.intent == "brief_other_rank" else Verdict.ACT
    return candidate(Instead(ranks), verdict=verdict)


def read_hand(context: Context, match: Match) -> Candidate | None:
    if "player" not in match.slots:
        too_bare = context.expectation.ask is Ask.ITEMS and len(match.said) == 1
        return None if too_bare else candidate(ReadHand(None), tier=Tier.COMMAND)
    player = context.player(match.slots["player"])
    return candidate(ReadHand(player)) if player else None
