"""The dialogue manager: (state, event) -> (state, lines, an effect, what to expect next)."""

from dataclasses import dataclass, replace

from host.dialogue import reactions, taps
from host.dialogue.events import Event, Heard, Invitation, Silence, Tapped
from host.dialogue.expectation import Expectation
from host.dialogue.handlers import confirming, evening, phones, stand_ins
from host.dialogue.lines import Line, Occasion
from host.dialogue.meanings import Meaning
from host.dialogue.moving import explain
from host.dialogue.policy import Decision, decision_on
from host.dialogue.questions import expectation, question
from host.dialogue.state import Effect, Reply, State
from host.rules.refusals import IllegalMoveError


@dataclass(frozen=True)
class Step:
    state: State
    lines: tuple[Line, ...]
    expectation: Expectation
    effect: Effect | None = None
    decision: Decision | None = None  # on the words that led to it
    news: bool = False  # the lines only tell of a tap, and any that came before still hold
    tapped: Meaning | None = None  # the tap that led to it
    refusal: Line | None = None  # why nothing was done

    @property
    def over(self) -> bool:
        return self.effect is Effect.END_EVENING


def start(plan: evening.Plan) -> Step:
    return _deliver(stand_ins.act(evening.open_evening(plan)))


def step(state: State, event: Event) -> Step:
    decision = None
    try:
        match event:
            case Heard():
                decision = decision_on(event, expectation(state))
                state = reactions.attend(state, event, decision)
                reply = reactions.react(state, event, decision)
            case Tapped(meaning):
                reply = taps.react(state, meaning)
            case Silence():
                reply = reactions.silence(state)
            case Invitation():
                reply = phones.invite(state.with_evening(invitation=event))
    except IllegalMoveError as error:
        reply = confirming.refused(state, explain(state, error))
    tapped = event.meaning if isinstance(event, Tapped) else None
    news = tapped is not None and taps.is_news(tapped, reply)
    delivered = _deliver(phones.seat_arrivals(reply))
    return replace(delivered, decision=decision, news=news, tapped=tapped, refusal=reply.refusal)


def _deliver(reply: Reply) -> Step:
    state, manner = reply.state, reply.state.manner
    offered = (*reply.lines, *question(state)) if reply.asks else reply.lines
    lines = tuple(said for said in offered if _is_due(said, state))
    spoken = tuple(
        replace(said, occasion=Occasion.ALWAYS, brief=_is_brief(said, state)) for said in lines
    )
    if spoken and spoken != manner.last_lines:
        taught = manner.taught | {
            said.key for said in lines if said.occasion is not Occasion.ALWAYS
        }
        state = state.with_manner(last_lines=spoken, taught=taught, variety=manner.variety + 1)
    return Step(state, spoken, expectation(state), reply.effect)


def _is_due(said: Line, state: State) -> bool:
    is_new = said.key not in state.manner.taught
    match said.occasion:
        case Occasion.ONCE:
            return is_new
        case Occasion.ONCE_FOR_NOVICES:
            return is_new and state.manner.novices
        case Occasion.UNLESS_BRISK:
            return not state.brisk
    return True


def _is_brief(said: Line, state: State) -> bool:
    is_first = said.occasion is Occasion.FIRST_IN_FULL and said.key not in state.manner.taught
    return state.brisk and not is_first and said.occasion is not Occasion.IN_FULL
