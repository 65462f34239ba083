"""Whether what was heard is acted on, asked about or let pass. `routing` does the acting."""

from dataclasses import replace

from host.dialogue import caution, confirming, evening, invitation, stand_ins
from host.dialogue.events import (
    Chatter,
    Invitation,
    Missed,
    Said,
    Silence,
    Unsure,
    Untapped,
)
from host.dialogue.expectation import CHATTING, MOST_CHATTER, Ask
from host.dialogue.lines import line
from host.dialogue.meanings import (
    Command,
    Insist,
    Instead,
    Meaning,
    PlayCard,
    ReadHand,
    Spell,
    takes_back,
)
from host.dialogue.questions import expectation
from host.dialogue.routing import handle
from host.dialogue.state import Reply, State, remark, say

_TALK_BEFORE_LAPSING = 2  # remarks, after which a yes is no longer the answer to a question
_YES_OR_NO = (Command.YES, Command.NO)
_MOVES = (Ask.CARD, Ask.RANK)


def react(state: State, event: Untapped) -> Reply:
    if state.held:
        return _during_the_beat(replace(state, held=None), state.held, event)
    if isinstance(event, Unsure | Missed | Chatter) and event.lone:
        # Misheard tries seldom come out the same way twice, so it is their rhythm that tells.
        if isinstance(event, Chatter) and state.ask in _MOVES and (state.chatter or state.misses):
            event = Missed()
        state = replace(state, chatter=state.chatter // CHATTING)  # the talk is dying down
    match event:
        case Said(meaning, certainty):
            return _said(replace(state, nudged=False), meaning, certainty)
        case Unsure(options, addressed):
            return _unsure(replace(state, nudged=False), options, addressed)
        case Missed():
            return _missed(state, event)
        case Chatter():
            return _chatter(state)
        case Silence():
            return _silence(replace(state, chatter=0))
        case Invitation():
            return invitation.invite(replace(state, invitation=event))


def act(state: State, meaning: Meaning) -> Reply:
    kept = evening.keeps_the_unfinished_game(state, meaning)
    settled = replace(state, choices=(), misses=0)
    return stand_ins.act(handle(settled, meaning)).after(*kept)


def _said(state: State, meaning: Meaning, certainty: float = 1.0) -> Reply:
    choices, offer = state.choices, state.offer
    if caution.is_harmless(meaning):
        return handle(state, meaning)  # and the question stands
    if choices and meaning in (Command.NO, Command.UNDO):
        return stand_ins.act(confirming.declined(state))
    if choices and meaning is Command.YES:
        if len(choices) > 1:
            return confirming.ask_to_confirm(state, choices[0])
        meaning, certainty = choices[0], 1.0
    elif offer and caution.takes_up(offer, meaning):
        meaning, choices = offer, (offer,)
    elif meaning in _YES_OR_NO and meaning not in expectation(state).likely_answers:
        return _said_to_nobody(state, meaning)
    if meaning not in choices and (doubt := caution.doubt(state, meaning, certainty)):
        return confirming.ask_to_confirm(state, doubt)
    reply = act(replace(state, offer=None, certainty=certainty), meaning)
    if state.live and caution.gives_away_ranks(state, reply.state) and meaning not in choices:
        return _hold(state, meaning) or reply
    return reply


def _said_to_nobody(state: State, meaning: Meaning) -> Reply:
    reply = handle(replace(state, offer=None), meaning)
    return reply if reply.lines or reply.asks else _chatter(reply.state)


def _hold(state: State, meaning: Meaning) -> Reply | None:
    """The last card waits for a beat, since ranks that have been announced cannot be unsaid."""
    if not isinstance(meaning, PlayCard):
        return None
    held = replace(state, held=meaning, choices=())
    return remark(held, line("card.played", item=meaning.card.item))


def _during_the_beat(state: State, held: PlayCard, event: Untapped) -> Reply:
    if isinstance(event, Said) and takes_back(event.meaning, held.card):
        meant = event.meaning.meant if isinstance(event.meaning, Instead) else event.meaning
        if isinstance(meant, PlayCard) and meant.card.holder == held.card.holder:
            return _said(state, meant)
        if isinstance(event.meaning, Instead):  # an earlier card, so this one waits again
            return remark(replace(handle(state, event.meaning).state, held=held), line("mended"))
        return say(state, line("undo.card", item=held.card.item))
    reply = act(state, held)
    echo = line("card.played", item=held.card.item)
    return replace(reply, lines=tuple(said for said in reply.lines if said != echo))


def _unsure(state: State, options: tuple[Meaning, ...], addressed: bool) -> Reply:
    best = options[0]
    if best in _YES_OR_NO:
        return _unsure_answer(state, best)
    if state.offer and caution.takes_up(state.offer, best):
        return _said(state, best)
    asked = addressed or best == state.passed_over
    if not asked and not caution.is_worth_a_question(state, best):
        return _chatter(replace(state, passed_over=best, talk_since_passing=0))
    heard_twice = options == state.choices == (best,) and not caution.is_drastic(best)
    if heard_twice or caution.is_harmless(best) or isinstance(best, ReadHand | Spell):
        return _said(state, best)
    # It may have been talk, so it counts as that too, once there has been other talk.
    chatter = min(state.chatter + bool(state.chatter), MOST_CHATTER)
    return confirming.ask_to_confirm(replace(state, chatter=chatter), *options)


def _unsure_answer(state: State, answer: Meaning) -> Reply:
    """ "Did you say no?" has no safe answer, so it is taken as said where that costs little."""
    chatting = expectation(state).needs_a_firm_yes
    awaited = answer is Command.YES and answer in expectation(state).likely_answers
    if chatting and awaited and not state.pressed:
        firmly = line("confirm.firmly")
        return remark(replace(state, pressed=True), firmly)
    if chatting or (isinstance(state.offer, Insist) and not state.choices):
        return _chatter(state)
    if state.ask is Ask.REMATCH or any(map(caution.is_drastic, state.choices)):
        return say(state, line("confirm.again"))
    return _said(state, answer)


def _missed(state: State, event: Missed) -> Reply:
    if event.addressed:
        return confirming.puzzled(state, called=not event.sound)
    again, state = (
        event.sound == state.passed_over,
        replace(state, passed_over=event.sound, talk_since_passing=0),
    )
    if state.chatter >= CHATTING and not again:
        return _chatter(state)
    # Deep in talk, it may be the same murmur twice, so the first of them does not count.
    both_count = again and state.chatter < MOST_CHATTER
    return confirming.missed(replace(state, misses=max(state.misses, both_count)))


def _chatter(state: State) -> Reply:
    chatter, since = min(state.chatter + 1, MOST_CHATTER), state.talk_since_asking + 1
    state = replace(state, chatter=chatter, talk_since_asking=since)
    state = replace(state, talk_since_passing=state.talk_since_passing + 1)
    if state.talk_since_passing > _TALK_BEFORE_LAPSING + 1:
        state = replace(state, passed_over=None)
    if chatter >= CHATTING:
        state = replace(state, misses=0, offer=None)
    if (since >= _TALK_BEFORE_LAPSING or chatter > CHATTING) and not state.offers_to_resume:
        state = replace(state, choices=())
    return remark(state)


def _silence(state: State) -> Reply:
    if state.ask is Ask.REMATCH:
        return evening.leave(state)
    if expectation(state).patience is None:
        return remark(state)
    # A stray "yes" much later must not end the game.
    choices = tuple(choice for choice in state.choices if not caution.is_drastic(choice))
    return say(replace(state, nudged=True, choices=choices), line("nudge"))
