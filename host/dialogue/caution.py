"""The costlier a move, the surer the host must be."""

from host.dialogue import corrections, evening, playing
from host.dialogue.confirmations import BIG_STEPS
from host.dialogue.expectation import CHATTING, Ask
from host.dialogue.meanings import (
    AdjustScore,
    Arrival,
    AskAbout,
    ChoosePack,
    Command,
    Departure,
    Insist,
    Instead,
    Meaning,
    PlayCard,
    RemovePlayer,
    SayRanks,
)
from host.dialogue.questions import expectation
from host.dialogue.state import State
from host.rules.view import Phase

_BEYOND_DOUBT = 0.9  # for a move that cannot be taken back
# Doing one of these by mistake is no more of a nuisance than asking about it.
_HARMLESS = (
    *(Command.REPEAT, Command.HELP, Command.SCORE, Command.WHOSE_TURN, Command.WAIT),
    *(Command.RULE_JOKER, Command.RULE_TIE, Command.RULE_HOW_TO_WIN, Command.WHAT_WE_NEED),
    *(Command.WHY_WON, Command.HOW_LONG_LEFT),
)
_OVERRULINGS = (Command.UNDO, Command.FINISH_NOW, Command.THROW_OUT_TRICK)


def is_harmless(meaning: Meaning) -> bool:
    return meaning in _HARMLESS or isinstance(meaning, AskAbout)


def is_drastic(meaning: Meaning) -> bool:
    return meaning in BIG_STEPS or isinstance(meaning, Departure)


def doubt(state: State, meaning: Meaning, certainty: float) -> Meaning | None:
    """What must be confirmed, if this may not be done at once."""
    view = state.view
    under_way = view.phase not in (Phase.SEATING, Phase.FINISHED)
    match meaning:
        case PlayCard():
            # Unless the pace is brisk, the table may be talking about these very cards.
            unasked = view.phase is Phase.TALKING and not state.brisk
            final = certainty < _BEYOND_DOUBT and not state.live and playing.is_final(view)
            asks = unasked or final
        case SayRanks(claims):
            asks = any(c.opinion and playing.would_rejudge(c, view) for c in claims)
        case Instead():
            asks = corrections.is_amendment(view, meaning)
        case ChoosePack(name):
            adult = any(pack.adults_only for pack in state.packs if pack.name == name)
            asks = adult and state.live and not state.family
        case RemovePlayer(player) if under_way and not evening.is_barely_begun(view):
            return Departure(player)
        case Departure(player, for_good):
            asks = under_way and for_good and player is not None
        case Command.RESUME:
            asks = under_way and evening.may_resume(state) and not state.paused
        case Command.THROW_OUT_TRICK:
            asks = corrections.trick_to_throw_out(view) is not None
        case _:
            asks = meaning in BIG_STEPS and view.phase is not Phase.FINISHED
    return meaning if asks else None


def is_worth_a_question(state: State, guess: Meaning) -> bool:
    """Amid talk, whoever really wanted anything else will say it again."""
    if not state.ask.free_talk and state.chatter < CHATTING:
        return True
    if isinstance(guess, PlayCard) and state.ask is Ask.NEXT:
        return state.brisk
    if state.ask.open_ended or state.ask in (Ask.CHECK_NAMES, Ask.CHECK_HAND):
        return False
    if isinstance(guess, SayRanks) and any(c.card or c.player for c in guess.claims):
        return True
    overrules = guess in _OVERRULINGS or isinstance(
        guess, Instead | Arrival | Departure | AdjustScore
    )
    return (overrules and state.chatter < CHATTING) or guess in expectation(state).likely_answers


def takes_up(offer: Meaning, meaning: Meaning) -> bool:
    """An offer is taken up by a yes, or by insisting on what the host has queried."""
    insists = isinstance(offer, Insist) and meaning in (
        *(offer.meant, Instead(offer.meant), Command.INSIST, Command.SAME_SLIPS),
    )
    return insists or meaning is Command.YES


def gives_away_ranks(before: State, after: State) -> bool:
    told = any(hand.host_knows_ranks for hand in after.view.hands)
    return told and after.view.phase is not Phase.PLAYING and after.game is not before.game
