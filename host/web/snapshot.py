"""The game as the pages are sent it. Its one source is the public view."""

from collections.abc import Callable
from typing import Any

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command
from host.rules.view import CardView, HandView, Phase, TrickView, View
from host.session.watcher import Scene

Json = dict[str, Any]

_BUTTONS = {
    Ask.CHECK_NAMES: {"start": Command.NEXT},
    Ask.YES_OR_NO: {"yes": Command.YES, "no": Command.NO},
    Ask.PAUSED: {"resume": Command.RESUME},
    Ask.REMATCH: {"rematch": Command.YES},
}


def buttons(scene: Scene) -> dict[str, Command]:
    """The spoken commands that a phone may give now."""
    expectation = scene.expectation
    if scene.view.phase in (Phase.READING, Phase.TALKING) and expectation.ask is not Ask.PAUSED:
        return {"next": Command.NEXT}
    # A confirmation is for whoever spoke.
    return {} if expectation.choices else _BUTTONS.get(expectation.ask, {})


def game(scene: Scene, view: View, is_taken: Callable[[str], bool]) -> Json:
    """`view` is the scene's own, or one that shows less."""
    return {
        "moment": scene.moment,
        "phase": view.phase,
        "buttons": list(buttons(scene)) if view.phase is scene.view.phase else [],
        "zero": view.edition.zero,
        "round": view.round,
        "tricksPerRound": view.tricks_per_round,
        "players": [
            {"name": name, "score": score, "taken": is_taken(name)}
            for name, score in view.scores.items()
        ],
        "leader": view.order[0] if view.order else None,
        "turn": view.turn,
        "winners": view.winners,
        "hands": [_hand(hand) for hand in view.all_hands],
        "trick": _trick(view.trick) if view.trick else None,
    }


def seat(scene: Scene, player: str) -> Json:
    writing = scene.view.phase is Phase.WRITING
    return {
        "name": player,
        "ideas": scene.ideas.get(player, ()) if writing else (),
        "examples": scene.examples.get(player, ()) if writing else (),
    }


def _hand(hand: HandView) -> Json:
    return {
        "round": hand.round,
        "holder": hand.holder,
        "writer": hand.writer,
        "theme": hand.theme,
        "ready": hand.ready,
        "cards": [_card(card) for card in hand.cards],
    }


def _trick(trick: TrickView) -> Json:
    return {
        "number": trick.number,
        "plays": [_card(card) for card in trick.plays],
        "winner": trick.winner,
        "reason": trick.reason,
    }


def _card(card: CardView) -> Json:
    return {
        "holder": card.holder,
        "number": card.number,
        "item": card.item,
        "played": card.played,
        "rank": card.rank,
    }
