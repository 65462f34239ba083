"""Which of the microphone's blocks are worth listening to, given that the host talks too."""

from collections import deque
from dataclasses import dataclass

from host.audio.duplex import Block, blocks
from host.audio.echo import EchoGuard
from host.audio.samples import Samples, power

# The last of the host's echo is a fading tail, and the first of a reply may be all there is of it.
_EARLY = blocks(0.06)
_LOOK_BACK = blocks(0.3)
_STAY_OPEN = blocks(0.4)
_SURVIVING_SHARE = 0.03  # what is left of an echo is far weaker than this, and a player stronger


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
        self._withheld: deque[Admitted] = deque(maxlen=_LOOK_BACK)
        self._open_until = 0

    def admit(self, block: Block, host_has_more: bool, mid_utterance: bool) -> list[Admitted]:
        guard = self._guard
        cleaned = guard.clean(block)
        admitted = Admitted(guard.now, cleaned)
        self._levels.append(power(block.heard))
        if guard.echoless or (not host_has_more and guard.since_echo >= -_EARLY):
            self._withheld.clear()
            return [admitted]
        if not guard.interruptible:
            self._withheld.clear()
            return []
        if power(cleaned) > max(self._levels) * _SURVIVING_SHARE and self._levels[-1] > 0:
            self._open_until = guard.now + _STAY_OPEN
        self._withheld.append(admitted)
        if guard.now > self._open_until and not mid_utterance:
            return []
        released = list(self._withheld)
        self._withheld.clear()
        return released
