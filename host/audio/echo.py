"""Removing the host's voice from the microphone, and knowing whether that is working."""

from collections import deque
from collections.abc import Callable
from itertools import islice

import numpy as np

from host.audio.duplex import BLOCK, Block, blocks
from host.audio.samples import SPEECH_RATE, Samples, decibels, power
from host.audio.subtraction import LEAD, TAPS, EchoPath

LONGEST_DELAY = blocks(1.2)  # Bluetooth and televisions can take most of a second

_WINDOW = blocks(0.5)  # of the host's speech, between one assessment and the next
_HISTORY = blocks(30)
_RINGING = blocks(0.5)
_ECHO_SPREAD = blocks(0.08)
# Another voice scores about 0.1, or 0.3 on the same word; an echo in a very live room, from 0.6.
_SAME_SOUND = 0.28
_SURELY_SAME_SOUND = 0.55
_SAME_DELAY = SPEECH_RATE // 200
_ENOUGH_REMOVED_DB = 20
_SLIPS = (BLOCK, -BLOCK)  # on a busy machine, the speaker may lose or gain a block
_NOTHING_LEFT = 0.01  # of the power
_WINDOWS_TO_FIND_NO_ECHO = 3
_WINDOWS_TO_LOSE_AN_ECHO = 12  # more, since a player talking over it hides an echo
_WINDOWS_TO_TRUST = 2
_MOST_WINDOWS_TO_TRUST = 64


def likeness(sound: Samples, source: Samples) -> tuple[float, int]:
    """How well `sound` matches a stretch of the longer `source`, from 0 to 1, and how many
    samples before the end of `source` that stretch ends."""
    # Differencing flattens the spectrum. Without it, any two vowels at one pitch would match.
    sound, source = np.diff(sound), np.diff(source)
    places, size = len(source) - len(sound) + 1, 1 << len(source).bit_length()
    products = np.fft.irfft(np.fft.rfft(source, size) * np.fft.rfft(sound, size).conj())[:places]
    running = np.concatenate([[0], np.cumsum(np.square(source, dtype=np.float64))])
    energies = running[len(sound) :] - running[:places]
    scores = np.abs(products) / np.sqrt((energies + 1e-4) * (float(sound @ sound) + 1e-12))
    best = int(scores.argmax())
    return float(scores[best]), places - 1 - best


def _canceller() -> Callable[[Samples, Samples], Samples] | None:
    try:
        from pywebrtc_audio import EchoCanceller
    except ImportError:
        return None
    return EchoCanceller(SPEECH_RATE).process


class EchoGuard:
    """Cancels echo where there is any, and checks twice a second that none gets through."""

    def __init__(self, cancel: bool = True) -> None:
        self.now = 0  # blocks seen
        self.delay: int | None = None  # of the echo, in samples; None while none has been found
        self.removed_db = 0.0
        self._allowed = cancel
        self._cancel = _canceller() if cancel else None
        self._heard: deque[Samples] = deque(maxlen=_WINDOW)
        self._cleaned: deque[Samples] = deque(maxlen=_HISTORY)
        self._played: deque[Samples] = deque(maxlen=_HISTORY + LONGEST_DELAY)
        self._path = EchoPath()
        self._last_played = -_HISTORY
        self._last_match = -SPEECH_RATE
        self._unassessed = 0
        self._no_echo = False
        self._windows_without_echo = self._clean_windows = 0
        self._windows_to_trust = _WINDOWS_TO_TRUST

    @property
    def echoless(self) -> bool:
        """Headphones, or a speakerphone that cancels its own echo."""
        return self._allowed and self._no_echo

    @property
    def interruptible(self) -> bool:
        """Whether a player can be told from the host while the host is speaking."""
        cancelling = self._cancel is not None and self._clean_windows >= self._windows_to_trust
        return self.echoless or cancelling

    @property
    def subtracts_exactly(self) -> bool:
        return self._path.exact

    @property
    def since_echo(self) -> int:
        """Blocks since the host's last sound reached the microphone; negative until it has."""
        return self.now - self._last_played - (self.delay or 0) // BLOCK

    @property
    def echo_expected(self) -> bool:
        """In the latest block. Not so in the host's pauses, which is where the room is heard."""
        if self._no_echo or self.since_echo > _WINDOW:
            return False
        return bool(_recent(self._played, _ECHO_SPREAD, (self.delay or 0) // BLOCK).any())

    def clean(self, block: Block) -> Samples:
        self.now += 1
        if block.played.any():
            self._last_played = self.now
            self._unassessed += 1
        cleaned = block.heard
        # The canceller also bites into players' speech, so it runs only while there is echo.
        if self._cancel and not self._no_echo and self.since_echo < _RINGING:
            cleaned = self._cancel(block.heard, block.played)
        self._heard.append(block.heard)
        self._cleaned.append(cleaned)
        self._played.append(block.played)
        if self._unassessed >= _WINDOW:
            self._unassessed = 0
            self._assess()
        return cleaned

    def gently_cleaned(self, time: int) -> Samples | None:
        """A block of the last half second with its echo merely subtracted, if that works here."""
        ago = self.now - time
        if not self._path.works or ago >= len(self._heard):
            return None
        return self._subtracted(ago)

    def is_own_voice(self, start: int, end: int) -> bool:
        """Whether what was let through between these times is the host's speech after all."""
        length, ago = min(end - start, _HISTORY // 2), self.now - end
        if length < 2 or ago > _HISTORY // 2 or self.now - self._last_played > _HISTORY:
            return False
        if self._no_echo or self.delay is not None:
            # Repeating the host's word just after it, in however like a voice, is no echo.
            meanwhile = _recent(self._played, length, ago + (self.delay or 0) // BLOCK)
            if np.count_nonzero(meanwhile) < len(meanwhile) / 4:
                return False
        source = _recent(self._played, length + LONGEST_DELAY, ago)
        return likeness(_recent(self._cleaned, length, ago), source)[0] > _SAME_SOUND

    def distrust(self) -> None:
        """Go back to taking turns, and for longer each time."""
        if self.interruptible:
            self._windows_to_trust = min(self._windows_to_trust * 2, _MOST_WINDOWS_TO_TRUST)
        self._no_echo = False
        self._clean_windows = self._windows_without_echo = 0

    def _assess(self) -> None:
        source = _recent(self._played, _WINDOW + LONGEST_DELAY)
        heard, cleaned = _recent(self._heard, _WINDOW), _recent(self._cleaned, _WINDOW)
        score, delay = likeness(heard, source)
        if score < _SAME_SOUND:
            self._windows_without_echo += 1
            needed = _WINDOWS_TO_FIND_NO_ECHO if self.delay is None else _WINDOWS_TO_LOSE_AN_ECHO
            if self._windows_without_echo >= max(needed, self._windows_to_trust):
                self._no_echo, self.delay = True, None
            return
        repeated = abs(delay - self._last_match) <= _SAME_DELAY
        self._last_match = delay
        if not repeated and score < _SURELY_SAME_SOUND:
            return  # perhaps someone chanting along
        self._follow(delay)
        self._windows_without_echo = 0
        self.removed_db = decibels(power(heard)) - decibels(power(cleaned))
        if _leaks(cleaned, heard, source) and not self._subtraction_copes(heard, source):
            self.distrust()
        else:
            self._clean_windows += 1
        if self.removed_db >= _ENOUGH_REMOVED_DB:  # so nobody else was speaking
            self._path.learn(heard, self._behind_the_echo(_WINDOW))

    def _subtraction_copes(self, heard: Samples, source: Samples) -> bool:
        """After a slip, the canceller takes seconds to find the echo again."""
        if not self._path.exact:
            return False
        left = np.concatenate([self._subtracted(ago) for ago in reversed(range(_WINDOW))])
        return not _leaks(left, heard, source)

    def _subtracted(self, ago: int) -> Samples:
        heard = self._heard[-1 - ago]
        left = self._path.subtract(heard, self._behind_the_echo(1, ago))
        if power(left) < power(heard) * _NOTHING_LEFT:
            return left
        slipped = (self._path.subtract(heard, self._behind_the_echo(1, ago, s)) for s in _SLIPS)
        return min(left, *slipped, heard, key=power)

    def _follow(self, delay: int) -> None:
        """A slip is the device's doing, so the room's response still holds."""
        for slip in (0, *_SLIPS):
            if self.delay is not None and abs(delay - self.delay - slip) <= LEAD // 2:
                self.delay = max(0, self.delay + slip)
                return
        self.delay, self._path = delay, EchoPath()

    def _behind_the_echo(self, count: int, ago: int = 0, slip: int = 0) -> Samples:
        """What was played for `count` blocks of echo, lined up as an EchoPath wants it."""
        lag = max(0, (self.delay or 0) + slip - LEAD)
        played = _recent(self._played, count + (TAPS + lag) // BLOCK + 1, ago)
        end = len(played) - lag
        return played[end - count * BLOCK - TAPS : end]


def _leaks(left: Samples, heard: Samples, source: Samples) -> bool:
    removed_db = decibels(power(heard)) - decibels(power(left))
    return removed_db < _ENOUGH_REMOVED_DB and likeness(left, source)[0] > _SAME_SOUND


def _recent(history: deque[Samples], count: int, ago: int = 0) -> Samples:
    """The `count` blocks that ended `ago` blocks back, with silence before the history began."""
    found = list(islice(reversed(history), ago, ago + count))
    before = np.zeros((count - len(found)) * BLOCK, np.float32)
    return np.concatenate([before, *reversed(found)])
