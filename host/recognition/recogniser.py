"""A recogniser that looks after itself: it loads in the background, and is replaced if it fails."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, Self, TypeVar

import numpy as np

from host.audio.samples import Samples
from host.catalog.store import ModelError, ModelStore
from host.evidence import Evidence, Listening
from host.recognition.loading import SLOWEST_PACE, Loader, Notice, Notify
from host.recognition.remote import RemoteEngine
from host.recognition.shape import shape_of
from host.storage.settings import Settings
from host.worker import WorkerLostError

__all__ = ["SLOWEST_PACE", "Notice", "Recogniser", "Recognising", "open_recogniser"]

RETRY_SECONDS = 30.0
PATIENCE_SECONDS = 20.0  # for a model to load, with an utterance waiting
_FAILURES_IN_A_ROW = 4  # two utterances, each tried twice

_Result = TypeVar("_Result")


class Recognising(Protocol):
    """All that a listener needs of a recogniser."""

    def begin(self, listening: Listening) -> None: ...

    def feed(self, samples: Samples) -> None: ...

    def decode(self) -> Evidence: ...


def open_recogniser(settings: Settings, notify: Notify, dictation: bool = True) -> "Recogniser":
    """Fetch what is missing and start loading it. Without `dictation`, that model is left out."""
    loader = Loader(ModelStore.of(settings), settings.language, settings.engine, notify)
    if dictation:
        loader.add_dictation()
    return Recogniser(loader, notify)


class Recogniser:
    """For one listener at a time. Nothing that the recogniser does makes `decode` raise."""

    def __init__(self, loader: Loader, notify: Notify) -> None:
        self._loader, self._notify = loader, notify
        self._running: RemoteEngine | None = None
        self._trouble = ""
        self._failures = 0
        self._asked_again = False  # since anything was last heard
        self._retry_at = 0.0
        # The utterance is kept, so that a new recogniser can hear what the old one died of.
        self._listening: Listening | None = None
        self._blocks: list[Samples] = []
        self._blocks_sent: int | None = None
        self._start_loading()

    @property
    def engine(self) -> str:
        return self._loader.plan.engine

    @property
    def model(self) -> str:
        return self._loader.plan.model

    def wait_ready(self) -> None:
        self._loading.join()
        if not self._running:
            raise ModelError(self._trouble)

    def begin(self, listening: Listening) -> None:
        self._listening, self._blocks, self._blocks_sent = listening, [], None
        if self._running and self._loader.adopt_late_dictation():
            self._running.close()
            self._running = None
            self._start_loading()
        given_up = not self._loading.is_alive() and not self._running
        if given_up and time.monotonic() >= self._retry_at:
            self._start_loading()

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)
        self._attempt(lambda _: None)

    def decode(self) -> Evidence:
        if not any(map(len, self._blocks)):
            return Evidence()
        for _ in range(2):
            self._loading.join(PATIENCE_SECONDS)
            if not self._running:
                break
            if found := self._attempt(RemoteEngine.decode):
                self._failures, self._asked_again = 0, False
                shape = shape_of(np.concatenate(self._blocks))
                return replace(found, model=self.model, shape=shape)
        if not (self._asked_again or self._trouble or self._loader.cancelled):
            self._asked_again = True
            self._notify(Notice("recogniser_restarted", "An utterance was lost."))
        return Evidence()

    def close(self) -> None:
        self._loader.cancel()
        self._loading.join(timeout=1)  # any longer, and it is fetching: that need not finish
        if self._running:
            self._running.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _attempt(self, action: Callable[[RemoteEngine], _Result]) -> _Result | None:
        """Bring the recogniser up to date with the utterance, then act. None if it cannot."""
        engine = self._running
        if not engine or not self._listening:
            return None
        try:
            if self._blocks_sent is None:
                engine.begin(self._listening)
            for block in self._blocks[self._blocks_sent :]:
                engine.feed(block)
            self._blocks_sent = len(self._blocks)
            return action(engine)
        except WorkerLostError as error:
            engine.close()
            self._running = self._blocks_sent = None
            if not self._loader.cancelled:
                self._recover(error)
            return None

    def _recover(self, error: WorkerLostError) -> None:
        self._failures += 1
        fault = f"The recogniser ({self.model}) failed: {error}."
        if self._failures % _FAILURES_IN_A_ROW == 0 and self._loader.pass_over():
            self._notify(Notice("recogniser_changed", f"{fault} Trying {self.model}."))
        else:
            # The new one is given the utterance, and a repeat would land on the next player.
            self._notify(Notice(None, f"{fault} Starting it again."))
        self._start_loading()

    def _start_loading(self) -> None:
        self._loading = threading.Thread(target=self._load, name="recogniser", daemon=True)
        self._loading.start()

    def _load(self) -> None:
        try:
            self._running, self._trouble = self._loader.load(), ""
        except ModelError as error:
            told_before, self._trouble = bool(self._trouble), str(error)
            self._retry_at = time.monotonic() + RETRY_SECONDS
            if not told_before and not self._loader.cancelled:
                self._notify(Notice("recogniser_lost", self._trouble))
