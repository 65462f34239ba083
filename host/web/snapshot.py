"""The game as the pages are sent it. Its one source is the public view."""

from collections.abc import Callable
from typing import Any

from host.dialogue.actions import Action, Purpose
from host.dialogue.expectation import Ask
from host.dialogue.narration import next_leader
from host.rules.view import CardView, HandView, Phase, TrickView
from host.session.watcher import Scene
from host.web.announced import AnnouncedGame

Json = dict[str, Any]


def open_to(scene: Scene, player: str | None) -> list[Action]:
    """Nobody has a seat before a saved game is resumed, so any guest may answer that question."""
    if player is None:
        return [a for a in scene.actions if scene.unfinished and a.name in ("yes", "no")]
    return [action for action in scene.actions if action.only_for in (None, player)]


def actions(announced: AnnouncedGame, player: str | None) -> list[Json]:
    return [
        {"name": action.name, "purpose": action.purpose, "about": action.about}
        for action in (open_to(announced.scene, player) if announced.scene else ())
        if action.purpose is Purpose.REQUEST or not announced.in_suspense
    ]


def game(announced: AnnouncedGame, is_taken: Callable[[str], bool]) -> Json | None:
    scene, view = announced.scene, announced.view
    if not (scene and view):
        return None
    expectation = scene.expectation
    answers = [a.name for a in scene.actions if a.purpose is Purpose.ANSWER and a.about is None]
    return {
        "moment": scene.moment,
        "phase": view.phase,
        "ask": expectation.ask,
        "confirming": bool(expectation.choices),
        "buttons": [] if announced.in_suspense else answers,
        "zero": view.edition.zero,
        "round": view.round,
        "tricksPerRound": view.tricks_per_round,
        "players": [
            {
                "name": name,
                "score": score,
                "taken": is_taken(name),
                "playing": name in view.players,
                "standIn": name in view.stand_ins | view.away,
            }
            for name, score in view.scores.items()
        ],
        "waiting": [{"name": name, "taken": is_taken(name)} for name in scene.waiting],
        "unfinished": [{"name": name, "taken": is_taken(name)} for name in scene.unfinished],
        "leader": view.order[0] if view.order else None,
        "nextLeader": next_leader(view),
        "turn": view.turn,
        "dictating": scene.dictating,
        "practising": scene.practising,
        "rankWanted": _rank_wanted(scene),
        "winners": view.winners,
        "hands": [_hand(hand) for hand in view.all_hands],
        "trick": _trick(view.trick) if view.trick else None,
    }


def _rank_wanted(scene: Scene) -> str | None:
    expectation = scene.expectation
    return expectation.cards[0].item if expectation.ask is Ask.RANK else None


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
        "thrownOut": trick.thrown_out,
    }


def _card(card: CardView) -> Json:
    return {
        "holder": card.holder,
        "number": card.number,
        "item": card.item or "\u2026",
        "played": card.played,
        "rank": card.rank,
    }
