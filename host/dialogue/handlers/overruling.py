"""The table has the last word: on points, on tricks, on its slips, and on when the game ends."""

from dataclasses import replace

from host.dialogue import finale, narration
from host.dialogue.expectation import Ask
from host.dialogue.handlers import corrections, dictation, evening, playing
from host.dialogue.handlers.confirming import ask_to_confirm
from host.dialogue.lines import line, named, points
from host.dialogue.meanings import AdjustScore, Dictate, Insist, Meaning, ReverseHand, SayRanks
from host.dialogue.moving import make
from host.dialogue.state import Reply, State, say
from host.rules import moves
from host.rules.view import Phase

MYSTERY_CARD = "\N{BLACK QUESTION MARK ORNAMENT}"

_DICTATION = (Ask.ITEMS, Ask.CHECK_HAND, Ask.WRITING)


def adjust_score(state: State, meaning: AdjustScore) -> Reply:
    held = state.view.scores.get(meaning.player, 0)
    change = max(meaning.points, -held) if held else meaning.points
    reply = make(state, moves.Award(meaning.player, change))
    score = points(reply.state.view.scores[meaning.player])
    return reply.after(line("score.now", player=meaning.player, points=score))


def has_a_trick(state: State, _: Meaning) -> bool:
    return corrections.trick_to_throw_out(state.view) is not None


def throw_out(state: State) -> Reply:
    place = corrections.trick_to_throw_out(state.view)
    if place is None:
        return say(state, line("played.nothing"))
    return make(state, moves.ThrowOut(place), line("overruled.thrown_out"))


def retake_ranks(state: State) -> Reply:
    view, state = state.view, state.with_exchange(aside=None)
    plays = next((t.plays for t in reversed(view.tricks) if t.plays and t.round == view.round), ())
    on_paper = [card for card in plays if not view.held_by(card.holder).host_knows_ranks]
    if plays and len(plays) < len(view.players):
        return say(state, line("ranks.too_late"))
    if not plays:
        return say(state, line("played.nothing"))
    if not on_paper:
        return say(state, *(line("answer.rank", card=narration.ranked(c, view)) for c in plays))
    if any(card.rank is not None for card in on_paper):
        state = replace(state, game=state.game.after(moves.Retake()))
    # The question is put in full again, so that nobody is a card out this time.
    taught = state.manner.taught - {"ask.rank", "untitled.rank"}
    return say(state.with_manner(taught=taught), line("ranks.retaken"))


def names_the_writer(_: State, meaning: ReverseHand) -> bool:
    return meaning.player is not None


def reverse_hand(state: State, meaning: ReverseHand) -> Reply:
    view = state.view
    if meaning.player is None:
        writers = (hand.writer for hand in view.hands if hand.writer not in view.stand_ins)
        return ask_to_confirm(state, *map(ReverseHand, writers))
    reply = make(state.with_exchange(aside=None), moves.Reverse(meaning.player))
    hand = reply.state.view.written_by(meaning.player)
    shown = (card for card in hand.cards if card.played and card.rank is not None)
    return reply.after(
        line("overruled.reversed", writer=hand.writer),
        *(line("answer.rank", card=narration.ranked(card, view)) for card in shown),
        *([line("overruled.read_as_written")] if hand.backwards else []),
    )


def finish(state: State) -> Reply:
    if state.view.phase is Phase.FINISHED:
        return say(state, *finale.lines(state.view))
    if state.view.phase is Phase.SEATING:
        return evening.say_goodbye(state)
    return make(state.with_exchange(aside=None), moves.Finish())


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
        return say(state, line("overruled.ask_writer", writer=card.author, item=named(card)))
    return say(state, line("overruled.play_anyway"))
