"""The one table of what can be tapped now. The buttons, the routes and `taps` all go by it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from host.dialogue.expectation import Ask
from host.dialogue.handlers import corrections, practice, seating, themes
from host.dialogue.meanings import (
    Command,
    Departure,
    Meaning,
    PlayCard,
    RankClaim,
    RemovePlayer,
    ReopenAnswers,
    SayRanks,
)
from host.dialogue.narration import next_leader
from host.dialogue.state import Practice, Replacing, SecondLook, State, ref
from host.rules.cards import BEST_FIRST, MAX_PLAYERS
from host.rules.view import Phase


class Purpose(StrEnum):
    ANSWER = auto()  # to what the host is waiting for
    OWN_HAND = auto()
    REQUEST = auto()  # that nobody has been asked for


@dataclass(frozen=True)
class Action:
    name: str
    meaning: Meaning
    purpose: Purpose
    about: str | int | None = None  # the card's number, the rank or the player
    only_for: str | None = None  # None: any seated player


_YES_OR_NO = {"yes": Command.YES, "no": Command.NO}
_ANSWERS = {
    Ask.CHECK_NAMES: {"start": Command.NEXT},
    Ask.YES_OR_NO: _YES_OR_NO,
    Ask.CHECK_HAND: _YES_OR_NO,
    Ask.NEXT: {"next": Command.NEXT},
    Ask.PAUSED: {"resume": Command.RESUME},
    Ask.REMATCH: {"rematch": Command.YES, "goodbye": Command.NO},
}


def available(state: State) -> tuple[Action, ...]:
    answers = (Action(name, meant, Purpose.ANSWER) for name, meant in _answers(state).items())
    requests = (Action(name, meant, Purpose.REQUEST) for name, meant in _requests(state))
    return (
        *answers,
        *_ranks(state),
        *_cards_aside(state),
        *_own_hands(state),
        *requests,
        *_departures(state),
    )


def _answers(state: State) -> dict[str, Command]:
    usual = _ANSWERS.get(state.ask, {})
    if state.exchange.choices:
        return (usual if state.ask is Ask.NEXT else {}) | _YES_OR_NO
    if state.exchange.offer and Command.YES not in usual.values():
        return usual | {"yes": Command.YES}
    if state.ask is Ask.NEXT and state.laying_down:
        return {"cards_down": Command.DONE}
    if state.ask is Ask.CARD and state.exchange.aside:
        return {"skip": Command.NEXT}
    if state.ask is Ask.WRITING and state.on_paper:
        return {"ready": Command.DONE}
    if state.ask is Ask.THEME:
        hand = state.themeless[0]
        if hand.holder not in state.phones and themes.for_hand(state, hand):
            return {"take_theme": Command.YES, "other_theme": Command.SUGGEST_THEME}
    return usual


def _ranks(state: State) -> Iterator[Action]:
    """Anyone may enter a paper card's rank, since its holder may have no phone."""
    if state.ask is not Ask.RANK or state.exchange.choices:
        return
    if isinstance(state.exchange.aside, SecondLook):
        card = state.exchange.aside.card
        open_ranks: Iterable[int] = BEST_FIRST
    else:
        card = ref(state.view.unrevealed[0])
        open_ranks = state.view.held_by(card.holder).unread_ranks
    for rank in sorted(open_ranks, key=BEST_FIRST.index):
        yield Action("rank", SayRanks((RankClaim(rank, card),)), Purpose.ANSWER, rank)


def _cards_aside(state: State) -> Iterator[Action]:
    """Anyone may pick a practice card, or the card that the host has wrong."""
    cards, aside = practice.cards(state), state.exchange.aside
    if isinstance(aside, Replacing):
        cards = tuple(map(ref, state.view.held_by(aside.holder).titled))
    for card in cards if state.ask is Ask.CARD and not state.exchange.choices else ():
        yield Action("pick", PlayCard(card), Purpose.ANSWER, card.item)


def _own_hands(state: State) -> Iterator[Action]:
    view = state.view
    leader = next_leader(view) if state.brisk and state.ask is Ask.NEXT else None
    holder = view.turn if view.phase is Phase.PLAYING else leader
    is_aside = isinstance(state.exchange.aside, Practice | Replacing)
    hand = view.held_by(holder) if holder and not is_aside else None
    for card in hand.unplayed if hand and hand.titled else ():
        yield Action("card", PlayCard(ref(card)), Purpose.OWN_HAND, card.number, holder)
    for hand in view.hands if view.phase is Phase.WRITING else ():
        if hand.host_knows_ranks:
            reopen = ReopenAnswers(hand.round, hand.writer)
            yield Action("reopen", reopen, Purpose.OWN_HAND, only_for=hand.writer)


def _requests(state: State) -> Iterator[tuple[str, Command]]:
    view = state.view
    if view.history or state.exchange.aside:
        yield "undo", Command.UNDO
    if view.phase is Phase.SEATING:
        if state.can_stand_in and 0 < len(view.players) < MAX_PLAYERS:
            yield "stand_in", Command.ADD_STAND_IN
    elif view.phase is not Phase.FINISHED:
        if not state.exchange.paused:
            yield "pause", Command.PAUSE
        if corrections.trick_to_throw_out(view) is not None:
            yield "throw_out", Command.THROW_OUT_TRICK
        yield "finish", Command.FINISH_NOW


def _departures(state: State) -> Iterator[Action]:
    view = state.view
    between_games = view.phase in (Phase.SEATING, Phase.FINISHED) or seating.can_reopen(view)
    for player in (*view.players, *view.waiting):
        if view.phase is Phase.SEATING or (between_games and player not in view.stand_ins):
            yield Action("remove", RemovePlayer(player), Purpose.REQUEST, player)
        elif player not in view.stand_ins:
            yield Action("depart", Departure(player), Purpose.REQUEST, player)
