"""The question that the host has put to the table, as lines and as an expectation."""

from collections.abc import Iterator
from dataclasses import replace

from host.dialogue.confirmations import confirmation
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.handlers import chatting, practice, themes
from host.dialogue.lines import Line, Occasion, line, named, once, themed, tip, when
from host.dialogue.meanings import Command
from host.dialogue.narration import next_leader
from host.dialogue.state import (
    Aside,
    Introducing,
    LessonOffer,
    Practice,
    PracticeOffer,
    Renaming,
    Replacing,
    SecondLook,
    State,
    ref,
)
from host.rules.cards import HAND_SIZE, MAX_PLAYERS, RANKS
from host.rules.view import CardView, HandView, Phase, TrickView, View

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
_RECAP_PATIENCE = 300.0  # before goodbye, when there are screens to read
_LEFTOVERS_PATIENCE = 45.0  # or cards to turn over
_THINKING = 60.0  # of favorites
_BEAT = 1.2
_READING_ON = 8.0  # in the middle of a hand, which the host hears out in silence


def expectation(state: State) -> Expectation:
    asked = _of_the_game(state)
    if isinstance(state.exchange.aside, Practice):
        asked = replace(asked, cards=practice.cards(state), other_cards=(), played=(), shown=())
    if isinstance(state.exchange.aside, Practice | Replacing):
        return replace(asked, in_play=(), last_card=False, dictated=False, single=False)
    return asked


def _of_the_game(state: State) -> Expectation:
    view = state.view
    cards = _cards_in_question(state)
    every_card = (card for hand in view.all_hands for card in hand.cards if card.item)
    others = [c for c in every_card if c not in cards and (c.round == view.round or c.played)]
    others.sort(key=lambda card: -card.round)  # of two with one title, the likelier comes first
    hand = state.hand_in_dictation
    open_ranks = {r for card in view.unrevealed for r in view.held_by(card.holder).unread_ranks}
    turned = next((t.plays for t in reversed(view.tricks) if len(t.plays) > 1 and _shown(t)), ())
    just_read = state.hand_just_read
    return Expectation(
        ask=state.ask,
        cards=tuple(map(ref, cards)),
        other_cards=tuple(map(ref, others)),
        ranks=RANKS if isinstance(state.exchange.aside, SecondLook) else tuple(sorted(open_ranks)),
        in_play=tuple(map(ref, view.trick.plays)) if view.trick else (),
        played=tuple(ref(card) for trick in view.tricks for card in trick.plays),
        players=tuple(dict.fromkeys((*view.players, *view.waiting, *view.left))),
        stand_ins=chatting.names(view),
        alone=state.lone_player is not None,
        leftovers=tuple(map(ref, view.leftovers)),
        packs=tuple(pack.name for pack in state.library.packs),
        on_offer=themes.on_offer(state) if state.ask is Ask.THEME else (),
        just_read=tuple(map(ref, just_read.titled)) if just_read else (),
        dictated=bool(cards) and view.held_by(cards[0].holder).dictated and not state.laying_down,
        theme=(hand and hand.theme) or "",
        examples=state.examples_for(hand) if hand else (),
        single=state.exchange.aside is not None,
        choices=state.exchange.choices,
        offer=state.exchange.offer,
        held=state.exchange.held.card if state.exchange.held else None,
        shown=tuple((ref(card), card.rank) for card in turned if card.rank is not None),
        last_card=view.phase is Phase.PLAYING and view.turn == view.order[-1],
        turns=state.exchange.turns,
        attention=state.attention,
        host_name=state.evening.host_name,
        patience=_patience(state),
    )


def _patience(state: State) -> float | None:
    if state.exchange.held:
        return _BEAT
    if state.ask is Ask.REMATCH and state.evening.invitation:
        return _RECAP_PATIENCE
    if state.exchange.nudged:
        return None
    if state.ask is Ask.REMATCH and any(card.rank is None for card in state.view.leftovers):
        return _LEFTOVERS_PATIENCE
    if state.ask is Ask.ITEMS and state.brisk and not state.exchange.aside:
        if state.says_favorites:
            return _THINKING
        if _cards_in_question(state):
            return _READING_ON
    return _PATIENCE.get(state.ask, _USUAL_PATIENCE)


def _shown(trick: TrickView) -> bool:
    return any(card.rank is not None for card in trick.plays)


def question(state: State) -> Iterator[Line]:
    if state.exchange.choices:
        yield confirmation(state)
    elif state.exchange.aside and not state.paused:
        yield from _aside_question(state, state.exchange.aside)
    elif state.view.phase is Phase.WRITING and state.ask is not Ask.PAUSED:
        yield from _writing_question(state)
    elif state.ask in (Ask.NAMES, Ask.CHECK_NAMES):
        if (
            state.evening.live
            and state.ask is Ask.NAMES
            and state.view.players
            and state.can_stand_in
        ):
            yield once("stand_in.offer")
        yield _seating_question(state)
    elif state.ask in (Ask.CARD, Ask.RANK, Ask.NEXT):
        yield from _trick_question(state, state.view)
    else:
        yield line(f"ask.{state.ask}")


def _cards_in_question(state: State) -> tuple[CardView, ...]:
    view = state.view
    if isinstance(state.exchange.aside, SecondLook):
        return (
            view.held_by(state.exchange.aside.card.holder).cards[
                state.exchange.aside.card.number - 1
            ],
        )
    if isinstance(state.exchange.aside, Replacing):
        return view.held_by(state.exchange.aside.holder).titled
    if hand := state.hand_in_dictation:
        return hand.cards
    if view.phase is Phase.PLAYING:
        naming = state.to_play[len(state.laying_down) :]
        return view.held_by(naming[0]).titled if naming else ()
    if (leader := next_leader(view)) and state.lone_player and not view.away:
        return view.held_by(state.lone_player).titled
    if leader and leader not in view.stand_ins | view.away:
        return view.held_by(leader).titled
    return view.unrevealed


def _aside_question(state: State, aside: Aside) -> Iterator[Line]:
    if isinstance(aside, LessonOffer):
        yield line("alone.lesson" if state.lone_player else "ask.yes_or_no")
    elif isinstance(aside, PracticeOffer):
        yield line("ask.practice")
    elif isinstance(aside, Practice):
        yield practice.question(state, aside)
    elif isinstance(aside, Replacing):
        items = tuple(card.item for card in state.view.held_by(aside.holder).titled)
        yield line("ask.which_is_wrong", item=aside.item, items=items)
    elif isinstance(aside, Introducing):
        yield line("ask.newcomer")
    elif isinstance(aside, SecondLook):
        yield line("ask.second_look", item=aside.card.item)
    elif aside.spelt:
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
        return (
            line("ask.names_or_same", again=again)
            if state.evening.last_players
            else line("ask.names")
        )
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
    elif state.says_favorites:
        yield _favorites_question(hand)
    elif state.ask is Ask.CHECK_HAND:
        yield line("ask.hand_right")
    elif hand.cards:
        yield line(
            "ask.next_item", number=len(hand.cards) + 1, count=len(hand.cards), holder=hand.holder
        )
    else:
        yield tip("tip.dictate")
        key = "stand_in.items" if hand.holder in state.view.stand_ins else "ask.items"
        yield when(Occasion.FIRST_IN_FULL, key, holder=hand.holder, writer=hand.writer)


def _favorites_question(hand: HandView) -> Line:
    if not hand.cards:
        return replace(themed("alone.favorites", hand.theme or ""), occasion=Occasion.FIRST_IN_FULL)
    is_the_last = len(hand.cards) == HAND_SIZE - 1
    return line("alone.dislike" if is_the_last else "alone.next", number=len(hand.cards) + 1)


def _trick_question(state: State, view: View) -> Iterator[Line]:
    leader = next_leader(view)
    if players := state.laying_down:
        key = "untitled.turns" if players[1:] else "untitled.turn"
        yield when(Occasion.FIRST_IN_FULL, key, first=players[0], others=players[1:])
    elif state.lone_player and leader and _cards_in_question(state):
        yield line(
            "alone.another_card" if view.trick else "alone.first_card",
            writer=view.held_by(state.lone_player).author,
        )
    elif state.brisk and leader and _cards_in_question(state):
        asked = when(Occasion.FIRST_IN_FULL, "ask.play_on", player=leader)
        if view.phase is Phase.READING and asked.key in state.manner.taught:
            asked = line("ask.first_card", player=leader)  # "Ana to lead" sounds like mere news
        yield replace(asked, otherwise=line("ask.next"))
    elif view.phase is Phase.READING:
        yield line("ask.start")
    elif view.phase is Phase.TALKING:
        yield line("ask.next_round" if view.round_over else "ask.next")
    elif view.unrevealed:
        card = view.unrevealed[0]
        key = "stand_in.rank" if card.holder in view.stand_ins else "ask.rank"
        key = key if card.item else "untitled.rank"
        yield when(Occasion.FIRST_IN_FULL, key, player=card.holder, item=named(card))
    elif view.tricks[-1].plays:
        yield line("ask.card", player=view.turn or "")
    else:
        yield line("ask.lead", player=view.order[0])
