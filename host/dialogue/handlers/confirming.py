"""Checking what was meant, and finding an easier way when answers keep being missed."""

from dataclasses import replace

from host.dialogue import narration
from host.dialogue.expectation import Ask
from host.dialogue.handlers import corrections, lesson
from host.dialogue.lines import Line, line, named, once
from host.dialogue.meanings import (
    BIG_STEPS,
    Command,
    DealIn,
    Dictate,
    Instead,
    Meaning,
    PlayCard,
    PlayUnheard,
    RankClaim,
    SayRanks,
    TeamUp,
)
from host.dialogue.questions import expectation
from host.dialogue.state import Practice, Replacing, Reply, State, ref, remark, say
from host.rules.view import CardView, Phase, TrickView

_MISSES_BEFORE_A_HINT = 2
_MISSES_BEFORE_YES_OR_NO = 4


def ask_to_confirm(state: State, *choices: Meaning) -> Reply:
    if isinstance(choices[0], Dictate) and not state.exchange.aside:
        state = state.with_slips(doubted=(*state.slips.doubted, *choices[0].items))
    return say(state.with_exchange(choices=choices))


def press(state: State, answer: Meaning) -> Reply:
    """ "Did you say no?" has no safe answer, so the host asks for a plainer one, once."""
    firmly, again = line("confirm.firmly"), line("confirm.again")
    if any(said.key in (firmly.key, again.key) for said in state.manner.last_lines):
        return remark(state)
    return remark(state, firmly) if answer is Command.YES else say(state, again)


def puzzled(state: State, unknown: bool) -> Reply:
    """Whoever plainly speaks to the host gets a reply."""
    if unknown:
        return say(state, line("easier.unknown"), once("easier.try_help"))
    reply = missed(state)
    return reply if reply.lines else say(reply.state, line("easier.closed"))


def missed(state: State) -> Reply:
    """The first miss may have been table talk, so it passes in silence."""
    state = state.with_exchange(misses=state.exchange.misses + 1)
    if state.exchange.misses == _MISSES_BEFORE_A_HINT:
        asked = state if state.offers_to_resume else state.with_exchange(choices=())
        return say(asked, *_easier_way(state))
    is_due = (
        state.exchange.misses >= _MISSES_BEFORE_YES_OR_NO
        and state.exchange.misses % _MISSES_BEFORE_A_HINT == 0
    )
    if is_due and (guesses := _guesses(state)):
        pending = (choice for choice in state.exchange.choices if choice in guesses)
        return ask_to_confirm(state, next(pending, guesses[0])).after(line("easier.yes_or_no"))
    return remark(state)


def refused(state: State, explanation: Line) -> Reply:
    """Someone who keeps naming cards that they do not hold needs to hear the ones they do."""
    state = state.with_exchange(choices=(), misses=state.exchange.misses + (state.ask is Ask.CARD))
    lost = state.ask is Ask.CARD and state.exchange.misses == _MISSES_BEFORE_A_HINT
    reply = say(state, explanation, *(_easier_way(state) if lost else ()))
    return replace(reply, refusal=explanation)


def declined(state: State) -> Reply:
    choices, state = state.exchange.choices, state.with_exchange(choices=())
    if isinstance(choices[0], Dictate):
        state = state.with_slips(doubted=state.slips.doubted[: -len(choices[0].items)])
    if choices[0] in BIG_STEPS:
        return say(state, line("confirm.carry_on"))
    if reply := _in_its_place(state, choices[0]):
        return reply
    if (
        choices == (Command.RESUME,)
        and state.view.phase is Phase.READING
        and state.evening.unfinished
    ):
        # The hands are a table file's, and have had to wait.
        return say(state.with_evening(unfinished=None), *narration.read_out(state.view))
    if others := _other_cards(state, choices[0]):
        return ask_to_confirm(state, *others)
    if choices[0] in (Command.RESUME, Command.ADD_STAND_IN) or state.ask is Ask.NEXT:
        return say(state)
    guesses = _guesses(state)
    if state.exchange.misses >= _MISSES_BEFORE_YES_OR_NO and choices[0] in guesses:
        if untried := guesses[guesses.index(choices[0]) + 1 :]:
            return ask_to_confirm(state, untried[0])
        return say(state.with_exchange(misses=0), line("confirm.my_mistake"))
    reply = missed(state)
    return reply if reply.lines else say(reply.state, line("confirm.my_mistake"))


def _in_its_place(state: State, declined: Meaning) -> Reply | None:
    """Where a no is a choice, and no sign that the host misheard."""
    match declined:
        case DealIn(player):
            key = "roster.next_game" if state.view.waits_for_next_game else "roster.waits"
            return say(state, line(key, player=player))
        case TeamUp():
            return say(state, line("roster.no_teams"))
        case PlayUnheard(item, mistaken) if mistaken:
            return ask_to_confirm(state, PlayUnheard(item))
        case Command.KEEP_SCORE if lesson.is_offered(state):
            return lesson.decline(state)
    return None


def _other_cards(state: State, declined: Meaning) -> list[Meaning]:
    """The host cannot tell who said "mine was a three", and its first guess was wrong."""
    match declined, state.view.trick:
        case Instead(SayRanks((claim,)) as meant), TrickView(plays=plays, winning_card=CardView()):
            options = (
                SayRanks((replace(claim, card=ref(c)),)) for c in plays if c.rank != claim.rank
            )
            return [o for o in options if o != corrections.spelt_out(state, meant)]
    return []


def _easier_way(state: State) -> tuple[Line, ...]:
    view = state.view
    if isinstance(state.exchange.aside, Practice | Replacing):
        return (line("easier.skip"),)
    if state.ask is Ask.CARD and view.turn:
        return line("easier.card"), *narration.numbered(view.held_by(view.turn).titled)
    if state.ask is Ask.RANK:
        return (line("easier.rank", item=named(view.unrevealed[0])),)
    return (line("easier.open" if state.ask.open_ended else "easier.closed"),)


def _guesses(state: State) -> list[Meaning]:
    """Every answer to the pending question, to be offered one by one."""
    view = state.view
    if isinstance(state.exchange.aside, Practice | Replacing):
        return [*map(PlayCard, expectation(state).cards)]
    if view.turn is None or state.ask not in (Ask.CARD, Ask.RANK):
        return []
    hand = view.held_by(view.turn)
    if state.ask is Ask.CARD:
        return [PlayCard(ref(card)) for card in hand.titled]
    return [SayRanks((RankClaim(rank),)) for rank in hand.unread_ranks]
