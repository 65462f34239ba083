"""Ranks by template, singly or several in one breath."""

from functools import cache

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Scores
from host.dialogue.requests import Slot
from host.language.context import DOUBTFUL, Context
from host.language.filling import moves
from host.language.spans import Span
from host.language.templates.sentences import Match
from host.language.templates.slots import spans_in
from host.language.text.lexicon import Numbers
from host.language.text.similarity import EXACT, title_score
from host.language.text.utterance import Utterance

RANK_INTENTS = ("say_rank", "brief_rank", "correct_rank")

_LONGEST_CLAIM = 18  # words
_COST_OF_A_CLAIM = 0.5  # of two equal readings, the one with fewer claims wins
_COST_OF_NO_VERB = 2.0  # "two three" is two ranks, even with a card called Two on the table
_BY_PLAYER = 94.0  # below a title said exactly

_Claims = tuple[tuple[float, Match], ...]  # each with how well it names its card or player


def read_ranks(context: Context, said: Utterance) -> Scores:
    claims = _best_split(context, said)
    if not claims and said.written.strip(".").isdecimal() and said.written[0] != "0":
        # Recognisers write "two, zero, four" as 204. A lone 12 or 45 is just a number.
        digits = context.lexicon.split(said.written, Numbers.BY_DIGIT)
        is_one_each = len(digits) == len(context.expectation.cards)
        claims = _best_split(context, digits) if is_one_each else ()
    spans: list[Span] = []
    for _, match in claims:
        first, *rest = spans_in(context, "rank", match)  # its subject, if it has one, comes first
        spans += (Span(first.slot, first.text, first.rank, opens_a_clause=True), *rest)
    scores = moves.ranks(context, [span for span in spans if span.slot is not Slot.WAS])
    # "Lima is a one" is how people argue, and "Lima was a one" how they report.
    own_words = (
        w
        for _, m in claims
        for w in m.said.words
        if w not in m.slots.get("card", said.cut(0, 0)).words
    )
    is_opinion = any(context.lexicon.is_in("present_tense", word) for word in own_words)
    asked = context.expectation
    sure = DOUBTFUL if is_opinion and asked.ask.free_talk else 1.0
    return {m: p if asked.tells_leftovers(m) else p * sure for m, p in scores.items()}


def _best_split(context: Context, said: Utterance) -> _Claims:
    """The best way to cut the whole utterance into claims."""
    asked = context.expectation
    intents = RANK_INTENTS if asked.ask is Ask.RANK or asked.leftovers else RANK_INTENTS[-1:]
    rank_words = context.templates.last_words("rank", "loose_rank", "place")

    @cache
    def from_word(start: int) -> _Claims:
        splits = []
        for end in range(start + 1, min(start + _LONGEST_CLAIM, len(said)) + 1):
            if rank_words.isdisjoint(said.words[start:end]):
                continue
            matches = context.templates.match(said.cut(start, end), *intents)
            claims = [(score, match) for match in matches if (score := _score(context, match))]
            if not claims:
                continue
            joint = said.cut(end).opening(context.lexicon.phrases("and"))
            rest = from_word(end + joint) if end < len(said) else ()
            if rest or end == len(said):
                splits.append((max(claims, key=lambda claim: claim[0]), *rest))
        return max(splits, key=_merit, default=())

    return from_word(0)


def _merit(claims: _Claims) -> float:
    return min(score for score, _ in claims) - _COST_OF_A_CLAIM * len(claims)


def _score(context: Context, match: Match) -> float:
    asked = context.expectation
    if asked.ask is not Ask.RANK and match.intent != "correct_rank":
        named = match.slots.get("card")
        choice = named and context.card(named, asked.leftovers, numbers=False)
        return choice.score - _COST_OF_NO_VERB if choice else 0
    if "player" in match.slots:
        return _BY_PLAYER if context.player(match.slots["player"]) else 0
    if "card" not in match.slots:
        return EXACT
    is_brief = match.intent == "brief_rank"
    is_in_full = not is_brief and "rank" in match.numbers
    pools = (
        (*asked.in_play, *asked.leftovers),
        (*asked.other_cards, *asked.cards) if is_in_full else (),
    )
    choice = context.card(match.slots["card"], *pools, numbers=False)
    if (
        choice is None
        or title_score(context.lexicon, match.said.words, choice.card.item) >= choice.score
    ):
        return 0  # "Troll 2" is not Troll, ranked two
    return choice.score - _COST_OF_NO_VERB * is_brief
