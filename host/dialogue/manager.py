"""The dialogue manager: (state, event) -> (state, lines to say, what to expect next)."""

from dataclasses import dataclass, replace

from host.dialogue import confirming, evening, phones
from host.dialogue.events import Chatter, Event, Invitation, Missed, Said, Silence, Tapped, Unsure
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.lines import Line, Occasion, line
from host.dialogue.meanings import Command, Meaning, PlayCard, ReadHand, SayRanks, Spell
from host.dialogue.moving import explain
from host.dialogue.questions import expectation, question
from host.dialogue.routing import handle
from host.dialogue.state import Reply, State, remark, say
from host.rules.refusals import IllegalMoveError
from host.rules.view import Phase

_DRASTIC = (Command.QUIT, Command.NEW_GAME)
# Doing one of these by mistake is no more of a nuisance than asking about it.
_HARMLESS = (Command.REPEAT, Command.HELP, Command.SCORE, Command.WHOSE_TURN)
# When each of a phone's buttons counts. At any other time the tap came too late.
_TAPS = {
    Command.NEXT: (Ask.CHECK_NAMES, Ask.YES_OR_NO, Ask.NEXT),
    Command.YES: (Ask.YES_OR_NO, Ask.REMATCH),
    Command.NO: (Ask.YES_OR_NO,),
}


@dataclass(frozen=True)
class Step:
    state: State
    lines: tuple[Line, ...]
    expectation: Expectation


def start(plan: evening.Plan) -> Step:
    return _deliver(evening.open_evening(plan))


def step(state: State, event: Event) -> Step:
    state = replace(state, rejected_theme=False, wants_phones=False)
    try:
        return _deliver(_react(state, event))
    except IllegalMoveError as error:
        if isinstance(event, Tapped):
            return _deliver(remark(state))  # a late or double tap
        return _deliver(confirming.refused(state, explain(state, error)))


def _react(state: State, event: Event) -> Reply:
    match event:
        case Said(meaning):
            return _said(replace(state, nudged=False), meaning)
        case Tapped(meaning):
            return _tapped(state, meaning)
        case Unsure(options):
            return _unsure(replace(state, nudged=False), options)
        case Missed():
            return confirming.missed(state)
        case Chatter():
            return remark(state)
        case Silence():
            return _silence(state)
        case Invitation():
            return phones.invite(replace(state, invitation=event))


def _said(state: State, meaning: Meaning) -> Reply:
    choices = state.choices
    if meaning in _HARMLESS:
        return handle(state, meaning)  # and the question stands
    if choices and meaning in (Command.NO, Command.UNDO):
        return confirming.declined(state)
    if choices and meaning is Command.YES:
        if len(choices) > 1:
            return confirming.ask_to_confirm(state, choices[0])
        meaning = choices[0]
    if meaning not in choices and _needs_confirming(state, meaning):
        return confirming.ask_to_confirm(state, meaning)
    return handle(replace(state, choices=(), misses=0), meaning)


def _needs_confirming(state: State, meaning: Meaning) -> bool:
    phase = state.view.phase
    if isinstance(meaning, PlayCard):
        return phase is Phase.TALKING  # the table is talking about these very cards
    return meaning in _DRASTIC and phase is not Phase.FINISHED


def _unsure(state: State, options: tuple[Meaning, ...]) -> Reply:
    best = options[0]
    if best in (Command.YES, Command.NO):
        # "Did you say no?" has no safe answer: take it as said, unless it would end the game.
        final = state.ask is Ask.REMATCH or any(choice in _DRASTIC for choice in state.choices)
        return say(state, line("confirm.again")) if final else _said(state, best)
    if state.ask.free_talk and not _is_worth_interrupting_for(best, state):
        return remark(state)
    heard_twice = len(options) == 1 and options == state.choices and best not in _DRASTIC
    if heard_twice or best in _HARMLESS or isinstance(best, ReadHand | Spell):
        return _said(state, best)
    return confirming.ask_to_confirm(state, *options)


def _is_worth_interrupting_for(meaning: Meaning, state: State) -> bool:
    """Whoever really wanted anything else will say it again."""
    corrects = isinstance(meaning, SayRanks) and any(claim.card for claim in meaning.claims)
    return corrects or meaning in expectation(state).likely_answers


def _tapped(state: State, meaning: Meaning) -> Reply:
    if isinstance(meaning, PlayCard | Command):
        awake = replace(state, choices=(), paused=False, misses=0, nudged=False)
        if meaning is Command.RESUME and state.paused:
            return handle(state, meaning)
        asked = _TAPS.get(meaning, ()) if isinstance(meaning, Command) else (Ask.CARD,)
        return handle(awake, meaning) if awake.ask in asked else remark(state)
    reply = handle(state, meaning)
    if reply.asks and state.choices:
        return replace(reply, state=replace(reply.state, choices=()))
    return reply


def _silence(state: State) -> Reply:
    if state.ask is Ask.REMATCH:
        return evening.leave(state)
    if expectation(state).patience is None:
        return remark(state)
    # A stray "yes" much later must not end the game.
    choices = tuple(choice for choice in state.choices if choice not in _DRASTIC)
    return say(replace(state, nudged=True, choices=choices), line("nudge"))


def _deliver(reply: Reply) -> Step:
    state = reply.state
    offered = (*reply.lines, *question(state)) if reply.asks else reply.lines
    lines = tuple(said for said in offered if _is_due(said, state))
    spoken = tuple(replace(said, occasion=Occasion.ALWAYS) for said in lines)
    if spoken and spoken != state.last_lines:
        taught = state.taught | {said.key for said in lines if said.occasion is not Occasion.ALWAYS}
        state = replace(state, last_lines=spoken, taught=taught, variety=state.variety + 1)
    return Step(state, spoken, expectation(state))


def _is_due(said: Line, state: State) -> bool:
    if said.occasion is Occasion.ALWAYS:
        return True
    return said.key not in state.taught and (state.novices or said.occasion is Occasion.ONCE)
