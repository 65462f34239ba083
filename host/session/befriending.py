"""Keeping the memory of friends in step with the game."""

import logging
from pathlib import Path

from host.rules.view import View
from host.session.watcher import Scene, Watcher
from host.storage import friends


class Befriender(Watcher):
    """A game has one file, which is written afresh, so no undo or resume can count it twice."""

    def __init__(self) -> None:
        self._game: tuple[int, bool] | None = None
        self._path: Path | None = None
        self._written: View | None = None
        self._forgotten: tuple[str, ...] = ()

    def show(self, scene: Scene) -> None:
        try:
            for name in scene.forgotten[len(self._forgotten) :]:
                friends.forget(name)
            self._forgotten = scene.forgotten
            if not scene.unfinished:  # which is only on offer
                self._follow(scene)
        except OSError as error:
            logging.getLogger(__name__).warning("Cannot remember this game: %s", error)

    def _follow(self, scene: Scene) -> None:
        view = scene.view
        if self._game != (scene.game_number, scene.resumed):
            self._game, self._written = (scene.game_number, scene.resumed), None
            self._path = friends.file_of(view) if scene.resumed else None
        if (view.decided or self._path) and view != self._written:
            self._path = friends.remember(view, self._path, self._forgotten)
            self._written = view
