"""Which voice the host speaks in, and what it falls back on."""

import threading
import time
from collections.abc import Callable, Sequence

from host.audio.samples import Clip
from host.catalog.store import ModelError, ModelStore
from host.storage.settings import Settings
from host.synthesis import piper
from host.synthesis.isolated import IsolatedVoice
from host.synthesis.suitability import piper_suits
from host.synthesis.system import system_voice
from host.synthesis.voice import VoiceError

_SECONDS_BEFORE_GOING_BACK = 600


class HostVoice:
    """The best voice that works. With only one, its spare is a fresh copy of itself."""

    def __init__(self, voices: Sequence[IsolatedVoice], notify: Callable[[str], None]) -> None:
        self.on_change: Callable[[], None] = lambda: None  # a spare has had to step in
        self._voices = voices
        self._notify = notify
        self._current = voices[0]
        self._changed_at = 0.0
        self._closed = threading.Event()
        self._current.start()

    @property
    def name(self) -> str:
        return self._current.name

    def render(self, text: str, speed: float = 1.0) -> Clip:
        on_spare = self._current is not self._voices[0]
        if on_spare and time.monotonic() - self._changed_at > _SECONDS_BEFORE_GOING_BACK:
            self._use(self._voices[0])
        try:
            return self._current.render(text, speed)
        except VoiceError as error:
            if self._closed.is_set():
                raise
            self._use(self._voices[(self._voices.index(self._current) + 1) % len(self._voices)])
            self._changed_at = time.monotonic()
            clip = self._current.render(text, speed)
            if not on_spare:  # or the table has been told already
                self._notify(f"{str(error).rstrip('.')}. Carrying on with {self.name}.")
                self.on_change()
            return clip

    def close(self) -> None:
        self._closed.set()
        for voice in self._voices:
            voice.close()

    def _use(self, voice: IsolatedVoice) -> None:
        if voice is not self._current:
            self._current.close()
            self._current = voice


def open_voice(settings: Settings, language: str, notify: Callable[[str], None]) -> HostVoice:
    """Fetches a missing model before it returns. Piper then loads in the background."""
    spare = system_voice(language)
    if best := _piper(settings, language, notify):
        return HostVoice([best, spare], notify)
    spare.render("1")  # with nothing to fall back on, fail now and not in mid-game
    return HostVoice([spare], notify)


def _piper(
    settings: Settings, language: str, notify: Callable[[str], None]
) -> IsolatedVoice | None:
    store = ModelStore.of(settings)
    models = store.catalog.find("piper", "host", language)
    insisted = settings.voice == "piper"
    if not (piper_suits(settings.voice) and models):
        if insisted:
            cause = (
                "is not installed" if models else f"has no voice for {language!r} in the catalog"
            )
            raise VoiceError(f"Piper {cause}. Use --voice pyttsx3.")
        return None
    try:
        store.ensure(models[0].name, hurried=not insisted)
        return piper.piper_voice(store, models[0].name, language)
    except ModelError as error:
        if insisted:
            raise
        notify(f"{str(error).rstrip('.')}. Speaking with pyttsx3 instead.")
        return None
