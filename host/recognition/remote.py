"""A recogniser in a process of its own, where a native crash or a hang costs only that process."""

import importlib
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from host.audio.samples import Samples
from host.evidence import Evidence, Listening
from host.recognition.engine import SpeechEngine
from host.worker import Worker

LOAD_SECONDS = 300.0  # a first start converts the model, which takes a Pi a while
ANSWER_SECONDS = 20.0

# Writing to a frozen process blocks for good once its pipe is full, so it is never let fill.
_MAX_UNANSWERED = 8
_MAX_SAMPLES = 4000


class RemoteEngine:
    """Every method raises WorkerLostError once the process has failed."""

    def __init__(self, engine: str, folder: Path, language: str, dictation: Path | None):
        self._worker = Worker("recogniser", _serve, engine, folder, language, dictation)
        self._unanswered = 1

    def wait_loaded(self) -> None:
        self._receive(LOAD_SECONDS)

    def begin(self, listening: Listening) -> None:
        self._send("begin", listening)

    def feed(self, samples: Samples) -> None:
        for start in range(0, len(samples), _MAX_SAMPLES):
            self._send("feed", samples[start : start + _MAX_SAMPLES])

    def decode(self) -> Evidence:
        evidence: Evidence = self._ask("decode")
        return evidence

    def pace(self) -> float:
        return float(self._ask("pace"))

    def kill(self) -> None:
        """Safe from any thread."""
        self._worker.kill()

    def close(self) -> None:
        self._worker.close()

    def _ask(self, method: str) -> Any:
        self._send(method)
        while self._unanswered > 1:
            self._receive(ANSWER_SECONDS)
        return self._receive(ANSWER_SECONDS)

    def _send(self, method: str, *arguments: object) -> None:
        if self._unanswered >= _MAX_UNANSWERED:
            self._receive(ANSWER_SECONDS)
        self._worker.send((method, arguments))
        self._unanswered += 1

    def _receive(self, timeout: float) -> Any:
        result = self._worker.receive(timeout)
        self._unanswered -= 1
        return result


def _serve(
    connection: Connection, engine: str, folder: Path, language: str, dictation: Path | None
) -> None:
    module = importlib.import_module(f"host.recognition.{engine}.engine")
    running: SpeechEngine = getattr(module, f"{engine.title()}Engine")(folder, language, dictation)
    connection.send(None)
    while True:
        method, arguments = connection.recv()
        connection.send(getattr(running, method)(*arguments))
