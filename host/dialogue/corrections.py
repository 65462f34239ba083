"""Taking things back."""

from dataclasses import replace

from host.dialogue import narration, playing, themes
from host.dialogue.expectation import Ask
from host.dialogue.lines import Line, line
from host.dialogue.meanings import Instead, OfferTheme, PlayCard, RankClaim, SayRanks
from host.dialogue.moving import make
from host.dialogue.state import Renaming, Reply, Rewording, State, ref, say
from host.rules import moves
from host.rules.view import Phase, View


def undo(state: State) -> Reply:
    if isinstance(state.aside, Renaming | Rewording):
        return say(replace(state, aside=None), line("undo.never_mind"))
    dictated = isinstance(_last_move(state), moves.Draft | moves.Approve | moves.Respell)
    if state.ask is Ask.ITEMS and not dictated:
        return say(replace(state, dictating=False), line("undo.never_mind"))
    game, move = state.game.undo()
    undone = replace(state, game=game, aside=None, dictating=dictated)
    return say(undone, _taken_back(move, game.view), *narration.rejudged(state.view, game.view))


def instead(state: State, meaning: Instead) -> Reply:
    match meaning.meant, _last_move(state):
        case PlayCard() as meant, _:
            return _other_card(state, meant)
        case SayRanks((RankClaim(rank, None, None),)), _ if card := _last_revealed(state):
            hand = state.view.held_by(card.holder, card.round)
            claim = RankClaim(rank, ref(hand.cards[card.number - 1]))
            return playing.take_ranks(state, SayRanks((claim,)))
        case SayRanks() as meant, _:
            return playing.take_ranks(state, meant)
        case OfferTheme() as meant, moves.SetTheme():
            return themes.offer(undo(state).state, meant)
        case OfferTheme() as meant, _:
            return themes.offer(state, meant)
    return say(state, line("refusal.not_now"))


def _other_card(state: State, meant: PlayCard) -> Reply:
    card, trick = meant.card, state.view.trick
    mistaken = next((c for c in trick.plays if c.holder == card.holder), None) if trick else None
    if mistaken is None or card.round != mistaken.round:
        return playing.play(state, meant)
    if mistaken.number == card.number:
        return say(state, line("card.played", item=card.item))
    swapped = line("correction.card", item=card.item, mistaken=mistaken.item)
    return make(state, moves.Exchange(card.holder, card.number), swapped)


def _last_move(state: State) -> moves.Move | None:
    """The last move made aloud."""
    return next((m for m in reversed(state.game.moves) if not isinstance(m, moves.Deal)), None)


def _last_revealed(state: State) -> moves.Shown | None:
    """The rank said last, unless cards have been played or people renamed since."""
    made = (m for m in reversed(state.game.moves) if not isinstance(m, moves.Deal | moves.Proceed))
    last = next(made, None)
    return last.cards[-1] if isinstance(last, moves.Reveal) else None


def _taken_back(move: moves.Move, view: View) -> Line:
    match move:
        case moves.Play(player, number):
            return line("undo.card", item=view.held_by(player).cards[number - 1].item)
        case moves.Reveal(cards):
            items = tuple(view.held_by(c.holder, c.round).cards[c.number - 1].item for c in cards)
            return line("undo.ranks", items=items)
        case moves.SetTheme(theme=theme):
            return line("undo.theme", theme=theme)
        case moves.Draft(writer) | moves.Approve(writer) if view.written_by(writer).cards:
            return line("undo.draft", item=view.written_by(writer).cards[-1].item)
    if view.phase is Phase.SEATING and view.players:
        return line("undo.seats", players=view.players)
    return line("undo.other")
