"""Checking what was meant, and finding an easier way when answers keep being missed."""

from dataclasses import replace

from host.dialogue import corrections, narration
from host.dialogue.confirmations import BIG_STEPS
from host.dialogue.expectation import Ask
from host.dialogue.lines import Line, line, zero_name
from host.dialogue.meanings import (
    Command,
    Instead,
    Meaning,
    PlayCard,
    RankClaim,
    SayRanks,
)
from host.dialogue.state import Reply, State, ref, remark, say
from host.rules.view import CardView, Phase, TrickView

_MISSES_BEFORE_A_HINT = 2
_MISSES_BEFORE_YES_OR_NO = 4


def ask_to_confirm(state: State, *choices: Meaning) -> Reply:
    return say(replace(state, choices=choices, talk_since_asking=0, pressed=False))


def puzzled(state: State, called: bool) -> Reply:
    """Whoever speaks to the host by name gets a reply."""
    if called:
        return say(state, line("listening"))
    hint = line(f"help.{state.ask}", zero=zero_name(state.view.edition))
    return remark(state, line("easier.closed"), hint)


def missed(state: State) -> Reply:
    """The first miss may have been table talk, so it passes in silence."""
    state = replace(state, misses=state.misses + 1)
    if state.misses == _MISSES_BEFORE_A_HINT:
        return say(replace(state, choices=()), *_easier_way(state))
    is_due = state.misses >= _MISSES_BEFORE_YES_OR_NO and state.misses % _MISSES_BEFORE_A_HINT == 0
    if is_due and (guesses := _guesses(state)):
        pending = (choice for choice in state.choices if choice in guesses)
        return ask_to_confirm(state, next(pending, guesses[0])).after(line("easier.yes_or_no"))
    return remark(state)


def refused(state: State, explanation: Line) -> Reply:
    """Someone who keeps naming cards that they do not hold needs to hear the ones they do."""
    state = replace(state, choices=(), misses=state.misses + (state.ask is Ask.CARD))
    lost = state.ask is Ask.CARD and state.misses == _MISSES_BEFORE_A_HINT
    return say(state, explanation, *(_easier_way(state) if lost else ()))


def declined(state: State) -> Reply:
    choices, state = state.choices, replace(state, choices=())
    if choices[0] in BIG_STEPS:
        return say(state, line("confirm.carry_on"))
    if choices == (Command.RESUME,) and state.view.phase is Phase.READING and state.unfinished:
        # The hands are a table file's, and have had to wait.
        return say(replace(state, unfinished=None), *narration.read_out(state.view))
    if others := _other_cards(state, choices[0]):
        return ask_to_confirm(state, *others)
    if choices[0] in (Command.RESUME, Command.ADD_STAND_IN) or state.ask is Ask.NEXT:
        return say(state)
    guesses = _guesses(state)
    if state.misses >= _MISSES_BEFORE_YES_OR_NO and choices[0] in guesses:
        if untried := guesses[guesses.index(choices[0]) + 1 :]:
            return ask_to_confirm(state, untried[0])
        return say(replace(state, misses=0), line("confirm.my_mistake"))
    reply = missed(state)
    return reply if reply.lines else say(reply.state, line("confirm.my_mistake"))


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
    if state.ask is Ask.CARD and view.turn:
        return line("easier.card"), *narration.numbered(view.held_by(view.turn).unplayed)
    if state.ask is Ask.RANK:
        return (line("easier.rank", item=view.unrevealed[0].item),)
    return (line("easier.open" if state.ask.open_ended else "easier.closed"),)


def _guesses(state: State) -> list[Meaning]:
    """Every answer to the pending question, to be offered one by one."""
    view = state.view
    if view.turn is None or state.ask not in (Ask.CARD, Ask.RANK):
        return []
    hand = view.held_by(view.turn)
    if state.ask is Ask.CARD:
        return [PlayCard(ref(card)) for card in hand.unplayed]
    return [SayRanks((RankClaim(rank),)) for rank in hand.unshown_ranks]
