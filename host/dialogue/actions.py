"""The one table of what can be tapped now. The buttons, the routes and `taps` all go by it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from host.dialogue.expectation import Ask
from host.dialogue.handlers import corrections, practice, seating, themes
from host.dialogue.lines import Line, line, named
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
from host.rules import moves
from host.rules.cards import BEST_FIRST, MAX_PLAYERS
from host.rules.refusals import IllegalMoveError
from host.rules.teams import members
from host.rules.view import Phase, View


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
    affects: Line | None = None  # what it would take back or throw out
    unlikely: bool = False  # a rank that the hand has shown already


_YES_OR_NO = {"yes": Command.YES, "no": Command.NO}
_ANSWERS = {
    Ask.CHECK_NAMES: {"start": Command.NEXT},
    Ask.YES_OR_NO: _YES_OR_NO,
    Ask.CHECK_HAND: _YES_OR_NO,
    Ask.NEXT: {"next": Command.NEXT},
    Ask.PAUSED: {"resume": Command.RESUME},
    Ask.REMATCH: {"rematch": Command.YES, "goodbye": Command.NO},
}
_AFFECTS: dict[type[moves.Move], str] = {
    moves.Join: "affects.arrival",
    moves.Leave: "affects.departure",
    moves.Award: "affects.points",
    moves.Rename: "affects.name",
    moves.Seat: "affects.seats",
    moves.Reseat: "affects.seats",
    moves.Begin: "affects.start",
    moves.Proceed: "affects.next",
    moves.ThrowOut: "affects.throwing_out",
    moves.Finish: "affects.finish",
}


def available(state: State) -> tuple[Action, ...]:
    answers = (Action(name, meant, Purpose.ANSWER) for name, meant in _answers(state).items())
    if state.offers_to_resume:
        return tuple(action for action in answers if action.name in _YES_OR_NO)
    return (
        *answers,
        *_ranks(state),
        *_cards_aside(state),
        *_own_hands(state),
        *_requests(state),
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
        if not state.has_phone(hand.holder) and themes.for_hand(state, hand):
            return {"take_theme": Command.YES, "other_theme": Command.SUGGEST_THEME}
    return usual


def _ranks(state: State) -> Iterator[Action]:
    """Anyone may enter a paper card's rank, since its holder may have no phone."""
    if state.ask is not Ask.RANK or state.exchange.choices:
        return
    if isinstance(state.exchange.aside, SecondLook):
        card = state.exchange.aside.card
        open_ranks: tuple[int, ...] = BEST_FIRST
    else:
        card = ref(state.view.unrevealed[0])
        open_ranks = state.view.held_by(card.holder).unread_ranks
    for rank in BEST_FIRST:
        said = SayRanks((RankClaim(rank, card),))
        yield Action("rank", said, Purpose.ANSWER, rank, unlikely=rank not in open_ranks)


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
    hand = view.held_by(holder) if holder and not (is_aside or state.paused) else None
    for card in hand.unplayed if hand and hand.titled else ():
        yield Action("card", PlayCard(ref(card)), Purpose.OWN_HAND, card.number, holder)
    for hand in view.hands if view.phase is Phase.WRITING else ():
        if hand.host_knows_ranks and hand.author == hand.writer and not hand.invented:
            reopen = ReopenAnswers(hand.round, hand.writer)
            yield Action("reopen", reopen, Purpose.OWN_HAND, only_for=hand.writer)


def _requests(state: State) -> Iterator[Action]:
    view = state.view
    if undone := _undone(state):
        yield Action("undo", Command.UNDO, Purpose.REQUEST, affects=undone)
    if view.phase is Phase.SEATING:
        if state.can_stand_in and 0 < len(view.players) < MAX_PLAYERS:
            yield Action("stand_in", Command.ADD_STAND_IN, Purpose.REQUEST)
    elif view.phase is not Phase.FINISHED:
        if not state.paused:
            yield Action("pause", Command.PAUSE, Purpose.REQUEST)
        if (place := corrections.trick_to_throw_out(view)) is not None:
            trick = view.tricks[place]
            cards = line("affects.trick", number=trick.number, items=tuple(map(named, trick.plays)))
            yield Action("throw_out", Command.THROW_OUT_TRICK, Purpose.REQUEST, affects=cards)
        yield Action("finish", Command.FINISH_NOW, Purpose.REQUEST)


def _undone(state: State) -> Line | None:
    """What an undo would take back, unless it would be refused."""
    if state.exchange.choices:
        return line("affects.question")
    try:
        reply = corrections.undo(state)
    except IllegalMoveError:
        return None
    if reply.refusal:
        return None
    if reply.state.game is state.game:
        return line("affects.question")
    return _affected_by(state.view.history[-1], state.view)


def _affected_by(move: moves.Move, view: View) -> Line:
    match move:
        case moves.Play(player, number) | moves.Exchange(player, number):
            return line("affects.card", item=named(view.held_by(player).cards[number - 1]))
        case moves.Reveal(shown):
            cards = (view.held_by(s.holder, s.round).cards[s.number - 1] for s in shown)
            return line("affects.ranks", items=tuple(map(named, cards)))
        case moves.SetTheme(theme=theme):
            return line("affects.theme", theme=theme)
        case moves.Draft(writer) | moves.Approve(writer) | moves.TakeDown(writer):
            return line("affects.hand", writer=writer)
        case (
            moves.Join(player) | moves.Leave(player) | moves.Award(player) | moves.Rename(_, player)
        ):
            return line(_AFFECTS[type(move)], player=player)
    return line(_AFFECTS.get(type(move), "affects.correction"))


def _departures(state: State) -> Iterator[Action]:
    view = state.view
    between_games = view.phase in (Phase.SEATING, Phase.FINISHED) or seating.can_reopen(view)
    is_alone = len(view.present) - len(view.waiting) == 1
    for player in view.players if view.phase is Phase.SEATING else view.present:
        if between_games:
            yield Action("remove", RemovePlayer(player), Purpose.REQUEST, player)
        elif player in view.waiting or not is_alone:
            yield Action("depart", Departure(player), Purpose.REQUEST, player)
        for member in members(player) if members(player)[1:] else ():
            yield Action("depart", Departure(player, member=member), Purpose.REQUEST, member)
