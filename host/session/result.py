"""The --result file."""

import json
import os
from pathlib import Path
from typing import Any

from host.errors import BadFileError
from host.rules.view import Phase, TrickView, View
from host.session.watcher import Scene, Watcher


def result_of(view: View) -> dict[str, Any]:
    return {
        "finished": view.phase is Phase.FINISHED,
        "scores": view.scores,
        "winners": list(view.winners),
        "tricks": [
            {"round": trick.round, "winner": trick.winner, "plays": _plays(trick)}
            for trick in view.decided
        ],
        "players": list(view.players),
        "stand_ins": [player for player in view.players if player in view.stand_ins],
        "hands": [
            {
                "round": hand.round,
                "holder": hand.holder,
                "writer": hand.author,
                "theme": hand.theme,
                "cards": [{"item": c.item, "played": c.played, "rank": c.rank} for c in hand.cards],
            }
            for hand in view.all_hands
        ],
        "trick": {"round": view.round, "turn": view.turn, "plays": _plays(view.tricks[-1])}
        if view.turn
        else None,
    }


def _plays(trick: TrickView) -> list[dict[str, Any]]:
    return [{"player": card.player, "item": card.item, "rank": card.rank} for card in trick.plays]


class ResultFile(Watcher):
    """Rewritten at every change, so that it is there however the game ends."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._result: dict[str, Any] | None = None
        self._game_number = 1
        self._error: OSError | None = None
        if path.is_dir() or not (path.exists() or os.access(path.parent, os.W_OK)):
            cause = "it is a folder" if path.is_dir() else f"{path.parent} is not a writable folder"
            raise BadFileError(path, None, f"cannot write the result: {cause}")

    def show(self, scene: Scene) -> None:
        if self._result and scene.game_number != self._game_number and not scene.view.has_cards:
            return  # the last game's result stands until the next has something to show
        self._game_number = scene.game_number
        result = result_of(scene.view)
        if result != self._result or self._error:
            self._result = result
            self._write()

    def check(self) -> None:
        """Raise if the file is not up to date. A full disk must not stop the game itself."""
        if self._error:
            raise BadFileError(self._path, None, f"cannot write the result: {self._error.strerror}")

    def _write(self) -> None:
        text = json.dumps(self._result, indent=2, ensure_ascii=False) + "\n"
        # Replacing keeps a reader from seeing half a file, but would destroy a pipe or a link.
        replaceable = not self._path.is_symlink() and (
            self._path.is_file() or not self._path.exists()
        )
        target = self._path.with_name(f".{self._path.name}.part") if replaceable else self._path
        try:
            target.write_text(text, encoding="utf-8")
            if replaceable:
                target.replace(self._path)
            self._error = None
        except OSError as error:
            self._error = error
