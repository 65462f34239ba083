"""Cards, ranks and moving on."""

from host.dialogue.expectation import Ask
from host.dialogue.lines import Line, line, rank_name
from host.dialogue.meanings import PlayCard, RankClaim, SayRanks
from host.dialogue.moving import make
from host.dialogue.narration import title
from host.dialogue.state import Reply, State, remark, say
from host.rules import moves
from host.rules.view import CardView, View


def proceed(state: State) -> Reply:
    return make(state, moves.Proceed())


def play(state: State, meaning: PlayCard) -> Reply:
    card = meaning.card
    if state.ask is Ask.NEXT:
        state = proceed(state).state
    if card.round != state.view.round:
        return say(state, line("refusal.already_played", item=card.item))
    return make(state, moves.Play(card.holder, card.number), line("card.played", item=card.item))


def take_ranks(state: State, meaning: SayRanks) -> Reply:
    view = state.view
    cards = _cards_claimed(meaning.claims, view)
    if cards is None:
        return say(state, line("ranks.too_many"))
    ranks = {card: claim.rank for card, claim in zip(cards, meaning.claims, strict=True)}
    if state.ask in (Ask.NEXT, Ask.REMATCH):
        # Saying a rank over again, or guessing at an unplayed card's, is table talk.
        ranks = {card: rank for card, rank in ranks.items() if card.played and card.rank != rank}
        if not ranks:
            return remark(state)
    news = {card: rank for card, rank in ranks.items() if card.rank != rank}
    heard = [_acknowledge(card, rank, view) for card, rank in ranks.items()]
    if not news:
        return say(state, *heard)
    shown = tuple(moves.Shown(c.round, c.holder, c.number, rank) for c, rank in news.items())
    reply = make(state, moves.Reveal(shown), *heard)
    if len(reply.lines) == len(heard) and any(_is_decided(c, view) for c in news):
        return say(reply.state, *heard, line("correction.same_winner"))
    return reply


def _cards_claimed(claims: tuple[RankClaim, ...], view: View) -> list[CardView] | None:
    """The card of each claim. Bare ranks go, in play order, to the cards that nobody named."""
    named = [_card_named(claim, view) for claim in claims]
    waiting = iter(card for card in view.unrevealed if card not in named)
    cards = [found for card in named if (found := card or next(waiting, None))]
    return cards if len(set(cards)) == len(claims) else None


def _card_named(claim: RankClaim, view: View) -> CardView | None:
    if claim.card:
        return view.held_by(claim.card.holder, claim.card.round).cards[claim.card.number - 1]
    complete = [trick for trick in view.tricks if len(trick.plays) == len(view.players)]
    plays = complete[-1].plays if complete else ()
    return next((card for card in plays if card.holder == claim.player), None)


def _is_decided(card: CardView, view: View) -> bool:
    return any(card in trick.plays for trick in view.decided)


def _acknowledge(card: CardView, rank: int, view: View) -> Line:
    key = "ranks.heard" if card.rank in (None, rank) else "ranks.corrected"
    return line(key, item=title(card, view), rank=rank_name(rank, view.edition))
