"""Meaning -> dialogue -> lines -> words, over and over, whatever the console."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto

from host.dialogue import manager
from host.dialogue.events import Event, Heard, Invitation, Silence, Tapped
from host.dialogue.lines import Line, line
from host.dialogue.manager import Step
from host.dialogue.meanings import Meaning, takes_back
from host.dialogue.state import Effect
from host.errors import HostError
from host.language.language import Language
from host.language.sentence import Sentence
from host.rules.view import Phase
from host.session.console import Console, Turn, Urgency
from host.session.foresight import likely_replies
from host.session.saving import Saver
from host.session.watcher import Scene, Watcher, scene_of

_log = logging.getLogger(__name__)


class Outcome(Enum):
    DONE = auto()  # the game was finished, or the table quit
    INPUT_ENDED = auto()  # in the middle of a game
    DESERTED = auto()  # nobody has spoken for a long time


class Session:
    def __init__(
        self,
        language: Language,
        opening: Step,
        console: Console,
        watchers: Sequence[Watcher] = (),
        saver: Saver | None = None,
        open_phones: Callable[[], Invitation] | None = None,
        deserted_after: float | None = None,
    ) -> None:
        self._language = language
        self._step = opening
        self._before_last_words: Step | None = None
        self._console = console
        self._watchers = watchers
        self._saver = saver
        self._open_phones = open_phones
        self._deserted_after = deserted_after
        self._taps: deque[Meaning] = deque()
        self._interrupt = threading.Event()
        self._game_finished = False  # and no card of another has been written since
        self.scene: Scene = scene_of(opening, moment=0)

    @property
    def step(self) -> Step:
        return self._step

    def post(self, meaning: Meaning) -> None:
        """Take a tap from a phone. Safe from any thread."""
        self._taps.append(meaning)
        self._interrupt.set()

    def run(self) -> Outcome:
        outcome = self._converse()
        self._console.finish()
        return outcome

    def _converse(self) -> Outcome:
        turn = self._answer(self._step)
        while not self._step.over:
            try:
                event = self._next_event(turn)
            except EOFError:
                return Outcome.DONE if self._game_finished else Outcome.INPUT_ENDED
            if event is None:
                turn = replace(turn, sentences=())
            elif event == Silence() and self._is_deserted():
                return Outcome.DESERTED
            else:
                turn = self._answer(self._take(event), tapped=isinstance(event, Tapped))
        return Outcome.DONE

    def _is_deserted(self) -> bool:
        return self._deserted_after is not None and self._step.expectation.patience is None

    def _next_event(self, turn: Turn) -> Event | None:
        self._interrupt.clear()
        held = turn.expectation.held
        if not self._taps:
            heard = self._console.listen(turn, self._interrupt)
            if isinstance(heard, Heard):
                return self._take_in(heard)
            if not self._taps:
                return heard
        if held and not takes_back(self._taps[0], held):
            return Silence()  # the tap is for what comes after the beat
        self._before_last_words = None
        return Tapped(self._taps.popleft())

    def _take_in(self, heard: Heard) -> Event:
        """A move whose speaker went on is taken back without a word."""
        if heard.replaces and self._before_last_words:
            self._answer(replace(self._before_last_words, lines=()))
        self._before_last_words = self._step
        return heard

    def _take(self, event: Event) -> Step:
        step = manager.step(self._step.state, event)
        if isinstance(event, Heard) and (decided := step.decision):
            verdict = f"{decided.verdict.name} at {decided.chance:.2f}"
            _log.debug("%s: %s, %s", self._step.state.ask, verdict, decided.reason)
            for watcher in self._watchers:
                watcher.heard(event.text, decided.verdict)
        if step.effect is not Effect.OPEN_PHONES:
            return step
        try:
            if self._open_phones:
                return manager.step(step.state, self._open_phones())
        except HostError as error:
            self._note(str(error))
        return replace(step, lines=(line("phones.failed"),))

    def _answer(self, step: Step, tapped: bool = False) -> Turn:
        """Save, then show, then speak: the host never confirms what it could still lose."""
        moved = step.state.game_on_show is not self._step.state.game_on_show
        self._step = step
        self._language.say_names_as(step.state.manner.readings)
        warnings = self._saver.save(step.state, self._note) if self._saver else ()
        lines = map(self._saver.honest, step.lines) if self._saver else step.lines
        step = replace(step, lines=(*warnings, *lines))
        self.scene = scene_of(step, self.scene.moment + moved)
        view = step.state.view
        if view.has_cards:
            self._game_finished = view.phase is Phase.FINISHED
        for watcher in self._watchers:
            watcher.show(self.scene)
        expectation = step.expectation
        if expectation.patience is None:
            expectation = replace(expectation, patience=self._deserted_after)
        after_a_tap = Urgency.GIVES_WAY if step.news and not warnings else Urgency.CUTS_IN
        turn = Turn(
            sentences=[*self._render(step.lines)],
            delivery=step.state.manner.delivery,
            expectation=expectation,
            on_sentence=self._caption,
            likely_replies=lambda: likely_replies(self._language, step),
            urgency=after_a_tap if tapped else Urgency.WAITS,
        )
        self._console.say(turn)
        return turn

    def _render(self, lines: Sequence[Line]) -> Iterator[Sentence]:
        for said in lines:
            yield from self._language.render(said, self._step.state.manner.variety, self.scene.view)

    def _caption(self, sentence: Sentence) -> None:
        for watcher in self._watchers:
            watcher.said(sentence)

    def _note(self, message: str) -> None:
        _log.warning("%s", message)
        for watcher in self._watchers:
            watcher.note(message)
