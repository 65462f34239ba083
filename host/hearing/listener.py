"""From a stream of sound to turns of speech. Time is counted in samples, so it can run flat out."""

from dataclasses import dataclass

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.dialogue.expectation import Expectation
from host.hearing import pacing
from host.hearing.detector import FRAME, Detector
from host.hearing.ears import Ears
from host.hearing.endpointer import Endpointer, Framer, Utterance
from host.language.language import Language
from host.language.reading import Reading, Verdict
from host.session.console import Heard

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
    def __init__(self, ears: Ears, language: Language, detector: Detector | None = None) -> None:
        self._ears, self._language = ears, language
        self._framer = Framer()
        self._endpointer = Endpointer(detector)
        self._utterance: Utterance | None = None
        self._progress: _Progress | None = None
        self.position = 0  # samples fed so far
        self.span = (0, 0)  # where the speech behind the last Heard began and ended

    @property
    def speaking(self) -> bool:
        return self._utterance is not None

    @property
    def speech_seconds(self) -> float:
        return self._utterance.seconds if self._utterance else 0.0

    def feed(self, block: Samples, expectation: Expectation) -> Heard | None:
        """Take 16 kHz sound. What follows the end of a turn is kept for the next call."""
        self.position += len(block)
        self._framer.add(block)
        while (frame := self._framer.take()) is not None:
            self._utterance = self._endpointer.push(frame)
            if not self._utterance:
                self._progress = None
            elif heard := self._follow(self._utterance, expectation):
                self._finish(self._utterance)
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
        self._utterance = self._progress = None

    def _follow(self, utterance: Utterance, expectation: Expectation) -> Heard | None:
        overlong = utterance.seconds > pacing.longest_answer(expectation)
        if overlong and not expectation.ask.open_ended:
            return Heard("", Verdict.IGNORE) if utterance.pause >= pacing.END_OF_TALK else None
        if not self._progress or self._progress.expectation != expectation:
            self._progress = _Progress(expectation)
            self._ears.begin(expectation)
        progress = self._progress
        if overlong:  # a long list is cut at a gap, and the rest becomes the next turn
            limit = 1.5 * pacing.longest_answer(expectation)
            return (
                self._look(utterance, progress)
                if utterance.pause > 0.2 or utterance.seconds > limit
                else None
            )

        if not progress.looked_at or progress.looked_at[0] < utterance.end:
            if utterance.pause < pacing.pause_to_look(utterance, expectation, progress.looks):
                self._send(utterance, progress, at_least=_BATCH_FRAMES)
                return None
            self._look(utterance, progress)
        if utterance.pause < pacing.pause_to_end(utterance, expectation, progress.reading):
            return None
        if utterance.masked and progress.reading.verdict is not Verdict.ACT:
            self._look(utterance, progress)  # the end of the word may have come since
        return progress.heard

    def _look(self, utterance: Utterance, progress: _Progress) -> Heard:
        sent = self._send(utterance, progress)
        if progress.looked_at != (utterance.end, sent):
            progress.looks += 1
            progress.looked_at = (utterance.end, sent)
            progress.heard = heard = Heard(*self._ears.guess())
            reading = self._language.understand(heard.text, progress.expectation)
            progress.reading = reading.limited_to(heard.trust)
        return progress.heard

    def _send(self, utterance: Utterance, progress: _Progress, at_least: int = 1) -> int:
        until = min(self._endpointer.position, utterance.end + _TAIL_FRAMES)
        if progress.sent is None or until - progress.sent >= at_least:
            self._ears.feed(self._endpointer.samples(progress.sent, until))
            progress.sent = until
        return progress.sent

    def _finish(self, utterance: Utterance) -> None:
        # The endpointer's count lags by what is still waiting, and by what a reset threw away.
        offset = self.position - len(self._framer) - self._endpointer.position * FRAME
        self.span = (offset + utterance.start * FRAME, offset + utterance.end * FRAME)
        self._endpointer.clear()
        self._utterance = self._progress = None
