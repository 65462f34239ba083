"""The real microphone and speaker.

PortAudio lives in a child process: a frozen device blocks even `close`, devices are only looked for
when the library starts, and its callbacks must not wait on this process while a model is working.
"""

from collections import deque
from typing import Self

from host.audio import streams
from host.audio.devices import first_answer
from host.audio.duplex import Block, SoundLostError
from host.audio.samples import Clip
from host.worker import Worker, WorkerLostError


class SoundCard:
    """Devices are chosen by any part of their names. A `deaf` card needs no microphone."""

    live = True

    def __init__(
        self, input_name: str | None = None, output_name: str | None = None, deaf: bool = False
    ) -> None:
        self._blocks: deque[Block] = deque()
        self._worker = Worker("sound", streams.serve, input_name, output_name, deaf)
        try:
            opened: tuple[str, str, bool] = first_answer(self._worker)
        except BaseException:
            self.close()
            raise
        self.input_name, self.output_name, self.through_pipewire = opened

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def read(self) -> Block:
        try:
            if not self._blocks:
                self._blocks.extend(self._worker.receive(streams.FROZEN_SECONDS))
        except WorkerLostError as error:
            raise SoundLostError from error
        return self._blocks.popleft()

    def play(self, cue: int, clip: Clip) -> None:
        self._order((cue, clip))

    def hush(self) -> None:
        self._order(None)

    def close(self) -> None:
        self._worker.close()

    def _order(self, order: tuple[int, Clip] | None) -> None:
        try:
            self._worker.send(order, streams.FROZEN_SECONDS)
        except WorkerLostError as error:
            raise SoundLostError from error
