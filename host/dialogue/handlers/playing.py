"""Cards, ranks and moving on."""

from dataclasses import replace

from host.dialogue.expectation import Ask
from host.dialogue.handlers import lesson, lists, scorekeeping, stand_ins
from host.dialogue.lines import NOTHING, Line, Occasion, line, named, rank_name
from host.dialogue.meanings import Insist, PlayCard, RankClaim, SameRank, SayRanks
from host.dialogue.moving import explain, make
from host.dialogue.narration import title
from host.dialogue.state import Reply, SecondLook, State, ref, remark, say
from host.rules import moves
from host.rules.refusals import IllegalMoveError, Refusal
from host.rules.view import CardView, View
from host.text import MAX_ITEM_LENGTH, spelling


def proceed(state: State) -> Reply:
    if state.laying_down:
        return scorekeeping.lay_down(state)
    reply = make(state, moves.Proceed())
    return lesson.offered(reply) if reply.state.view.round > state.view.round else reply


def play(state: State, meaning: PlayCard) -> Reply:
    card, opening, played = meaning.card, say(state), echo(state.view, meaning)
    if state.ask is Ask.NEXT:
        opening = proceed(state)
    if state.lone_player == card.holder and state.ask is Ask.NEXT:
        opening = stand_ins.act(opening)  # those who come first need no "next"
    state, lead_in = opening.state, opening.lines if state.brisk else ()
    if card.round != state.view.round:
        return say(state, line("refusal.already_played", item=named(card)))
    if item := _better_title(state.view, meaning):
        hand = state.view.held_by(card.holder)
        titles = tuple(item if c.number == card.number else c.item for c in hand.cards)
        state = replace(state, game=state.game.after(moves.TakeDown(hand.writer, titles)))
    return make(state, moves.Play(card.holder, card.number), played, *lead_in)


def echo(view: View, meaning: PlayCard) -> Line:
    return line("card.played", item=_better_title(view, meaning) or named(meaning.card))


def _better_title(view: View, meaning: PlayCard) -> str:
    """For a card that was misheard in dictation, and has been found by its sound."""
    card, item = meaning.card, meaning.respelt
    if not (item and card.round == view.round and len(item) <= MAX_ITEM_LENGTH):
        return ""
    hand = view.held_by(card.holder)
    is_new = all(spelling(item) != spelling(other.item) for other in hand.cards)
    return item if hand.dictated and is_new else ""


def take_ranks(state: State, meaning: SayRanks, insisted: bool = False) -> Reply:
    if isinstance(look := state.exchange.aside, SecondLook):
        earlier = replace(meaning.claims[0], card=meaning.claims[0].card or look.card)
        both = SayRanks((earlier, *look.clashing.claims))
        settled = state.with_exchange(aside=None).with_slips(
            guessed=state.slips.guessed - {look.card}
        )
        return take_ranks(settled, both, insisted=True)
    view = state.view
    cards = _cards_claimed(meaning.claims, view)
    if cards is None:
        return say(state, line("ranks.too_many"))
    ranks = {
        card: view.held_by(card.holder, card.round).on_slip(claim.rank)
        for card, claim in zip(cards, meaning.claims, strict=True)
    }
    if state.ask in (Ask.NEXT, Ask.REMATCH):
        # Saying a rank over again, or guessing at a hidden card's, is table talk.
        ranks = {
            card: rank
            for card, rank in ranks.items()
            if (card.played or card in view.leftovers) and card.rank != rank
        }
        if not ranks:
            return remark(state)
    news = {card: rank for card, rank in ranks.items() if card.rank != rank}
    heard = [_acknowledge(card, rank, view, meaning) for card, rank in ranks.items()]
    if not news:
        return say(state, *heard)
    shown = tuple(moves.Shown(c.round, c.holder, c.number, rank) for c, rank in news.items())
    try:
        reveal = moves.Reveal(shown, insisted or state.slips.twins)
        reply = make(state.with_slips(twins=False), reveal, *heard)
    except IllegalMoveError as error:
        if error.refusal is not Refusal.RANK_SHOWN:
            raise
        return _query(state, meaning, error)
    if all(card in view.leftovers for card in news):
        return lists.noted(view, reply)
    if len(reply.lines) == len(heard) and any(_is_decided(c, view) for c in news):
        return say(reply.state, *heard, line("correction.same_winner"))
    return reply


def same_rank(state: State, meaning: SameRank) -> Reply:
    plays = state.view.trick.plays if state.view.unrevealed and state.view.trick else ()
    ranks = [
        state.view.held_by(card.holder).on_slip(card.rank)
        for card in plays
        if card.rank is not None and meaning.player in (None, card.holder)
    ]
    return take_ranks(state, SayRanks((RankClaim(ranks[-1]),))) if ranks else say(state)


def _query(state: State, meaning: SayRanks, clash: IllegalMoveError) -> Reply:
    """A hand shows each rank once, so either the host or the writer has slipped."""
    if not clash.facts["item"]:
        queried = replace(explain(state, clash), key="untitled.rank_shown")
        return say(state.with_exchange(offer=Insist(meaning)), queried)
    hands = (hand for hand in state.view.hands if hand.writer == clash.facts["writer"])
    earlier = (ref(c) for hand in hands for c in hand.cards if c.item == clash.facts["item"])
    is_due = state.ask is Ask.RANK or not state.view.round_over
    if is_due and (card := next(earlier, None)) and card in state.slips.guessed:
        return say(state.with_exchange(aside=SecondLook(card, meaning)))
    insist = replace(line("overruled.may_insist"), otherwise=NOTHING)
    return say(state.with_exchange(offer=Insist(meaning)), explain(state, clash), insist)


def _cards_claimed(claims: tuple[RankClaim, ...], view: View) -> list[CardView] | None:
    """The card of each claim. Bare ranks go, in play order, to the cards that nobody named."""
    meant = [_card_named(claim, view) for claim in claims]
    waiting = iter(card for card in view.unrevealed if card not in meant)
    cards = [found for card in meant if (found := card or next(waiting, None))]
    return cards if len(set(cards)) == len(claims) else None


def _card_named(claim: RankClaim, view: View) -> CardView | None:
    if claim.card:
        return view.held_by(claim.card.holder, claim.card.round).cards[claim.card.number - 1]
    complete = [trick for trick in view.tricks if any(c.rank is not None for c in trick.plays)]
    complete += view.tricks[-1:] if view.unrevealed else ()
    plays = complete[-1].plays if complete else ()
    return next((card for card in plays if card.holder == claim.player), None)


def _is_decided(card: CardView, view: View) -> bool:
    return any(card in trick.plays for trick in view.decided)


def _acknowledge(card: CardView, rank: int, view: View, said: SayRanks) -> Line:
    key = "ranks.heard" if card.rank in (None, rank) else "ranks.corrected"
    if view.held_by(card.holder, card.round).backwards:
        key = "ranks.turned"
    heard = line(key, item=title(card, view), rank=rank_name(rank, view.edition))
    # The rank alone is enough of an echo for the very card that was asked about.
    asked_for = len(said.claims) == 1 and view.unrevealed[:1] == (card,)
    return replace(
        heard, reveals=(ref(card),), occasion=Occasion.ALWAYS if asked_for else Occasion.IN_FULL
    )
