"""The table has the last word: on points, on tricks, on its slips, and on when the game ends."""

from host.dialogue import narration
from host.dialogue.expectation import Ask
from host.dialogue.handlers import corrections, dictation, evening, playing
from host.dialogue.lines import line, points
from host.dialogue.meanings import AdjustScore, Dictate, Insist, Meaning, SayRanks
from host.dialogue.moving import make
from host.dialogue.state import Reply, State, say
from host.rules import moves
from host.rules.view import Phase

MYSTERY_CARD = "\N{BLACK QUESTION MARK ORNAMENT}"

_DICTATION = (Ask.ITEMS, Ask.CHECK_HAND, Ask.WRITING)


def adjust_score(state: State, meaning: AdjustScore) -> Reply:
    reply = make(state, moves.Award(meaning.player, meaning.points))
    score = points(reply.state.view.scores[meaning.player])
    return reply.after(line("score.now", player=meaning.player, points=score))


def has_a_trick(state: State, _: Meaning) -> bool:
    return corrections.trick_to_throw_out(state.view) is not None


def throw_out(state: State) -> Reply:
    place = corrections.trick_to_throw_out(state.view)
    if place is None:
        return say(state, line("played.nothing"))
    return make(state, moves.ThrowOut(place), line("overruled.thrown_out"))


def finish(state: State) -> Reply:
    if state.view.phase is Phase.FINISHED:
        return say(state, *narration.ending(state.view))
    if state.view.phase is Phase.SEATING:
        return evening.say_goodbye(state)
    return make(state.with_exchange(aside=None, paused=False), moves.Finish())


def insist(state: State, meaning: Insist) -> Reply:
    match meaning.meant:
        case SayRanks() as ranks:
            return playing.take_ranks(state, ranks, insisted=True)
        case Dictate() as items:
            return dictation.take_down(state.with_slips(twins=True), items)
    return say(state)


def rank_used_twice(state: State) -> Reply:
    """Said before the rank itself, so that it will not be queried."""
    return say(state.with_slips(twins=True), line("overruled.as_written"))


def same_slips(state: State) -> Reply:
    if state.ask in _DICTATION:
        return say(state.with_slips(twins=True), line("overruled.read_both"))
    return say(state, line("overruled.play_either"))


def missing_slip(state: State) -> Reply:
    view = state.view
    if state.ask is Ask.ITEMS and state.exchange.aside is None:
        reply = dictation.take_down(state.with_slips(twins=True), Dictate((MYSTERY_CARD,)))
        return reply.after(line("overruled.mystery"))
    if view.unrevealed:
        card = view.unrevealed[0]
        return say(state, line("overruled.ask_writer", writer=card.writer, item=card.item))
    return say(state, line("overruled.play_anyway"))
