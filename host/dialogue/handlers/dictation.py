"""Taking down a hand as its holder reads it out, and mending what was misheard."""

from dataclasses import replace

from host.dialogue import narration
from host.dialogue.handlers import seating
from host.dialogue.lines import NOTHING, Occasion, line, once, when
from host.dialogue.meanings import (
    CardRef,
    ChangeCard,
    Dictate,
    Insist,
    Pronounce,
    RenamePlayer,
    Spell,
)
from host.dialogue.moving import make
from host.dialogue.state import Renaming, Reply, Rewording, State, ref, remark, say
from host.rules import moves
from host.rules.cards import HAND_SIZE
from host.rules.view import Phase
from host.text import identity

_MAY_INSIST = replace(line("overruled.may_be_twins"), otherwise=NOTHING)


def start(state: State) -> Reply:
    return say(state.with_slips(dictating=bool(state.on_paper)))


def take_down(state: State, meaning: Dictate) -> Reply:
    match state.exchange.aside:
        case Renaming(player):
            return seating.rename(state, RenamePlayer(player, meaning.items[0]))
        case Rewording(CardRef() as card):
            return change(state, ChangeCard(card, meaning.items[0]))
    state = state.with_exchange(aside=None).with_slips(dictating=True)
    hand = state.hand_in_dictation
    if hand is None:
        return say(state, line("refusal.not_now"))
    # Six at once is the whole hand, whatever came before.
    items = [] if len(meaning.items) >= HAND_SIZE else [card.item for card in hand.cards]
    kept, notes = len(items), []
    for item in meaning.items:
        twin = next((other for other in items if identity(other) == identity(item)), None)
        if twin and not state.slips.twins:
            notes += [line("refusal.duplicate_item", text=item), _MAY_INSIST]
            state = state.with_exchange(offer=Insist(Dictate((item,))))
        elif len(items) == HAND_SIZE:
            notes.append(line("dictation.no_room", item=item))
        else:
            items.append(twin or item)
    if len(items) == kept:
        return say(state, *notes)
    draft = moves.Draft(hand.writer, tuple(items), twins=len(set(items)) < len(items))
    drafted = make(state, draft).state
    echo = [line("dictation.got", items=tuple(items[kept:]))]
    if len(items) < HAND_SIZE:
        return say(drafted, *echo, *notes)
    read_back = echo if state.brisk else narration.numbered(drafted.view.held_by(hand.holder).cards)
    return say(drafted, *read_back, *notes, once("dictation.how_to_fix"))


def approve(state: State) -> Reply:
    hand = state.hand_in_dictation
    if hand is None:
        return say(state)
    thanks = when(Occasion.UNLESS_BRISK, "dictation.approved")
    return make(state.with_slips(dictating=True, twins=False), moves.Approve(hand.writer), thanks)


def reject(state: State) -> Reply:
    return remark(state, line("dictation.which_is_wrong"))


def clear(state: State) -> Reply:
    hand = state.hand_in_dictation
    if hand is None or not hand.cards:
        return say(state)
    return make(
        state.with_slips(dictating=True), moves.Draft(hand.writer, ()), line("dictation.cleared")
    )


def change(state: State, meaning: ChangeCard) -> Reply:
    card = meaning.card or _last_dictated(state)
    if card is None or card.round != state.view.round:
        return say(state, line("refusal.no_such_card"))
    if meaning.item is None:
        return say(state.with_exchange(aside=Rewording(card)))
    changed = line("dictation.changed", number=card.number, item=meaning.item)
    return make(
        state.with_exchange(aside=None),
        moves.Respell(card.holder, card.number, meaning.item),
        changed,
    )


def spell(state: State, meaning: Spell) -> Reply:
    players = state.view.players
    if meaning.player:
        return say(state.with_exchange(aside=Renaming(meaning.player, spelt=True)))
    if meaning.card is None and isinstance(state.exchange.aside, Renaming | Rewording):
        return say(state.with_exchange(aside=replace(state.exchange.aside, spelt=True)))
    if state.view.phase is Phase.SEATING:
        return spell(state, Spell(player=players[-1])) if players else say(state)
    card = meaning.card or _last_dictated(state)
    if card is None and state.hand_in_dictation is None:
        return say(state, line("refusal.no_such_card"))
    return say(state.with_exchange(aside=Rewording(card, spelt=True)))


def pronounce(state: State, meaning: Pronounce) -> Reply:
    card = meaning.card or _last_dictated(state)
    if card is None or card.round != state.view.round:
        return say(state, line("refusal.no_such_card"))
    taught = line("dictation.reading", number=card.number, reading=meaning.reading)
    return make(state, moves.TeachReading(card.holder, card.number, meaning.reading), taught)


def _last_dictated(state: State) -> CardRef | None:
    """The card most recently taken down or changed."""
    hand = state.hand_in_dictation
    if hand is None or not hand.cards:
        return None
    last = state.view.history[-1]
    if isinstance(last, moves.Respell) and last.holder == hand.holder:
        return ref(hand.cards[last.number - 1])
    return ref(hand.cards[-1])
