"""The game as the pages are sent it. Its one source is the public view."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from host.dialogue import finale, findings
from host.dialogue.actions import Action, Purpose
from host.dialogue.delivery import Pace
from host.dialogue.expectation import Ask
from host.dialogue.lines import Line
from host.dialogue.narration import next_leader
from host.language.language import Language
from host.rules.cards import JOKER, RANKS
from host.rules.view import CardView, HandView, Phase, TrickView, View
from host.session.watcher import Scene
from host.web.announced import AnnouncedGame

Json = dict[str, Any]


def words(language: Language, said: Line) -> str:
    return " ".join(sentence.text for sentence in language.prompts.render(said))


def open_to(scene: Scene, player: str | None, has_left: bool = False) -> list[Action]:
    """With no seat, a guest may still answer "carry on?", and one who has played "play again?"."""
    if player is not None:
        return [action for action in scene.actions if action.only_for in (None, player)]
    names = ("yes", "no") if scene.unfinished else ("rematch",) if has_left else ()
    return [action for action in scene.actions if action.name in names]


def actions(announced: AnnouncedGame, offered: list[Action], language: Language) -> list[Json]:
    return [
        {
            "name": action.name,
            "purpose": action.purpose,
            "about": action.about,
            "affects": action.affects and words(language, action.affects),
            "unlikely": action.unlikely,
        }
        for action in offered
        if action.purpose is Purpose.REQUEST or not announced.in_suspense
    ]


def game(
    announced: AnnouncedGame, is_taken: Callable[[str], bool], language: Language
) -> Json | None:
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
        "question": _question(scene, language),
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
        "rankDue": None if announced.in_suspense else _rank_due(scene),
        "winners": () if announced.untold & set(view.winners) else findings.champions(view),
        "hands": [_hand(hand) for hand in view.all_hands],
        "trick": _trick(view.trick) if view.trick else None,
        "listed": _listed(announced.listed, view),
        "finale": _finale(announced, view, language) if view.phase is Phase.FINISHED else None,
    }


def _question(scene: Scene, language: Language) -> str | None:
    """One that comes before the game's own, which the pages put in their own words."""
    expectation = scene.expectation
    is_aside = expectation.single or any(action.name == "pick" for action in scene.actions)
    asks_for_favorites = expectation.alone and scene.dictating  # since nobody reads slips out
    if not (scene.question and (expectation.choices or is_aside or asks_for_favorites)):
        return None
    return words(language, replace(scene.question[-1], brief=scene.delivery.pace is Pace.BRISK))


def _rank_due(scene: Scene) -> Json | None:
    if scene.expectation.ask is not Ask.RANK or scene.expectation.choices:
        return None
    card = scene.expectation.cards[0]
    return {"holder": card.holder, "number": card.number}


def _finale(announced: AnnouncedGame, view: View, language: Language) -> Json:
    untold = announced.untold
    found = (words(language, said) for said in finale.found(view))
    return {
        "standings": [
            {"name": name, "score": row.points, "place": row.place, "told": name not in untold}
            for row in findings.standings(view)
            for name in row.players
        ],
        "told": not untold,
        "findings": [text for text in found if text],
        "writers": _writers(view, view.all_hands),
        "spotlight": announced.spotlight,
    }


def _listed(writer: str | None, view: View) -> Json | None:
    hands = findings.lists_of(view, writer) if writer and view.phase is not Phase.FINISHED else ()
    return next(iter(_writers(view, hands)), None)


def _writers(view: View, hands: Sequence[HandView]) -> list[Json]:
    lists: dict[str, list[Json]] = {name: [] for name in view.scores}
    for hand in hands:
        if any(card.item for card in hand.cards):
            cards = [_card(card) for card in sorted(hand.cards, key=_best_first)]
            lists.setdefault(hand.author, []).append({"theme": hand.theme, "cards": cards})
    return [{"name": name, "lists": theirs} for name, theirs in lists.items() if theirs]


def _best_first(card: CardView) -> int:
    """A rank that was never revealed goes after the known favorites, and before the dislike."""
    return {None: len(RANKS), JOKER: len(RANKS) + 1}.get(card.rank, card.rank or 0)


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
        "author": hand.author,
        "theme": hand.theme,
        "ready": hand.ready,
        "cards": [_card(card) for card in hand.cards],
    }


def _trick(trick: TrickView) -> Json:
    return {
        "number": trick.number,
        "plays": [_card(card) for card in trick.plays],
        "winner": trick.winner,
        "winningSeat": trick.winning_card.holder if trick.winning_card else None,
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
