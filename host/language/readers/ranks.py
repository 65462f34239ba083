"""Ranks, said singly or several in one breath."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from host.dialogue.expectation import Ask
from host.dialogue.meanings import CardRef, RankClaim, SayRanks
from host.language.candidates import Candidate, candidate
from host.language.choosing import Choice, Context
from host.language.lexicon import Numbers
from host.language.reading import Verdict
from host.language.similarity import EXACT, SURE, title_score
from host.language.templates import Match
from host.language.utterance import Utterance
from host.rules.cards import MAX_PLAYERS
from host.text import identity

ASKED_FOR = ("say_rank", "brief_rank", "correct_rank")
UNPROMPTED = ("correct_rank",)

_LONGEST_CLAIM = 18  # words
_COST_OF_A_CLAIM = 0.5  # of two equal readings, the one with fewer claims wins
_COST_OF_NO_VERB = 2.0  # "two three" is two ranks, even with a card called Two on the table


@dataclass(frozen=True)
class _Claim:
    options: tuple[RankClaim, ...]  # several when the card is in doubt
    verdict: Verdict
    score: float


def read_ranks(context: Context, said: Utterance) -> Candidate | None:
    claims = _best_split(context, said)
    if not claims and said.written.strip(".").isdecimal() and said.written[0] != "0":
        # Recognisers write "two, zero, four" as 204. A lone 12 or 45 is just a number.
        digits = context.lexicon.split(said.written, Numbers.BY_DIGIT)
        claims = (
            _best_split(context, digits) if len(digits) == len(context.expectation.cards) else ()
        )
    if not claims or len(claims) > MAX_PLAYERS:
        return None
    if len(claims) == 1:
        options = [SayRanks((option,)) for option in claims[0].options]
    else:
        options = [SayRanks(tuple(claim.options[0] for claim in claims))]
    verdict = min(claim.verdict for claim in claims)
    return candidate(*options, verdict=verdict, score=_score(claims))


def rank_in(match: Match) -> int:
    return match.numbers["rank" if "rank" in match.numbers else "loose_rank"]


def _best_split(context: Context, said: Utterance) -> tuple[_Claim, ...]:
    """The best way to cut the whole utterance into claims."""
    intents = ASKED_FOR if context.expectation.ask is Ask.RANK else UNPROMPTED
    rank_words = context.templates.last_words("rank", "loose_rank", "place")

    @cache
    def from_word(start: int) -> tuple[_Claim, ...]:
        splits = []
        for end in range(start + 1, min(start + _LONGEST_CLAIM, len(said)) + 1):
            if rank_words.isdisjoint(said.words[start:end]):
                continue
            matches = context.templates.match(said.cut(start, end), *intents)
            claims = [claim for match in matches for claim in _claims(context, match)]
            if not claims:
                continue
            joint = said.cut(end).opening(context.lexicon.phrases("and"))
            rest = from_word(end + joint) if end < len(said) else ()
            if rest or end == len(said):
                splits.append((max(claims, key=lambda claim: claim.score), *rest))
        return max(splits, key=_score, default=())

    return from_word(0)


def _score(claims: tuple[_Claim, ...]) -> float:
    return min(claim.score for claim in claims) - _COST_OF_A_CLAIM * len(claims)


def _claims(context: Context, match: Match) -> Iterator[_Claim]:
    rank, expectation = rank_in(match), context.expectation
    opinion = _is_opinion(context, match)
    if "player" in match.slots:
        if player := context.player(match.slots["player"]):
            yield _Claim((RankClaim(rank, player=player, opinion=opinion),), Verdict.ACT, SURE + 10)
        return
    if "card" not in match.slots:
        yield _Claim((RankClaim(rank),), Verdict.ACT, EXACT)
        return
    asked = expectation.cards if expectation.ask is Ask.RANK else ()
    pools = [asked, expectation.in_play]
    if match.intent != "brief_rank" and "rank" in match.numbers:
        earlier = {(card.holder, card.item): card for card in expectation.played}
        pools += [tuple(earlier.values()), (*expectation.other_cards, *expectation.cards)]
    choice = context.card(match.slots["card"], *pools, numbers=False)
    if choice is None:
        return
    if choice.card in asked and choice.score >= SURE and _are_twins(choice.cards):
        choice = Choice(choice.cards[:1], choice.score, Verdict.ACT)  # the one that was asked for
    if choice.card not in asked and match.said.written.endswith("?"):
        choice = replace(choice, verdict=Verdict.CONFIRM)  # disbelief, more likely than not
    whole = title_score(context.lexicon, match.said.words, choice.card.item)
    if whole < choice.score:  # else "Troll 2" would be Troll, ranked two
        options = tuple(RankClaim(rank, card, opinion=opinion) for card in choice.cards)
        doubt = _COST_OF_NO_VERB if match.intent == "brief_rank" else 0.0
        yield _Claim(options, choice.verdict, choice.score - doubt)


def _is_opinion(context: Context, match: Match) -> bool:
    """ "Lima is a one" is how people argue. "Lima was a one", or "no, Lima is a one", reports."""
    lexicon, titles = context.lexicon, {w for slot in match.slots.values() for w in slot.words}
    present = any(lexicon.is_in("present_tense", w) for w in match.said.words if w not in titles)
    announced = lexicon.split(match.said.source).opening(lexicon.phrases("corrections"))
    on_the_spot = context.expectation.ask is Ask.RANK and "card" not in match.slots
    return present and not (announced or on_the_spot or "mistaken_rank" in match.numbers)


def _are_twins(cards: tuple[CardRef, ...]) -> bool:
    return len({identity(card.item) for card in cards}) == 1
