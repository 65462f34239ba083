"""Taking down a hand as its holder reads it out, and mending what was misheard."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from host.dialogue import narration
from host.dialogue.handlers import scorekeeping, seating
from host.dialogue.lines import NOTHING, Line, Occasion, line, once, when
from host.dialogue.meanings import (
    CardRef,
    ChangeCard,
    Dictate,
    Insist,
    Meaning,
    Pronounce,
    RenamePlayer,
    Spell,
)
from host.dialogue.moving import make
from host.dialogue.state import Renaming, Reply, Rewording, State, ref, remark, say
from host.rules import moves
from host.rules.cards import HAND_SIZE
from host.rules.view import HandView, Phase, View
from host.text import identity, spelling

_MAY_INSIST = replace(line("overruled.may_be_twins"), otherwise=NOTHING)


def start(state: State) -> Reply:
    if state.evening.keep_score:
        return scorekeeping.skip_dictation(state)
    return say(state.with_slips(dictating=bool(state.on_paper)))


def was_under_way(view: View) -> bool:
    kinds = moves.Draft | moves.Approve | moves.TakeDown
    return view.phase is Phase.WRITING and any(isinstance(m, kinds) for m in view.history[-1:])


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
    kept, twins, spare = len(items), [], []
    for item in meaning.items:
        twin = next((other for other in items if spelling(other) == spelling(item)), None)
        if twin and not state.slips.twins:
            twins.append(item)
        elif len(items) == HAND_SIZE:
            spare.append(item)
        else:
            items.append(twin or item)
    if state.says_favorites and spare:
        return say(state, line("alone.too_many", count=len(items) + len(spare)))
    if state.brisk and len(items) > kept:
        twins = []  # a reader often goes back a card or two
    notes = [n for item in twins for n in (line("refusal.duplicate_item", text=item), _MAY_INSIST)]
    notes += (line("dictation.no_room", item=item) for item in spare)
    state = state.with_slips(spare=tuple(spare))
    state = state.with_exchange(offer=Insist(Dictate((twins[-1],)))) if twins else state
    if len(items) == kept:
        return say(state, *notes)
    if len(items) == HAND_SIZE or state.says_favorites:
        reply = write(state, hand, items)
        return say(reply.state, *reply.lines, *notes)
    drafted = write(state, hand, items).state
    if state.brisk:
        return remark(drafted)  # the holder reads on
    return say(drafted, line("dictation.got", items=tuple(items[kept:])), *notes)


def write(state: State, hand: HandView, items: Sequence[str], *told: Line) -> Reply:
    """A full hand is read back, unless the pace is brisk and nothing about it is in doubt."""
    state, is_full = state.with_slips(dictating=True), len(items) == HAND_SIZE
    if state.says_favorites and not hand.ready:
        checked = [line("alone.got", favorite=items[0], dislike=items[-1])] if is_full else []
        return make(state, moves.Draft(hand.writer, tuple(items), in_order=True), *told, *checked)
    # "Monster Munch, oh, Flamin' Hot Monster Munch" is one card, and "Rocky, Rocky 2" are two.
    restarts = any(
        identity(one) in identity(other) for one, other in pairwise(items) if one != other
    )
    if is_full and state.brisk and not (restarts or state.slips.spare):
        return _close(state, hand, items, *told)
    draft = moves.Draft(hand.writer, tuple(items), len(set(items)) < len(items), reopens=hand.ready)
    drafted = make(state, draft).state.with_slips(dictating=True)
    if not is_full:
        return say(drafted, *told)
    numbered = narration.numbered(drafted.view.held_by(hand.holder).cards)
    read_back = [line("dictation.got", items=tuple(items))] if state.brisk else numbered
    return say(drafted, *told, *read_back, once("dictation.how_to_fix"))


def end_short(state: State) -> Reply:
    """The holder has finished before the host has six. Said twice, that is good enough."""
    hand = state.hand_in_dictation
    items = tuple(card.item for card in hand.cards) if hand else ()
    if not (hand and items and state.brisk) or state.says_favorites:
        return say(state)
    if doubted := [item for item in dict.fromkeys(state.slips.doubted) if item not in items]:
        unanswered = Dictate(tuple(doubted[: HAND_SIZE - len(items)]))
        return say(state.with_slips(doubted=()).with_exchange(choices=(unanswered,)))
    if state.slips.queried == items:
        return _close(state, hand, items, line("dictation.catch_later"))
    short = line("dictation.short", count=len(items), items=items)
    return remark(state.with_slips(queried=items), short)


def _close(state: State, hand: HandView, items: Sequence[str], *told: Line) -> Reply:
    titles = (*items, *[""] * (HAND_SIZE - len(items)))
    closed = state.with_slips(dictating=True, twins=False, spare=(), doubted=(), queried=())
    return make(closed, moves.TakeDown(hand.writer, titles), *told)


def approve(state: State) -> Reply:
    hand = state.hand_in_dictation
    if hand is None:
        return say(state)
    thanks = when(Occasion.UNLESS_BRISK, "dictation.approved")
    return make(
        state.with_slips(dictating=True, twins=False, spare=(), doubted=()),
        moves.Approve(hand.writer),
        thanks,
    )


def reject(state: State) -> Reply:
    return remark(state, line("dictation.which_is_wrong"))


def is_of_the_hand_before(state: State, _: Meaning) -> bool:
    return state.hand_just_read is not None


def clear(state: State) -> Reply:
    hand = state.hand_last_heard
    if hand is None or not hand.cards:
        return say(state)
    return write(state.with_slips(spare=(), doubted=()), hand, (), line("dictation.cleared"))


def change(state: State, meaning: ChangeCard) -> Reply:
    card = meaning.card or last_dictated(state)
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
    card = meaning.card or last_dictated(state)
    if card is None and state.hand_in_dictation is None:
        return say(state, line("refusal.no_such_card"))
    return say(state.with_exchange(aside=Rewording(card, spelt=True)))


def pronounce(state: State, meaning: Pronounce) -> Reply:
    card = meaning.card or last_dictated(state)
    if card is None or card.round != state.view.round:
        return say(state, line("refusal.no_such_card"))
    taught = line("dictation.reading", number=card.number, reading=meaning.reading)
    return make(state, moves.TeachReading(card.holder, card.number, meaning.reading), taught)


def last_dictated(state: State) -> CardRef | None:
    """The card most recently taken down or changed."""
    hand = state.hand_last_heard
    if hand is None or not hand.titled:
        return None
    last = state.view.history[-1]
    if isinstance(last, moves.Respell) and last.holder == hand.holder:
        return ref(hand.cards[last.number - 1])
    return ref(hand.titled[-1])
