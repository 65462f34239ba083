"""What the screens show now. It trails the game, so that cards turn over when the host says so."""

import asyncio
import itertools
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from host.language.sentence import Sentence
from host.rules.view import CardView, Phase, View
from host.session.watcher import Scene

BEAT_SECONDS = 0.5  # the least, for typed play, where a whole count is said at once
SILENCE_SECONDS = 6.0  # after which the cards turn anyway: the host was cut short
CAPTIONS_KEPT = 24

_Place = tuple[int, str, int]


class Caption(TypedDict):
    number: int
    reply: int  # the same for the sentences that the host says in one go
    text: str


class Stage:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.scene: Scene | None = None
        self.captions: deque[Caption] = deque(maxlen=CAPTIONS_KEPT)
        self.beat: str | None = None
        self._on_change = on_change
        self._numbers = itertools.count()
        self._due: deque[tuple[int, Sentence]] = deque()
        self._reply = 0
        self._face_down: set[_Place] = set()
        self._counted = False
        self._holding: asyncio.TimerHandle | None = None
        self._giving_up: asyncio.TimerHandle | None = None

    @property
    def view(self) -> View | None:
        return _veiled(self.scene.view, self._face_down) if self.scene else None

    def show(self, scene: Scene) -> None:
        before = self.scene
        self._reply += 1
        if before and before.moment != scene.moment:
            self.catch_up()
            self._face_down = _newly_announced(before.view, scene.view)
            self._counted = False
            self._wait_for_the_host()
        self.scene = scene
        self._on_change()

    def said(self, sentence: Sentence) -> None:
        self._due.append((self._reply, sentence))
        if not self._holding:
            self._present()

    def catch_up(self) -> None:
        for timer in (self._holding, self._giving_up):
            if timer:
                timer.cancel()
        self._holding = self.beat = None
        while self._due:
            self._caption(*self._due.popleft())
        self._face_down = set()
        self._on_change()

    def _present(self) -> None:
        self._holding = None
        while self._due and not self._holding:
            reply, sentence = self._due.popleft()
            self._caption(reply, sentence)
            self.beat = sentence.text if sentence.beat else None
            if sentence.beat:
                self._counted = True
            if sentence.beat or self._turn_cards(sentence):
                self._holding = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._present)
        self._wait_for_the_host()
        self._on_change()

    def _caption(self, reply: int, sentence: Sentence) -> None:
        if not sentence.beat:
            self.captions.append(
                Caption(number=next(self._numbers), reply=reply, text=sentence.text)
            )

    def _turn_cards(self, sentence: Sentence) -> bool:
        """All at once after a count; with no count, each in its turn as the host names it."""
        if not (self._face_down and self.scene and (trick := self.scene.view.trick)):
            return False
        waiting = [card for card in trick.plays if _place(card) in self._face_down]
        if self._counted or not waiting:
            self._face_down = set()
            return True
        if self.scene.view.edition.counts_to_three or waiting[0].item not in sentence.text:
            return False
        self._face_down.discard(_place(waiting[0]))
        return True

    def _wait_for_the_host(self) -> None:
        if self._giving_up:
            self._giving_up.cancel()
        if self._face_down or self.beat:
            self._giving_up = asyncio.get_running_loop().call_later(SILENCE_SECONDS, self.catch_up)


def _place(card: CardView) -> _Place:
    return card.round, card.holder, card.number


def _newly_announced(before: View, after: View) -> set[_Place]:
    """The ranks that a trick's last card has just made public."""
    if before.phase is not Phase.PLAYING:
        return set()
    return _ranked(after) - _ranked(before)


def _ranked(view: View) -> set[_Place]:
    return {_place(card) for hand in view.all_hands for card in hand.cards if card.rank is not None}


def _veiled(view: View, face_down: set[_Place]) -> View:
    if not face_down or not view.trick:
        return view

    def veil(cards: tuple[CardView, ...]) -> tuple[CardView, ...]:
        return tuple(replace(c, rank=None) if _place(c) in face_down else c for c in cards)

    trick = replace(view.trick, plays=veil(view.trick.plays), winning_card=None, reason=None)
    return replace(
        view,
        phase=Phase.REVEALING,
        all_hands=tuple(replace(hand, cards=veil(hand.cards)) for hand in view.all_hands),
        tricks=(*view.tricks[:-1], trick),
    )
