"""What may be asked at any moment. None of it changes the game."""

from collections.abc import Iterator
from dataclasses import replace

from host.dialogue import narration
from host.dialogue.delivery import MAX_STEPS, Pace
from host.dialogue.expectation import Ask
from host.dialogue.lines import COUNT, Line, line, zero_name
from host.dialogue.meanings import ReadHand
from host.dialogue.moving import passing
from host.dialogue.state import Reply, State, remark, say
from host.rules.view import HandView, Phase, View


def repeat(state: State) -> Reply:
    return remark(
        state, *(replace(said, sting=None) for said in state.last_lines if said.key != COUNT.key)
    )


def give_help(state: State) -> Reply:
    now = line(f"help.{state.ask}", zero=zero_name(state.view.edition))
    if state.ask is Ask.WRITING and state.on_paper:
        return say(state, now, passing(state))
    return remark(state, now) if state.paused else say(state, now, line("help.any_time"))


def tell_score(state: State) -> Reply:
    view = state.view
    if not view.decided:
        return say(state, line("score.nothing_yet"))
    winner = view.trick and view.trick.winner
    latest = [line("score.last_trick", player=winner)] if winner else []
    return say(state, *latest, narration.standings(view))


def tell_turn(state: State) -> Reply:
    view = state.view
    if leader := narration.next_leader(view):
        return Reply(state, (line("turn.next_lead", player=leader),), asks=not state.brisk)
    if state.ask in (Ask.WRITING, Ask.ITEMS):
        unwritten = (hand for hand in view.hands if not hand.ready)
        tasks = (line("theme.chosen", writer=h.writer, theme=h.theme or "") for h in unwritten)
        return say(state, *tasks)
    return say(state, line("turn.now", player=view.turn)) if view.turn else say(state)


def tell_played(state: State) -> Reply:
    view = state.view
    tricks = [trick for trick in view.tricks if trick.round == view.round and trick.plays]
    if not tricks:
        return say(state, line("played.nothing"))
    lines = (
        line(
            "played.trick" if trick.winner else "played.on_the_table",
            number=trick.number,
            cards=tuple(
                c.item if c.rank is None else narration.ranked(c, view) for c in trick.plays
            ),
        )
        for trick in tricks
    )
    return say(state, *lines)


def read_hand(state: State, meaning: ReadHand) -> Reply:
    view = state.view
    if view.phase is Phase.SEATING:
        return say(state, line("hand.none_yet"))
    if (holder := meaning.player or view.turn) and holder in view.players:
        return say(state, *_hand(view.held_by(holder)))
    if state.hand_in_dictation:
        return say(state, *_hand(state.hand_in_dictation))
    # The host cannot tell who is asking.
    return say(state, *_every_hand(view))


def pause(state: State) -> Reply:
    return say(replace(state, paused=True))


def wait(state: State) -> Reply:
    """No nudge follows."""
    return remark(replace(state, nudged=True), line("waiting"))


def set_pace(state: State, pace: Pace) -> Reply:
    paced = replace(state, delivery=replace(state.delivery, pace=pace))
    if pace is Pace.FULL:
        paced = replace(paced, novices=True, taught=frozenset())
    return say(paced, line(f"delivery.{pace}"))


def adjust(state: State, volume: int = 0, speed: int = 0) -> Reply:
    now = state.delivery
    wanted = replace(now, volume=now.volume + volume, speed=now.speed + speed)
    if max(abs(wanted.volume), abs(wanted.speed)) > MAX_STEPS:
        return remark(state, line("delivery.limit"))
    return say(replace(state, delivery=wanted), line("delivery.changed"))


def _hand(hand: HandView) -> Iterator[Line]:
    if not hand.unplayed:
        yield line("hand.empty", holder=hand.holder)
        return
    yield line("hand.intro", holder=hand.holder, writer=hand.writer, theme=hand.theme or "")
    yield from narration.numbered(hand.unplayed)


def _every_hand(view: View) -> Iterator[Line]:
    held = [hand for hand in view.hands if hand.unplayed]
    if not held:
        yield line("hand.none_yet")
    for hand in held:
        yield line("hand.left", holder=hand.holder, items=tuple(c.item for c in hand.unplayed))
