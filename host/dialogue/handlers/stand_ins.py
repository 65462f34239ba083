"""The seats that the host plays. A stand-in knows the public view and its own answers, no more."""

import hashlib

from host.dialogue import tactics
from host.dialogue.handlers import themes
from host.dialogue.lines import line, themed
from host.dialogue.moving import make
from host.dialogue.state import Reply, State
from host.rules import moves
from host.rules.cards import BEST_FIRST, HAND_SIZE
from host.rules.view import HandView, Phase
from host.text import identity


def act(reply: Reply) -> Reply:
    """Go on for as long as it is up to a stand-in."""
    while not _is_busy(reply) and (moved := _next_move(reply.state)):
        reply = moved.after(*reply.lines)
    return reply


def _is_busy(reply: Reply) -> bool:
    exchange = reply.state.exchange
    return bool(exchange.aside or exchange.choices or reply.state.paused or reply.effect)


def _next_move(state: State) -> Reply | None:
    view = state.view
    if view.phase is Phase.PLAYING and view.turn in view.stand_ins | view.away:
        hand = view.held_by(view.turn or "")
        if state.evening.live or hand.holder in state.company.invited:
            card = tactics.choose(view, state.company.lore)
        else:
            card = min(hand.titled or hand.unplayed, key=lambda c: _liking(hand.holder, c.item))
        key = "stand_in.plays" if card.item else "untitled.stand_in"
        played = line(key, player=hand.holder, item=card.item)
        return make(state, moves.Play(hand.holder, card.number, by_stand_in=True), played)
    for hand in view.hands if view.phase is Phase.WRITING else ():
        if hand.writer in view.stand_ins and hand.theme and not hand.ready:
            return _write(state, hand)
    if state.themeless and state.themeless[0].holder in view.stand_ins:
        return _pick_theme(state, state.themeless[0])
    return None


def _pick_theme(state: State, hand: HandView) -> Reply | None:
    if not (theme := themes.for_hand(state, hand)):
        return None  # the table will have to think of one
    asked = themed("stand_in.theme", theme.ask, holder=hand.holder, writer=hand.writer)
    is_asked_next = state.says_favorites and hand in state.on_paper
    told = [] if is_asked_next else [asked]
    return make(state, moves.SetTheme(hand.round, hand.writer, theme.ask, by_stand_in=True), *told)


def _write(state: State, hand: HandView) -> Reply | None:
    """A theme that it has no answers for was chosen for somebody who has since left."""
    theme = hand.theme or ""
    pen_name = "" if hand.writer in state.view.characters else _spare_name(state, theme)
    lines = [line("stand_in.writes_for", name=pen_name, writer=hand.writer)] if pen_name else []
    if not (items := _answers(state, hand, pen_name, theme)):
        if not (other := themes.for_hand(state, hand)):
            return None
        theme, items = other.ask, _answers(state, hand, pen_name, other.ask)
        lines.append(line("stand_in.other_theme", writer=pen_name or hand.writer, theme=theme))
    deal = moves.Deal(
        hand.round, hand.writer, theme, items, BEST_FIRST, by_stand_in=True, pen_name=pen_name
    )
    return make(state, deal, *lines)


def _answers(state: State, hand: HandView, pen_name: str, theme: str) -> tuple[str, ...]:
    """Best first: a character's own, or else from the pack's examples."""
    character = state.character(pen_name or hand.writer)
    if ranking := character and character.ranking(theme):
        return ranking.items
    examples = state.library.examples.get(identity(theme), ())
    if len(examples) < HAND_SIZE:
        return ()
    *liked, disliked = sorted(examples, key=lambda item: _liking(hand.writer, item))
    return (*liked[: HAND_SIZE - 1], disliked)


def _spare_name(state: State, theme: str) -> str:
    """For answers that are made up in a leaver's place, and must not pass for theirs."""
    view = state.view
    taken = {*map(identity, (*view.scores, *view.waiting, *(h.author for h in view.hands)))}

    def unfitness(name: str) -> tuple[bool, bool]:
        character = state.character(name)
        return identity(name) in taken, not (character and character.ranking(theme))

    return min(state.evening.stand_in_names, key=unfitness, default="")


def _liking(player: str, item: str) -> bytes:
    """The lower, the better liked. It is the same in every game, so it can be learnt."""
    return hashlib.sha256(f"{identity(player)}/{identity(item)}".encode(errors="replace")).digest()
