"""How soon the host stops when a player cuts into a read-out, with and without echo."""

from host.audio.duplex import BLOCKS_A_SECOND, blocks
from host.audio.samples import Clip, Samples
from host.bench.rig import Rig, milliseconds
from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command
from host.session.watcher import Scene, Watcher
from host.simulation.games import Simulation, example_table
from host.simulation.room import Acoustics, SimulatedRoom

_ROOMS = {
    "no echo": Acoustics(),
    "echo 6 dB below": Acoustics(echo=0.5, reverberation_seconds=0.3),
    "echo as loud": Acoustics(echo=1, reverberation_seconds=0.3),
}
_MOMENTS = (5.0, 7.3, 9.6, 11.9)  # seconds into the host's opening
_PAUSE = blocks(0.3)  # longer than any that the host makes of its own accord
_OVER = blocks(2.5)


def measure_interruption(rig: Rig) -> dict[str, dict[str, object]]:
    """By the room's time: a sound card's own delay, in and out, comes on top."""
    return {name: _tries(rig, acoustics) for name, acoustics in _ROOMS.items()}


def _tries(rig: Rig, acoustics: Acoustics) -> dict[str, object]:
    words = [speak(rig.language.phrase(Command.NEXT)) for speak in rig.players()]
    with rig.simulation(SimulatedRoom(acoustics)) as simulation:
        hecklers = [_Heckler(simulation, clip, moment) for clip in words for moment in _MOMENTS]
        for heckler in hecklers:
            simulation.room.observers[:] = [heckler.observe]
            simulation.session(example_table(), 0, [heckler]).run()
    stops = [heckler.stop_seconds for heckler in hecklers if heckler.stop_seconds is not None]
    return {
        "tries": len(hecklers),
        "stopped": len(stops),
        "acted": sum(heckler.acted for heckler in hecklers),
        "stop_ms_p50": milliseconds(stops, 50),
        "stop_ms_max": milliseconds(stops, 100),
    }


class _Heckler(Watcher):
    def __init__(self, simulation: Simulation, clip: Clip, moment: float) -> None:
        self._room, self._clip, self._moment = simulation.room, clip, blocks(moment)
        self._elapsed = 0
        self._spoke_at: int | None = None
        self.stop_seconds: float | None = None
        self.acted = False

    def show(self, scene: Scene) -> None:
        self.acted = scene.expectation.ask is Ask.CARD

    def observe(self, _: Samples) -> None:
        room = self._room
        self._elapsed += 1
        if self._spoke_at is None:
            if self._elapsed >= self._moment and room.host_quiet_since == room.now:
                room.speak(self._clip)
                self._spoke_at = room.now
        elif room.now - self._spoke_at == _OVER:
            raise EOFError
        elif self.stop_seconds is None and room.now - room.host_quiet_since == _PAUSE:
            self.stop_seconds = (room.host_quiet_since - self._spoke_at) / BLOCKS_A_SECOND
