"""Answers about the rules. Each is a line of the prompts, filled in from the game."""

from collections.abc import Callable, Iterator, Mapping

from host.dialogue import narration
from host.dialogue.lines import Line, Value, line, zero_name
from host.dialogue.state import Reply, State, say
from host.rules.cards import HAND_SIZE, ROUNDS
from host.rules.view import Phase, View


def tell(state: State, name: str) -> Reply:
    view = state.view
    now = _AS_THINGS_STAND[name](view) if name in _AS_THINGS_STAND and view.all_hands else ()
    return say(state, line(f"answer.{name}", **_values(view)), *now)


def tell_passing(state: State) -> Reply:
    view = state.view
    if not view.all_hands:
        return say(state, line("answer.passing", **_values(view)))
    passes = tuple(line("writing.pass", writer=h.writer, holder=h.holder) for h in view.hands)
    return say(state, line("answer.passes", passes=passes, **_values(view)))


def _values(view: View) -> dict[str, Value]:
    edition = view.edition
    count = view.tricks_per_round if view.all_hands else edition.fixed_tricks
    writer_side = edition.writer_side[view.round - 1]
    return {
        "zero": zero_name(edition),
        "tricks": line("answer.tricks", count=count) if count else line("answer.a_trick_each"),
        "turning": line("answer.together" if edition.counts_to_three else "answer.in_turn"),
        "writers_side": _side(writer_side),
        "holders_side": _side(-writer_side),
        "first_side": _side(edition.writer_side[0]),
        "second_side": _side(edition.writer_side[1]),
    }


def _side(step: int) -> Line:
    return line("answer.left" if step > 0 else "answer.right")


def _holders(view: View) -> Iterator[Line]:
    hands = tuple(line("answer.holding", holder=h.holder, writer=h.author) for h in view.hands)
    yield line("answer.holders", hands=hands)


def _leader(view: View) -> Iterator[Line]:
    if leader := narration.next_leader(view):
        yield line("turn.next_lead", player=leader)
    elif view.phase in (Phase.PLAYING, Phase.REVEALING):
        yield line("answer.this_lead", player=view.order[0])
    elif view.phase is Phase.WRITING:
        yield line("seating.leader", player=view.order[0])


def _progress(view: View) -> Iterator[Line]:
    if view.trick:
        yield line("answer.this_trick", number=view.trick.number, round=view.round)
    if spare := HAND_SIZE - view.tricks_per_round:
        yield line("answer.spare", count=spare, tricks=view.tricks_per_round)


def _round(view: View) -> Iterator[Line]:
    if view.round == ROUNDS[-1]:
        yield line("answer.last_round")


def _order(view: View) -> Iterator[Line]:
    yield line("answer.order", players=view.players)


_AS_THINGS_STAND: Mapping[str, Callable[[View], Iterator[Line]]] = {
    "rule_whose_cards": _holders,
    "rule_lead": _leader,
    "rule_trick_count": _progress,
    "rule_round_two": _round,
    "rule_clockwise": _order,
}
