"""The cards that were never played, and the whole lists that they complete."""

from collections.abc import Iterator
from dataclasses import replace

from host.dialogue import finale, narration
from host.dialogue.lines import Line, line, rank_name
from host.dialogue.meanings import ReadList
from host.dialogue.state import Reply, State, ref, remark, say
from host.rules.view import View


def tell_leftovers(state: State) -> Reply:
    view = state.view
    round_ = view.round if view.round_over else view.round - 1
    hands = [hand for hand in view.all_hands if hand.round == round_ and hand.unplayed]
    if not hands:
        return say(state, line("answer.no_leftovers" if round_ else "answer.not_yet"))
    on_paper = any(card.rank is None for hand in hands for card in hand.unplayed)
    turn_over = [narration.call_for_leftovers(view)] if on_paper else []
    return say(state, *narration.leftovers(view, round_), *turn_over)


def noted(before: View, reply: Reply) -> Reply:
    """Some leftovers' ranks have been said. The host lets the table go on to the next hand."""
    view, told = reply.state.view, {card for said in reply.lines for card in said.reveals}
    changed = (card for card in view.leftovers if card not in before.leftovers)
    deduced = [
        replace(
            line("round.by_elimination", item=card.item, rank=rank_name(card.rank, view.edition)),
            reveals=(ref(card),),
        )
        for card in changed
        if card.rank is not None and ref(card) not in told
    ]
    if any(card.rank is None for card in view.leftovers):
        return remark(reply.state, *reply.lines, *deduced)
    return say(reply.state, *reply.lines, *deduced, narration.OFFER_OF_LISTS)


def read_list(state: State, meaning: ReadList) -> Reply:
    view = state.view
    shown = (hand for hand in view.all_hands if any(c.rank is not None for c in hand.cards))
    writers = [meaning.player] if meaning.player else [*dict.fromkeys(h.author for h in shown)]
    told = [said for writer in writers for said in finale.whole_list(view, writer)]
    return say(state, *told or [line("answer.not_yet")], *_still_face_down(view, writers))


def tell_number_ones(state: State) -> Reply:
    return say(state, *finale.number_ones(state.view))


def _still_face_down(view: View, writers: list[str]) -> Iterator[Line]:
    if items := [c.item for c in view.leftovers if c.rank is None and c.author in writers]:
        yield line("round.not_told", items=tuple(items))
