"""From what a seated phone sends to what it means, if it still fits the game."""

from collections.abc import Callable
from http import HTTPStatus

from host.dialogue.meanings import CardRef, Meaning, OfferTheme, PlayCard, SendAnswers
from host.rules.cards import HAND_SIZE
from host.rules.view import Phase
from host.session.watcher import Scene
from host.text import MAX_ITEM_LENGTH, MAX_THEME_LENGTH, identity, tidy
from host.web.refusal import RefusedError, require
from host.web.snapshot import Json, buttons

Tap = Callable[[Scene, str, Json], Meaning]


def text(value: object, limit: int) -> str:
    if not isinstance(value, str):
        raise RefusedError("bad_request", HTTPStatus.BAD_REQUEST)
    clean = tidy(value)
    require(clean, "blank", HTTPStatus.BAD_REQUEST)
    require(len(clean) <= limit, "too_long", HTTPStatus.BAD_REQUEST)
    return clean


def theme(scene: Scene, player: str, body: Json) -> Meaning:
    view = scene.view
    require(view.phase is Phase.WRITING and body.get("round") == view.round, "too_late")
    require(not view.held_by(player).theme, "too_late")
    chosen = text(body.get("theme"), MAX_THEME_LENGTH)
    in_use = {identity(hand.theme) for hand in view.all_hands if hand.theme}
    require(identity(chosen) not in in_use, "theme_used")
    return OfferTheme(chosen, player)


def answers(scene: Scene, player: str, body: Json) -> Meaning:
    view = scene.view
    require(view.phase is Phase.WRITING and body.get("round") == view.round, "too_late")
    hand = view.written_by(player)
    require(hand.theme and body.get("theme") == hand.theme and not hand.ready, "too_late")
    sent = body.get("items")
    if not isinstance(sent, list) or len(sent) != HAND_SIZE:
        raise RefusedError("bad_request", HTTPStatus.BAD_REQUEST)
    *favorites, dislike = items = [text(item, MAX_ITEM_LENGTH) for item in sent]
    require(len(set(map(identity, items))) == HAND_SIZE, "twice", HTTPStatus.BAD_REQUEST)
    return SendAnswers(view.round, player, tuple(favorites), dislike)


def card(scene: Scene, player: str, body: Json) -> Meaning:
    view = scene.view
    require(body.get("moment") == scene.moment, "too_late")
    require(view.phase is Phase.PLAYING and view.turn == player, "too_late")
    for held in view.held_by(player).unplayed:
        if held.number == body.get("number"):
            return PlayCard(CardRef(held.round, player, held.number, held.item))
    raise RefusedError("too_late")


def button(scene: Scene, _player: str, body: Json) -> Meaning:
    require(body.get("moment") == scene.moment, "too_late")
    for name, command in buttons(scene).items():
        if name == body.get("button"):
            return command
    raise RefusedError("too_late")


TAPS: dict[str, Tap] = {"theme": theme, "answers": answers, "card": card, "button": button}
