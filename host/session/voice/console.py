"""The console for play by voice. It moves on a block of sound at a time."""

import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from host.audio.duplex import Block, blocks
from host.audio.link import SoundLink
from host.audio.samples import SPEECH_RATE
from host.dialogue.delivery import Delivery
from host.dialogue.events import Heard, Silence
from host.dialogue.expectation import Expectation
from host.dialogue.lines import Line
from host.language.language import Language
from host.language.sentence import Sentence
from host.session.console import Turn, Urgency
from host.session.voice.listener import Listener
from host.session.voice.pauses import NEARLY_LATE
from host.session.voice.playback import Playback
from host.session.voice.turn_taking import TurnTaking
from host.session.voice.wake import WakeListener
from host.synthesis.synthesiser import Synthesiser

_MOST_LIKELY_REPLIES = 80
_HEARTBEAT_SECONDS = 1.0
_LONGEST_BEAT = 3.0  # seconds that talk may hold up the count
_NEARLY_LATE_SAMPLES = round(NEARLY_LATE * SPEECH_RATE)
_CUE_SAMPLES = round(0.3 * SPEECH_RATE)  # with its echo, which must not earn another cue
_BRIEF_SAMPLES = SPEECH_RATE  # amid talk, anything longer is not likely to be for the host


class VoiceConsole:
    def __init__(
        self,
        link: SoundLink,
        synthesiser: Synthesiser,
        listener: Listener,
        language: Language,
        *,
        cancel_echo: bool = True,
        faults: queue.SimpleQueue[str] | None = None,
        wake_listener: Callable[[], WakeListener] | None = None,
        heartbeat: Callable[[], None] = lambda: None,
    ) -> None:
        self._link, self._synthesiser, self._language = link, synthesiser, language
        self._listener = listener
        self._answering: tuple[int, int] | None = None  # the speech that a reply is due to
        self._cue_heard_until = 0
        self._playback = Playback(synthesiser, link)
        self.turn_taking = TurnTaking(listener, self._playback, language, cancel_echo)
        self._faults = faults or queue.SimpleQueue()  # keys of lines, from any thread
        self._wake_listener = wake_listener
        self._heartbeat = heartbeat
        self._last_heartbeat = 0.0
        self._turn: Turn | None = None
        self._cut_in = False  # the last words came while the host had more to say
        self._question: Sequence[Sentence] = ()
        self._missed: Sequence[Sentence] | None = None  # to be said when a lost device is back
        self._likely: Iterator[Sentence] | None = None

    @property
    def speaking(self) -> bool:
        return self._playback.busy

    @property
    def rendering(self) -> bool:
        return self._likely is not None or not self._synthesiser.idle

    def say(self, turn: Turn) -> None:
        self._turn = turn
        if not turn.sentences or (turn.urgency is Urgency.GIVES_WAY and self._playback.busy):
            return
        if self._cut_in or (turn.urgency is Urgency.CUTS_IN and self._playback.busy):
            self._playback.drop()
        self._cut_in = False
        self._question = turn.sentences[-1:]
        self.turn_taking.begin_turn()
        self._playback.add(turn.sentences, turn.delivery, turn.on_sentence)
        self._playback.send()

    def listen(
        self, turn: Turn, interrupt: threading.Event, until: Callable[[], bool] = lambda: False
    ) -> Heard | Silence | None:
        self._turn, self._cut_in = turn, False
        self._likely = _lazily(turn)
        self._listener.prepare(turn.expectation)
        patience, quiet, waited = turn.expectation.patience, 0, 0
        while not (interrupt.is_set() or until()):
            if not (block := self._step()):
                continue
            if heard := self.turn_taking.hear(block, turn.expectation):
                self._cut_in, self._answering = self._playback.busy, self._listener.span
                if heard.replaces:
                    self._playback.drop()
                return heard
            waited = 0 if self._playback.busy else waited + 1
            quiet = 0 if self._playback.busy or self.turn_taking.someone_speaking else quiet + 1
            talked_over = turn.expectation.held and waited >= blocks(_LONGEST_BEAT)
            if talked_over or (patience is not None and quiet >= max(1, blocks(patience))):
                return Silence()
            self._acknowledge(turn)
            self._render_ahead(turn.delivery)
        return None

    def finish(self) -> None:
        self._playback.resume()
        self._cut_in, self._question = False, ()
        lingering = blocks(0.2)  # the device's own buffer has to empty too
        while lingering and self._link.up:
            if block := self._step():
                self.turn_taking.overhear(block)
            lingering -= not self._playback.busy
        self._playback.drop(announce=True)

    def announce(self, line: Line, on_sentence: Callable[[Sentence], None]) -> None:
        """Say this in place of anything that is due, and return when it has been said."""
        self._playback.drop()
        delivery = self._turn.delivery if self._turn else Delivery()
        self._playback.add(self._language.render(line), delivery, on_sentence)
        self.finish()

    def wait_for_wake(self, interrupt: threading.Event) -> bool:
        """True on the wake phrase, and False if `interrupt` is set first."""
        assert self._wake_listener, "this console was opened without one"
        wake = self._wake_listener()
        self._turn, self._question = None, ()
        self._playback.resume()
        while not interrupt.is_set():
            if block := self._step():
                admitted = self.turn_taking.overhear(block)
                if any([wake.feed(part.samples) for part in admitted]):  # noqa: C419
                    return True
        return False

    def _step(self) -> Block | None:
        """Move on by one block, or by one try at getting the device back."""
        if time.monotonic() - self._last_heartbeat > _HEARTBEAT_SECONDS:
            self._last_heartbeat = time.monotonic()
            self._heartbeat()
        self._playback.send()
        block = self._link.read()
        if not block:
            # Play can go on by phone meanwhile, so lines are shown, and only the latest are kept.
            self._missed = self._playback.remaining or self._missed or ()
            self._playback.drop(announce=True)
            return None
        self._playback.follow(block)
        if self._missed is not None:
            self.turn_taking.forget_the_room()
            self._answering, self._cue_heard_until = None, 0
            self._explain("sound_back", then=self._missed or self._question)
            self._missed = None
        elif not (self._faults.empty() or self._playback.busy or self.turn_taking.someone_speaking):
            self._explain(self._faults.get(), then=self._question)
        return block

    def _explain(self, key: str, then: Sequence[Sentence]) -> None:
        sentences = [*self._language.render(Line(key)), *then]
        self.turn_taking.begin_turn()
        if self._turn:
            self._playback.add(sentences, self._turn.delivery, self._turn.on_sentence)
        else:
            self._playback.add(sentences, Delivery(), lambda _: None)

    def _acknowledge(self, turn: Turn) -> None:
        """A soft sound tells the table that it was heard, when the reply will be a while."""
        span = self._overdue(turn.expectation)
        if span and span[1] > self._cue_heard_until:
            self._cue_heard_until = self._listener.position + _CUE_SAMPLES
            self._playback.chime(turn.delivery)

    def _overdue(self, expectation: Expectation) -> tuple[int, int] | None:
        """The speech whose reply the voice or the recogniser is holding up."""
        if not self._playback.starved:
            self._answering = None
        if span := self._answering:
            return span if self._listener.position - span[1] >= _NEARLY_LATE_SAMPLES else None
        span = self._listener.running_late
        if not span or self._playback.busy or expectation.attention.is_elsewhere:
            return None
        amid_talk = expectation.attention.remarks >= 1 or expectation.ask.free_talk
        return None if amid_talk and span[1] - span[0] >= _BRIEF_SAMPLES else span

    def _render_ahead(self, delivery: Delivery) -> None:
        """Render one likely reply, if that can hold up neither a real one nor the recogniser."""
        if not self._link.live or not self._synthesiser.idle or self.turn_taking.someone_speaking:
            return
        if self._likely and (sentence := next(self._likely, None)):
            self._synthesiser.request(sentence.spoken, delivery)
        else:
            self._likely = None


def _lazily(turn: Turn) -> Iterator[Sentence]:
    yield from islice(turn.likely_replies(), _MOST_LIKELY_REPLIES)
