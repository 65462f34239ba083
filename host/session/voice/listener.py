"""From a stream of sound to turns of speech. Time is counted in samples, so it can run flat out."""

from dataclasses import dataclass

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.dialogue.expectation import Expectation
from host.language.language import Language
from host.language.reading import Reading, Verdict
from host.recognition.endpointer import Endpointer, Framer, Segment
from host.recognition.recogniser import Recogniser
from host.recognition.vad import FRAME, Detector
from host.session.console import Heard
from host.session.voice import pauses

_TAIL_FRAMES = 12  # of the pause go to the recogniser too: faint last sounds are in there
_BATCH_FRAMES = 4
_FLUSH_SECONDS = 3


@dataclass
class _Progress:
    """How far the recogniser has got with the utterance."""

    expectation: Expectation
    sent: int | None = None  # the frame that it has been fed up to
    looks: int = 0
    looked_at: tuple[int, int] | None = None  # the speech's end and `sent`, at the last look
    heard: Heard = Heard("", Verdict.IGNORE)  # noqa: RUF009
    reading: Reading = Reading()  # noqa: RUF009


class Listener:
    def __init__(
        self, recogniser: Recogniser, language: Language, detector: Detector | None = None
    ) -> None:
        self._recogniser, self._language = recogniser, language
        self._framer = Framer()
        self._endpointer = Endpointer(detector)
        self._segment: Segment | None = None
        self._progress: _Progress | None = None
        self.position = 0  # samples fed so far
        self.span = (0, 0)  # where the speech behind the last Heard began and ended

    @property
    def speaking(self) -> bool:
        return self._segment is not None

    @property
    def speech_seconds(self) -> float:
        return self._segment.seconds if self._segment else 0.0

    def feed(self, block: Samples, expectation: Expectation) -> Heard | None:
        """Take 16 kHz sound. What follows the end of a turn is kept for the next call."""
        self.position += len(block)
        self._framer.add(block)
        while (frame := self._framer.take()) is not None:
            self._segment = self._endpointer.push(frame)
            if not self._segment:
                self._progress = None
            elif heard := self._follow(self._segment, expectation):
                self._finish(self._segment)
                return heard
        return None

    def flush(self, expectation: Expectation) -> Heard | None:
        """The next turn, now that the stream has ended and only silence can follow."""
        silence = np.zeros(FRAME, np.float32)
        for frames in range(_FLUSH_SECONDS * SPEECH_RATE // FRAME):
            if heard := self.feed(silence, expectation):
                return heard
            if not self.speaking and frames > SPEECH_RATE // FRAME:
                break
        return None

    def reset(self) -> None:
        """Forget whatever has been half heard."""
        self._framer = Framer()
        self._endpointer.clear()
        self._segment = self._progress = None

    def _follow(self, segment: Segment, expectation: Expectation) -> Heard | None:
        overlong = segment.seconds > pauses.longest_answer(expectation)
        if overlong and not expectation.ask.open_ended:
            return Heard("", Verdict.IGNORE) if segment.pause >= pauses.END_OF_TALK else None
        if not self._progress or self._progress.expectation != expectation:
            self._progress = _Progress(expectation)
            self._recogniser.begin(expectation)
        progress = self._progress
        if overlong:  # a long list is cut at a gap, and the rest becomes the next turn
            limit = 1.5 * pauses.longest_answer(expectation)
            return (
                self._look(segment, progress)
                if segment.pause > 0.2 or segment.seconds > limit
                else None
            )

        if not progress.looked_at or progress.looked_at[0] < segment.end:
            if segment.pause < pauses.pause_to_look(segment, expectation, progress.looks):
                self._send(segment, progress, at_least=_BATCH_FRAMES)
                return None
            self._look(segment, progress)
        if segment.pause < pauses.pause_to_end(segment, expectation, progress.reading):
            return None
        if segment.masked and progress.reading.verdict is not Verdict.ACT:
            self._look(segment, progress)  # the end of the word may have come since
        return progress.heard

    def _look(self, segment: Segment, progress: _Progress) -> Heard:
        sent = self._send(segment, progress)
        if progress.looked_at != (segment.end, sent):
            progress.looks += 1
            progress.looked_at = (segment.end, sent)
            progress.heard = heard = Heard(*self._recogniser.guess())
            reading = self._language.understand(heard.text, progress.expectation)
            progress.reading = reading.limited_to(heard.trust)
        return progress.heard

    def _send(self, segment: Segment, progress: _Progress, at_least: int = 1) -> int:
        until = min(self._endpointer.position, segment.end + _TAIL_FRAMES)
        if progress.sent is None or until - progress.sent >= at_least:
            self._recogniser.feed(self._endpointer.samples(progress.sent, until))
            progress.sent = until
        return progress.sent

    def _finish(self, segment: Segment) -> None:
        # The endpointer's count lags by what is still waiting, and by what a reset threw away.
        offset = self.position - len(self._framer) - self._endpointer.position * FRAME
        self.span = (offset + segment.start * FRAME, offset + segment.end * FRAME)
        self._endpointer.clear()
        self._segment = self._progress = None
