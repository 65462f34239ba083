"""Rate limits."""

import time
from collections import deque
from collections.abc import Callable


class Allowance:
    """So many uses in any period for each address, and so many for all of them together."""

    def __init__(
        self, each: int, together: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._each = each
        self._seconds = seconds
        self._clock = clock
        self._uses: deque[tuple[float, str]] = deque(maxlen=together)

    def remains(self, address: str) -> bool:
        while self._uses and self._uses[0][0] <= self._clock() - self._seconds:
            self._uses.popleft()
        own = sum(user == address for _, user in self._uses)
        return own < self._each and len(self._uses) != self._uses.maxlen

    def use(self, address: str) -> None:
        self._uses.append((self._clock(), address))
