"""Whose turn it is to speak: when the host yields to a player, and which words count."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from host.audio.duplex import BLOCK, BLOCKS_A_SECOND, Block, blocks
from host.audio.echo import EchoGuard
from host.audio.gate import Admitted, Gate
from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.dialogue.meanings import AskAbout, Command, Instead, Query, ReadHand, takes_back
from host.dialogue.policy import Verdict, decision_on
from host.language.language import Language
from host.language.sentence import Sentence
from host.session.voice.listener import Listener
from host.session.voice.playback import Playback

_SPEECH_TO_YIELD_SECONDS = 0.06
_LONGEST_HOLD = blocks(3)  # any longer is talk, and the host carries on over it
_HOLDS_A_TURN = 2
_BLIP_SECONDS = 0.25  # a cough or a scrap of echo, which counts as half a hold
_CHANT_TAIL = blocks(0.06)
_LATE_CHANT = blocks(0.6)  # over the question that follows the count
_MEMORY = blocks(60)
_SHORT_REPLY = 2  # sentences: people give the next name or card without waiting for that
_SET_PHRASES = (AskAbout, Command, Instead, Query, ReadHand)
_SAME_WORDS = 85  # of 100
_NO_SOUND = np.zeros(0, np.float32)


@dataclass(frozen=True)
class _Moment:
    """What the host was doing when a block was heard."""

    time: int
    saying: Sentence | None
    lines_left: int


class TurnTaking:
    def __init__(
        self, listener: Listener, playback: Playback, language: Language, cancel_echo: bool
    ) -> None:
        self._listener = listener
        self._playback = playback
        self._language = language
        self._cancel_echo = cancel_echo
        self._moments: deque[_Moment] = deque(maxlen=_MEMORY)  # one for each block fed
        self._holds = 0.0
        self._held_at, self._held_for = 0, 0.0  # the block, and the seconds of speech
        self._counted_until = -_MEMORY
        self._turn_began = 0
        self.forget_the_room()

    @property
    def someone_speaking(self) -> bool:
        return self._listener.speaking

    def forget_the_room(self) -> None:
        """For a new device, which has another echo."""
        self.guard = EchoGuard(self._cancel_echo)
        self._gate = Gate(self.guard)
        self._counted_until, self._turn_began = -_MEMORY, 0
        self._moments.clear()
        self._listener.reset()

    def forget_the_noise(self) -> None:
        self._listener.forget_the_noise()

    def begin_turn(self) -> None:
        self._holds, self._turn_began = 0, self.guard.now

    def overhear(self, block: Block) -> list[Admitted]:
        """The block without the host's voice, when there is no turn to take."""
        self._listener.reset()
        return self._gate.admit(block, self._playback.busy, mid_utterance=False)

    def hear(self, block: Block, expectation: Expectation) -> Heard | None:
        playback, listener = self._playback, self._listener
        admitted = self._gate.admit(block, playback.busy, listener.speaking)
        if playback.current and playback.current.beat:
            self._counted_until = self.guard.now + 1 + (self.guard.delay or 0) // BLOCK
        if not admitted or self.guard.now <= self._counted_until:
            listener.interrupt()
            admitted = []
        heard = None if admitted else listener.feed(_NO_SOUND, expectation, self.guard.now * BLOCK)
        for part in admitted:
            self._moments.append(_Moment(part.time, playback.current, len(playback.remaining)))
            heard = listener.feed(part.samples, expectation, part.time * BLOCK) or heard
        if heard and self._counts(heard, expectation):
            return heard
        self._yield_or_carry_on()
        return None

    def _yield_or_carry_on(self) -> None:
        playback, now = self._playback, self.guard.now
        if playback.held:
            self._held_for = max(self._held_for, self._listener.speech_seconds)
            if not self._listener.speaking or now - self._held_at > _LONGEST_HOLD:
                self._holds += 0.5 if self._held_for < _BLIP_SECONDS else 1
                playback.resume()
        elif playback.current and self._holds < _HOLDS_A_TURN and self._is_cutting_in():
            playback.hold()
            self._held_for, self._held_at = 0, now

    def _is_cutting_in(self) -> bool:
        seconds = self._listener.speech_seconds
        began = self.guard.now - seconds * BLOCKS_A_SECOND
        return (
            _SPEECH_TO_YIELD_SECONDS <= seconds < 0.5
            and began > max(self._turn_began, self._counted_until + _LATE_CHANT)
            and not self._count_is_due()
        )

    def _counts(self, heard: Heard, expectation: Expectation) -> bool:
        if heard.replaces:
            return True
        moments = self._moments_behind_last_words()
        first = moments[0]
        if first.time <= self._counted_until + (_LATE_CHANT if first.lines_left else _CHANT_TAIL):
            return False
        own_voice = self.guard.is_own_voice(first.time, moments[-1].time)
        if own_voice or self._repeats_the_host(heard, moments):
            self.guard.distrust()
            return False
        if not self._playback.busy or (first.lines_left == 1 and first.time > self._turn_began):
            return True
        return self._is_worth_the_lines(heard, expectation, first.lines_left)

    def _moments_behind_last_words(self) -> list[_Moment]:
        start, end = (place // BLOCK for place in self._listener.span)
        return [m for m in self._moments if start <= m.time < end] or [self._moments[-1]]

    def _repeats_the_host(self, heard: Heard, moments: list[_Moment]) -> bool:
        """A last defence, against an echo too distorted to be recognised by its sound."""
        said = [moment.saying.spoken for moment in moments if moment.saying]
        if len(said) < 0.8 * len(moments):
            return False
        return any(self._language.similarity(heard.text, text) >= _SAME_WORDS for text in set(said))

    def _is_worth_the_lines(self, heard: Heard, expectation: Expectation, lines: int) -> bool:
        """Before the host gets to its question, only an unmistakable move may stop it."""
        decision = decision_on(heard, expectation)
        if decision.verdict is not Verdict.ACT:
            return False
        meaning = decision.options[0]
        if self._count_is_due():
            return isinstance(meaning, Instead) or meaning in (Command.UNDO, Command.PAUSE)
        if expectation.held:
            return takes_back(meaning, expectation.held)
        if meaning in (Command.YES, Command.NO):  # people say these just to show they are listening
            return False
        any_words_would_do = expectation.ask.open_ended and not isinstance(meaning, _SET_PHRASES)
        return not any_words_would_do or lines <= _SHORT_REPLY

    def _count_is_due(self) -> bool:
        return any(sentence.beat for sentence in self._playback.remaining)
