"""Something for the table to talk about, drawn from what has just happened."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from host.dialogue import characters
from host.dialogue.lines import NOTHING, Line, Value, line, named, rank_name, zero_name
from host.dialogue.state import State
from host.rules.cards import FAVORITE, JOKER, LEAST_FAVORITE
from host.rules.tricks import Reason
from host.rules.view import CardView, Phase, View

WORDINGS = 3  # of each kind, so that none need come twice in a game

_Topic = tuple[str, dict[str, Value]]
_GOOD_READ = 2  # a rank this good or better
_A_RUN = 3
_EVERYDAY = ("favorite", "echo", "rivals", "misfire", "thrown_away", "reader", "stand_in")


def talking_point(state: State) -> Line | None:
    """Rare things first, and a kind that has not come up before one that has."""
    if defence := next(_defences(state, _found(state.view)), None):
        return defence
    view, plain = state.view, _plain_question(state.view)
    if plain and not state.brisk and plain.key not in state.manner.bantered:
        return plain
    last = state.manner.bantered[-1].split(".")[1] if state.manner.bantered else None
    # Talk needs no prompt after every trick, so the everyday kinds are rationed.
    rested = 3 * len(state.manner.bantered) < 2 * len(view.decided)
    topics = [t for t in _topics(state) if t[0] != last and (rested or t[0] not in _EVERYDAY)]
    for used in range(WORDINGS):
        for kind, values in topics:
            keys = [f"banter.{kind}.{(n + state.game.seed) % WORDINGS}" for n in range(WORDINGS)]
            if keys[used] not in state.manner.bantered:
                return replace(Line(keys[used], values), otherwise=plain or NOTHING)
    return None


def with_last_words(state: State, lines: Iterable[Line]) -> Iterator[Line]:
    """A lone player hears why, of a favorite that they missed and of the game's last card."""
    view = state.view
    for said in lines:
        yield said
        if said.key == "alone.leftovers" and state.lone_player:
            missed = [c for c in view.held_by(state.lone_player).unplayed if c.rank == FAVORITE]
            last = _found(view) if view.phase is Phase.FINISHED else []
            yield from _defences(state, [*missed, *last])


def _found(view: View) -> list[CardView]:
    """The favorites and dislikes that people have just played."""
    return [c for c in view.tricks[-1].plays if not c.by_host and c.rank in (FAVORITE, JOKER)]


def _defences(state: State, cards: Iterable[CardView]) -> Iterator[Line]:
    for card in cards:
        if character := state.character_behind(card):
            hand = state.view.held_by(card.holder, card.round)
            yield from filter(None, [characters.defence(character, hand, card)])


def _plain_question(view: View) -> Line | None:
    plays = [card for card in view.tricks[-1].plays if _can_answer(card, view)]
    for rank, key in ((JOKER, "why.disliked"), (LEAST_FAVORITE, "why.last"), (FAVORITE, "why.top")):
        if card := next((card for card in plays if card.rank == rank), None):
            return line(key, writer=card.author, item=named(card))
    return None


def _topics(state: State) -> Iterator[_Topic]:
    """Somebody who plays alone has nobody to talk it over with."""
    view = state.view
    if state.lone_player:
        return
    if winning := view.tricks[-1].winning_card:
        yield from _the_race(view, winning.player)
        for kind, card, extra in _the_cards(view, winning):
            if _can_answer(card, view):
                yield kind, _about(card, view) | extra
            elif (
                card.invented
                and card.rank in (JOKER, FAVORITE)
                and not state.character_behind(card)
            ):
                yield "stand_in", _about(card, view)


def _can_answer(card: CardView, view: View) -> bool:
    return card.author in view.present and not card.invented


def _the_race(view: View, winner: str) -> Iterator[_Topic]:
    mine, others = view.scores[winner], [n for p, n in view.scores.items() if p != winner]
    lead, left = mine - max(others), view.tricks_left
    if left and lead <= left < lead + 2 and lead > 0:
        yield "match_point", {"player": winner}
    if [trick.winner for trick in view.decided[-_A_RUN:]] == [winner] * _A_RUN:
        yield "streak", {"player": winner}
    if lead == 0 and mine >= 2 and _was_far_behind(view, winner):
        yield "comeback", {"player": winner}


def _was_far_behind(view: View, player: str) -> bool:
    winners = [trick.winner for trick in view.decided]
    return any(
        winners[:count].count(other) - winners[:count].count(player) >= 2
        for count in range(len(winners))
        for other in view.scores
    )


def _the_cards(view: View, winning: CardView) -> Iterator[tuple[str, CardView, dict[str, Value]]]:
    trick = view.tricks[-1]
    for card in trick.plays:
        if card.rank == FAVORITE and card != winning:
            yield "thrown_away", card, {}
        if card.rank == JOKER:
            yield "disliked" if trick.reason is Reason.UPSET else "misfire", card, {}
    held = [c for t in view.decided if t.round == view.round for c in t.plays]
    reads = [card.rank for card in held if card.player == winning.player][-2:]
    if len(reads) == 2 and all(rank and rank <= _GOOD_READ for rank in reads):
        yield "reader", winning, {}
    if (winning.rank or 0) > _GOOD_READ + 1:
        yield "weak_win", winning, {}
    for card in (card for card in trick.plays if card.rank in (FAVORITE, LEAST_FAVORITE)):
        before = (c for t in view.decided[:-1] for c in t.plays if c.author == card.author)
        if earlier := next((c for c in before if c.rank == FAVORITE and c.item), None):
            yield "rivals" if card.rank == FAVORITE else "echo", card, {"earlier": earlier.item}
    if winning.rank == FAVORITE:
        yield "favorite", winning, {}


def _about(card: CardView, view: View) -> dict[str, Value]:
    return {
        "writer": card.author,
        "holder": card.player,
        "item": named(card),
        "rank": rank_name(card.rank, view.edition),
        "zero": zero_name(view.edition),
    }
