"""From a stream of sound to turns of speech, one for each breath. Nothing else divides them.

Time is counted in samples, so it can run flat out.
"""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.dialogue.policy import Verdict, decision_on
from host.language.language import Language
from host.recognition.endpointer import Endpointer, Framer, Segment
from host.recognition.recogniser import Recognising
from host.recognition.vad import FRAME, Detector
from host.session.voice import pauses
from host.session.voice.decoding import Decoder, Speech
from host.session.voice.sequels import Begun

_TAIL_FRAMES = 12  # of the pause go to the recogniser too: faint last sounds are in there
_BATCH_FRAMES = 4
_FLUSH_SECONDS = 3
_ANOTHER_VOICE = 8.0  # decibels below a move, where the crowd is
_MOST_WAITING = 4  # utterances that a slow machine has yet to decode


@dataclass
class _Turn:
    speech: Speech
    span: tuple[int, int]  # in samples
    peak: float = 0.0  # in decibels
    sent: int | None = None  # the frame that the recogniser has been fed up to
    looks: int = 0
    looked_at: tuple[int, int] = (-1, -1)  # the speech's end and `sent`, at the last look
    caught_up: bool = False  # nothing has been said since
    continues: "_Turn | None" = None  # a move whose speaker may be going on
    joined: Speech | None = None  # the two as one


class Listener:
    """Where time is `live`, sound keeps flowing while a decode runs."""

    def __init__(
        self,
        recogniser: Recognising,
        language: Language,
        detector: Detector | None = None,
        live: bool = False,
    ) -> None:
        self._language = language
        self._decoder = Decoder(recogniser, language, live)
        self._framer = Framer()
        self._endpointer = Endpointer(detector)
        self._segment: Segment | None = None
        self._turn: _Turn | None = None
        self._ended: deque[_Turn] = deque(maxlen=_MOST_WAITING)
        self._last_move: _Turn | None = None
        self.position = 0  # of the end of the last block, in samples
        self.span = (0, 0)  # where the speech behind the last Heard began and ended

    @property
    def speaking(self) -> bool:
        return self._segment is not None or bool(self._ended)

    @property
    def speech_seconds(self) -> float:
        return self._segment.seconds if self._segment else 0.0

    @property
    def running_late(self) -> tuple[int, int] | None:
        """The span of speech that is over, and whose reply, if it gets one, is nearly late."""
        turn = self._ended[0] if self._ended else self._turn
        if not (turn and turn.caught_up) or turn.speech.ignored:
            return None
        pause = (self.position - turn.span[1]) / SPEECH_RATE
        late = pauses.is_late(pause, turn.speech.expectation, self._decoder.usual_seconds)
        return turn.span if late else None

    def prepare(self, expectation: Expectation) -> None:
        """Let the recogniser get ready for the answer, before anyone gives it."""
        if not self.speaking:
            self._decoder.feed([], self._language.listening(expectation))

    def feed(self, block: Samples, expectation: Expectation, at: int | None = None) -> Heard | None:
        """Take 16 kHz sound. What follows the end of a turn is kept for the next call."""
        self.position = (self.position if at is None else at) + len(block)
        self._framer.add(block)
        while not (heard := self._next_ended(expectation)):
            if (frame := self._framer.take()) is None:
                break
            self._segment = self._endpointer.push(frame)
            if not self._segment:
                self._turn = None
            elif self._is_over(self._segment, expectation):
                self._end_turn()
        if not heard and self._turn and self._segment and self._is_settled(self._segment):
            self._end_turn()  # a decode has come in between two frames
            return self._next_ended(expectation)
        return heard

    def flush(self, expectation: Expectation) -> Heard | None:
        """The next turn, now that the stream has ended and only silence can follow."""
        silence = np.zeros(FRAME, np.float32)
        for frames in range(_FLUSH_SECONDS * SPEECH_RATE // FRAME):
            if heard := self.feed(silence, expectation):
                return heard
            if not self.speaking and frames > SPEECH_RATE // FRAME:
                break
        return None

    def interrupt(self) -> None:
        """There is a gap in the sound. Speech that was over is kept, and the rest forgotten."""
        if self._turn and self._turn.caught_up:
            self._ended.append(self._turn)
        self._framer = Framer()
        self._endpointer.clear()
        self._segment = self._turn = None

    def reset(self) -> None:
        self.interrupt()
        self._ended.clear()
        self._last_move = None

    def forget_the_noise(self) -> None:
        """What comes next is from another room, whose noise must not be taken for speech."""
        self.reset()
        self._endpointer = Endpointer(self._endpointer.detector)

    def _is_over(self, segment: Segment, expectation: Expectation) -> bool:
        turn = self._follow(segment, expectation)
        longest = pauses.longest_answer(expectation)
        if segment.seconds > longest and not expectation.ask.open_ended:
            turn.speech.abandon()
            return segment.pause >= pauses.END_OF_TALK
        if segment.seconds > longest:  # a long list is cut at a gap, and the rest is the next turn
            cut = segment.pause > 0.2 or segment.seconds > 1.5 * longest
            return cut and self._look(segment, turn)
        if not turn.caught_up:
            if segment.pause < pauses.pause_to_look(segment, expectation, turn.looks):
                self._send(segment, turn, at_least=_BATCH_FRAMES)
                return False
            self._look(segment, turn)
        return self._is_settled(segment)

    def _follow(self, segment: Segment, expectation: Expectation) -> _Turn:
        # The endpointer's count lags by what is still waiting, and by what a gap threw away.
        offset = self.position - len(self._framer) - self._endpointer.position * FRAME
        span = offset + segment.start * FRAME, offset + segment.end * FRAME
        if not self._turn:
            last = self._last_move
            same_breath = last and span[0] - last.span[1] <= pauses.SAME_BREATH * SPEECH_RATE
            speech = self._decoder.start(expectation)
            self._turn = _Turn(speech, span, continues=last if same_breath else None)
        self._turn.speech.expect(expectation)
        self._turn.peak = segment.peak
        self._turn.span, self._turn.caught_up = span, self._turn.looked_at[0] >= segment.end
        return self._turn

    def _is_settled(self, segment: Segment) -> bool:
        turn = self._turn
        if not (turn and turn.caught_up):
            return False
        heard, expectation = turn.speech.heard(), turn.speech.expectation
        decision = decision_on(heard, expectation) if heard else None
        if segment.pause < pauses.pause_to_end(segment, expectation, decision):
            return False
        if segment.masked and decision and decision.verdict is not Verdict.ACT:
            self._look(segment, turn)  # the end of the word may have come since
        return True

    def _look(self, segment: Segment, turn: _Turn) -> bool:
        sent = self._send(segment, turn)
        if turn.looked_at != (segment.end, sent):
            turn.looks, turn.looked_at, turn.caught_up = turn.looks + 1, (segment.end, sent), True
            turn.speech.decode()
        return True

    def _send(self, segment: Segment, turn: _Turn, at_least: int = 1) -> int:
        until = min(self._endpointer.position, segment.end + _TAIL_FRAMES)
        if turn.sent is None or until - turn.sent >= at_least:
            turn.speech.add(self._endpointer.samples(turn.sent, until))
            turn.sent = until
        return turn.sent

    def _end_turn(self) -> None:
        self._ended.extend([self._turn] if self._turn else [])
        self._endpointer.clear()
        self._segment = self._turn = None

    def _next_ended(self, expectation: Expectation) -> Heard | None:
        if not self._ended:
            return None
        turn = self._ended[0]
        turn.speech.expect(expectation)
        if not (heard := turn.speech.heard()):
            return None
        move = turn.continues
        if move and turn.peak > move.peak - _ANOTHER_VOICE and (first := move.speech.heard()):
            turn.joined = turn.joined or move.speech.followed_by(turn.speech)
            if not (whole := turn.joined.heard()):
                return None
            begun = Begun(first, move.speech.expectation)
            heard = begun.followed_by(heard, whole, expectation, self._language.lexicon)
            if heard.replaces:
                turn = _Turn(turn.joined, (move.span[0], turn.span[1]), peak=move.peak)
        self._ended.popleft()
        turn.continues = turn.joined = None
        quiet_since, (start, end) = self.span[1], turn.span
        self.span = turn.span
        self._last_move = turn if pauses.stays_open(decision_on(heard, expectation)) else None
        lone = pauses.is_lone((start - quiet_since) / SPEECH_RATE, (end - start) / SPEECH_RATE)
        return replace(heard, lone=lone and bool(heard.text))
