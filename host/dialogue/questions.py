"""The question that the host has put to the table, as lines and as an expectation."""

from collections.abc import Iterator

from host.dialogue import themes
from host.dialogue.confirming import confirmation
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.lines import Line, line, once, tip
from host.dialogue.meanings import Command
from host.dialogue.state import Renaming, Rewording, State, ref
from host.rules.cards import MAX_PLAYERS
from host.rules.view import CardView, Phase, View

# Seconds of silence before the one nudge. Writers and a paused table are never hurried.
_PATIENCE = {
    Ask.WRITING: None,
    Ask.PAUSED: None,
    Ask.NEXT: 90.0,
    Ask.CARD: 40.0,
    Ask.THEME: 40.0,
    Ask.REMATCH: 12.0,  # and then goodbye
}
_USUAL_PATIENCE = 20.0


def expectation(state: State) -> Expectation:
    view = state.view
    cards = _cards_in_question(state)
    every_card = (card for hand in view.all_hands for card in hand.cards)
    others = [c for c in every_card if c not in cards and (c.round == view.round or c.played)]
    others.sort(key=lambda card: -card.round)  # of two with one title, the likelier comes first
    hand = state.hand_in_dictation
    open_ranks = {r for card in view.unrevealed for r in view.held_by(card.holder).unshown_ranks}
    return Expectation(
        ask=state.ask,
        cards=tuple(map(ref, cards)),
        other_cards=tuple(map(ref, others)),
        ranks=tuple(sorted(open_ranks)),
        in_play=tuple(map(ref, view.trick.plays)) if view.trick else (),
        played=tuple(ref(card) for trick in view.tricks for card in trick.plays),
        players=view.players,
        packs=tuple(pack.name for pack in state.packs),
        theme=(hand and hand.theme) or "",
        examples=state.examples_for(hand) if hand else (),
        single=state.aside is not None,
        choices=state.choices,
        patience=None if state.nudged else _PATIENCE.get(state.ask, _USUAL_PATIENCE),
    )


def question(state: State) -> Iterator[Line]:
    if state.choices:
        yield confirmation(state)
    elif isinstance(state.aside, Renaming | Rewording) and not state.paused:
        yield from _repair_question(state.aside)
    elif state.view.phase is Phase.WRITING and state.ask not in (Ask.PAUSED, Ask.YES_OR_NO):
        yield from _writing_question(state)
    elif state.ask in (Ask.NAMES, Ask.CHECK_NAMES):
        yield _seating_question(state)
    elif state.ask in (Ask.CARD, Ask.RANK, Ask.NEXT):
        yield from _trick_question(state.view)
    else:
        yield line(f"ask.{state.ask}")


def _cards_in_question(state: State) -> tuple[CardView, ...]:
    view = state.view
    if hand := state.hand_in_dictation:
        return hand.cards
    if view.phase is Phase.PLAYING and view.turn:
        return view.held_by(view.turn).unplayed
    if view.phase is Phase.READING:
        return view.hands[0].cards
    if view.phase is Phase.TALKING and not view.round_over:
        return view.hands[1].unplayed
    return view.unrevealed


def _repair_question(aside: Renaming | Rewording) -> Iterator[Line]:
    if aside.spelt:
        yield once("spelling.how")
        yield line("ask.spelling")
    elif isinstance(aside, Renaming):
        yield line("ask.new_name", player=aside.player)
    elif aside.card:
        yield line("ask.new_item", number=aside.card.number)


def _seating_question(state: State) -> Line:
    count = len(state.view.players)
    if count == 0:
        again = line(f"command.{Command.SAME_PLAYERS}")
        return line("ask.names_or_same", again=again) if state.last_players else line("ask.names")
    if state.ask is Ask.NAMES:
        return line("ask.more_names")
    return line("ask.full_table" if count == MAX_PLAYERS else "ask.everyone")


def _writing_question(state: State) -> Iterator[Line]:
    hand = state.hand_in_dictation
    if state.ask is Ask.THEME:
        yield from themes.question(state)
    elif hand is None and state.on_paper:
        yield line("ask.ready")
    elif hand is None:
        yield line("ask.phones", writers=tuple(h.writer for h in state.view.hands if not h.ready))
    elif state.ask is Ask.CHECK_HAND:
        yield line("ask.hand_right")
    elif hand.cards:
        yield line("ask.next_item", number=len(hand.cards) + 1)
    else:
        yield tip("tip.dictate")
        yield line("ask.items", holder=hand.holder, writer=hand.writer)


def _trick_question(view: View) -> Iterator[Line]:
    if view.phase is Phase.READING:
        yield line("ask.start")
    elif view.phase is Phase.TALKING:
        yield line("ask.next_round" if view.round_over else "ask.next")
    elif view.unrevealed:
        yield line("ask.rank", player=view.unrevealed[0].holder, item=view.unrevealed[0].item)
    elif view.tricks[-1].plays:
        yield line("ask.card", player=view.turn or "")
    else:
        yield line("ask.lead", player=view.order[0])
