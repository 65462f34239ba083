"""Adding, dropping, joining and splitting the cards of a paper hand, before play or during it."""

from collections.abc import Sequence

from host.dialogue.handlers import dictation, playing
from host.dialogue.lines import Line, line
from host.dialogue.meanings import (
    AddCards,
    CardRef,
    Command,
    Dictate,
    DropCard,
    JoinCards,
    Meaning,
    PlayCard,
    PlayUnheard,
    SplitCard,
)
from host.dialogue.moving import make
from host.dialogue.narration import next_leader
from host.dialogue.state import Replacing, Reply, State, ref, say
from host.rules import moves
from host.rules.cards import HAND_SIZE
from host.rules.refusals import Refusal, require
from host.rules.view import HandView
from host.text import spelling


def add(state: State, meaning: AddCards) -> Reply:
    view = state.view
    holder = view.turn or next_leader(view)
    hand = _paper(state.hand_last_heard or (view.held_by(holder) if holder else None))
    if not hand.ready and len(hand.cards) + len(meaning.items) <= HAND_SIZE:
        return dictation.take_down(state.with_exchange(aside=None), Dictate(meaning.items))
    return _put_in(state, hand, _titles(hand), meaning.items)


def drop(state: State, meaning: DropCard) -> Reply:
    card = meaning.card or dictation.last_dictated(state)
    if card is None:
        return say(state, line("refusal.no_such_card"))
    hand = _hand_with(state, card)
    titles = _titles(hand, {card.number: ""})
    return _rewrite(state, hand, titles, line("mending.dropped", item=card.item))


def join(state: State, meaning: JoinCards) -> Reply:
    hand = _hand_with(state, meaning.card)
    require(hand == _hand_with(state, meaning.other), Refusal.NO_SUCH_CARD)
    cards = (hand.cards[card.number - 1] for card in (meaning.card, meaning.other))
    kept, freed = sorted(cards, key=lambda card: (not card.played, card.number))
    titles = _titles(hand, {kept.number: meaning.item, freed.number: ""})
    return _rewrite(state, hand, titles, line("mending.joined", item=meaning.item))


def split(state: State, meaning: SplitCard) -> Reply:
    hand, number = _hand_with(state, meaning.card), meaning.card.number
    if not meaning.items:
        return _rewrite(state, hand, _titles(hand, {number: ""}), line("mending.one_by_one"))
    first, *rest = meaning.items
    told = line("mending.split", first=first, second=tuple(rest))
    if state.says_favorites and not hand.ready:  # the order is their ranking
        titles = [*filter(None, _titles(hand))]
        titles[number - 1 : number] = meaning.items
        if len(titles) > HAND_SIZE:
            return say(state, line("alone.too_many", count=len(titles)))
        return _rewrite(state, hand, titles, told)
    return _put_in(state, hand, _titles(hand, {number: first}), rest, told)


def play_unheard(state: State, meaning: PlayUnheard) -> Reply:
    holder = state.view.turn or next_leader(state.view)
    hand = _paper(state.view.held_by(holder) if holder else None)
    untitled = next((ref(card) for card in hand.unplayed if not card.item), None)
    wanted = Replacing(hand.holder, meaning.item, to_play=True)
    if place := meaning.mistaken or untitled:
        return _replace(state, wanted, place)
    return say(state.with_exchange(aside=wanted))


def answer(state: State, wanted: Replacing, meaning: Meaning) -> Reply | None:
    """To the question which card is wrong. Whoever cannot tell may still play on."""
    match meaning:
        case PlayCard(card) | DropCard(CardRef() as card) if card.holder == wanted.holder:
            return _replace(state, wanted, card)
        case Command.NEXT:
            return _replace(state, wanted, ref(state.view.held_by(wanted.holder).unplayed[-1]))
        case PlayCard() | PlayUnheard():
            return say(state)
    return None


def _replace(state: State, wanted: Replacing, card: CardRef) -> Reply:
    hand, state = _hand_with(state, card), state.with_exchange(aside=None)
    is_played = hand.cards[card.number - 1].played
    require(not (wanted.to_play and is_played), Refusal.ALREADY_PLAYED, item=card.item)
    titles = _titles(hand, {card.number: wanted.item})
    if not wanted.to_play:
        told = line("correction.card", item=wanted.item, mistaken=card.item or wanted.item)
        return _rewrite(state, hand, titles, told)
    mended = make(state, moves.TakeDown(hand.writer, tuple(titles))).state
    played = mended.view.held_by(hand.holder).cards[card.number - 1]
    return playing.play(mended, PlayCard(ref(played)))


def _put_in(
    state: State, hand: HandView, titles: list[str], items: Sequence[str], *told: Line
) -> Reply:
    """Each takes an empty place. For one that finds none, the host asks which card is wrong."""
    known = {spelling(title) for title in titles}
    new = [item for item in items if spelling(item) not in known]
    require(new or told, Refusal.DUPLICATE_ITEM, text=items[0])
    empty = [place for place, title in enumerate(titles) if not title]
    empty.sort(key=lambda place: hand.ready and hand.cards[place].played)
    for place, item in zip(empty, new, strict=False):
        titles[place] = item
    told = told or ((line("mending.added", items=tuple(new[: len(empty)])),) if empty else ())
    if len(new) <= len(empty):
        return _rewrite(state, hand, titles, *told)
    if titles != _titles(hand):
        state = _rewrite(state.with_slips(spare=()), hand, titles).state
    return say(state.with_exchange(aside=Replacing(hand.holder, new[len(empty)])), *told)


def _rewrite(state: State, hand: HandView, titles: list[str], *told: Line) -> Reply:
    """Before play, a hand that is left short goes back to being dictated."""
    state = state.with_exchange(aside=None)
    if hand.ready and (all(titles) or state.view.trick or not hand.dictated):
        return make(state, moves.TakeDown(hand.writer, tuple(titles)), *told)
    spare = state.slips.spare if not hand.ready else ()
    items = [*filter(None, titles), *spare][:HAND_SIZE]
    filled = items[sum(map(bool, titles)) :]
    told += (line("mending.added", items=tuple(filled)),) if filled else ()
    return dictation.write(state.with_slips(spare=spare[len(filled) :]), hand, items, *told)


def _titles(hand: HandView, changes: dict[int, str] | None = None) -> list[str]:
    """One for each of the six places."""
    titles = {card.number: card.item for card in hand.cards} | (changes or {})
    return [titles.get(number, "") for number in range(1, HAND_SIZE + 1)]


def _hand_with(state: State, card: CardRef) -> HandView:
    require(card.round == state.view.round, Refusal.NO_SUCH_CARD)
    return _paper(state.view.held_by(card.holder))


def _paper(hand: HandView | None) -> HandView:
    require(hand and not hand.host_knows_ranks, Refusal.NOT_NOW)
    assert hand is not None
    return hand
