"""The public view, with whatever the host is about to announce kept back until it does.

Every fact comes from the view. A line can only delay one, so the two are equal once it is quiet.
"""

import asyncio
import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from host.dialogue.lines import COUNT, Line
from host.dialogue.meanings import CardRef
from host.language.sentence import Sentence
from host.rules.view import CardView, Phase, View
from host.session.watcher import Scene

# The least that each stays up. They matter in typed play, where a whole reply is said at once.
BEAT_SECONDS = 0.5
LAST_TRICK_SECONDS = 4.0
QUIET_SECONDS = 12.0  # with no new sentence, after which the rest were dropped
CAPTIONS_KEPT = 24

_Place = tuple[int, str, int]


class Caption(TypedDict):
    number: int
    reply: int  # the same for the sentences that the host says in one go
    text: str


class Spotlight(TypedDict):
    name: str | None  # whose lists the host is reading; None for the standings
    caption: int


@dataclass(frozen=True)
class _Due:
    """A line that has yet to be said, and the news that waits for it."""

    line: Line
    ranks: frozenset[_Place] = frozenset()
    trick_winner: bool = False
    standings: tuple[str, ...] = ()

    @property
    def is_suspense(self) -> bool:
        return bool(self.ranks or self.trick_winner or self.standings) or self.line.key == COUNT.key


class AnnouncedGame:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.scene: Scene | None = None
        self.captions: deque[Caption] = deque(maxlen=CAPTIONS_KEPT)
        self.beat: str | None = None
        self.spotlight = Spotlight(name=None, caption=0)
        self._on_change = on_change
        self._numbers = itertools.count()
        self._reply = 0
        self._due: list[_Due] = []
        self._last_trick_is_up = False
        self._unshown: deque[tuple[int, Sentence]] = deque()
        self._holding: asyncio.TimerHandle | None = None
        self._giving_up: asyncio.TimerHandle | None = None

    @property
    def view(self) -> View | None:
        if not self.scene:
            return None
        view = _with_face_down(self.scene.view, {rank for due in self._due for rank in due.ranks})
        if any(due.trick_winner for due in self._due):
            return _undecided(view)
        if self.untold and self._last_trick_is_up:
            return replace(view, phase=Phase.TALKING)
        return view

    @property
    def untold(self) -> set[str]:
        """Those whose final standing the host has yet to give."""
        return {name for due in self._due for name in due.standings}

    @property
    def in_suspense(self) -> bool:
        """Whether the host is in the middle of a reveal, or of the game's ending."""
        return self.beat is not None or any(due.is_suspense for due in self._due)

    @property
    def listed(self) -> str | None:
        """Whose lists the host has read out, for as long as it has gone on to nothing else."""
        latest = (c["number"] for c in self.captions if c["reply"] == self.captions[-1]["reply"])
        return self.spotlight["name"] if self.spotlight["caption"] in latest else None

    def show(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        self._reply += 1
        if before and before.moment != scene.moment:
            self._skip_ahead()
            self._last_trick_is_up = scene.view.round_over and not before.view.round_over
        self._due += _news(scene.lines, before.view if before else scene.view, scene.view)
        self._changed()

    def said(self, sentence: Sentence) -> None:
        self._unshown.append((self._reply, sentence))
        if not self._holding:
            self._present()

    def catch_up(self) -> None:
        self._skip_ahead()
        self._changed()

    def _skip_ahead(self) -> None:
        if self._holding:
            self._holding.cancel()
        self._holding = self.beat = None
        while self._unshown:
            self._caption(*self._unshown.popleft())
        self._due.clear()

    def _present(self) -> None:
        self._holding = None
        while self._unshown and not self._holding:
            reply, sentence = self._unshown.popleft()
            self._caption(reply, sentence)
            self.beat = sentence.text if sentence.beat else None
            if (seconds := self._reach(sentence)) is not None:
                self._holding = asyncio.get_running_loop().call_later(seconds, self._present)
        self._changed()

    def _reach(self, sentence: Sentence) -> float | None:
        """Let out what waited for this sentence, and give the least time for which it stays up."""
        # Any lines before this one were dropped, when somebody cut in.
        count = next((n for n, due in enumerate(self._due, 1) if due.line is sentence.line), 0)
        passed, self._due = self._due[:count], self._due[count:]
        if any(due.standings for due in passed):
            self._last_trick_is_up = False
        if any(due.trick_winner for due in passed) and self.untold:
            return LAST_TRICK_SECONDS
        is_news = any(due.ranks or due.standings for due in passed)
        return BEAT_SECONDS if sentence.beat or is_news else None

    def _caption(self, reply: int, sentence: Sentence) -> None:
        if sentence.beat:
            return
        number = next(self._numbers)
        self.captions.append(Caption(number=number, reply=reply, text=sentence.text))
        if (said := sentence.line) and (said.lists_of or said.places):
            self.spotlight = Spotlight(name=said.lists_of or None, caption=number)

    def _changed(self) -> None:
        if self._giving_up:
            self._giving_up.cancel()
        if self.in_suspense:
            self._giving_up = asyncio.get_running_loop().call_later(QUIET_SECONDS, self.catch_up)
        self._on_change()


def _news(lines: Sequence[Line], before: View, after: View) -> Iterator[_Due]:
    """What no line names waits for the verdict, which it could give away by elimination."""
    ranks = _ranked(after) - _ranked(before)
    leftovers = _places(card for hand in after.hands for card in hand.unplayed)
    unnamed = (ranks & leftovers) - _places(card for said in lines for card in said.reveals)
    is_over = after.phase is Phase.FINISHED and before.phase is not Phase.FINISHED
    champion = next((said for said in reversed(lines) if said.decides and is_over), None)
    for said in lines:
        due = _Due(said, ranks & _places(said.reveals), standings=said.places if is_over else ())
        if said is champion:
            placed = {name for other in lines for name in other.places}
            yield replace(due, standings=(*after.winners, *after.scores.keys() - placed))
        elif said.decides and len(after.decided) > len(before.decided):
            yield replace(due, ranks=due.ranks | unnamed, trick_winner=True)
        else:
            yield due


def _places(cards: Iterable[CardView | CardRef]) -> frozenset[_Place]:
    return frozenset((card.round, card.holder, card.number) for card in cards)


def _ranked(view: View) -> frozenset[_Place]:
    return _places(card for hand in view.all_hands for card in hand.cards if card.rank is not None)


def _with_face_down(view: View, places: set[_Place]) -> View:
    if not places:
        return view

    def hidden(cards: tuple[CardView, ...]) -> tuple[CardView, ...]:
        return tuple(replace(c, rank=None) if _places([c]) <= places else c for c in cards)

    trick = view.trick
    if trick and trick.winning_card and _places(trick.plays) & places:
        view = _undecided(view)  # a winner is never shown with a card face down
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
