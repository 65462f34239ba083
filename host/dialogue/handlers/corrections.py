"""Taking things back."""

from dataclasses import replace

from host.dialogue import narration
from host.dialogue.expectation import Ask
from host.dialogue.handlers import dictation, playing, scorekeeping, themes
from host.dialogue.lines import Line, line, named, points
from host.dialogue.meanings import (
    CardRef,
    Instead,
    Meaning,
    OfferTheme,
    PlayCard,
    RankClaim,
    SayRanks,
)
from host.dialogue.moving import make
from host.dialogue.state import LessonOffer, Reply, State, ref, refuse, say
from host.rules import moves
from host.rules.view import Phase, View


def undo(state: State) -> Reply:
    if state.exchange.aside and not isinstance(state.exchange.aside, LessonOffer):
        return say(state.with_exchange(aside=None), line("undo.never_mind"))
    if scorekeeping.was_just_begun(state):
        return _unskip(state.with_evening(keep_score=False), line("untitled.off"))
    if (last := _last_move(state)) and scorekeeping.is_skip(last):
        return _unskip(state, line("undo.next"))
    dictated = isinstance(last, moves.Draft | moves.Approve | moves.Respell | moves.TakeDown)
    if state.ask is Ask.ITEMS and not (dictated or state.says_favorites):
        return say(state.with_slips(dictating=False), line("undo.never_mind"))
    game, move = state.game.undo()
    if isinstance(move, moves.SetTheme) and move.theme in game.view.themes:
        return refuse(state, line("undo.answered", writer=move.writer, theme=move.theme))
    dictated = dictated or (isinstance(move, moves.Finish) and dictation.was_under_way(game.view))
    undone = replace(state, game=game).with_exchange(aside=None).with_slips(dictating=dictated)
    if isinstance(move, moves.Rename):  # the phone keeps its seat
        phones = frozenset(move.player if name == move.name else name for name in state.phones)
        undone = replace(undone, phones=phones)
    return say(undone, _taken_back(move, game.view), *narration.rejudged(state.view, game.view))


def _unskip(state: State, told: Line) -> Reply:
    """The hands that were left untitled were all skipped in one breath."""
    while (last := _last_move(state)) and scorekeeping.is_skip(last):
        dictating = not state.evening.keep_score
        state = replace(state, game=state.game.undo()[0]).with_slips(dictating=dictating)
    return say(state, told)


def spelt_out(state: State, meant: Meaning) -> Meaning:
    """A bare rank, given as a correction, is for the card whose rank was said last."""
    match meant, _last_revealed(state):
        case SayRanks((RankClaim(rank, None, None),)), moves.Shown(round_, holder, number):
            card = state.view.held_by(holder, round_).cards[number - 1]
            return SayRanks((RankClaim(rank, ref(card)),))
    return meant


def instead(state: State, meaning: Instead) -> Reply:
    match spelt_out(state, meaning.meant), _last_move(state):
        case PlayCard(card), _ if meaning.mistaken and is_amendment(state, meaning):
            return _amend(state, card, meaning.mistaken)
        case PlayCard() as meant, _:
            return _other_card(state, meant)
        case SayRanks() as meant, _:
            return playing.take_ranks(state, meant)
        case OfferTheme() as meant, moves.SetTheme():
            return themes.offer(undo(state).state, meant)
        case OfferTheme() as meant, _:
            return themes.offer(state, meant)
    return say(state, line("refusal.not_now"))


def is_amendment(state: State, meaning: Instead) -> bool:
    """Whether it changes a card that is past a simple exchange."""
    view = state.view
    mistaken, meant = meaning.mistaken, meaning.meant
    if not (mistaken and isinstance(meant, PlayCard)) or meant.card.holder != mistaken.holder:
        return False
    cards = view.held_by(mistaken.holder, mistaken.round).cards
    old, new = cards[mistaken.number - 1], cards[meant.card.number - 1]
    on_the_table = view.trick is not None and old in view.trick.plays
    announced = view.phase is not Phase.PLAYING and any(h.host_knows_ranks for h in view.hands)
    return old.played and (new.played or announced or not on_the_table)


def trick_to_throw_out(view: View) -> int | None:
    """The place of the last one that has any cards."""
    places = [place for place, trick in enumerate(view.tricks) if trick.plays]
    return places[-1] if places and not view.tricks[places[-1]].thrown_out else None


def _amend(state: State, card: CardRef, mistaken: CardRef) -> Reply:
    swapped = line("correction.card", item=card.item, mistaken=mistaken.item)
    reply = make(state, moves.Amend(card.round, card.holder, mistaken.number, card.number))
    view = reply.state.view
    real = view.held_by(card.holder, card.round).cards[card.number - 1]
    rank = [] if real.rank is None else [line("answer.rank", card=narration.ranked(real, view))]
    old = view.held_by(card.holder, card.round).cards[mistaken.number - 1]
    aside = [line("correction.set_aside", item=old.item)] if old.set_aside else []
    return reply.after(swapped, *(replace(said, reveals=(card,)) for said in rank), *aside)


def _other_card(state: State, meant: PlayCard) -> Reply:
    card, trick = meant.card, state.view.trick
    mistaken = next((c for c in trick.plays if c.holder == card.holder), None) if trick else None
    if mistaken is None or card.round != mistaken.round:
        return playing.play(state, meant)
    if mistaken.number == card.number:
        return say(state, line("card.played", item=card.item))
    swapped = line("correction.card", item=card.item, mistaken=named(mistaken))
    return make(state, moves.Exchange(card.holder, card.number), swapped)


def _last_move(state: State) -> moves.Move | None:
    """The last move made aloud."""
    return next(reversed(state.view.history), None)


def _last_revealed(state: State) -> moves.Shown | None:
    """The rank said last, unless cards have been played or people renamed since."""
    made = (m for m in reversed(state.view.history) if not isinstance(m, moves.Proceed))
    last = next(made, None)
    return last.cards[-1] if isinstance(last, moves.Reveal) else None


def _taken_back(move: moves.Move, view: View) -> Line:
    match move:
        case moves.Play(player, number):
            return line("undo.card", item=named(view.held_by(player).cards[number - 1]))
        case moves.Reveal(shown):
            cards = [view.held_by(s.holder, s.round).cards[s.number - 1] for s in shown]
            if all(card.rank is not None for card in cards):
                return line("undo.restored", cards=tuple(narration.ranked(c, view) for c in cards))
            return line("undo.ranks", items=tuple(map(named, cards)))
        case moves.Respell(holder, number):
            item = named(view.held_by(holder).cards[number - 1])
            return line("undo.spelling", number=number, item=item)
        case moves.Award(player):
            return line("score.now", player=player, points=points(view.scores[player]))
        case moves.Join(player) if view.phase is not Phase.SEATING:
            return line("undo.arrival", player=player)
        case moves.Leave(player):
            return line("roster.back", player=player)
        case moves.Proceed() | moves.Finish():
            return line("undo.next")
        case moves.SetTheme(theme=theme):
            return line("undo.theme", theme=theme)
        case moves.Draft(writer) | moves.Approve(writer) | moves.TakeDown(writer) if (
            view.written_by(writer).titled and not view.written_by(writer).ready
        ):
            return line("undo.draft", item=view.written_by(writer).titled[-1].item)
    if (view.phase is Phase.SEATING or isinstance(move, moves.Reseat)) and view.players:
        return line("undo.seats", players=view.players)
    return line("undo.other")
