"""Voices for synthetic players. None of them is the host's."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from host.audio.samples import Clip
from host.catalog.store import ModelError, ModelStore
from host.simulation.programs import Speak, espeak, flite
from host.synthesis import piper
from host.synthesis.isolated import IsolatedVoice
from host.synthesis.voice import VoiceError

_FLITE_VOICES = ("rms", "slt", "awb")  # English only
_ESPEAK_VARIANTS = ("m3", "f3", "m7")  # the host's pyttsx3 voice is eSpeak with no variant
_ESPEAK_ACCENTS = ("en-gb+f4", "en-gb-scotland+klatt")
# No calibration hears these, so that the benchmarks can.
HELD_OUT = ("piper-en_GB-cori-high", "flite-slt", "espeak-m3")


@contextmanager
def open_player_voices(store: ModelStore, language: str) -> Iterator[dict[str, Speak]]:
    """Every player's voice to be had here, by name, the most natural first."""
    with ExitStack() as stack:
        models = _piper_models(store, language, "player")
        yield _some(_piper_voices(store, models, language, stack) | _programs(language))


@contextmanager
def open_calibration_voices(
    store: ModelStore, language: str, notify: Callable[[str], None] = lambda _: None
) -> Iterator[dict[str, Speak]]:
    """As many as can be had, but for those that are held out. Some are too rough to play a game."""
    with ExitStack() as stack:

        def piper_voices(role: str) -> dict[str, Speak]:
            wanted = (
                m for m in _piper_models(store, language, role) if f"piper-{m}" not in HELD_OUT
            )
            return _piper_voices(store, _obtainable(store, wanted, notify), language, stack)

        programs = {name: v for name, v in _programs(language).items() if name not in HELD_OUT}
        voices = piper_voices("player") | programs | piper_voices("host")
        if "flite-rms" in voices:
            voices["flite-kal16"] = flite("kal16")
        if "espeak-f3" in voices and language == "en":
            voices |= {f"espeak-{accent}": espeak(accent) for accent in _ESPEAK_ACCENTS}
        yield _some(voices)


def _obtainable(
    store: ModelStore, models: Iterable[str], notify: Callable[[str], None]
) -> Iterator[str]:
    """Those that are here, or can be fetched now."""
    for model in models:
        try:
            store.ensure(model, hurried=True)
        except ModelError as error:
            notify(f"{error}\nGoing on without that voice.")
        else:
            yield model


def _piper_models(store: ModelStore, language: str, role: str) -> list[str]:
    return [m.name for m in store.catalog.find("piper", role, language) if piper.is_installed()]


def _piper_voices(
    store: ModelStore, models: Iterable[str], language: str, stack: ExitStack
) -> dict[str, Speak]:
    return {f"piper-{model}": _on_first_use(store, model, language, stack) for model in models}


def _programs(language: str) -> dict[str, Speak]:
    voices: dict[str, Speak] = {}
    if language.startswith("en") and shutil.which("flite"):
        voices |= {f"flite-{voice}": flite(voice) for voice in _FLITE_VOICES}
    if shutil.which("espeak-ng"):
        accent = "en-us" if language == "en" else language
        voices |= {f"espeak-{v}": espeak(f"{accent}+{v}") for v in _ESPEAK_VARIANTS}
    return voices


def _some(voices: dict[str, Speak]) -> dict[str, Speak]:
    if not voices:
        raise VoiceError("Synthetic players need a voice. Run: sudo apt install flite espeak-ng")
    return voices


def _on_first_use(store: ModelStore, model: str, language: str, stack: ExitStack) -> Speak:
    @cache
    def voice() -> IsolatedVoice:
        opened = piper.piper_voice(store, model, language)
        opened.patience = 20  # some are far slower than the host's, and none has a spare
        stack.callback(opened.close)
        return opened

    def speak(text: str, speed: float = 1.0) -> Clip:
        return voice().render(text, speed)

    return speak
