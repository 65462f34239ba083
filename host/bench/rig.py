"""What the benchmarks of whole games share: the host on a stage, and players at a known level."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from host.audio.samples import Clip, power
from host.language.language import Language
from host.simulation.games import Simulation, open_simulation
from host.simulation.players import voices_for_a_table
from host.simulation.programs import Speak
from host.simulation.room import SimulatedRoom
from host.simulation.voices import HELD_OUT
from host.storage.settings import Settings

PLAYER_DB = -22.0  # below full scale, and about as loud as the host


@dataclass(frozen=True)
class Rig:
    settings: Settings
    language: Language
    player_voices: Mapping[str, Speak]
    corpus: Path | None = None

    @property
    def unseen_voices(self) -> Mapping[str, Speak]:
        """Those that no calibration has heard."""
        return {n: v for n, v in self.player_voices.items() if n in HELD_OUT} or self.player_voices

    def simulation(
        self, room: SimulatedRoom, dictation: bool = False
    ) -> AbstractContextManager[Simulation]:
        return open_simulation(self.settings, self.language, room, dictation=dictation)

    def players(self, level_db: float = PLAYER_DB) -> list[Speak]:
        def levelled(speak: Speak) -> Speak:
            return lambda text, speed=1.0: at_level(speak(text, speed), level_db)

        return [levelled(speak) for speak in voices_for_a_table(self.player_voices)]


def at_level(clip: Clip, level_db: float) -> Clip:
    gain = (10 ** (level_db / 10) / max(power(clip.samples), 1e-10)) ** 0.5
    return Clip(clip.samples * np.float32(gain), clip.rate)


def milliseconds(seconds: Sequence[float], percentile: float) -> int | None:
    return round(1000 * float(np.percentile(seconds, percentile))) if seconds else None
