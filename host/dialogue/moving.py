"""Making a move in the rules, and telling the table what came of it."""

from collections.abc import Iterator
from dataclasses import replace

from host.dialogue import banter, narration
from host.dialogue.expectation import Ask
from host.dialogue.lines import NOTHING, Line, Value, line, once, rank_name, tip
from host.dialogue.meanings import Query
from host.dialogue.state import Reply, State, remark, say
from host.rules.cards import ROUNDS
from host.rules.moves import Move
from host.rules.refusals import IllegalMoveError
from host.rules.view import Phase


def make(state: State, move: Move, *acknowledgement: Line) -> Reply:
    """Raises IllegalMoveError, which the manager turns into an explanation."""
    game = state.game.after(move)
    still_writing = game.view.phase is Phase.WRITING
    moved = replace(state, game=game).with_slips(dictating=state.slips.dictating and still_writing)
    before, after, alone = state.view, moved.view, moved.lone_player
    news = narration.developments(before, after, state.brisk, alone)
    lines = (*acknowledgement, *banter.with_last_words(moved, news))
    if _starts_writing(state, moved):
        return say(moved, *lines, *writing_instructions(moved))
    if after.phase is Phase.TALKING and len(after.decided) > len(before.decided):
        return _invite_talk(moved, lines)
    if after.phase is Phase.READING and before.phase is not Phase.READING:
        return say(moved, *lines, *_offer_of_a_hint(moved))
    if after.phase is Phase.FINISHED and before.phase is not Phase.FINISHED:
        return say(moved, *lines, *_after_the_finale(moved))
    return say(moved, *lines)


def explain(state: State, error: IllegalMoveError) -> Line:
    facts: dict[str, Value] = dict(error.facts)
    if facts.get("item") == "":
        facts["item"] = line("untitled.that_card")
    if isinstance(rank := facts.get("rank"), int):
        facts["rank"] = rank_name(rank, state.view.edition)
    return Line(f"refusal.{error.refusal}", facts)


def writing_instructions(state: State) -> Iterator[Line]:
    yield line("writing.start")
    if state.on_paper:
        yield tip("tip.write")
        yield passing(state)


def passing(state: State) -> Line:
    passes = (line("writing.pass", writer=h.writer, holder=h.holder) for h in state.on_paper)
    plain = line("writing.passes", passes=tuple(passes))
    if state.view.round == ROUNDS[0] or not state.brisk:
        return plain
    return Line("writing.passes_back", plain.values, otherwise=plain)


def _starts_writing(before: State, after: State) -> bool:
    began = before.ask in (Ask.THEME, Ask.NEXT)
    return began and after.ask is Ask.WRITING and before.view.phase is not Phase.SEATING


def _offer_of_a_hint(state: State) -> Iterator[Line]:
    for hand in state.view.hands:
        if hand.holder in state.view.present and state.character_behind(hand):
            yield replace(once("stand_in.may_ask", name=hand.author), otherwise=NOTHING)
            return


def _after_the_finale(state: State) -> Iterator[Line]:
    view = state.view
    others = tuple(c.name for c in state.company.cast if c.name not in view.players)
    if not state.evening.live:  # scripts check the final score in this one sentence
        yield narration.standings(view)
    if not view.round_over:
        return
    if any(card.rank is None for card in view.leftovers):
        yield narration.call_for_leftovers(view)
    elif state.lone_player and others:
        yield replace(once("stand_in.others", names=others), otherwise=NOTHING)
    elif state.evening.live and any(card.item for hand in view.hands for card in hand.cards):
        yield narration.OFFER_OF_LISTS


def _invite_talk(state: State, lines: tuple[Line, ...]) -> Reply:
    view, point = state.view, banter.talking_point(state)
    talk = (point,) if point else ()
    state = state.with_manner(bantered=(*state.manner.bantered, *(said.key for said in talk)))
    if view.round_over and (unplayed := [c for hand in view.hands for c in hand.unplayed]):
        if any(card.rank is None or not card.item for card in unplayed):
            lines += (narration.call_for_leftovers(view),)
        elif state.brisk and not state.lone_player:
            offer = line("round.offer_leftovers")
            return remark(state.with_exchange(offer=Query("leftovers")), *lines, offer)
    if state.brisk:
        return say(state, *lines, *talk)
    return remark(state, *lines, once("talk.how"), *talk) if talk else say(state, *lines)
