"""Which of the microphone's blocks are worth listening to, given that the host talks too."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from host.audio.duplex import BLOCK, Block, blocks
from host.audio.echo import EchoGuard
from host.audio.samples import Samples, power

# The last of the host's echo is a fading tail, and the first of a reply may be all there is of it.
_EARLY = blocks(0.06)
_LOOK_BACK = blocks(0.3)
_STAY_OPEN = blocks(0.4)
_AROUND_A_WORD = range(-blocks(0.14), blocks(0.3))
_SURVIVING_SHARE = 0.03  # what is left of an echo is far weaker than this, and a player stronger
_ROUGH_SHARE = 0.15  # likewise, after a subtraction that is not exact
_TRACE_SHARE = 0.001
_SPOILT_BY_A_SLIP = 2  # blocks, when the speaker misses a beat
_ABOVE_THE_ROOM = 16  # times the power of its floor, which a crowd's murmur seldom reaches
_ROOM_MEMORY = blocks(5)
_FLOOR_QUANTILE = 0.2


@dataclass(frozen=True, eq=False)
class Admitted:
    time: int  # in blocks, by the guard's count
    samples: Samples


class Gate:
    """Closed while the host is audible, unless cancellation works and someone else is speaking.

    Even a well-cancelled echo is legible in a silent room, so it is never passed on by itself.
    """

    def __init__(self, guard: EchoGuard) -> None:
        self._guard = guard
        self._levels: deque[float] = deque(maxlen=_LOOK_BACK)
        self._room: deque[float] = deque(maxlen=_ROOM_MEMORY)  # levels with no echo in them
        self._withheld: deque[Admitted] = deque(maxlen=_LOOK_BACK)
        self._last_player = -_ROOM_MEMORY
        self._streak = 0  # blocks in a row that hold a player
        self._random = np.random.default_rng(0)

    def admit(self, block: Block, host_has_more: bool, mid_utterance: bool) -> list[Admitted]:
        guard = self._guard
        cleaned = guard.clean(block)
        self._levels.append(power(block.heard))
        if not guard.echo_expected:
            self._room.append(self._levels[-1])
        touched = cleaned is not block.heard
        self._withheld.append(Admitted(guard.now, self._filled(cleaned) if touched else cleaned))
        if touched and self._finds_a_player(cleaned):
            self._last_player = guard.now
        if guard.echoless or (not host_has_more and guard.since_echo >= -_EARLY):
            return self._release()[-1:]
        if not guard.interruptible:
            self._withheld.clear()
            return []
        is_open = not touched or mid_utterance or guard.now <= self._last_player + _STAY_OPEN
        return self._release() if is_open else []

    def _finds_a_player(self, cleaned: Samples) -> bool:
        """The canceller may hold a soft first syllable down for half a second, and subtraction
        does not. But unless that is exact, it needs the canceller to have left a trace as well."""
        guard, exact = self._guard, self._guard.subtracts_exactly
        trace = self._holds_a_player(cleaned, _TRACE_SHARE)
        gentle = guard.gently_cleaned(guard.now) if trace or exact else None
        if gentle is None or not exact:
            self._streak = 0
            loud = gentle is not None and self._holds_a_player(gentle, _ROUGH_SHARE)
            return loud or self._holds_a_player(cleaned)
        self._streak = self._streak + 1 if self._holds_a_player(gentle) else 0
        return self._streak > (0 if trace else _SPOILT_BY_A_SLIP)

    def _holds_a_player(self, cleaned: Samples, share: float = _SURVIVING_SHARE) -> bool:
        beyond_the_echo = max(self._levels) * share
        return power(cleaned) > max(beyond_the_echo, self._floor() * _ABOVE_THE_ROOM)

    def _release(self) -> list[Admitted]:
        released = [self._restored(admitted) for admitted in self._withheld]
        self._withheld.clear()
        return released

    def _restored(self, admitted: Admitted) -> Admitted:
        """The canceller bites off the soft ends of a player's word, so around one it is undone."""
        if admitted.time - self._last_player not in _AROUND_A_WORD:
            return admitted
        gentle = self._guard.gently_cleaned(admitted.time)
        return admitted if gentle is None else Admitted(admitted.time, gentle)

    def _floor(self) -> float:
        floor = sorted(self._room)[int(_FLOOR_QUANTILE * len(self._room))] if self._room else 0
        return max(floor, 1e-8)

    def _filled(self, cleaned: Samples) -> Samples:
        """The canceller turns the room's murmur down with the echo. A listener would take that for
        the room's true level, and the murmur for speech once it came back, so noise stands in."""
        missing = max(0, self._floor() - power(cleaned))
        return cleaned + self._random.standard_normal(BLOCK, np.float32) * np.float32(missing**0.5)
