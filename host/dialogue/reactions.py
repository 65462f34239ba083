"""Carrying out the policy's verdict on what was heard."""

from dataclasses import replace

from host.dialogue import costs, namesakes, requests
from host.dialogue.attention import Attention
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask, PastTurn
from host.dialogue.handlers import confirming, evening, playing, stand_ins, themes
from host.dialogue.lines import line, named
from host.dialogue.meanings import (
    Command,
    Dictate,
    Insist,
    Instead,
    Meaning,
    NoMeaning,
    PlayCard,
    takes_back,
)
from host.dialogue.policy import Decision, Reason, Verdict
from host.dialogue.questions import expectation
from host.dialogue.state import Reply, State, ref, remark, say
from host.rules.view import CardView, Phase

_TURNS_KEPT = 2  # after as many remarks, a yes is no longer the answer to the host's question
_BEYOND_DOUBT = 0.97  # a rank that was less likely gets a second look if a later one clashes
_SURE_OF_ITEMS = 0.9
_YES_OR_NO = (Command.YES, Command.NO)


def attend(state: State, heard: Heard, decision: Decision) -> State:
    """Note what the table said, and whom it seems to be talking to."""
    attention = state.attention.regained() if heard.lone else state.attention
    if decision.verdict is Verdict.ACT:
        attention = attention.regained()
    else:
        attention = attention.after_remark(heard.scores.get(NoMeaning.TALK, 0))
    turn = PastTurn(heard.text, bool(decision.options) and not _is_a_murmur(decision))
    turns = (*state.exchange.turns, turn)[-_TURNS_KEPT:]
    return replace(state, attention=attention).with_exchange(turns=turns)


def react(state: State, heard: Heard, decision: Decision) -> Reply:
    if decision.verdict is Verdict.ACT:
        reply = _echoing_guesses(take(state, decision.options[0]), decision)
        return _noting_guesses(state, reply, decision.chance)
    if state.exchange.held:
        return silence(state)
    if _is_a_murmur(decision):
        return confirming.press(state, decision.options[0])
    if decision.verdict is Verdict.CONFIRM:
        if themes.only_brings_the_nearest(state, decision.options[0]):
            return take(state, decision.options[0])
        return confirming.ask_to_confirm(state.with_exchange(nudged=False), *decision.options)
    if decision.reason in (Reason.UNCLEAR, Reason.UNKNOWN):
        return confirming.puzzled(state, unknown=decision.reason is Reason.UNKNOWN)
    in_a_row = [turn.taken_up for turn in state.exchange.turns] == [False] * _TURNS_KEPT
    # Misheard tries seldom come out the same way twice, so it is their rhythm that tells.
    tries_again = heard.lone and in_a_row and state.ask in (Ask.CARD, Ask.RANK)
    if decision.reason is Reason.MISSED or tries_again:
        return confirming.missed(state)
    if (in_a_row or state.attention.is_elsewhere) and not state.offers_to_resume:
        state = state.with_exchange(choices=())
    if state.attention.is_elsewhere:
        state = state.with_exchange(misses=0, offer=None)
    return remark(state)


def take(state: State, meaning: Meaning) -> Reply:
    """The meaning is beyond doubt, but it may answer the host's question, or call for one."""
    choices, offer, held = state.exchange.choices, state.exchange.offer, state.exchange.held
    state = state.with_exchange(nudged=False, held=None)
    if held:
        return _during_the_beat(state, held, meaning)
    if choices and meaning is Command.NO and (others := namesakes.the_others(state, choices[0])):
        return take(state.with_exchange(choices=()), others)
    if choices and meaning in (Command.NO, Command.UNDO):
        return stand_ins.act(confirming.declined(state))
    if choices and meaning is Command.YES:
        if len(choices) > 1:
            return confirming.ask_to_confirm(state, choices[0])
        meaning = choices[0]
    elif offer and _takes_up(offer, meaning):
        meaning, choices = offer, (offer,)
    row = requests.row_for(meaning, state.ask)
    if row.cost == costs.ANSWER:
        return requests.handle(state, meaning)  # and the question stands
    if meaning not in choices and row.asks_first(state, meaning):
        return confirming.ask_to_confirm(state, meaning)
    reply = act(state.with_exchange(offer=None), meaning)
    if isinstance(meaning, PlayCard) and meaning not in choices and _needs_a_beat(state, reply):
        return remark(
            state.with_exchange(held=meaning, choices=()), playing.echo(state.view, meaning)
        )
    return reply


def act(state: State, meaning: Meaning) -> Reply:
    kept = evening.keeps_the_unfinished_game(state, meaning)
    settled = state.with_exchange(choices=(), misses=0)
    return stand_ins.act(requests.handle(settled, meaning)).after(*kept)


def silence(state: State) -> Reply:
    if held := state.exchange.held:
        reply = act(state.with_exchange(held=None), held)
        echoed = playing.echo(state.view, held)
        return replace(reply, lines=tuple(said for said in reply.lines if said != echoed))
    state = replace(state, attention=Attention())
    if state.ask is Ask.REMATCH:
        return evening.say_goodbye(state)
    if expectation(state).patience is None:
        return remark(state)
    # A stray "yes" much later must not end the game.
    choices = tuple(c for c in state.exchange.choices if not requests.is_grave(c))
    return say(state.with_exchange(nudged=True, choices=choices), line("nudge"))


def _is_a_murmur(decision: Decision) -> bool:
    return decision.verdict is Verdict.CONFIRM and decision.options[0] in _YES_OR_NO


def _takes_up(offer: Meaning, meaning: Meaning) -> bool:
    """An offer is taken up by a yes, or by insisting on what the host has queried."""
    insists = isinstance(offer, Insist) and meaning in (
        *(offer.meant, Instead(offer.meant), Command.INSIST, Command.SAME_SLIPS),
    )
    return insists or meaning is Command.YES


def _echoing_guesses(reply: Reply, decision: Decision) -> Reply:
    """The brisk host takes cards down in silence, but only those that it is sure of."""
    meant, is_echoed = decision.options[0], any(one.key == "dictation.got" for one in reply.lines)
    if (
        not isinstance(meant, Dictate)
        or decision.chance >= _SURE_OF_ITEMS
        or is_echoed
        or not reply.state.brisk
    ):
        return reply
    return reply.after(line("dictation.got", items=meant.items))


def _noting_guesses(before: State, reply: Reply, chance: float) -> Reply:
    def shown(state: State) -> set[CardView]:
        return {c for trick in state.view.tricks for c in trick.plays if c.rank is not None}

    cards, guessed = {*map(ref, shown(reply.state) - shown(before))}, reply.state.slips.guessed
    guessed = guessed | cards if chance < _BEYOND_DOUBT else guessed - cards
    return replace(reply, state=reply.state.with_slips(guessed=guessed))


def _needs_a_beat(before: State, reply: Reply) -> bool:
    """The last card waits for one, since ranks that have been announced cannot be unsaid."""
    view = reply.state.view
    told = any(hand.host_knows_ranks for hand in view.hands) and view.phase is not Phase.PLAYING
    return told and before.evening.live and reply.state.game is not before.game


def _during_the_beat(state: State, held: PlayCard, meaning: Meaning) -> Reply:
    if not takes_back(meaning, held.card):
        return silence(state.with_exchange(held=held))
    meant = meaning.meant if isinstance(meaning, Instead) else meaning
    if isinstance(meant, PlayCard) and meant.card.holder == held.card.holder:
        return take(state, meant)
    if isinstance(meaning, Instead):  # an earlier card, so this one waits again
        mended = requests.handle(state, meaning).state
        return remark(mended.with_exchange(held=held), line("mended"))
    return say(state, line("undo.card", item=named(held.card)))
