"""The game as far as the host has announced it, which is what the screens show."""

import asyncio
import itertools
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypedDict

from host.dialogue.lines import COUNT, Line
from host.dialogue.meanings import CardRef
from host.language.sentence import Sentence
from host.rules.view import CardView, Phase, View
from host.session.watcher import Scene

# The least that each stays up. They matter in typed play, where a whole reply is said at once.
BEAT_SECONDS = 0.5
LAST_TRICK_SECONDS = 4.0
CAPTIONS_KEPT = 24

_Place = tuple[int, str, int]


class Caption(TypedDict):
    number: int
    reply: int  # the same for the sentences that the host says in one go
    text: str


class AnnouncedGame:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.scene: Scene | None = None
        self.captions: deque[Caption] = deque(maxlen=CAPTIONS_KEPT)
        self.beat: str | None = None
        self._on_change = on_change
        self._numbers = itertools.count()
        self._reply = 0
        self._ended = False
        self._unsaid: list[Line] = []
        self._unshown: deque[tuple[int, Sentence]] = deque()
        self._face_down: set[_Place] = set()
        self._holding: asyncio.TimerHandle | None = None

    @property
    def view(self) -> View | None:
        if not self.scene:
            return None
        view = _with_face_down(self.scene.view, self._face_down)
        if self._awaits_verdict:
            return _undecided(view)
        if view.phase is Phase.FINISHED and view.round_over and not self._ended:
            return replace(view, phase=Phase.TALKING)  # until the champion is named
        return view

    @property
    def in_suspense(self) -> bool:
        """Whether the host is in the middle of a reveal, or of the game's ending."""
        if not self.scene or self._ended:
            return False
        trick = self.scene.view.trick
        played = _places(trick.plays if trick else ())
        return self.beat is not None or any(
            said.decides or said.key == COUNT.key or played & _places(said.reveals)
            for said in self._unsaid
        )

    def show(self, scene: Scene) -> None:
        before = self.scene
        self._reply += 1
        if before and before.moment != scene.moment:
            self._skip_ahead()
        self.scene = scene
        self._unsaid += scene.lines
        if not before or scene.resumed > before.resumed:
            self._face_down = _awaiting_their_turn(scene.view)
        else:
            self._follow(before.view, scene.view)
        self._changed()

    def said(self, sentence: Sentence) -> None:
        self._unshown.append((self._reply, sentence))
        if not self._holding:
            self._present()

    def catch_up(self) -> None:
        self._skip_ahead()
        self._changed()

    def _follow(self, before: View, after: View) -> None:
        if (before.round, len(before.tricks)) != (after.round, len(after.tricks)):
            self._face_down = set()  # the table has moved on
        if set(before.scores) <= set(after.scores):  # or else the cards only have a new holder
            self._face_down |= _ranked(after) - _ranked(before)

    def _skip_ahead(self) -> None:
        if self._holding:
            self._holding.cancel()
        self._holding = self.beat = None
        while self._unshown:
            self._caption(*self._unshown.popleft())
        self._pass(len(self._unsaid))

    def _present(self) -> None:
        self._holding = None
        while self._unshown and not self._holding:
            reply, sentence = self._unshown.popleft()
            self._caption(reply, sentence)
            self.beat = sentence.text if sentence.beat else None
            # Any lines before this one were dropped, when somebody cut in.
            reached = (n for n, said in enumerate(self._unsaid, 1) if said is sentence.line)
            self._pass(next(reached, 0))
            if (seconds := self._least_time_for(sentence)) is not None:
                self._holding = asyncio.get_running_loop().call_later(seconds, self._present)
        self._changed()

    def _least_time_for(self, sentence: Sentence) -> float | None:
        said = sentence.line if sentence.first else None
        if said and said.decides and any(later.decides for later in self._unsaid):
            return LAST_TRICK_SECONDS
        return BEAT_SECONDS if sentence.beat or (said and said.reveals) else None

    def _pass(self, count: int) -> None:
        for said in self._unsaid[:count]:
            self._face_down -= _places(said.reveals)
        del self._unsaid[:count]

    def _caption(self, reply: int, sentence: Sentence) -> None:
        if not sentence.beat:
            self.captions.append(
                Caption(number=next(self._numbers), reply=reply, text=sentence.text)
            )

    def _changed(self) -> None:
        finished = self.scene is not None and self.scene.view.phase is Phase.FINISHED
        self._ended = finished and (self._ended or not self._verdicts)
        if self._ended:
            self._face_down = set()
        self._on_change()

    @property
    def _verdicts(self) -> int:
        return sum(said.decides for said in self._unsaid)

    @property
    def _awaits_verdict(self) -> bool:
        """On the trick. In a finished game, the last verdict is on the game."""
        finished = self.scene is not None and self.scene.view.phase is Phase.FINISHED
        return self._verdicts > finished


def _places(cards: Iterable[CardView | CardRef]) -> set[_Place]:
    return {(card.round, card.holder, card.number) for card in cards}


def _ranked(view: View) -> set[_Place]:
    return _places(card for hand in view.all_hands for card in hand.cards if card.rank is not None)


def _awaiting_their_turn(view: View) -> set[_Place]:
    """With no count, the host keeps what it knows until the paper cards before it are turned."""
    if view.edition.counts_to_three or not view.unrevealed:
        return set()
    later = itertools.dropwhile(lambda card: card.rank is not None, view.tricks[-1].plays)
    return _places(card for card in later if view.held_by(card.holder).host_knows_ranks)


def _with_face_down(view: View, places: set[_Place]) -> View:
    if not places:
        return view

    def hidden(cards: tuple[CardView, ...]) -> tuple[CardView, ...]:
        return tuple(replace(c, rank=None) if _places([c]) <= places else c for c in cards)

    return replace(
        view,
        all_hands=tuple(replace(hand, cards=hidden(hand.cards)) for hand in view.all_hands),
        tricks=tuple(replace(trick, plays=hidden(trick.plays)) for trick in view.tricks),
    )


def _undecided(view: View) -> View:
    if not (view.trick and (winner := view.trick.winner)):
        return view
    return replace(
        view,
        phase=Phase.REVEALING,
        tricks=(*view.tricks[:-1], replace(view.trick, winning_card=None, reason=None)),
        scores={**view.scores, winner: max(0, view.scores[winner] - 1)},
    )
