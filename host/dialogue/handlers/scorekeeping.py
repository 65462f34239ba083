"""Playing with paper hands whose titles the host does not learn."""

from host.dialogue.expectation import Ask
from host.dialogue.handlers import lesson
from host.dialogue.lines import line
from host.dialogue.meanings import Meaning
from host.dialogue.moving import make
from host.dialogue.state import Reply, State, say
from host.rules import moves
from host.rules.cards import HAND_SIZE
from host.rules.view import Phase, View

_UNTITLED = ("",) * HAND_SIZE


def may_mean_the_lesson(state: State, _: Meaning) -> bool:
    """ "Can we just play?" may only be a wish to skip that."""
    return lesson.is_offered(state)


def begin(state: State) -> Reply:
    pens_are_down = state.ask in (Ask.ITEMS, Ask.CHECK_HAND) and state.view.phase is Phase.WRITING
    state = lesson.decline(state).state if lesson.is_offered(state) else state
    state = state.with_evening(keep_score=True)
    if pens_are_down:
        return skip_dictation(state.with_exchange(aside=None)).after(line("untitled.agreed"))
    is_dealt = state.view.phase not in (Phase.SEATING, Phase.WRITING, Phase.FINISHED)
    is_known = is_dealt and any(hand.titled for hand in state.view.hands)
    return say(state, line("untitled.later" if is_known else "untitled.agreed"))


def was_just_begun(state: State) -> bool:
    return any(
        said.key in ("untitled.agreed", "untitled.later") for said in state.manner.last_lines
    )


def skip_dictation(state: State) -> Reply:
    reply = say(state)
    for hand in state.on_paper:
        reply = make(reply.state, moves.TakeDown(hand.writer, _UNTITLED)).after(*reply.lines)
    return reply


def is_skip(move: moves.Move) -> bool:
    return isinstance(move, moves.TakeDown) and move.items == _UNTITLED


def was_in_use(view: View) -> bool:
    return any(map(is_skip, view.history))


def lay_down(state: State) -> Reply:
    """Which card each has put down is all one to the host."""
    reply = say(state)
    for player in state.laying_down:
        card = reply.state.view.held_by(player).unplayed[0]
        reply = make(reply.state, moves.Play(player, card.number)).after(*reply.lines)
    return reply
