"""Rendering the host's sentences, off the thread that listens."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from host.audio.samples import Clip
from host.dialogue.delivery import Delivery
from host.synthesis.cache import Key, SpeechCache
from host.synthesis.voice import Voice, VoiceError

_SPEED_STEP = 1.12
_VOLUME_STEP = 10 ** (3 / 20)


def speed_of(delivery: Delivery) -> float:
    return float(_SPEED_STEP**delivery.speed)


def at_volume(clip: Clip, delivery: Delivery) -> Clip:
    louder = clip.samples * np.float32(_VOLUME_STEP**delivery.volume)
    # The loudest steps go past full scale: round the peaks off, which is kinder than clipping.
    return Clip(np.tanh(louder) if delivery.volume > 0 else louder, clip.rate)


class Synthesiser:
    """Renders in the order asked. A sentence that no voice can speak comes back empty."""

    def __init__(self, voice: Voice, cache: SpeechCache, notify: Callable[[str], None]) -> None:
        self.voice = voice
        self._cache = cache
        self._notify = notify
        self._thread = ThreadPoolExecutor(1, "voice")
        self._latest: Future[Clip] | None = None
        self._trouble = ""

    @property
    def idle(self) -> bool:
        return self._latest is None or self._latest.done()

    def request(self, text: str, delivery: Delivery) -> Future[Clip]:
        speed = speed_of(delivery)
        if clip := self._cache.get(Key(self.voice.name, speed, text)):
            ready: Future[Clip] = Future()
            ready.set_result(clip)
            return ready
        self._latest = self._thread.submit(self._render, text, speed)
        return self._latest

    def close(self) -> None:
        self._notify = lambda _: None
        self._thread.shutdown(wait=False, cancel_futures=True)
        self.voice.close()  # which ends the render under way
        self._thread.shutdown()
        self.voice.close()  # and any spare that it had just reached for

    def _render(self, text: str, speed: float) -> Clip:
        if clip := self._cache.get(Key(self.voice.name, speed, text)):
            return clip
        try:
            clip = self.voice.render(text, speed)
        except VoiceError as error:
            if str(error) != self._trouble:
                self._trouble = str(error)
                self._notify(self._trouble)
            return Clip.silence(0)
        self._trouble = ""
        self._cache.put(Key(self.voice.name, speed, text), clip)
        return clip
