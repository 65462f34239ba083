"""A recogniser that looks after itself: loads in the background, restarts, mends and falls back."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from host.audio.samples import Samples
from host.dialogue.expectation import Expectation
from host.language.language import Language
from host.speech import engines
from host.speech.engines import Plan
from host.speech.recogniser import NOTHING, Guess
from host.speech.remote import RemoteRecogniser
from host.speech.store import ModelError, ModelStore
from host.storage.settings import Settings
from host.worker import WorkerLostError

SLOWEST_PACE = 1.5  # seconds for a short answer, beyond which `auto` prefers Vosk
RETRY_SECONDS = 30.0
_FAILURES_IN_A_ROW = 4  # two utterances, each tried twice

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Notice:
    key: str | None  # of a line to say aloud, if the table should hear of it
    message: str


Notify = Callable[[Notice], None]


def open_ears(
    settings: Settings, language: Language, notify: Notify, dictation: bool = True
) -> "Ears":
    """Fetch what is missing and start loading it. Without `dictation`, that model is left out."""
    store = ModelStore.of(settings)
    plans = engines.plans(store, settings.engine, language.code)
    model = fetch_first(store, [plan.model for plan in plans], notify)
    plans = plans[[plan.model for plan in plans].index(model) :]
    larger = engines.dictation_models(store, plans[0].engine, language.code) if dictation else []
    try:
        dictation_model = fetch_first(store, larger, notify) if larger else None
    except ModelError as error:
        notify(Notice(None, f"Taking dictation with {model}, for want of a larger model.\n{error}"))
        dictation_model = None
    return Ears(store, language, plans, dictation_model, notify)


def fetch_first(store: ModelStore, models: list[str], notify: Notify) -> str:
    failures: list[str] = []
    for model in models:
        try:
            store.ensure(model)
        except ModelError as error:
            failures.append(str(error))
        else:
            if failures:
                notify(Notice(None, "\n".join([*failures, f"Using {model} instead."])))
            return model
    advice = "Connect to the internet, or bring the files over and use `favhost models import`."
    raise ModelError("\n".join([*failures, advice]))


class Ears:
    """For one listener at a time. Nothing that the recogniser does makes `guess` raise."""

    def __init__(
        self,
        store: ModelStore,
        language: Language,
        plans: list[Plan],
        dictation_model: str | None,
        notify: Notify,
    ) -> None:
        self._store, self._language, self._notify = store, language, notify
        self._plans = plans  # the first is in use
        self._dictation_model = dictation_model
        self._recogniser: RemoteRecogniser | None = None
        self._newest: RemoteRecogniser | None = None  # the same, or the one being loaded
        self._closed = False
        self._trouble = ""
        self._failures = 0
        self._retry_at = 0.0
        # The utterance is kept, so that a new recogniser can hear what the old one died of.
        self._expectation: Expectation | None = None
        self._blocks: list[Samples] = []
        self._blocks_sent: int | None = None
        self._start_loading()

    @property
    def engine(self) -> str:
        return self._plans[0].engine

    @property
    def model(self) -> str:
        return self._plans[0].model

    def wait_ready(self) -> None:
        self._loader.join()
        if not self._recogniser:
            raise ModelError(self._trouble)

    def begin(self, expectation: Expectation) -> None:
        self._expectation, self._blocks, self._blocks_sent = expectation, [], None
        if not (self._recogniser or self._loader.is_alive()) and time.monotonic() > self._retry_at:
            self._start_loading()

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)
        self._attempt(lambda _: None)

    def guess(self) -> Guess:
        for _ in range(2):
            self._loader.join()
            if guess := self._attempt(RemoteRecogniser.guess):
                self._failures = 0
                return guess
        return NOTHING

    def close(self) -> None:
        self._closed = True
        if self._newest:
            self._newest.kill()
        self._loader.join(timeout=1)  # any longer, and it is fetching: that need not finish
        if self._recogniser:
            self._recogniser.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _attempt(self, action: Callable[[RemoteRecogniser], _Result]) -> _Result | None:
        """Bring the recogniser up to date with the utterance, then act. None if it cannot."""
        recogniser = self._recogniser
        if not recogniser or not self._expectation:
            return None
        try:
            if self._blocks_sent is None:
                recogniser.begin(self._expectation)
            for block in self._blocks[self._blocks_sent :]:
                recogniser.feed(block)
            self._blocks_sent = len(self._blocks)
            return action(recogniser)
        except WorkerLostError as error:
            recogniser.close()
            self._recogniser = self._blocks_sent = None
            if not self._closed:
                self._recover(error)
            return None

    def _recover(self, error: WorkerLostError) -> None:
        self._failures += 1
        fault = f"The recogniser ({self.model}) failed: {error}."
        if self._failures % _FAILURES_IN_A_ROW == 0 and len(self._plans) > 1:
            self._plans = [*self._plans[1:], self._plans[0]]
            self._notify(Notice("recogniser_changed", f"{fault} Trying {self.model}."))
        else:
            key = "recogniser_restarted" if self._failures == 1 else None
            self._notify(Notice(key, f"{fault} Starting it again."))
        self._start_loading()

    def _start_loading(self) -> None:
        self._loader = threading.Thread(target=self._load, name="ears", daemon=True)
        self._loader.start()

    def _load(self) -> None:
        faults: list[str] = []
        for plan in self._plans:
            try:
                recogniser = self._started(plan)
            except (ModelError, WorkerLostError) as error:
                faults.append(f"Cannot use {plan.model}: {error}.")
                continue
            self._prefer(plan)
            if faults:
                changed = "\n".join([*faults, f"Using {plan.model} instead."])
                self._notify(Notice("recogniser_changed", changed))
            self._recogniser, self._trouble = self._or_quicker(recogniser), ""
            return
        told_before, self._trouble = bool(self._trouble), "\n".join(faults)
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if not told_before and not self._closed:
            self._notify(Notice("recogniser_lost", self._trouble))

    def _or_quicker(self, recogniser: RemoteRecogniser) -> RemoteRecogniser:
        """Swap Whisper for Vosk on a machine that is too slow for it, if Vosk can be had."""
        vosk = next((plan for plan in self._plans if plan.engine == "vosk"), None)
        try:
            if not vosk or self.engine == "vosk" or recogniser.pace() <= SLOWEST_PACE:
                return recogniser
            quicker = self._started(vosk)
        except (ModelError, WorkerLostError) as error:
            self._newest = recogniser
            if not self._closed:
                self._notify(Notice(None, f"Whisper is slow here, and Vosk is no help: {error}."))
            return recogniser
        recogniser.close()
        self._prefer(vosk)
        self._notify(Notice(None, f"Whisper is too slow here. Using {vosk.model} instead."))
        return quicker

    def _prefer(self, plan: Plan) -> None:
        self._plans = [plan, *(other for other in self._plans if other != plan)]

    def _started(self, plan: Plan) -> RemoteRecogniser:
        if self._closed:
            raise WorkerLostError("it was closed")
        folder = self._store.ensure(plan.model)
        # Vosk would load most damage without a word. Whisper checks the files that it reads.
        if plan.engine == "vosk" and self._store.damage(plan.model):
            self._mend(plan.model)
        try:
            return self._loaded(plan, folder)
        except WorkerLostError:
            if self._closed:
                raise
            if self._store.damage(plan.model):
                self._mend(plan.model)
            elif self._dictation_model and self._store.damage(self._dictation_model):
                self._mend_or_drop_dictation(self._dictation_model)
            else:
                raise
        return self._started(plan)

    def _mend_or_drop_dictation(self, model: str) -> None:
        try:
            self._mend(model)
        except ModelError as error:
            self._dictation_model = None
            self._notify(Notice(None, f"Taking dictation without {model}: {error}."))

    def _mend(self, model: str) -> None:
        damage = self._store.damage(model)
        try:
            self._store.repair(model)
        except ModelError as error:
            raise ModelError(f"it is damaged ({damage}), and {error}") from error
        self._notify(Notice("model_repaired", f"{model} was damaged ({damage}): fetched it again."))

    def _loaded(self, plan: Plan, folder: Path) -> RemoteRecogniser:
        dictation = self._store.folder(self._dictation_model) if self._dictation_model else None
        recogniser = self._newest = RemoteRecogniser(plan.engine, self._language, folder, dictation)
        try:
            if self._closed:
                recogniser.kill()
            recogniser.wait_loaded()
        except WorkerLostError:
            recogniser.close()
            raise
        return recogniser
