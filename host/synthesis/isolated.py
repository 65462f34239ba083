"""A voice in a process of its own, which is killed if it hangs."""

from collections.abc import Callable
from multiprocessing.connection import Connection

from host.audio.samples import Clip
from host.synthesis.voice import VoiceError, polished, speakable
from host.worker import Worker, WorkerLostError

Synthesise = Callable[[str, float], Clip]

# Several times what the slowest Raspberry Pi is reported to need.
_LOAD_SECONDS = 45.0
_RENDER_SECONDS = 6.0
_RENDER_SECONDS_A_CHARACTER = 0.15


class IsolatedVoice:
    """`load` is pickled and called in the child. After a failure, the next use starts a new one."""

    def __init__(self, name: str, language: str, load: Callable[[], Synthesise]) -> None:
        self.name = name
        self.patience = 1.0  # a factor on how long it may take before it counts as hung
        self._language = language
        self._load = load
        self._worker: Worker | None = None
        self._loaded = False

    def start(self) -> Worker:
        """Begin loading, without waiting for it."""
        if self._worker is None:
            self._worker, self._loaded = Worker("voice", _serve, self._load), False
        return self._worker

    def render(self, text: str, speed: float = 1.0) -> Clip:
        text = speakable(text, self._language)
        if not text:
            return Clip.silence(0)
        worker = self.start()
        try:
            if not self._loaded:
                worker.receive(_LOAD_SECONDS * self.patience)
                self._loaded = True
            worker.send((text, speed))
            seconds = _RENDER_SECONDS + _RENDER_SECONDS_A_CHARACTER * len(text)
            clip: Clip = worker.receive(seconds * self.patience)
        except WorkerLostError as error:
            self.close()
            raise VoiceError(f"The {self.name} voice failed: {error}") from error
        return clip

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()


def _serve(connection: Connection, load: Callable[[], Synthesise]) -> None:
    engine = load()
    connection.send(None)
    while True:
        connection.send(polished(engine(*connection.recv())))
