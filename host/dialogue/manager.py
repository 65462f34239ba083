"""The dialogue manager: (state, event) -> (state, lines to say, what to expect next)."""

from dataclasses import dataclass, replace

from host.dialogue import confirming, evening, stand_ins, taps
from host.dialogue.events import Event, Tapped
from host.dialogue.expectation import Expectation
from host.dialogue.lines import Line, Occasion
from host.dialogue.moving import explain
from host.dialogue.questions import expectation, question
from host.dialogue.reactions import react
from host.dialogue.state import Reply, State
from host.rules.refusals import IllegalMoveError


@dataclass(frozen=True)
class Step:
    state: State
    lines: tuple[Line, ...]
    expectation: Expectation
    news: bool = False  # the lines only tell of a tap, and any that came before still hold


def start(plan: evening.Plan) -> Step:
    return _deliver(stand_ins.act(evening.open_evening(plan)))


def step(state: State, event: Event) -> Step:
    state = replace(state, rejected_theme=False, wants_phones=False)
    try:
        reply = (
            taps.react(state, event.meaning) if isinstance(event, Tapped) else react(state, event)
        )
    except IllegalMoveError as error:
        reply = confirming.refused(state, explain(state, error))
    if reply.state.game is not state.game:
        reply = replace(
            reply, state=replace(reply.state, chatter=0, passed_over=None, pressed=False)
        )
    news = isinstance(event, Tapped) and taps.is_news(event.meaning, reply)
    return replace(_deliver(reply), news=news)


def _deliver(reply: Reply) -> Step:
    state = reply.state
    offered = (*reply.lines, *question(state)) if reply.asks else reply.lines
    lines = tuple(said for said in offered if _is_due(said, state))
    spoken = tuple(
        replace(said, occasion=Occasion.ALWAYS, brief=_is_brief(said, state)) for said in lines
    )
    if spoken and spoken != state.last_lines:
        taught = state.taught | {said.key for said in lines if said.occasion is not Occasion.ALWAYS}
        state = replace(state, last_lines=spoken, taught=taught, variety=state.variety + 1)
    return Step(state, spoken, expectation(state))


def _is_due(said: Line, state: State) -> bool:
    is_new = said.key not in state.taught
    match said.occasion:
        case Occasion.ONCE:
            return is_new
        case Occasion.ONCE_FOR_NOVICES:
            return is_new and state.novices
        case Occasion.ONCE_IF_BRISK:
            return is_new or not state.brisk
        case Occasion.UNLESS_BRISK:
            return not state.brisk
    return True


def _is_brief(said: Line, state: State) -> bool:
    is_first = said.occasion is Occasion.FIRST_IN_FULL and said.key not in state.taught
    return state.brisk and not is_first and said.occasion is not Occasion.IN_FULL
