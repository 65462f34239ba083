"""Taps on their way to the dialogue. Each is taken once, or its sender is told why not."""

import time
from collections.abc import Callable, Hashable

from host.dialogue.lines import Line
from host.dialogue.meanings import Meaning
from host.language.language import Language
from host.session.watcher import Scene
from host.web.guests import Guest
from host.web.refusal import RefusedError, require
from host.web.snapshot import words

DOUBLE_TAP_SECONDS = 2


class Outbox:
    def __init__(self, post: Callable[[Meaning], None], language: Language) -> None:
        self.post = post
        self._language = language
        self._scene: Scene | None = None
        self._senders: dict[Meaning, Guest] = {}  # until the dialogue has answered
        self._recent: dict[Hashable, tuple[Meaning, float]] = {}  # by control, in this moment

    def send(self, guest: Guest, meaning: Meaning, control: Hashable) -> None:
        """Two taps on one control count once, if they are the same or the first is unanswered."""
        now = time.monotonic()
        if (recent := self._recent.get(control)) and now < recent[1] + DOUBLE_TAP_SECONDS:
            require(recent[0] != meaning and recent[0] not in self._senders, "too_late")
        if self._scene and (why := self._scene.refusal_of(meaning)):
            raise self._refusal(why)
        self._recent[control] = meaning, now
        self._senders[meaning] = guest
        self.post(meaning)

    def follow(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        has_moved = before and (before.moment, before.expectation) != (
            scene.moment,
            scene.expectation,
        )
        if has_moved or scene.refusal:
            self._recent.clear()
        sender = self._senders.pop(scene.tapped, None) if scene.tapped else None
        if sender and scene.refusal:  # something else came first
            sender.refuse(self._refusal(scene.refusal))

    def _refusal(self, why: Line) -> RefusedError:
        return RefusedError(why.key.rpartition(".")[2], text=words(self._language, why))
