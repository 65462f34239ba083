"""From what a seated phone sends to what it means, if it still fits the game."""

from collections.abc import Callable
from http import HTTPStatus

from host.dialogue.actions import Action
from host.dialogue.meanings import Meaning, OfferTheme, RenamePlayer, SendAnswers
from host.numbering import without_numbers
from host.rules.cards import HAND_SIZE
from host.rules.view import Phase
from host.session.watcher import Scene
from host.text import MAX_ITEM_LENGTH, MAX_NAME_LENGTH, MAX_THEME_LENGTH, identity, spelling, tidy
from host.web.refusal import RefusedError, require
from host.web.snapshot import Json, open_to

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
    _require_writing(scene, player, body)
    require(not view.held_by(player).theme, "too_late")
    chosen = text(body.get("theme"), MAX_THEME_LENGTH)
    in_use = {identity(hand.theme) for hand in view.all_hands if hand.theme}
    require(identity(chosen) not in in_use, "theme_used")
    return OfferTheme(chosen, player)


def answers(scene: Scene, player: str, body: Json) -> Meaning:
    view = scene.view
    _require_writing(scene, player, body)
    hand = view.written_by(player)
    require(hand.theme and body.get("theme") == hand.theme and not hand.ready, "too_late")
    sent = body.get("items")
    if not isinstance(sent, list) or len(sent) != HAND_SIZE:
        raise RefusedError("bad_request", HTTPStatus.BAD_REQUEST)
    *favorites, dislike = _different_items(sent)
    return SendAnswers(view.round, player, tuple(favorites), dislike)


def rename(scene: Scene, player: str, body: Json) -> Meaning:
    name = text(body.get("name"), MAX_NAME_LENGTH)
    others = {identity(other) for other in (*scene.names, *scene.view.scores) if other != player}
    require(identity(name) not in others, "name_taken")
    return RenamePlayer(player, name)


def card(scene: Scene, player: str, body: Json) -> Meaning:
    return button(scene, player, body | {"button": "card", "about": body.get("number")})


def button(scene: Scene, player: str, body: Json) -> Meaning:
    return pressed(scene, open_to(scene, player), body)


def pressed(scene: Scene, offered: list[Action], body: Json) -> Meaning:
    require(body.get("moment") == scene.moment, "too_late")
    for action in offered:
        if (action.name, action.about) == (body.get("button"), body.get("about")):
            return action.meaning
    raise RefusedError("too_late")


def _require_writing(scene: Scene, player: str, body: Json) -> None:
    view = scene.view
    writing = view.phase is Phase.WRITING and body.get("round") == view.round
    require(writing and player in view.players, "too_late")


def _different_items(sent: list[object]) -> list[str]:
    """A refusal says which row is at fault, counting from 0."""
    items: list[str] = []
    for row, value in enumerate(sent):
        try:
            items.append(text(value, MAX_ITEM_LENGTH))
        except RefusedError as refusal:
            raise RefusedError(refusal.reason, refusal.status, row=row) from None
    items = without_numbers(items)
    for row, item in enumerate(items):
        if spelling(item) in map(spelling, items[:row]):
            raise RefusedError("twice", HTTPStatus.BAD_REQUEST, row=row)
    return items


TAPS: dict[str, Tap] = {tap.__name__: tap for tap in (theme, answers, rename, card, button)}
