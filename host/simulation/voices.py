"""Voices for synthetic players. None of them is the host's."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from host.audio.samples import Clip
from host.catalog.store import ModelStore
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
        player_voices: dict[str, Speak] = {}
        if piper.is_installed():
            for model in store.catalog.find("piper", "player", language):
                player_voices[f"piper-{model.name}"] = _on_first_use(
                    store, model.name, language, stack
                )
        if language.startswith("en") and shutil.which("flite"):
            player_voices |= {f"flite-{voice}": flite(voice) for voice in _FLITE_VOICES}
        if shutil.which("espeak-ng"):
            accent = "en-us" if language == "en" else language
            player_voices |= {f"espeak-{v}": espeak(f"{accent}+{v}") for v in _ESPEAK_VARIANTS}
        if not player_voices:
            raise VoiceError(
                "Synthetic players need a voice. Run: sudo apt install flite espeak-ng"
            )
        yield player_voices


@contextmanager
def open_calibration_voices(store: ModelStore, language: str) -> Iterator[dict[str, Speak]]:
    """As many as can be had, but for those that are held out. Some are too rough to play a game."""
    with open_player_voices(store, language) as players, ExitStack() as stack:
        voices = {name: speak for name, speak in players.items() if name not in HELD_OUT}
        for model in store.catalog.find("piper", "host", language) if piper.is_installed() else ():
            voices[f"piper-{model.name}"] = _on_first_use(store, model.name, language, stack)
        if "flite-rms" in voices:
            voices["flite-kal16"] = flite("kal16")
        if "espeak-f3" in voices and language == "en":
            voices |= {f"espeak-{accent}": espeak(accent) for accent in _ESPEAK_ACCENTS}
        yield voices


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
