"""Getting a recogniser running: fetching its model, mending it, or making do with another."""

import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from host.catalog.store import ModelError, ModelStore
from host.engines import ENGINES
from host.recognition.choice import QUICKEST, EngineChoice, choices, dictation_models
from host.recognition.remote import RemoteEngine
from host.worker import WorkerLostError

SLOWEST_PACE = 1.5  # seconds to decode a short answer, beyond which `auto` seeks a quicker one


@dataclass(frozen=True)
class Notice:
    key: str | None  # of a line to say aloud, if the table should hear of it
    message: str


Notify = Callable[[Notice], None]


def fetch_first(
    store: ModelStore, models: Sequence[str], notify: Notify, quiet: bool = False
) -> str:
    """The first of the models that is here or can be fetched."""
    hurried = any(map(store.has, models))
    model, failures = store.first_of(models, partial(store.ensure, hurried=hurried, quiet=quiet))
    if model is None:
        advice = "Connect to the internet, or bring the files over and use `favhost models import`."
        raise ModelError("\n".join([*failures, advice]))
    if failures:
        same_engine = store.catalog[model].engine == store.catalog[models[0]].engine
        message = "\n".join([*failures, f"Using {model} instead."])
        notify(Notice(None if same_engine else "recogniser_changed", message))
    return model


class Loader:
    """Making one fetches the best model to be had. `load` may then run on any one thread."""

    def __init__(self, store: ModelStore, language: str, engine: str, notify: Notify) -> None:
        self._store, self._language, self._notify = store, language, notify
        self._plans = choices(store, engine, language)
        models = [plan.model for plan in self._plans]
        at_hand = [model for model in models if store.has(model)]
        del self._plans[: models.index(fetch_first(store, models, notify))]
        self._just_fetched = self.plan.model not in at_hand
        self._dictation: str | None = None
        self._late_dictation: str | None = None
        self._newest: RemoteEngine | None = None
        self.cancelled = False

    @property
    def plan(self) -> EngineChoice:
        return self._plans[0]

    def add_dictation(self) -> None:
        """Get a larger model for open-ended answers, if the machine has room for one.

        Only a first start, which is downloading anyway, waits for it. Otherwise the game begins.
        """
        models = dictation_models(self._store, self.plan.engine, self._language)
        if not models:
            return
        if self._just_fetched or self._store.has(models[0]):
            self._dictation = self._fetch_dictation(models, quiet=False)
        else:
            self._notify(Notice(None, f"Fetching {models[0]}, for dictation, in the background."))
            threading.Thread(target=self._fetch_late, args=[models], daemon=True).start()

    def adopt_late_dictation(self) -> bool:
        """True, once, when a dictation model has arrived that the next `load` will use."""
        late, self._late_dictation = self._late_dictation, None
        self._dictation = late or self._dictation
        return late is not None

    def pass_over(self) -> bool:
        """Put the present plan last. False if there is no other."""
        self._plans = [*self._plans[1:], self.plan]
        return len(self._plans) > 1

    def load(self) -> RemoteEngine:
        faults: list[str] = []
        for plan in self._plans:
            try:
                engine = self._mended_if_need_be(plan)
            except (ModelError, WorkerLostError, OSError) as error:
                faults.append(f"Cannot use {plan.model}: {error}.")
                continue
            self._prefer(plan)
            if faults:
                changed = "\n".join([*faults, f"Using {plan.model} instead."])
                self._notify(Notice("recogniser_changed", changed))
            return self._or_quicker(engine)
        raise ModelError("\n".join(faults))

    def cancel(self) -> None:
        """From any thread: end whatever is running or loading, and load no more."""
        self.cancelled = True
        if self._newest:
            self._newest.kill()

    def _fetch_dictation(self, models: Sequence[str], quiet: bool) -> str | None:
        try:
            return fetch_first(self._store, models, self._notify, quiet)
        except ModelError as error:
            if not self.cancelled:
                self._notify(Notice(None, f"{error}\nTaking dictation with {self.plan.model}."))
            return None

    def _fetch_late(self, models: Sequence[str]) -> None:
        plan = self.plan
        model = self._fetch_dictation(models, quiet=True)
        if not model or self.cancelled or plan != self.plan:
            return
        # A first load converts the model, which no player should have to wait for.
        folders = self._store.folder(plan.model), self._store.folder(model)
        with closing(RemoteEngine(plan.engine, folders[0], self._language, folders[1])) as trial:
            try:
                trial.wait_loaded()
            except WorkerLostError as error:
                self._notify(Notice(None, f"Cannot use {model}, for dictation: {error}."))
                return
        self._late_dictation = model

    def _or_quicker(self, engine: RemoteEngine) -> RemoteEngine:
        """Swap it for the quickest engine, if this machine is too slow and that can be had."""
        slow = self.plan
        quick = next((plan for plan in self._plans if plan.engine == QUICKEST), slow)
        try:
            if quick == slow or engine.pace() <= SLOWEST_PACE:
                return engine
            quicker = self._mended_if_need_be(quick)
        except (ModelError, WorkerLostError, OSError) as error:
            self._newest = engine
            if not self.cancelled:
                self._notify(Notice(None, f"{slow.model} is slow here, but stays: {error}."))
            return engine
        engine.close()
        self._prefer(quick)
        message = f"{slow.model} is too slow here. Using {quick.model} instead."
        self._notify(Notice("recogniser_changed", message))
        return quicker

    def _prefer(self, plan: EngineChoice) -> None:
        self._plans = [plan, *(other for other in self._plans if other != plan)]

    def _mended_if_need_be(self, plan: EngineChoice) -> RemoteEngine:
        if not ENGINES[plan.engine].checks_own_files and self._store.damage(plan.model):
            self._mend(plan.model)
        try:
            return self._started(plan)
        except WorkerLostError:
            if self.cancelled:
                raise
            if self._store.damage(plan.model):
                self._mend(plan.model)
            elif self._dictation:
                self._mend_or_drop(self._dictation)
            else:
                raise
        return self._mended_if_need_be(plan)

    def _mend(self, model: str) -> None:
        damage = self._store.damage(model)
        if not damage:
            raise ModelError("it does not load")
        try:
            self._store.repair(model)
        except ModelError as error:
            raise ModelError(f"it is damaged ({damage}), and {error}") from error
        if self._store.damage(model):
            raise ModelError("it is damaged as soon as it is written, so the disk may be failing")
        self._notify(Notice("model_repaired", f"{model} was damaged ({damage}): fetched it again."))

    def _mend_or_drop(self, dictation: str) -> None:
        try:
            self._mend(dictation)
        except ModelError as error:
            self._dictation = None
            self._notify(Notice(None, f"Trying without {dictation}, for dictation: {error}."))

    def _started(self, plan: EngineChoice) -> RemoteEngine:
        if self.cancelled:
            raise WorkerLostError("it was closed")
        folder = self._store.ensure(plan.model)
        dictation = self._store.folder(self._dictation) if self._dictation else None
        engine = self._newest = RemoteEngine(plan.engine, folder, self._language, dictation)
        try:
            if self.cancelled:  # in the moment before it became the newest
                engine.kill()
            engine.wait_loaded()
        except WorkerLostError:
            engine.close()
            raise
        return engine
