"""Making a move in the rules, and telling the table what came of it."""

from collections.abc import Iterator
from dataclasses import replace

from host.dialogue import narration
from host.dialogue.expectation import Ask
from host.dialogue.lines import Line, Value, line, once, rank_name, tip
from host.dialogue.state import Reply, State, remark, say
from host.rules.moves import Move
from host.rules.refusals import IllegalMoveError
from host.rules.view import Phase


def make(state: State, move: Move, *acknowledgement: Line) -> Reply:
    """Raises IllegalMoveError, which the manager turns into an explanation."""
    game = state.game.after(move)
    still_writing = game.view.phase is Phase.WRITING
    moved = replace(state, game=game, dictating=state.dictating and still_writing)
    before, after = state.view, moved.view
    lines = (*acknowledgement, *narration.developments(before, after))
    if moved.ask is Ask.WRITING and state.ask in (Ask.THEME, Ask.NEXT):
        return say(moved, *lines, *writing_instructions(moved))
    if after.phase is Phase.TALKING and before.phase is not Phase.TALKING:
        return _open_the_floor(moved, lines)
    return say(moved, *lines)


def explain(state: State, error: IllegalMoveError) -> Line:
    facts: dict[str, Value] = dict(error.facts)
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
    return line("writing.passes", passes=tuple(passes))


def _open_the_floor(state: State, lines: tuple[Line, ...]) -> Reply:
    if point := narration.talking_point(state.view):
        return remark(state, *lines, once("talk.how"), point)
    return say(state, *lines)
