"""How and when the host speaks."""

from dataclasses import replace

from host.dialogue.delivery import MAX_STEPS, Pace
from host.dialogue.lines import COUNT, line
from host.dialogue.state import Reply, State, remark, say
from host.rules import moves


def repeat(state: State) -> Reply:
    return remark(
        state,
        *(replace(said, sting=None) for said in state.manner.last_lines if said.key != COUNT.key),
    )


def answer_a_call(state: State) -> Reply:
    return say(state, line("listening"))


def pause(state: State) -> Reply:
    return say(replace(state, game=state.game.after(moves.Pause())))


def wait(state: State) -> Reply:
    """No nudge follows."""
    return remark(state.with_exchange(nudged=True), line("waiting"))


def set_pace(state: State, pace: Pace) -> Reply:
    paced = state.with_manner(delivery=replace(state.manner.delivery, pace=pace))
    if pace is Pace.FULL:
        paced = paced.with_manner(novices=True, taught=frozenset())
    elif state.brisk:
        key = "delivery.no_tips" if state.manner.novices else "delivery.briefest"
        return say(state.with_manner(novices=False), line(key))
    return say(paced, line(f"delivery.{pace}"))


def adjust(state: State, volume: int = 0, speed: int = 0) -> Reply:
    now = state.manner.delivery
    wanted = replace(now, volume=now.volume + volume, speed=now.speed + speed)
    if max(abs(wanted.volume), abs(wanted.speed)) > MAX_STEPS:
        return remark(state, line("delivery.limit"))
    return say(state.with_manner(delivery=wanted), line("delivery.changed"))
